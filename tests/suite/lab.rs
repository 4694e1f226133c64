//! Each exhibit makes its point: a measure of read-back pixels that ours passes and the naive way
//! fails. Where the truth is needed, it is the light function's.

use std::collections::BTreeSet;

use emberwatch::geometry::Rect;
use emberwatch::gpu::{Gl, Headless, Target};
use emberwatch::lab::{Dials, EdgePlot, Exhibit, Lab, Side, Swarm};
use emberwatch::light::{Lighting, brightness};
use emberwatch::render::{Buffer, Renderer, Survey};
use glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3};
use image::RgbaImage;
use miniquad::KeyCode;

use crate::command_line::Folder;

const PANE: UVec2 = uvec2(320, 280);
/// Samples to a tile in a plan.
const SCALE: f32 = 16.0;

/// `measure` of the naive side and of ours.
fn both<T>(mut measure: impl FnMut(&mut Gl, Side) -> T) -> [T; 2] {
    let mut context = Headless::new().unwrap();
    Side::BOTH.map(|side| measure(context.gl(), side))
}

/// Each sample's point on the ground, and the light that one side draws there from 0 to 1.
fn plan(gl: &mut Gl, survey: &mut Survey, lighting: &Lighting, area: Rect) -> Vec<(Vec3, f32)> {
    let picture = survey.draw(gl, lighting, area, SCALE);
    let samples = picture.enumerate_pixels().map(|(x, y, grey)| {
        let at = area.min + (uvec2(x, y).as_vec2() + 0.5) / SCALE;
        (lighting.terrain.surface(at), f32::from(grey[0]) / 255.0)
    });
    samples.collect()
}

/// For each side and each of `areas`: of the ground that is drawn in the sun's shade or truly lies
/// in it, the share that does both.
fn true_shade<const N: usize>(dials: Dials, areas: [Rect; N]) -> [[f32; N]; 2] {
    let truth = dials.scene(Side::Ours, PANE).lighting;
    both(|gl, side| {
        let mut survey = Survey::with_shaders(gl, &dials.exhibit.shaders(side)).unwrap();
        // Any fire burns on, too low to pass for the sun.
        let mut lighting = dials.scene(side, PANE).lighting;
        let sky = &mut lighting.sky;
        (sky.sun.colour, sky.ambient, sky.firelight) = (Vec3::ONE, Vec3::ZERO, 0.05);
        areas.map(|area| {
            let samples = plan(gl, &mut survey, &lighting, area);
            overlap(
                samples
                    .iter()
                    .map(|&(at, lit)| (lit < 0.5, !truth.in_sun(at, None))),
            )
        })
    })
}

/// Of the pairs in which either is true, the share in which both are.
fn overlap(pairs: impl Iterator<Item = (bool, bool)>) -> f32 {
    let either: Vec<_> = pairs.filter(|pair| pair.0 || pair.1).collect();
    assert!(either.len() > 50, "there is too little shadow to judge");
    either.iter().filter(|pair| pair.0 && pair.1).count() as f32 / either.len() as f32
}

/// The share of pixels at which two pictures differ by more than rounding.
fn difference(a: &RgbaImage, b: &RgbaImage) -> f32 {
    let pairs = a.pixels().zip(b.pixels());
    let differing = pairs.filter(|(a, b)| (0..3).any(|n| a[n].abs_diff(b[n]) > 6));
    differing.count() as f32 / a.pixels().len() as f32
}

#[test]
fn only_the_silhouette_has_the_shape_of_each_pose() {
    for time in [0.1, 0.8] {
        let mut dials = Dials::new(Exhibit::Silhouette);
        dials.time = time;
        let [[naive], [ours]] = true_shade(dials, [Rect::around(vec2(7.0, 6.0), 4.0)]);
        assert!(ours > 0.85 && naive < 0.2, "{ours} and {naive} at {time}");
    }
}

#[test]
fn only_height_puts_the_head_on_the_hill_and_the_archer_on_the_water() {
    let hilltop = Rect::new(vec2(2.0, 5.0), vec2(6.0, 7.0));
    let water = Rect::new(vec2(9.0, 8.0), vec2(12.0, 11.0));
    let [naive, ours] = true_shade(Dials::new(Exhibit::Height), [hilltop, water]);
    assert!(ours.iter().all(|&share| share > 0.8), "{ours:?}");
    assert!(naive.iter().all(|&share| share < 0.3), "{naive:?}");
}

