//! The game from its title to its ending, driven by keys with no window.

use emberwatch::app::{Cadence, Flow, Risk, Screen, Tale};
use emberwatch::content::Level;
use emberwatch::render::menu::Control;
use emberwatch::scene::{Camera, Scene};
use emberwatch::sim::Outcome;
use glam::{Vec2, Vec3};
use miniquad::KeyCode::*;

use crate::sitting::{FIELD, GUARD, Sitting, field, two_levels};

fn playing() -> Sitting {
    Sitting::playing(field("", ""), "")
}

#[test]
fn game_time_keeps_up_at_any_frame_rate_and_speed_but_not_after_a_stall() {
    for (rate, speed) in [(5, 1.0), (30, 0.5), (144, 1.0)] {
        let mut game = Sitting::playing(field("", ""), &format!("speed: {speed}"));
        (0..2 * rate).for_each(|_| game.advance(1.0 / rate as f32));
        assert!(
            (game.game().unwrap().seconds() - 2.0 * speed).abs() < 0.02,
            "{rate}"
        );
        game.advance(60.0);
        assert!(game.game().unwrap().seconds() < 2.3);
    }
}

#[test]
fn the_pause_stops_time_and_drawing_and_offers_a_way_out() {
    let mut game = playing();
    // The second press is the key repeating.
    game.hold(&[Escape, Escape, D], 1.0);
    assert_eq!(
        (game.screen(), game.cadence()),
        (Screen::Paused, Cadence::Still)
    );
    assert_eq!(game.game().unwrap().seconds(), 0.0);
    game.wait(3.0);
    assert_eq!(
        (game.menu().opacity, game.cadence()),
        (1.0, Cadence::Asleep)
    );

    game.hold(&[Escape], 0.5);
    assert_eq!((game.screen(), game.place().x), (Screen::Playing, 3.5));
    game.tap(&[Escape]);
    game.choose(&["Quit"]);
    assert_eq!(game.screen(), Screen::Closed);
}

