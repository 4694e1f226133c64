//! Palettes, the terrain's art, tall grass, effects and the HUD.

use emberwatch::content::{Dye, Ground, Level, Look, Materials};
use emberwatch::render::Studio;
use emberwatch::scene::{Camera, Deed, Hud, Mark, Missile, Scene, Trace, TraceKind};
use glam::{UVec2, Vec2, Vec3};
use image::{DynamicImage, RgbImage};

use crate::level_files::{one_fault, yard_with};
use crate::scenario::first_frame;

fn look(written: &str) -> Look {
    let text = yard_with("hour: 18,", &format!("hour: 18, look: {written},"));
    Level::parse(&text).unwrap().land.look.clone()
}

/// The player alone at noon, in the middle of a wide field of one ground.
fn field(letter: char, look: &str) -> Scene {
    let rows = |letter: char| format!("\"{}\",", letter.to_string().repeat(40)).repeat(30);
    let level = Level::parse(&format!(
        "(version: 1, name: \"\", hour: 12, look: {look}, player: (20, 15), exit: (0, 0),
          heights: [{}], ground: [{}])",
        rows('1'),
        rows(letter)
    ))
    .unwrap();
    first_frame(&level, UVec2::new(800, 450))
}

/// The pixels at which two pictures plainly differ.
fn changes(a: &RgbImage, b: &RgbImage) -> Vec<Vec2> {
    let pairs = a.enumerate_pixels().zip(b.pixels());
    let changed = pairs.filter(|((.., a), b)| (0..3).any(|c| a[c].abs_diff(b[c]) > 8));
    changed
        .map(|((x, y, _), _)| UVec2::new(x, y).as_vec2())
        .collect()
}

#[test]
fn a_look_is_a_palette_with_any_fields_laid_over_it() {
    assert_eq!(look("\"valley\""), Look::default());
    assert_eq!(look("\" River \""), look("(palette: \"river\")"));
    let (river, own) = (
        look("\"river\""),
        look("(palette: \"river\", mist: 0, rock: \"#fff\", wood: [])"),
    );
    assert_eq!((own.mist, own.wood.len()), (0.0, 0));
    assert_eq!(own.tint(Dye::Grass), river.tint(Dye::Grass));
    assert_eq!(
        own.tint(Dye::Rock),
        look("(rock: \"FFffFF\")").tint(Dye::Rock)
    );
    assert!(own.tint(Dye::Rock).min_element() > 1.5);

    let palettes: Vec<_> = Look::palettes()
        .iter()
        .map(|name| look(&format!("{name:?}")))
        .collect();
    for (index, palette) in palettes.iter().enumerate() {
        assert!(
            !palettes[..index]
                .iter()
                .any(|other| other.tint(Dye::Grass) == palette.tint(Dye::Grass))
        );
    }
}

#[test]
fn a_faulty_look_is_told_by_line_and_column() {
    for (written, expected) in [
        ("\"rivre\"", "5:21: unknown palette `rivre`"),
        ("(mits: 1)", "5:22: unknown field `mits`"),
        ("(mist: NaN)", "5:28: `mist` must be a number from 0 to 1"),
        ("(rock: \"#12345é\")", "5:28: `rock` must be a colour"),
        ("(wood: [\"bear\"])", "5:29: unknown kind `bear`"),
        ("3", "5:21: expected named fields"),
    ] {
        one_fault(
            "hour: 18,",
            &format!("hour: 18, look: {written},"),
            expected,
        );
    }
}

#[test]
fn every_ground_is_opaque_and_tiles_without_a_seam() {
    let sheet = Materials::rasterised(40.0, &Look::default(), |_| true);
    let side = 6 * sheet.scale;
    for (_, ground) in Ground::LETTERS {
        let cell = Materials::cell(ground) as u32;
        let texel = |at: UVec2| {
            let at = UVec2::new(cell % 4, cell / 4) * side + at % side;
            &sheet.pixels[4 * (at.y * sheet.size.x + at.x) as usize..][..4]
        };
        for (across, along) in [(UVec2::X, UVec2::Y), (UVec2::Y, UVec2::X)] {
            // How much each line differs from the next. The last one's next is the first.
            let step = |line: u32| -> u32 {
                let texels = (0..side).map(|n| across * line + along * n);
                let change = |at| {
                    assert_eq!(texel(at)[3], 255, "{ground:?}");
                    u32::from(texel(at)[1].abs_diff(texel(at + across)[1]))
                };
                texels.map(change).sum()
            };
            assert!(
                Some(step(side - 1)) <= (0..side - 1).map(step).max(),
                "{ground:?}"
            );
        }
    }
}

#[test]
fn tall_grass_hides_the_legs_and_leaves_the_head() {
    let mut studio = Studio::new().unwrap();
    let mut body = |letter| {
        let mut scene = field(letter, "\"valley\"");
        let player = scene.player.take().unwrap();
        let with = studio.picture(&scene);
        scene.lighting.figures[player].shown = 0.0;
        let pixels = changes(&with, &studio.picture(&scene));
        (pixels.len() as f32, pixels[0].y)
    };
    let (open, covered) = (body('.'), body(';'));
    assert_eq!(covered.1, open.1);
    assert!(
        (0.25..0.75).contains(&(covered.0 / open.0)),
        "{covered:?} of {open:?}"
    );
}