#[test]
fn only_with_a_height_for_each_tap_does_a_sunlit_wall_show_nothing_of_the_map() {
    let dials = Dials::new(Exhibit::Wall);
    let [naive, ours] = both(|gl, side| {
        let mut scene = dials.scene(side, PANE);
        scene.lighting.figures.clear();
        let corner = scene.camera.pixel(vec3(6.2, 5.0, 3.5)).as_uvec2();
        let size = scene.camera.pixel(vec3(9.0, 5.0, 0.5)).as_uvec2() - corner;
        let mut renderer = Renderer::with_shaders(gl, &Exhibit::Wall.shaders(side)).unwrap();
        let target = Target::new(gl, PANE);
        let [coarse, fine, sunless] = [(9.0, 1.0), (36.0, 1.0), (36.0, 0.0)].map(|(map, sun)| {
            renderer.sun_density = Some(map);
            scene.lighting.sky.sun.colour *= sun;
            renderer.draw(gl, &scene, Some(target.pass()));
            let picture = target.picture(gl);
            image::imageops::crop_imm(&picture, corner.x, corner.y, size.x, size.y).to_image()
        });
        assert!(difference(&fine, &sunless) > 0.5, "the wall is in the sun");
        difference(&coarse, &fine)
    });
    assert!(ours < 0.001 && naive > 0.3, "{ours} and {naive}");
}

#[test]
fn only_bilinear_pcf_makes_an_edge_a_ramp_at_any_size_of_map() {
    let dials = Dials::new(Exhibit::Filter);
    let [naive, ours] = both(|gl, side| {
        let mut survey = Survey::with_shaders(gl, &Exhibit::Filter.shaders(side)).unwrap();
        [9.0, 18.0, 36.0].map(|density| {
            let scene = dials.scene(side, PANE);
            let EdgePlot { values, greys, .. } =
                EdgePlot::measure(gl, &mut survey, &scene, density);
            assert_eq!(values[0].abs_diff(values[values.len() - 1]), 255);
            (greys, values.is_sorted() || values.iter().rev().is_sorted())
        })
    });
    assert!(
        ours.iter().all(|&(greys, steady)| greys >= 64 && steady),
        "{ours:?}"
    );
    assert!(
        naive.iter().all(|&(greys, steady)| greys <= 14 && !steady),
        "{naive:?}"
    );
}

#[test]
fn only_a_second_pass_leaves_the_noon_shadows_alone_and_casts_by_night() {
    let (mut dials, camp) = (Dials::new(Exhibit::Fire), Rect::around(vec2(8.0, 7.0), 4.0));
    dials.set_hour(12.0);
    let [[naive], [ours]] = true_shade(dials, [camp]);
    assert!(ours > 0.8 && naive < 0.4, "{ours} and {naive} at noon");

    let truth = dials.scene(Side::Ours, PANE).lighting;
    let [naive, ours] = both(|gl, side| {
        let mut survey = Survey::with_shaders(gl, &Exhibit::Fire.shaders(side)).unwrap();
        let mut lighting = dials.scene(side, PANE).lighting;
        lighting.sky = emberwatch::light::Sky::DARK;
        let fire = lighting.lights[0];
        let samples = plan(gl, &mut survey, &lighting, camp);
        overlap(samples.iter().map(|&(at, lit)| {
            let unshaded = brightness(fire.colour) * fire.falloff(at.truncate());
            (lit < unshaded / 2.0, truth.steady(at, None) == Vec3::ZERO)
        }))
    });
    assert!(ours > 0.8 && naive < 0.1, "{ours} and {naive} by night");
}

#[test]
fn only_a_flash_that_does_not_cast_adds_its_light_evenly() {
    let during = Dials::new(Exhibit::Flash);
    let truth = during.scene(Side::Ours, PANE).lighting;
    let area = Rect::around(truth.lights[0].at.truncate(), 4.0);
    assert!(brightness(truth.flashes(area.centre())) > 0.5, "it is lit");
    let [naive, ours] = both(|gl, side| {
        let mut survey = Survey::with_shaders(gl, &Exhibit::Flash.shaders(side)).unwrap();
        let mut lighting = during.scene(side, PANE).lighting;
        let lit = plan(gl, &mut survey, &lighting, area);
        lighting.lights.clear();
        let unlit = plan(gl, &mut survey, &lighting, area);
        let uneven = lit.iter().zip(unlit).filter(|&(&(at, lit), (_, unlit))| {
            let even = (unlit + brightness(truth.flashes(at.truncate()))).min(1.0);
            (lit - even).abs() > 0.04
        });
        uneven.count() as f32 / lit.len() as f32
    });
    assert!(ours == 0.0 && naive > 0.1, "{ours} and {naive}");
}

#[test]
fn the_sweep_and_extrusion_draw_one_picture_with_different_overdraw() {
    let [sweep, extrusion] = both(|gl, side| {
        let mut dials = Dials::new(Exhibit::Lights);
        let (mut swarm, target) = (Swarm::new(gl).unwrap(), Target::new(gl, PANE));
        assert_eq!(swarm.census(), (100, 2500));
        swarm.draw(gl, &dials, side, &target);
        let picture = target.picture(gl);
        dials.overdraw = true;
        swarm.draw(gl, &dials, side, &target);
        (picture, swarm.overdraw[side as usize])
    });
    assert!(difference(&sweep.0, &RgbaImage::new(PANE.x, PANE.y)) > 0.3);
    let differing = difference(&sweep.0, &extrusion.0);
    assert!(differing < 0.02, "{differing}");
    let counts = (sweep.1, extrusion.1);
    assert!(counts.0 > 1.0 && counts.1 > 2.0 * counts.0, "{counts:?}");
}

