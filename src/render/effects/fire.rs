//! Halos, smoke and sparks, the beacon's blaze and the parry's flash.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::{light_in_air, near_view, particle, presence, shows, wisp};
use crate::light::{Kind, Light, brightness};
use crate::render::Canvas;
use crate::scene::{Scene, TraceKind};

/// A fire at least this bright is an open one, which spits sparks and smokes.
const OPEN_FIRE: f32 = 0.8;
/// A flame of at least this radius is a blaze.
const BLAZE: f32 = 0.6;
/// The most of the picture that halos cover. With more lights in view, each is smaller.
const HALO_SHARE: f32 = 0.035;
/// The most fires that smoke and spit at once.
const LIVELY_FIRES: usize = 12;

/// A halo round each flame, and rays behind a blaze.
pub fn halos(canvas: &mut Canvas, scene: &Scene) {
    let (camera, sky) = (&scene.camera, &scene.lighting.sky);
    let lights = scene.lighting.lights.iter();
    let flames: Vec<_> = lights
        .filter(|light| light.kind != Kind::Flash && shows(scene, light.at))
        .collect();
    let radius = |light: &Light| (0.13 * light.radius).min(1.1);
    let area: f32 = flames.iter().map(|light| 4.0 * radius(light).powi(2)).sum();
    let shrink = (HALO_SHARE * camera.window().size().element_product() / area)
        .sqrt()
        .min(1.0);
    for light in flames {
        let halo = (light.colour * (0.04 + 0.2 * sky.firelight)).extend(0.0);
        canvas.glow(
            camera.pixel(light.at),
            radius(light) * shrink * camera.scale,
            halo,
        );
    }
    if let Some((blaze, _)) = open_fires(scene).find(|(fire, _)| fire.size >= BLAZE) {
        let gold = Vec4::new(0.6, 0.22, 0.04, 0.18) * (brightness(blaze.colour) * 0.4).min(1.0);
        let length = |ray: f32| (4.2 + (ray * 2.4 + scene.time * 0.9).sin()) * camera.scale;
        let turned = scene.time * 0.06;
        star(
            canvas,
            camera.pixel(blaze.at),
            (14, turned, 0.085),
            length,
            gold,
        );
    }
}

/// A thread of smoke over each open fire, and a thicker one from a flame that was just put out.
pub fn smoke(canvas: &mut Canvas, scene: &Scene) {
    for (fire, _) in open_fires(scene) {
        let might = might(fire);
        plume(
            canvas,
            scene,
            fire.at + Vec3::Z * 0.7 * might,
            2.8 * might,
            0.2,
        );
    }
    for trace in scene
        .traces
        .iter()
        .filter(|trace| trace.kind == TraceKind::Smoke)
    {
        if near_view(scene, trace.at, 3.0) {
            let height = 4.0 * (trace.age * 9.0).min(1.0).sqrt();
            plume(canvas, scene, trace.at, height, 0.85 * (1.0 - trace.age));
        }
    }
}

/// Two strands that twine, widen and lean with the wind as they rise from `foot`. One is dark and
/// one pale, so that smoke shows on any ground.
fn plume(canvas: &mut Canvas, scene: &Scene, foot: Vec3, height: f32, thickness: f32) {
    const STOPS: u32 = 14;
    let camera = &scene.camera;
    let grey = light_in_air(scene, foot) * 0.45 + Vec3::new(0.26, 0.28, 0.36);
    for (phase, pace, tone) in [(0.0, 1.9, 0.3), (2.6, 1.4, 1.15)] {
        let stop = |number: u32| {
            let along = number as f32 / STOPS as f32;
            let wave = along * 9.0 - scene.time * pace + phase;
            let drift = 0.07 * wave.sin() * along + 0.2 * along * along;
            let half_width = (0.02 + 0.085 * along) * (1.0 + 0.4 * (wave * 1.3).cos());
            (
                camera.pixel(foot + Vec3::new(drift, 0.0, along) * height),
                Vec2::X * half_width * height * camera.scale,
                (grey * tone).extend(1.0) * thickness * (along * 9.0).min(1.0) * (1.0 - along),
            )
        };
        wisp(canvas, (0..=STOPS).map(stop));
    }
}

/// Sparks that curl upward and cool from yellow to red.
pub fn sparks(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    for (fire, id) in open_fires(scene) {
        let might = might(fire);
        for number in 0..(10.0 * might * might) as i32 {
            let (age, mut chance) =
                particle(scene.time, IVec2::new(number, id as i32), 6, 1.7 * might);
            let (lean, lift) = (chance.between(-0.4, 0.6), chance.between(1.4, 3.4));
            let phase = chance.between(0.0, TAU);
            let at = |age: f32| {
                let curl = (age * 7.0 + phase).sin() * 0.16 * age;
                let offset = Vec3::new(lean * (0.3 + 1.1 * age) + curl, 0.0, lift * age.powf(0.8));
                camera.pixel(fire.at + offset * might)
            };
            let colour = Vec4::new(1.0, 0.8 - 0.55 * age, 0.35 - 0.35 * age, 0.3);
            let width = camera.scale / 30.0 * (1.0 - 0.5 * age) * might.sqrt();
            let glow = presence(age, 0.1) * (1.0 - age * age);
            canvas.stroke(at(age), at(age + 0.015), width, colour * glow);
        }
    }
}

/// A star of white sparks at the heart of each flash, which shrinks as the flash dies.
pub fn flashes(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    for flash in scene
        .lighting
        .lights
        .iter()
        .filter(|light| light.kind == Kind::Flash)
    {
        let strength = brightness(flash.colour).min(1.0);
        let (heart, white) = (
            camera.pixel(flash.at),
            Vec4::new(1.0, 0.97, 0.88, 0.6) * strength,
        );
        let length = |ray: f32| (1.5 - 0.8 * (ray % 2.0)) * (0.4 + 0.6 * strength) * camera.scale;
        canvas.glow(heart, 0.6 * camera.scale, white);
        star(canvas, heart, (8, 0.3, 0.07), length, white * 1.3);
    }
}

/// `count` rays from `heart` that fade toward their points. `slender` is width over length.
fn star(
    canvas: &mut Canvas,
    heart: Vec2,
    (count, turned, slender): (u32, f32, f32),
    length: impl Fn(f32) -> f32,
    colour: Vec4,
) {
    for ray in (0..count).map(|ray| ray as f32) {
        let out = Vec2::from_angle(turned + ray / count as f32 * TAU) * length(ray);
        let stops = [(0.0, 0.2, 1.0), (0.3, 1.0, 0.8), (1.0, 0.0, 0.2)];
        wisp(
            canvas,
            stops.map(|(along, width, bright)| {
                (
                    heart + out * along,
                    out.perp() * slender * width,
                    colour * bright,
                )
            }),
        );
    }
}

/// The open fires near the picture, each with its name.
fn open_fires(scene: &Scene) -> impl Iterator<Item = (&Light, u64)> {
    let fires = scene
        .lighting
        .lights
        .iter()
        .filter_map(|light| match light.kind {
            Kind::Fire { id, .. } if brightness(light.colour) > OPEN_FIRE => Some((light, id)),
            _ => None,
        });
    let near = fires.filter(|(fire, _)| near_view(scene, fire.at, 2.0 * might(fire)));
    near.take(LIVELY_FIRES)
}

/// How many times larger than a campfire's its smoke and sparks are.
fn might(fire: &Light) -> f32 {
    if fire.size >= BLAZE { 2.2 } else { 1.0 }
}
