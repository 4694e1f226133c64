//! Marks on the ground: the dark under feet, footprints, ripples and the rings of noises.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3Swizzles, Vec4};

use super::{shows, wisp};
use crate::content::Ground;
use crate::render::Canvas;
use crate::scene::{Ring, Scene, TraceKind};

/// A faint darkness where each figure meets the ground and keeps the sky's light from it.
pub fn footings(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    for figure in &scene.lighting.figures {
        let surface = scene.lighting.terrain.surface(figure.root.xy());
        if figure.casts && figure.shown > 0.0 && shows(scene, surface) {
            let radii = Vec2::new(1.0, 0.4) * (figure.bounds().size().x * 0.55).min(0.85);
            let dark = Vec4::new(0.01, 0.01, 0.04, 0.55) * figure.shown;
            canvas.smudge(camera.pixel(surface), radii * camera.scale, dark);
        }
    }
}

/// A sole and a heel, wherever the ground is soft enough to keep them.
pub fn prints(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    for trace in &scene.traces {
        let TraceKind::Print(heading) = trace.kind else {
            continue;
        };
        let depth = match scene.land.ground_under(trace.at.xy()) {
            Ground::Snow | Ground::Mud => 0.42,
            Ground::Sand | Ground::Crops => 0.26,
            _ => continue,
        };
        if shows(scene, trace.at) {
            let dark = Vec4::new(0.02, 0.03, 0.1, 1.0) * depth * (1.0 - trace.age * trace.age);
            let along = |tiles: f32| camera.pixel(trace.at) + heading * tiles * camera.scale;
            canvas.stroke(along(0.0), along(0.06), 0.1 * camera.scale, dark);
            canvas.disc(along(-0.11), 0.04 * camera.scale, dark);
        }
    }
}

/// Ripples round waders, and a broken ring that spreads as far as each noise is heard.
pub fn rings(canvas: &mut Canvas, scene: &Scene) {
    let sky = &scene.lighting.sky;
    let pale = (sky.ambient * 1.2 + sky.sun.colour * 0.5 + 0.2).extend(0.8);
    for ring in &scene.rings {
        let left = 1.0 - ring.age;
        let radius = ring.radius * (1.0 - left * left);
        if ring.water {
            arcs(canvas, scene, ring, (radius, 3), pale * 0.8 * left);
            arcs(canvas, scene, ring, (radius * 0.55, 2), pale * 0.5 * left);
        } else {
            let count = (4.0 * ring.radius).clamp(6.0, 32.0) as u32;
            arcs(
                canvas,
                scene,
                ring,
                (radius, count),
                pale * 0.7 * left.sqrt(),
            );
        }
    }
}

/// `count` slivers that lie on a circle of `radius`. A ripple's end at the shore.
fn arcs(
    canvas: &mut Canvas,
    scene: &Scene,
    ring: &Ring,
    (radius, count): (f32, u32),
    colour: Vec4,
) {
    let (camera, steps) = (&scene.camera, (24 / count).max(2));
    let turned = ring.at.x * 7.0 + ring.at.y * 3.0;
    // A ripple is flattened like the foot of all that stands; a noise keeps its true reach.
    let radii = Vec2::new(1.0, if ring.water { 0.62 } else { 1.0 }) * radius;
    for arc in 0..count {
        let stop = |step: u32| {
            let along = step as f32 / steps as f32;
            let out = Vec2::from_angle(turned + (arc as f32 + 0.85 * along) / count as f32 * TAU);
            let point = ring.at + (out * radii).extend(0.0);
            let lies = !ring.water || scene.land.ground_under(point.xy()) == Ground::Water;
            let half_width = (along * PI).sin() * 0.06 * camera.scale;
            (
                camera.pixel(point),
                out * half_width,
                colour * f32::from(lies),
            )
        };
        wisp(canvas, (0..=steps).map(stop));
    }
}