fn tap(lab: &mut Lab, key: KeyCode) {
    lab.key(key, true);
    lab.key(key, false);
}

fn frame(gl: &mut Gl, lab: &mut Lab, pixels: UVec2) -> RgbaImage {
    let target = Target::new(gl, pixels);
    lab.draw(gl, pixels, Some(target.pass())).unwrap();
    target.picture(gl)
}

#[test]
fn the_keys_and_the_pointer_reach_every_control() {
    let mut lab = Lab::new(Exhibit::Silhouette);
    // The second is the keyboard's repeat.
    lab.key(KeyCode::Tab, true);
    tap(&mut lab, KeyCode::Tab);
    assert_eq!(lab.dials, Dials::new(Exhibit::Height));
    tap(&mut lab, KeyCode::Key1);
    tap(&mut lab, KeyCode::PageUp);
    assert_eq!(lab.dials.exhibit, Exhibit::Lights);

    let click = |lab: &mut Lab, x, y| [true, false].map(|down| lab.pointer(vec2(x, y), down));
    click(&mut lab, 1030.0, 30.0);
    assert_eq!(lab.dials.exhibit, Exhibit::Fire);
    click(&mut lab, 246.0, 696.0);
    assert_eq!(lab.dials.hour, 12.0);
    click(&mut lab, 700.0, 696.0);
    assert_eq!(lab.dials.sun_density, 64.0);

    // The fire goes to the pointer, and stays with the pane that the drag began in.
    let scene = |lab: &Lab| lab.dials.scene(Side::Ours, uvec2(639, 560));
    let fire = |lab: &Lab| {
        scene(lab)
            .camera
            .pixel(scene(lab).lighting.lights[0].at.with_z(0.0))
    };
    lab.pointer(vec2(1000.0, 300.0), true);
    lab.pointer(vec2(841.0, 156.0), true);
    assert!(fire(&lab).distance(vec2(200.0, 100.0)) < 1.0);
    lab.pointer(Vec2::ZERO, false);
    lab.key(KeyCode::Right, true);
    lab.advance(0.2);
    let moved = fire(&lab);
    assert!(moved.x > 220.0);
    lab.release_keys();
    tap(&mut lab, KeyCode::Space);
    let paused = lab.dials;
    lab.advance(0.2);
    assert_eq!(lab.dials, paused);
}

#[test]
fn each_buffer_shows_something_of_its_own() {
    let (mut context, mut lab) = (Headless::new().unwrap(), Lab::new(Exhibit::Fire));
    let mut seen = BTreeSet::new();
    for _ in Buffer::ALL {
        let picture = frame(context.gl(), &mut lab, uvec2(640, 360));
        // Clear of the words: the naive fire is a lamp, so the lamp map shows on that side alone.
        let middle = image::imageops::crop_imm(&picture, 0, 60, 640, 200).to_image();
        let colours: BTreeSet<_> = middle.pixels().map(|pixel| pixel.0).collect();
        assert!(colours.len() > 20, "{:?} is blank", lab.dials.buffer);
        assert!(seen.insert(middle.into_raw()), "{:?}", lab.dials.buffer);
        tap(&mut lab, KeyCode::B);
    }
    assert_eq!(lab.dials.buffer, None);
}

#[test]
fn every_exhibit_is_drawn_in_any_window_with_the_light_anywhere() {
    let (mut context, mut lab) = (Headless::new().unwrap(), Lab::new(Exhibit::Silhouette));
    for _ in Exhibit::ALL {
        for (pixels, to) in [((1, 1), 0.0), ((90, 300), 1.0e4), ((400, 60), -1.0e4)] {
            let pixels = UVec2::from(pixels);
            frame(context.gl(), &mut lab, pixels);
            lab.pointer(pixels.as_vec2() * vec2(0.25, 0.5), true);
            lab.pointer(Vec2::splat(to), true);
            lab.release_keys();
        }
        assert!(lab.dials.hand.is_some_and(Vec2::is_finite));
        tap(&mut lab, KeyCode::Tab);
    }
}

#[test]
fn the_command_saves_an_exhibit_with_no_display_and_lists_the_names() {
    let folder = Folder::with(&[]);
    let saved = folder.run("lab Wall --out wall.png --size 320 180");
    assert_eq!(saved.status, Some(0), "{saved:?}");
    let picture = image::open(folder.0.path().join("wall.png")).unwrap();
    assert_eq!((picture.width(), picture.height()), (320, 180));

    let unknown = folder.run("lab elipse --out wall.png");
    assert_eq!(unknown.status, Some(2));
    for exhibit in Exhibit::ALL {
        assert!(unknown.errors.contains(&exhibit.name()), "{unknown:?}");
    }
}
