//! Whole frames, at any size and quality.

use emberwatch::content::{Level, campaign};
use emberwatch::render::{Quality, Studio};
use emberwatch::scene::Scene;
use glam::{Vec3, uvec2, vec3};
use image::RgbImage;

use crate::scenario::first_frame;

/// A lamp at night, with a wall to its east.
const LAMP: &str = r#"(version: 1, name: "Lamp", hour: 1, player: (7, 7), exit: (0, 0),
    heights: [ROWS], things: [Lamp(at: (11, 8), radius: 12, size: 0)])"#;

const ROW: &str = r#""1111111111111311111111111111","#;

fn lamp() -> Level {
    Level::parse(&LAMP.replace("ROWS", &ROW.repeat(18))).unwrap()
}

/// The mean red round where `point` is drawn.
fn red(picture: &RgbImage, scene: &Scene, point: Vec3) -> f32 {
    let pixel = |n: i32| {
        scene
            .camera
            .pixel(point + vec3((n % 5 - 2) as f32, (n / 5 - 2) as f32, 0.0) * 0.1)
            .as_uvec2()
    };
    (0..25)
        .map(|n| f32::from(picture[pixel(n).into()][0]))
        .sum::<f32>()
        / 25.0
}

#[test]
fn light_stays_on_its_ground_through_any_resize_and_quality() {
    use Quality::*;
    let (mut studio, level) = (Studio::new().unwrap(), lamp());
    let sizes = [
        (640, 360),
        (1, 1),
        (1280, 720),
        (0, 0),
        (401, 299),
        (640, 360),
        (3, 900),
        (800, 300),
    ];
    for (size, quality) in sizes
        .into_iter()
        .zip([Normal, Low, Low, High, High, Normal, Low, Low])
    {
        studio.renderer.quality = quality;
        let scene = first_frame(&level, size.into());
        let picture = studio.picture(&scene);
        assert_eq!(picture.dimensions(), (size.0.max(1), size.1.max(1)));
        if size.0 > 100 {
            let [before, behind] = [12.2, 14.8].map(|x| red(&picture, &scene, vec3(x, 9.5, 1.0)));
            assert!(
                before > 70.0 && behind < 35.0,
                "{before} and {behind} at {size:?}"
            );
        }
    }
}

#[test]
fn night_is_dark_and_still_playable() {
    let mut studio = Studio::new().unwrap();
    for level in campaign() {
        let level = Level { hour: 1.0, ..level };
        let picture = studio.picture(&first_frame(&level, uvec2(640, 360)));
        let mut greys = image::imageops::grayscale(&picture).into_raw();
        greys.sort_unstable();
        let median = greys[greys.len() / 2];
        assert!((13..90).contains(&median), "{}: {median}", level.name);
    }
}

#[test]
fn ground_out_of_sight_is_dimmed_and_brightness_lifts_the_dark() {
    let (mut studio, mut scene) = (
        Studio::new().unwrap(),
        first_frame(&lamp(), uvec2(640, 360)),
    );
    scene.lighting.sky = emberwatch::light::Sky::at(12.0);
    let mut reds = |scene: &Scene, brightness| {
        studio.renderer.brightness = brightness;
        let picture = studio.picture(scene);
        [5.0, 18.0].map(|x| red(&picture, scene, vec3(x, 11.0, 1.0)))
    };
    scene.eye = None;
    let all_seen = reds(&scene, 0.0);
    scene.eye = Some(vec3(7.5, 7.5, 2.6));
    let [near, beyond] = reds(&scene, 0.0);
    assert!(
        near == all_seen[0] && (0.6..0.9).contains(&(beyond / all_seen[1])),
        "{beyond} of {all_seen:?}"
    );
    scene.lighting.sky = emberwatch::light::Sky::at(1.0);
    let [dim, usual, bright] = [-1.0, 0.0, 1.0].map(|brightness| reds(&scene, brightness)[0]);
    assert!(
        dim < 0.9 * usual && bright > 1.2 * usual,
        "{dim}, {usual}, {bright}"
    );
}

#[test]
fn a_cone_is_filled_only_as_far_as_the_guard_would_see_by_the_light_that_counts() {
    let text = LAMP.replace(
        "Lamp(at: (11, 8), radius: 12, size: 0)",
        r#"Guard(at: (2, 7), kind: "axe", facing: 90)"#,
    );
    let level = Level::parse(&text.replace("ROWS", &ROW.repeat(18))).unwrap();
    let (mut studio, mut scene) = (Studio::new().unwrap(), first_frame(&level, uvec2(960, 540)));
    scene.lighting.lights[scene.unnoticed.unwrap()].colour = Vec3::splat(0.28);
    let mut hatching = |scene: &Scene| {
        let bare = studio.picture(&Scene {
            cones: Vec::new(),
            ..scene.clone()
        });
        let picture = studio.picture(scene);
        [vec3(4.5, 8.0, 1.0), vec3(6.8, 8.3, 1.0)]
            .map(|at| red(&picture, scene, at) - red(&bare, scene, at))
    };
    let [near, by_the_ember] = hatching(&scene);
    assert!(
        near > 8.0 && by_the_ember < 1.0,
        "{near} and {by_the_ember}"
    );
    scene.unnoticed = None;
    assert!(hatching(&scene)[1] > 4.0);
}