#[test]
fn the_pause_gives_the_goal_and_the_keys_as_they_are_bound() {
    let level = field("[]", "[Relic(at: (0, 0), text: \"A comb.\")]");
    let mut game = Sitting::playing(level, r#"bindings: {Parry: ("V", "", "RB")}"#);
    game.tap(&[Escape]);
    let menu = game.menu();
    assert_eq!(
        menu.body,
        "Carry the ember to the waystone. A relic is still hidden."
    );
    let keys: Vec<_> = menu.reminders.iter().map(|line| &*line.0).collect();
    assert_eq!(keys, ["WASD", "C", "Shift", "E", "Q", "F", "R", "V"]);
}

#[test]
fn the_camera_leans_to_show_a_guard_who_looks_this_way_from_out_of_the_picture() {
    let rows = vec!["11111"; 40];
    for (facing, shown) in [(180, true), (0, false)] {
        let level = format!(
            "(version: 1, name: \"Lane\", hour: 0, heights: {rows:?}, player: (2, 24), exit: (2, 39),
              things: [Guard(at: (2, 16), kind: \"axe\", facing: {facing})])"
        );
        let mut game = Sitting::playing(Level::parse(&level).unwrap(), "");
        let mut camera = game.frame().scene.unwrap().camera;
        for _ in 0..40 {
            game.advance(0.05);
            camera = game.frame().scene.unwrap().camera;
        }
        let in_view = |point: Vec3| camera.window().contains(Camera::view(point));
        let guard = game.game().unwrap().guards()[0].at;
        assert!(in_view(game.game().unwrap().focus(1.0)));
        assert_eq!(in_view(guard + Vec3::Z), shown, "facing {facing}");
    }
}

#[test]
fn the_title_lives_until_it_is_left_alone_and_wakes_at_a_touch() {
    let mut game = Sitting::at_title(&[]);
    game.wait(1.0);
    assert_eq!(game.cadence(), Cadence::Backdrop);
    let scene = game.frame().scene.unwrap();
    assert!(scene.time > 0.9 && scene.lighting.figures.iter().any(|it| it.shown == 0.0));
    game.wait(20.0);
    assert_eq!(game.cadence(), Cadence::Asleep);
    game.point(Vec2::ONE);
    assert_eq!(game.cadence(), Cadence::Backdrop);
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut game = playing();
    game.press(D);
    game.lose_focus();
    assert_eq!(game.screen(), Screen::Paused);
    game.hold(&[Enter], 1.0);
    assert_eq!((game.screen(), game.place().x), (Screen::Playing, 3.5));
}

#[test]
fn enter_leads_from_the_title_through_the_story_to_the_ending() {
    let mut game = Sitting::at_title(&[]);
    let mut told = Vec::new();
    while game.screen() != Screen::Story(Tale::Tally) {
        game.tap(&[Enter]);
        if game.screen() == Screen::Playing {
            game.escape();
        }
        let menu = game.menu();
        told.push(match game.screen() {
            Screen::Story(tale) if tale != Tale::Tally => menu.body,
            _ => menu.heading,
        });
    }
    let story = [
        "Once.",
        "Escaped",
        "C sneaks.",
        "Escaped",
        "Out.",
        "Ever after.",
        "Thank you for playing",
    ];
    assert_eq!(told, story);
    let medals = game.menu().medals.into_iter().skip(1);
    let medals: Vec<_> = medals.map(|medal| (medal.words, medal.earned)).collect();
    let all = ("2 of 2".to_owned(), true);
    assert_eq!(medals, [all.clone(), all, ("0 of 2".into(), false)]);

    // The title has lost its Hollow, and presses to spare begin nothing.
    game.tap(&[Enter; 5]);
    assert_eq!(game.screen(), Screen::Title);
    let figures = game.frame().scene.unwrap().lighting.figures;
    assert!(figures.iter().all(|figure| figure.shown > 0.0));
}

#[test]
fn nothing_of_the_chase_is_drawn_over_an_escape() {
    let far_off = r#"[Guard(at: (0, 0), kind: "axe", facing: 0)]"#;
    let mut game = Sitting::playing(field("[]", far_off), "");
    game.press(Right);
    let mut cones = 0;
    while game.screen() == Screen::Playing {
        cones = game.frame().scene.unwrap().cones.len();
        game.advance(0.02);
    }
    let scene = game.frame().scene.unwrap();
    assert_eq!((cones, scene.cones.len(), scene.hud), (1, 0, None));
}

#[test]
fn an_escape_is_scored_and_opens_the_next_level() {
    let mut game = Sitting::at_title(&[]);
    game.choose(&["Levels", "Level 2"]);
    assert_eq!(game.menu().rows[1].control, Control::Locked);
    game.choose(&["Field"]);
    game.read_on();
    game.escape();
    let time = format!("{} s", game.game().unwrap().seconds().floor());
    let news = format!("Field: escaped after {time}, never seen");
    assert_eq!(game.take_news(), ["Field: begun", &news]);
    let medals = game.menu().medals.into_iter().filter(|medal| medal.earned);
    let medals: Vec<_> = medals.map(|medal| medal.words).collect();
    assert_eq!(medals, [&time, "Never seen", "No knock-outs"]);

    // A slower escape leaves the best time as it was.
    game.choose(&["Play again"]);
    game.wait(3.0);
    game.escape();
    let slower = &game.menu().medals[0];
    assert_eq!(
        (slower.earned, &slower.aim),
        (false, &format!("Best: {time}"))
    );
    game.start_again();
    game.choose(&["Levels"]);
    let menu = game.menu();
    assert_eq!(
        menu.rows[0].help,
        format!("At best: {time}, never seen, no knock-outs.")
    );
    assert_eq!(menu.rows[menu.focus].label, "2.  Moor");
}

#[test]
fn continue_and_a_retry_both_begin_at_the_campfire() {
    let mut game = Sitting::at_title(&[]);
    game.reach_the_campfire();
    game.start_again();
    assert_eq!(game.menu().rows[0].help, "Level 2: Moor, at the campfire");
    game.tap(&[Enter]);
    let campfire = game.place();
    assert!(game.screen() == Screen::Playing && campfire.x < 4.0);
    game.hold(&[Down], 1.0);
    game.tap(&[Escape]);
    game.choose(&["Back to the campfire"]);
    assert_eq!((game.screen(), game.place()), (Screen::Playing, campfire));

    game.tap(&[Escape]);
    game.choose(&["Start over"]);
    assert_eq!(game.screen(), Screen::Sure(Risk::Restart));
    game.choose(&["Start over"]);
    assert_eq!(game.place(), Vec2::new(5.5, 2.5));
}

#[test]
fn a_chase_still_counts_after_going_back_to_the_campfire_from_the_pause() {
    let things = r#"[Campfire(at: (0, 2)), Guard(at: (18, 2), kind: "swordsman", facing: 270)]"#;
    let wide = FIELD.replace("1111111111", &"1".repeat(30));
    let wide = wide.replace("(9, 2)", "(29, 2)").replace("[]", things);
    let mut game = Sitting::playing(Level::parse(&wide).unwrap(), "");
    game.hold(&[Left], 2.0);
    for _ in 0..100 {
        if game.game().unwrap().times_seen() == 0 {
            game.hold(&[Right], 0.1);
        }
    }
    game.tap(&[Escape]);
    game.choose(&["Back to the campfire"]);
    assert!(game.place().x < 4.0);
    assert_eq!(game.game().unwrap().times_seen(), 1);
}

#[test]
fn a_new_game_asks_first_and_keeps_marks_levels_and_later_campfires() {
    let mut game = Sitting::at_title(&[]);
    game.reach_the_campfire();
    let before = game.progress().clone();
    game.start_again();
    game.choose(&["New game"]);
    game.tap(&[Enter]);
    assert_eq!((game.screen(), game.progress()), (Screen::Title, &before));

    game.choose(&["New game", "Begin again"]);
    assert_eq!(game.screen(), Screen::Story(Tale::Prologue));
    game.start_again();
    assert_eq!(game.menu().rows[0].help, "Level 1: Field");
    for level in ["1-field", "2-moor"] {
        assert_eq!(
            game.progress().record("emberwatch", level),
            before.record("emberwatch", level)
        );
    }
    game.tap(&[Enter]);
    game.read_on();
    game.escape();
    game.choose(&["Go on", "From the campfire"]);
    assert!(game.place().x < 4.0);
}

#[test]
fn a_defeat_ignores_the_presses_of_the_fight_and_is_retried_within_a_second() {
    let mut game = Sitting::playing(field("[]", GUARD), "");
    let mut shaken = false;
    for _ in 0..3000 {
        let corner = game.frame().scene.unwrap().camera.corner;
        game.advance(0.02);
        shaken |= game.frame().scene.unwrap().camera.corner != corner;
        if game.screen() != Screen::Playing {
            break;
        }
    }
    game.hold(&[Space], 0.7);
    assert!(shaken && game.screen() == Screen::Over(Outcome::Caught));
    assert_eq!(game.frame().scene.unwrap().marks, []);
    game.tap(&[Enter]);
    assert_eq!(
        (game.screen(), game.game().unwrap().health()),
        (Screen::Playing, 3)
    );
}

/// How far what `measure` takes from the scene travels in two seconds, with flicker and without.
fn unrest(level: &Level, measure: impl Fn(&Scene) -> Vec3) -> [f32; 2] {
    [true, false].map(|flicker| {
        let mut game = Sitting::playing(level.clone(), &format!("flicker: {flicker}"));
        let values = (0..100).map(|_| {
            game.advance(0.02);
            measure(&game.frame().scene.unwrap())
        });
        let values: Vec<_> = values.collect();
        values.windows(2).map(|two| two[0].distance(two[1])).sum()
    })
}

#[test]
fn with_less_flicker_a_fire_burns_far_more_steadily_and_its_shadows_stand_still() {
    let level = field("[]", "[Campfire(at: (6, 4))]");
    let fire = |scene: &Scene| {
        let lights = scene.lighting.lights.iter().copied();
        lights
            .max_by(|a, b| a.colour.x.total_cmp(&b.colour.x))
            .unwrap()
    };
    for [lively, steady] in [
        unrest(&level, |it| fire(it).colour),
        unrest(&level, |it| fire(it).at),
    ] {
        assert!(steady < lively / 5.0, "{steady} against {lively}");
    }
}

#[test]
fn with_less_flicker_dread_does_not_pulse() {
    let night = FIELD
        .replace("hour: 12", "hour: 0")
        .replace("[]", "[Beast(at: (8, 0), kind: \"hollow\")]");
    let level = Level::parse(&night).unwrap();
    let [lively, steady] = [true, false].map(|flicker| {
        let mut game = Sitting::playing(level.clone(), &format!("flicker: {flicker}"));
        let added = (0..100).map(|_| {
            game.advance(0.02);
            let shown = game.frame().scene.unwrap();
            let felt = game.game().unwrap().scene(shown.camera, 1.0).dread;
            (shown.dread - felt).abs()
        });
        added.fold(0.0, f32::max)
    });
    assert!(steady == 0.0 && lively > 0.01, "{steady} against {lively}");
}

#[test]
fn mods_are_listed_and_a_broken_one_says_why() {
    let broken = FIELD.replace("hour", "huor");
    let mut game = Sitting::at_title(&[
        ("mods/a/mod.ron", b"(version: 1, name: \"Marsh\")"),
        ("mods/a/levels/1.ron", FIELD.as_bytes()),
        ("mods/a/levels/2.ron", broken.as_bytes()),
        ("mods/torn/mod.ron", b"(version: 1, nme: 1)"),
    ]);
    game.choose(&["Mods", "torn"]);
    assert!(
        game.menu().rows[1]
            .help
            .contains("mod.ron, line 1, column 14: unknown field")
    );
    game.choose(&["Marsh", "Field"]);
    game.escape();
    game.choose(&["Go on"]);
    assert_eq!(game.screen(), Screen::Title);
    assert!(game.notices()[0].contains("2.ron, line 2, column 32: unknown field `huor`"));
    assert_eq!(game.progress().current("emberwatch"), None);
}

#[test]
fn a_trial_opens_every_level_and_saves_nothing() {
    let mut game = Sitting::new(&[], |store| Flow::trial(two_levels(), store));
    game.choose(&["Moor"]);
    game.read_on();
    game.escape();
    assert_eq!(game.level_name(), Some("2-moor"));
    assert!(!game.path("progress.ron").exists());
}

#[test]
fn a_reload_keeps_the_place_and_the_hour_unless_it_changes_them() {
    let mut game = playing();
    let hour_of = |game: &Sitting| game.game().unwrap().hour();
    game.hold(&[S, D], 1.0);
    let (at, hour) = (game.place(), hour_of(&game));
    assert!(hour > 12.05);
    game.reload(Ok(field("[]", "[Beast(at: (0, 0), kind: \"bear\")]")));
    assert_eq!((game.place(), game.game().unwrap().bears().len()), (at, 1));
    assert!((hour_of(&game) - hour).abs() < 1e-4);

    game.reload(Ok(field("hour: 12", "hour: 22")));
    assert_eq!((game.place(), hour_of(&game)), (at, 22.0));
    game.tap(&[Escape]);
    game.choose(&["Start over"]);
    assert_eq!(game.place(), Vec2::new(3.5, 2.5));
    game.reload(Ok(field("(3, 2)", "(1, 1)")));
    assert_eq!(game.place(), Vec2::splat(1.5));
}

#[test]
fn a_reload_that_cuts_away_the_players_ground_uses_the_start() {
    let mut game = playing();
    game.hold(&[S], 2.0);
    game.reload(Ok(field("\"1111111111\", \"1111111111\"]", "]")));
    assert_eq!(game.place(), Vec2::new(3.5, 2.5));
}

#[test]
fn a_broken_save_is_shown_over_the_running_level_until_it_is_mended() {
    let mut game = playing();
    game.reload(Level::parse(&FIELD.replace("hour", "huor")));
    game.hold(&[D], 0.5);
    assert!(game.place().x > 4.0);
    game.wait(20.0);
    let fault = "line 2, column 32: unknown field `huor`; did you mean `hour`?";
    assert!(game.notices()[0].contains(fault));
    game.reload(Ok(field("", "")));
    assert!(game.notices().is_empty());
}

#[test]
fn captions_point_to_a_sound_and_show_only_when_they_are_asked_for() {
    for wanted in [true, false] {
        let mut game = Sitting::playing(field("[]", GUARD), &format!("captions: {wanted}"));
        let pointed_east = (0..20).any(|_| {
            game.wait(0.1);
            let mut captions = game.frame().overlay.captions.into_iter();
            captions.any(|caption| caption.toward.is_some_and(|way| way.x > 0.7))
        });
        assert_eq!(pointed_east, wanted);
    }
}

#[test]
fn escape_leaves_a_buffer_and_no_menu_stands_over_one() {
    let mut game = playing();
    let state = |game: &mut Sitting| (game.screen(), game.frame().print.buffer.is_some());
    game.tap(&[F3, F3]);
    assert_eq!(state(&mut game), (Screen::Playing, true));
    game.tap(&[Escape]);
    assert_eq!(state(&mut game), (Screen::Playing, false));
    game.tap(&[F3]);
    game.lose_focus();
    game.tap(&[F3]);
    assert_eq!(state(&mut game), (Screen::Paused, false));
}
