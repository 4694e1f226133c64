//! Blocks are drawn as country: shores wander, and cliffs show their height on every side.

use emberwatch::content::Level;
use emberwatch::render::{INK, Studio};
use emberwatch::scene::Scene;
use glam::{Vec3, uvec2, vec3};
use image::RgbImage;
use miniquad::PassAction;
use rand::RngExt;

use crate::scenario::first_frame;

/// The player at (20, 15) of 40 by 30 tiles, each with the digit and the letter that `tile` gives.
fn country(hour: f32, things: &str, mut tile: impl FnMut(i32, i32) -> [char; 2]) -> Scene {
    let mut row = |y| (0..40).map(|x| tile(x, y)).collect();
    let tiles: Vec<Vec<_>> = (0..30).map(&mut row).collect();
    let rows = |n: usize| -> Vec<String> {
        let row = |row: &Vec<[char; 2]>| row.iter().map(|tile| tile[n]).collect();
        tiles.iter().map(row).collect()
    };
    let level = Level::parse(&format!(
        "(version: 1, name: \"\", hour: {hour}, player: (20, 15), exit: (0, 0),
          heights: {:?}, ground: {:?}, things: [{things}])",
        rows(0),
        rows(1)
    ));
    let scene = first_frame(&level.unwrap(), uvec2(1000, 560));
    Scene { eye: None, ..scene }
}

fn colour(picture: &RgbImage, scene: &Scene, point: Vec3) -> Vec3 {
    let pixel = scene.camera.pixel(point).as_uvec2();
    Vec3::from(picture[pixel.into()].0.map(f32::from))
}

fn mean(samples: impl Iterator<Item = Vec3>) -> Vec3 {
    let samples: Vec<_> = samples.collect();
    samples.iter().sum::<Vec3>() / samples.len() as f32
}

#[test]
fn any_cliffs_falls_and_shores_cover_the_last_frame_and_leave_no_gap() {
    let mut studio = Studio::new().unwrap();
    for (seed, mut chance) in crate::shapes::seeds(4).enumerate() {
        let mut any = |of: &str| of.as_bytes()[chance.random_range(0..of.len())] as char;
        let scene = country(12.0, "", |_, _| [any("1111222349"), any("..~~~#=")]);
        let picture = studio.compose(scene.camera.pixels, |renderer, gl, pass| {
            gl.begin_pass(pass, PassAction::clear_color(1.0, 0.0, 1.0, 1.0));
            gl.end_render_pass();
            renderer.draw(gl, &scene, pass);
        });
        let magenta = |[r, g, b]: [u8; 3]| r.min(b).saturating_sub(g) > 90;
        let bare = picture.pixels().filter(|pixel| magenta(pixel.0)).count();
        assert_eq!(bare, 0, "seed {seed}");
        let cleared = (INK.truncate() * 255.0).round().to_array().map(|n| n as u8);
        let gaps = picture.pixels().filter(|pixel| pixel.0 == cleared).count();
        assert!(gaps < 50, "seed {seed}: {gaps}");
    }
}

#[test]
fn a_straight_shore_wanders_but_stays_within_half_a_tile() {
    let scene = country(12.0, "", |x, _| ['1', if x < 24 { '.' } else { '~' }]);
    let picture = Studio::new().unwrap().picture(&scene);
    let waterline = |y: f32| {
        let across = (0..80).map(|step| 23.0 + step as f32 / 40.0);
        let wet = |&x: &f32| {
            let colour = colour(&picture, &scene, vec3(x, y, 1.0));
            colour.z > colour.x + 12.0
        };
        across.into_iter().find(wet).unwrap()
    };
    let mut found: Vec<f32> = (0..60).map(|n| waterline(9.0 + n as f32 * 0.2)).collect();
    found.sort_by(f32::total_cmp);
    // Reeds and flowers spoil a few rows.
    let (west, east) = (found[4], found[55]);
    assert!(
        west > 23.5 && east < 24.5 && east - west > 0.15,
        "{found:?}"
    );
}

