//! What hangs in the air or spreads on the ground. All of it follows from the time, so none of it
//! keeps any state.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::Canvas;
use super::chance::Chance;
use crate::geometry::OBLIQUE;
use crate::light::{Kind, Light, brightness};
use crate::scene::{Camera, Scene};

/// A fire at least this bright is an open one, which spits sparks and smokes.
const OPEN_FIRE: f32 = 0.8;

/// A faint darkness where each figure meets the ground and keeps the sky's light from it.
pub fn footings(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    for figure in &scene.lighting.figures {
        let surface = scene.lighting.terrain.surface(figure.root.xy());
        // The canvas knows no depth, so leave out feet that a cliff hides.
        let viewer = surface + Vec3::new(0.0, OBLIQUE, 1.0) * 9.0;
        if camera.window().grown(1.0).contains(Camera::view(surface))
            && scene.lighting.terrain.clear(surface, viewer)
        {
            let radii = Vec2::new(1.0, 0.42) * (figure.bounds().size().x * 0.62).min(1.3);
            let dark = Vec4::new(0.01, 0.01, 0.04, 0.55);
            canvas.smudge(camera.pixel(surface), radii * camera.scale, dark);
        }
    }
}

/// The rings of noises and of steps in water.
pub fn rings(canvas: &mut Canvas, scene: &Scene) {
    let (camera, sky) = (&scene.camera, &scene.lighting.sky);
    let pale = (sky.ambient * 1.2 + sky.sun.colour * 0.5 + 0.2).extend(1.0);
    for ring in &scene.rings {
        let left = 1.0 - ring.age;
        let radius = ring.radius * (1.0 - left * left) * camera.scale;
        canvas.ring(
            camera.pixel(ring.at),
            radius,
            camera.scale / 40.0,
            pale * 0.4 * left,
        );
    }
}

/// A halo round each light, and smoke and sparks over each open fire.
pub fn flames(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    let near_view = camera.window().grown(4.0);
    for light in &scene.lighting.lights {
        if !near_view.contains(Camera::view(light.at)) {
            continue;
        }
        let halo = light.colour * (0.02 + 0.13 * scene.lighting.sky.firelight);
        let radius = (0.2 * light.radius).min(2.0) * camera.scale;
        canvas.glow(camera.pixel(light.at), radius, halo.extend(0.0));
        if let Kind::Fire { id, .. } = light.kind
            && brightness(light.colour) > OPEN_FIRE
        {
            smoke(canvas, scene, light, id);
            sparks(canvas, scene, light, id);
        }
    }
}

fn smoke(canvas: &mut Canvas, scene: &Scene, fire: &Light, id: u64) {
    let sky = &scene.lighting.sky;
    for (age, mut chance) in particles(scene.time, id, 7, 4.5) {
        let drift = 0.9 * age * age + (chance.share() - 0.5) * 0.6 * age;
        let at = fire.at + Vec3::new(drift, 0.0, 0.9 + 3.6 * age);
        let light = sky.ambient + sky.sun.colour * 0.6 + fire.colour * 0.25 * (1.0 - age).powi(3);
        let thickness = (age * 6.0).min(1.0) * (1.0 - age) * 0.4;
        let radius = (0.35 + 0.6 * age) * scene.camera.scale;
        canvas.glow(
            scene.camera.pixel(at),
            radius,
            (light * 0.7).extend(1.0) * thickness,
        );
    }
}

fn sparks(canvas: &mut Canvas, scene: &Scene, fire: &Light, id: u64) {
    let camera = &scene.camera;
    for (age, mut chance) in particles(scene.time, !id, 12, 1.7) {
        let (lean, lift, phase) = (chance.share() - 0.4, chance.share(), chance.share());
        let at = |age: f32| {
            let curl = (age * 7.0 + phase * 6.3).sin() * 0.16 * age;
            let rise = (1.4 + 2.0 * lift) * age.powf(0.8);
            camera.pixel(fire.at + Vec3::new(lean * (0.3 + 1.1 * age) + curl, 0.0, rise))
        };
        let colour = Vec3::new(1.0, 0.8 - 0.55 * age, 0.35 - 0.35 * age).extend(0.3);
        let width = camera.scale / 30.0 * (1.0 - 0.5 * age);
        canvas.stroke(at(age), at(age + 0.015), width, colour * (1.0 - age * age));
    }
}

/// The age, 0 to 1, and own random numbers of each of `count` particles that live `seconds`.
fn particles(time: f32, id: u64, count: i32, seconds: f32) -> impl Iterator<Item = (f32, Chance)> {
    (0..count).map(move |number| {
        let lives = time / seconds + number as f32 / count as f32;
        (
            lives.fract(),
            Chance::at(IVec2::new(number, lives as i32), id),
        )
    })
}
