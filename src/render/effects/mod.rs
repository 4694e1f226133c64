//! What hangs in the air or spreads on the ground. All of it follows from the time, so none of it
//! keeps any state.
//!
//! On a software renderer a clear pixel costs as much as a solid one, so smoke, mist and rings are
//! thin strips of triangles, and never large sprites.

mod fire;
mod ground;
mod missiles;
mod weather;

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::Canvas;
use super::chance::Chance;
use crate::geometry::OBLIQUE;
use crate::scene::{Camera, Scene};

/// What goes behind the bodies. A halo over its own flame would bleach it.
pub fn below(canvas: &mut Canvas, scene: &Scene) {
    ground::prints(canvas, scene);
    ground::footings(canvas, scene);
    ground::rings(canvas, scene);
    missiles::shadows(canvas, scene);
    fire::halos(canvas, scene);
}

/// What goes in front of them.
pub fn above(canvas: &mut Canvas, scene: &Scene) {
    weather::mist(canvas, scene);
    fire::smoke(canvas, scene);
    fire::sparks(canvas, scene);
    missiles::bodies(canvas, scene);
    weather::leaves(canvas, scene);
    weather::snow(canvas, scene);
    weather::fireflies(canvas, scene);
    fire::flashes(canvas, scene);
}

/// Whether `point` is within `margin` tiles of the picture.
fn near_view(scene: &Scene, point: Vec3, margin: f32) -> bool {
    scene
        .camera
        .window()
        .grown(margin)
        .contains(Camera::view(point))
}

/// Whether `point` is near the picture with no cliff in front of it. The canvas knows no depth.
fn shows(scene: &Scene, point: Vec3) -> bool {
    let viewer = point + Vec3::new(0.0, OBLIQUE, 1.0) * 9.0;
    near_view(scene, point, 1.0) && scene.lighting.terrain.clear(point, viewer)
}

/// The light on a mote at `point`. It heeds no shadow, as nobody can tell where a mote's would be.
fn light_in_air(scene: &Scene, point: Vec3) -> Vec3 {
    let (sky, lights) = (&scene.lighting.sky, scene.lighting.lights.iter());
    let flames: Vec3 = lights
        .map(|light| light.colour * light.falloff(point.xy()))
        .sum();
    (sky.ambient + sky.sun.colour * 0.6 + flames * 0.6 * sky.firelight).min(Vec3::ONE)
}

/// The age, 0 to 1, and own random numbers of the particle that `cell` has now. A new one is born
/// every `seconds`, at a moment of the cell's own.
fn particle(time: f32, cell: IVec2, purpose: u64, seconds: f32) -> (f32, Chance) {
    let lives = time / seconds + Chance::at(cell, purpose).share();
    (
        lives.fract(),
        Chance::at(cell, purpose ^ (lives as u64 + 1) << 12),
    )
}

/// From 0 at birth up to 1, and back to 0 at death, each over the share `edge` of a life.
fn presence(age: f32, edge: f32) -> f32 {
    (age.min(1.0 - age) / edge).clamp(0.0, 1.0)
}

/// A strip that fades to nothing at both sides. Each stop is a pixel on its spine, the offset to
/// one side, and the colour on the spine.
fn wisp(canvas: &mut Canvas, stops: impl IntoIterator<Item = (Vec2, Vec2, Vec4)>) {
    let stops: Vec<_> = stops.into_iter().collect();
    for pair in stops.windows(2) {
        let [(a, out_a, colour_a), (b, out_b, colour_b)] = [pair[0], pair[1]];
        for side in [-1.0, 1.0] {
            let edges = [
                (b + out_b * side, Vec4::ZERO),
                (a + out_a * side, Vec4::ZERO),
            ];
            canvas.polygon([(a, colour_a), (b, colour_b), edges[0], edges[1]]);
        }
    }
}