#[test]
fn a_bank_throws_no_square_shadow_from_a_lamp() {
    let lamp = "Lamp(at: (22, 11), height: 0.8, radius: 9, size: 0.1)";
    let mut studio = Studio::new().unwrap();
    let mut light_at_the_edge = |scene: Scene| {
        let picture = studio.picture(&scene);
        mean((0..20).map(|n| colour(&picture, &scene, vec3(25.7, 10.5 + n as f32 * 0.1, 0.8)))).x
    };
    let shore = country(1.0, lamp, |x, _| ['1', if x < 25 { '.' } else { '~' }]);
    let unlit = country(1.0, "", |x, _| ['1', if x < 25 { '.' } else { '~' }]);
    let [lit, unlit] = [shore, unlit].map(&mut light_at_the_edge);
    assert!(lit > 1.8 * unlit, "{lit} against {unlit}");
}

#[test]
fn the_sides_of_a_cliff_show_more_rock_the_higher_it_is() {
    let mut studio = Studio::new().unwrap();
    let rock = ['2', '5'].map(|digit| {
        let on_it = |x, y| (13..17).contains(&x) && (15..19).contains(&y);
        let mut scene = country(12.0, "", |x, y| {
            [if on_it(x, y) { digit } else { '1' }, '.']
        });
        scene.lighting.sky.sun.stretch = 0.01;
        let picture = studio.picture(&scene);
        let top = digit.to_digit(10).unwrap() as f32;
        let sides = [
            (vec3(17.0, 17.0, top), Vec3::X),
            (vec3(13.0, 17.0, top), Vec3::NEG_X),
            (vec3(15.0, 15.0, top), Vec3::NEG_Y),
        ];
        sides.map(|(middle, out)| {
            let grey = |&n: &i32| {
                let along = out.cross(Vec3::Z) * ((n % 30) as f32 / 10.0 - 1.5);
                let point = middle + along + out * (n / 30) as f32 / 30.0;
                let colour = colour(&picture, &scene, point);
                colour.y < 1.12 * colour.z
            };
            (0..900).filter(grey).count() as f32 / 900.0
        })
    });
    for (low, high) in rock[0].into_iter().zip(rock[1]) {
        assert!(low > 0.05 && high > low + 0.1 && high < 0.7, "{rock:?}");
    }
}

#[test]
fn a_cone_is_filled_over_shade_too_low_to_hide_in() {
    let guard = r#"Guard(at: (16, 11), kind: "axe", facing: 180)"#;
    let mut studio = Studio::new().unwrap();
    let [beside_a_kerb, under_a_cliff] = ['2', '6'].map(|digit| {
        let mut scene = country(12.0, guard, |x, _| [if x < 16 { digit } else { '1' }, '.']);
        scene.lighting.sky.sun.toward = glam::Vec2::NEG_X;
        scene.lighting.sky.sun.stretch = 2.0;
        let hatched = studio.picture(&scene);
        scene.cones.clear();
        let bare = studio.picture(&scene);
        let points = (0..100).map(|n| vec3(16.5, 17.0 + n as f32 * 0.02, 1.0));
        let tint = |at| (colour(&hatched, &scene, at) - colour(&bare, &scene, at)).abs();
        mean(points.map(tint)).element_sum()
    });
    assert!(
        beside_a_kerb > 8.0 && under_a_cliff < 1.0,
        "{beside_a_kerb} and {under_a_cliff}"
    );
}

#[test]
fn a_roof_takes_the_shadow_of_whoever_stands_on_it() {
    let roof = r#"Prop(at: (20, 13), kind: "backroof", scale: 3)"#;
    let (mut studio, mut scene) = (
        Studio::new().unwrap(),
        country(13.0, roof, |_, _| ['1', '.']),
    );
    let player = scene.player.unwrap();
    let root = scene.lighting.figures[player].root;
    let shadow = root + scene.lighting.sky.sun.shear().extend(0.0) * 0.9;
    let shaded = colour(&studio.picture(&scene), &scene, shadow);
    scene.lighting.figures[player].casts = false;
    let lit = colour(&studio.picture(&scene), &scene, shadow);
    assert!(lit.x > lit.y && shaded.x < 0.75 * lit.x, "{shaded} {lit}");
}
