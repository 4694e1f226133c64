//! Menus by mouse and gamepad, and as they are drawn.
//!
//! With `MENU_PICTURES=FOLDER` set, every screen is also saved there at three sizes.

use emberwatch::app::{Button, Flow, Pad, PadEvent, Screen, Tab};
use emberwatch::content::Mod;
use emberwatch::geometry::Rect;
use emberwatch::render::menu::{Backing, Layout, Menu, Subtitle};
use emberwatch::render::{Canvas, Studio};
use glam::{UVec2, Vec2};
use miniquad::KeyCode::{self, Enter, Escape};
use miniquad::MouseButton;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::sitting::{FIELD, GUARD, Sitting, field};

const SIZES: [(u32, u32); 5] = [
    (1280, 720),
    (1920, 1080),
    (800, 600),
    (600, 900),
    (2560, 700),
];

fn layout(game: &mut Sitting) -> Layout {
    Layout::new(&game.menu(), game.pixels, game.settings().text_scale)
}

/// Points `along` the control of the row whose label is `label`.
fn point(game: &mut Sitting, label: &str, along: f32) {
    let rows = game.menu().rows;
    let mut places = layout(game).rows.into_iter();
    let (.., control) = places.find(|place| rows[place.0].label == label).unwrap();
    game.point(control.min + control.size() * Vec2::new(along, 0.5));
}

fn click(game: &mut Sitting, label: &str, along: f32) {
    point(game, label, along);
    game.tap(&[MouseButton::Left]);
}

/// Shows `look` every screen of the game, by name.
fn tour(mut look: impl FnMut(&str, &mut Sitting)) {
    let mut look = |name: &str, game: &mut Sitting| {
        game.wait(1.0);
        look(name, game);
    };
    let levels = Mod::game().manifest().levels.clone();
    let best = "(best: (seconds: 204, unseen: true, gentle: false, relic: true))";
    let reached = levels
        .iter()
        .take(5)
        .map(|level| format!("{level:?}: {best},"));
    let progress = format!(
        "(version: 1, campaigns: {{\"emberwatch\": (current: {:?}, levels: {{{}}})}})",
        levels[4.min(levels.len() - 1)],
        reached.collect::<String>()
    );
    let files: [(_, &[u8]); 4] = [
        ("progress.ron", progress.as_bytes()),
        (
            "mods/a/mod.ron",
            b"(version: 1, name: \"The Marsh\", about: \"One wet field.\")",
        ),
        ("mods/a/levels/1.ron", FIELD.as_bytes()),
        ("mods/torn/mod.ron", b"(version: 1, nme: 1)"),
    ];
    let mut game = Sitting::new(&files, |store| Flow::title(Mod::game(), store));
    look("title", &mut game);
    for label in ["New game", "Levels", "Mods", "Credits"] {
        game.choose(&[label]);
        look(&label.to_lowercase().replace(' ', "-"), &mut game);
        game.tap(&[Escape]);
    }
    game.choose(&["Credits", "licence"]);
    look("licence", &mut game);
    game.tap(&[Escape, Escape]);
    game.choose(&["Settings"]);
    game.tap(&[KeyCode::Down]);
    for tab in Tab::ALL {
        look(&format!("settings-{tab:?}").to_lowercase(), &mut game);
        game.tap(&[KeyCode::Tab]);
    }
    game.tap(&[KeyCode::Tab; 2]);
    game.choose(&["Calibrate"]);
    look("calibration", &mut game);
    game.tap(&[Escape, Escape]);
    game.choose(&["New game", "Begin again"]);
    look("prologue", &mut game);
    game.tap(&[Enter]);
    look("prologue-turned", &mut game);
    game.read_on();
    game.tap(&[Escape]);
    look("paused", &mut game);
    for (level, name) in [("High Sun", "story-by-day"), ("The Camp", "story-by-night")] {
        game.choose(&["Title", "Levels", level]);
        look(name, &mut game);
        game.read_on();
        game.tap(&[Escape]);
    }

    let mut game = Sitting::at_title(&[("settings.ron", b"(version: 9)")]);
    game.reach_the_campfire();
    game.escape();
    game.choose(&["Go on"]);
    look("story", &mut game);
    game.tap(&[Enter]);
    look("ending", &mut game);
    game.tap(&[Enter]);
    look("tally", &mut game);
    game.tap(&[Enter]);
    look("title-at-dawn", &mut game);
    let mut game = Sitting::playing(field("[]", "[Relic(at: (0, 0), text: \"A comb.\")]"), "");
    game.escape();
    look("escaped", &mut game);
    let mut game = Sitting::playing(field("[]", GUARD), "huor: 1");
    game.wait(30.0);
    look("caught", &mut game);
}