#[test]
fn a_look_changes_the_picture_and_not_the_light() {
    let mut studio = Studio::new().unwrap();
    let [plain, summit] = ["\"valley\"", "\"summit\""].map(|look| field('.', look));
    let changed = changes(&studio.picture(&plain), &studio.picture(&summit));
    assert!(changed.len() > 800 * 450 / 2);
    let exposure = |scene: &Scene| scene.lighting.figure_exposure(scene.player.unwrap(), 1.8);
    assert_eq!(exposure(&plain), exposure(&summit));
}

#[test]
fn missiles_and_traces_show_where_they_are_and_prints_only_on_soft_ground() {
    let mut studio = Studio::new().unwrap();
    let at = Vec3::new(24.0, 15.0, 1.0);
    let mut shows = |letter, add: &dyn Fn(&mut Scene)| {
        let mut scene = field(letter, "\"valley\"");
        let before = studio.picture(&scene);
        add(&mut scene);
        let changed = changes(&before, &studio.picture(&scene));
        let near = |pixel: &Vec2| pixel.distance(scene.camera.pixel(at)) < 3.0 * scene.camera.scale;
        assert!(changed.iter().all(near));
        changed.len() > 10
    };
    let trace = |kind| move |scene: &mut Scene| scene.traces.push(Trace { at, kind, age: 0.2 });
    assert!(shows('#', &trace(TraceKind::Smoke)));
    assert!(shows('*', &trace(TraceKind::Print(Vec2::X))));
    assert!(!shows('#', &trace(TraceKind::Print(Vec2::X))));
    for arrow in [false, true] {
        let missile = Missile {
            at: at + Vec3::Z,
            velocity: Vec3::X * 9.0,
            arrow,
        };
        assert!(shows('.', &|scene| scene.missiles.push(missile)));
    }
}

#[test]
fn each_state_of_the_hud_has_a_shape_of_its_own() {
    let mut studio = Studio::new().unwrap();
    let scene = field('.', "\"valley\"");
    let above = Vec3::new(23.0, 15.0, 2.0);
    // In grey, as someone who tells no colours sees it.
    let mut grey = |change: &dyn Fn(&mut Hud)| {
        let mut hud = Hud {
            health: (3, 3),
            stones: (2, 5),
            hint: Some(("Hush.".into(), 1.0)),
            ..Hud::default()
        };
        change(&mut hud);
        let picture = studio.picture(&Scene {
            hud: Some(hud),
            ..scene.clone()
        });
        DynamicImage::from(picture).grayscale().into_rgb8()
    };
    let states: [&dyn Fn(&mut Hud); 13] = [
        &|_| {},
        &|hud| hud.lit = 0.5,
        &|hud| hud.lit = 1.0,
        &|hud| hud.hidden = true,
        &|hud| hud.health.0 = 2,
        &|hud| hud.stones.0 = 3,
        &|hud| hud.keys.push("Iron".into()),
        &|hud| hud.lantern_open = true,
        &|hud| hud.offer = Some((Deed::Open, above)),
        &|hud| hud.offer = Some((Deed::Rattle, above)),
        &|hud| (hud.resting_since, hud.hour) = (Some(12.0), 13.0),
        &|hud| (hud.resting_since, hud.hour) = (Some(12.0), 2.0),
        &|hud| hud.lettering.text_scale = 1.5,
    ];
    let pictures = states.map(&mut grey);
    for (index, picture) in pictures.iter().enumerate() {
        for other in &pictures[..index] {
            assert!(changes(picture, other).len() > 20, "state {index}");
        }
    }
}

#[test]
fn a_crowd_of_long_speeches_leaves_the_player_in_sight_at_any_size() {
    let mut studio = Studio::new().unwrap();
    let mut scene = field('.', "\"valley\"");
    let root = scene.lighting.figures[scene.player.unwrap()].root;
    for pixels in [UVec2::new(800, 600), UVec2::new(200, 700), UVec2::ONE] {
        scene.camera = Camera::following(root, pixels, &scene.land);
        let bare = studio.picture(&scene);
        let mut crowded = Scene {
            hud: Some(Hud {
                health: (900, 999),
                ..Hud::default()
            }),
            ..scene.clone()
        };
        for words in ["", "\n\n\0", &"W".repeat(400), &"so ".repeat(130)].repeat(5) {
            let line = Some(words.to_owned());
            crowded.marks.push(Mark {
                at: root,
                suspicion: 0.5,
                alarmed: false,
                blow: None,
                line,
            });
        }
        let changed = changes(&bare, &studio.picture(&crowded));
        let chest = scene.camera.pixel(root + Vec3::Z * 0.9).floor();
        assert!(pixels == UVec2::ONE || changed.len() > 500 && !changed.contains(&chest));
    }
}