#[test]
fn every_screen_fits_every_picture_at_every_text_size_with_its_chosen_row_in_sight() {
    tour(|name, game| {
        let mut menu = game.menu();
        for (size, text) in SIZES.iter().flat_map(|&size| [(size, 1.0), (size, 1.5)]) {
            let page = Rect::new(Vec2::ZERO, UVec2::from(size).as_vec2());
            for focus in 0..menu.rows.len().max(1) {
                menu.focus = focus;
                let layout = Layout::new(&menu, size.into(), text);
                let context = format!("{name} at {size:?} and {text}");
                let parts = layout.legend.iter().fold(layout.sheet, |a, &b| a.union(b));
                assert_eq!(parts.union(page), page, "{context}");
                assert!(layout.sheet.max.y <= layout.legend[0].min.y, "{context}");
                let in_sight = layout.rows.iter().any(|row| row.0 == focus);
                assert!(in_sight || menu.rows.is_empty(), "{context}");
                // Only a body with no rows under it can be scrolled, so any other must show whole.
                let last = layout.body.last().map_or("", |line| &line.0);
                assert!(
                    menu.rows.is_empty() || menu.body.ends_with(last),
                    "{context}"
                );
            }
        }
    });
}

#[test]
fn every_screen_is_drawn_with_its_chosen_row_on_amber_and_at_any_size() {
    let (mut studio, folder) = (Studio::new().unwrap(), std::env::var("MENU_PICTURES").ok());
    tour(|name, game| {
        let mut draw = |size: (u32, u32), text, captions| {
            game.pixels = size.into();
            let mut frame = game.frame();
            (frame.overlay.text_scale, frame.overlay.captions) = (text, captions);
            studio.compose(size.into(), |renderer, gl, to| frame.draw(renderer, gl, to))
        };
        let caption = |toward| Subtitle {
            words: "Footsteps".into(),
            toward,
            opacity: 1.0,
        };
        draw((1, 1), 1.5, vec![caption(None), caption(Some(Vec2::X))]);
        if let Some(folder) = &folder {
            for (size, text) in [(SIZES[0], 1.0), (SIZES[1], 1.25), (SIZES[2], 1.5)] {
                let path = format!("{folder}/{}-{text}-{name}.png", size.0);
                draw(size, text, Vec::new()).save(path).unwrap();
            }
        }
        let (picture, focus) = (draw((480, 360), 1.0, Vec::new()), game.menu().focus);
        for (row, strip, _) in layout(game).rows {
            let [red, _, blue] = picture[(strip.min.x as u32 + 17, strip.centre().y as u32)].0;
            assert_eq!(red > 200 && blue < 120, row == focus, "{name}, row {row}");
        }
    });
}

#[test]
fn the_mouse_alone_changes_settings_and_begins_a_game() {
    let mut game = Sitting::at_title(&[]);
    click(&mut game, "Settings", 0.0);
    click(&mut game, "Difficulty", 0.05);
    assert_eq!(format!("{:?}", game.settings().difficulty), "Gentle");
    click(&mut game, "", 0.9);
    assert_eq!(game.screen(), Screen::Settings(Tab::Sound));
    click(&mut game, "Captions", 0.5);
    point(&mut game, "Music", 0.9);
    game.press(MouseButton::Left);
    // A drag keeps its slider though the pointer strays to another.
    point(&mut game, "Volume", 0.2);
    game.release(MouseButton::Left);
    point(&mut game, "Music", 0.7);
    assert_eq!(
        (game.settings().volumes.music, game.settings().captions),
        (0.2, true)
    );

    let back = layout(&mut game).legend[2].centre();
    game.point(back);
    game.tap(&[MouseButton::Left]);
    click(&mut game, "Shadow lab", 0.0);
    game.point(Vec2::new(1220.0, 700.0));
    game.tap(&[MouseButton::Left]);
    click(&mut game, "New game", 0.0);
    game.tap(&[MouseButton::Left]);
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn a_gamepad_alone_changes_settings_visits_the_lab_plays_and_pauses() {
    let mut game = Sitting::at_title(&[]);
    for tilt in [0.9, 1.0, 0.0, 1.0, 0.0] {
        game.pad(PadEvent::Stick(Vec2::Y * tilt));
    }
    game.tap(&[Pad::A]);
    assert!(game.open_lab().is_some_and(|lab| lab.on_pad));
    game.tap(&[Pad::B, Pad::Down, Pad::A, Pad::LB, Pad::Down]);
    assert_eq!(game.menu().legend[0].0, "RB");
    game.hold(&[Pad::Left], 3.0);
    assert_eq!(game.settings().volumes.master, 0.0);
    game.tap(&[
        Pad::B,
        Pad::Up,
        Pad::Up,
        Pad::Up,
        Pad::A,
        Pad::A,
        Pad::Start,
    ]);
    assert_eq!(game.screen(), Screen::Paused);
    game.tap(&[Pad::Start]);
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn the_list_of_levels_shows_the_start_of_the_chosen_one_unless_it_is_locked() {
    let mut game = Sitting::at_title(&[]);
    let title = game.frame().scene.unwrap().land.size();
    game.choose(&["Levels"]);
    for size in SIZES {
        game.pixels = size.into();
        let scene = game.frame().scene.unwrap();
        let player = scene.lighting.figures[scene.player.unwrap()].root;
        assert_eq!(player.truncate(), Vec2::new(3.5, 2.5));
        let pixel = scene.camera.pixel(player);
        assert!(
            (layout(&mut game).sheet.max.x..size.0 as f32).contains(&pixel.x),
            "{size:?}"
        );
    }
    game.go_to("Level 2");
    assert_eq!(game.frame().scene.unwrap().land.size(), title);
}

#[test]
fn a_long_text_is_read_to_its_end_a_page_at_a_time() {
    let mut game = Sitting::at_title(&[]);
    game.choose(&["Credits", "licence"]);
    let mut read = String::new();
    while game.screen() == Screen::Licence {
        read.extend(layout(&mut game).body.into_iter().map(|line| line.0 + " "));
        game.tap(&[Enter]);
    }
    assert!(read.contains("PREAMBLE") && read.trim_end().ends_with("FONT SOFTWARE."));
}

#[test]
fn no_run_of_presses_breaks_a_menu_or_a_file() {
    use KeyCode::{Down, Left, Right, Up};
    let keys = [
        Up,
        Down,
        Down,
        Left,
        Right,
        Enter,
        Enter,
        Escape,
        KeyCode::Tab,
        KeyCode::F,
    ];
    let mut buttons = keys.map(Button::Key).to_vec();
    buttons.extend([
        MouseButton::Left.into(),
        Button::Pad(Pad::A),
        Pad::Start.into(),
    ]);
    let (mut game, mut dice) = (Sitting::at_title(&[]), Xoshiro256PlusPlus::seed_from_u64(5));
    for _ in 0..3000 {
        match dice.random_range(0..12) {
            0 => game.wheel(dice.random_range(-1.0..1.0)),
            1 => game.point(Vec2::new(dice.random(), dice.random()) * 900.0),
            2 => {
                game.pixels =
                    UVec2::from(*SIZES.choose(&mut dice).unwrap()) / 4 * dice.random_range(1..5)
            }
            _ => game.hold(&[*buttons.choose(&mut dice).unwrap()], 0.05),
        }
        if game.screen() == Screen::Closed {
            let before = (game.settings().clone(), game.progress().clone());
            game.start_again();
            assert_eq!((game.settings(), game.progress()), (&before.0, &before.1));
        }
    }
}

#[test]
fn each_story_of_the_game_is_told_once_in_whole_pages_at_any_size() {
    let game = Mod::game();
    let manifest = game.manifest();
    let mut tales = vec![manifest.prologue.clone(), manifest.epilogue.clone()];
    for level in &manifest.levels {
        let story = game.level(level).unwrap().story;
        tales.extend([story.before, story.after]);
    }
    for tale in tales {
        for (size, text) in SIZES.iter().flat_map(|&size| [(size, 1.0), (size, 1.5)]) {
            let mut menu = Menu {
                backing: Backing::Valley {
                    way: 0.0,
                    hour: 0.0,
                },
                kicker: "Prologue".into(),
                body: tale.join("\n\n"),
                ..Menu::default()
            };
            let mut read = Vec::new();
            loop {
                let layout = Layout::new(&menu, size.into(), text);
                let lines = layout.body.into_iter().map(|line| line.0);
                read.extend(lines.filter(|line| !line.is_empty()));
                if layout.more.iter().all(|more| more.0 < 0) {
                    break;
                }
                let last = read.last().unwrap();
                assert!(tale.iter().any(|it| it.ends_with(last)), "{size:?}: {last}");
                menu.scroll += 1;
            }
            assert_eq!(read.join(" "), tale.join(" "), "{size:?} at {text}");
        }
    }
}

#[test]
fn figures_are_the_fonts_lining_ones_and_words_stand_apart() {
    let thousandths = |text: &str| (Canvas::width(text, 250.0) * 4.0).round();
    assert_eq!(["0", "1", " "].map(thousandths), [602.0, 378.0, 300.0]);
    // A glyph that was not loaded has no width.
    assert!((0..10).all(|digit| thousandths(&digit.to_string()) > 300.0));
}

#[test]
fn a_defeat_names_who_struck_last_on_a_sheet_that_is_clear_of_the_player() {
    for (kind, words) in [("swordsman", "Parry with Space"), ("archer", "An archer")] {
        let mut game = Sitting::playing(field("[]", &GUARD.replace("swordsman", kind)), "");
        game.wait(30.0);
        assert!(game.menu().body.contains(words), "{kind}");
        for size in SIZES {
            game.pixels = size.into();
            let scene = game.frame().scene.unwrap();
            let player = scene.camera.pixel(game.game().unwrap().focus(1.0));
            let player = Rect::around(player, 0.5 * scene.camera.scale);
            assert!(!layout(&mut game).sheet.touches(player), "{size:?}");
        }
    }
}
