//! Stones and arrows in flight.

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use super::{light_in_air, shows, wisp};
use crate::render::{Canvas, INK, PAPER};
use crate::scene::{Missile, Scene};

/// An arrow's length and a stone's radius, in tiles.
const ARROW: f32 = 0.75;
const STONE: f32 = 0.085;
/// The seconds of flight that a trail shows.
const TRAIL: f32 = 0.07;

/// A shadow straight under each, which tells how high it flies and where it will land.
pub fn shadows(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    for missile in &scene.missiles {
        let under = scene.lighting.terrain.surface(missile.at.xy());
        if shows(scene, under) {
            let dark = INK * 0.55 / (1.0 + 0.2 * (missile.at.z - under.z).max(0.0));
            let (back, width) = match missile.arrow {
                true => (tail(missile).xy(), 0.05),
                false => (Vec2::X * 0.06, 1.4 * STONE),
            };
            let pixel = camera.pixel(under);
            canvas.stroke(
                pixel,
                pixel + back * camera.scale,
                width * camera.scale,
                dark,
            );
        }
    }
}

/// Each with a dark edge and a pale trail, so that it shows on any ground at any hour.
pub fn bodies(canvas: &mut Canvas, scene: &Scene) {
    let (camera, scale) = (&scene.camera, scene.camera.scale);
    for missile in scene
        .missiles
        .iter()
        .filter(|missile| shows(scene, missile.at))
    {
        let light = (light_in_air(scene, missile.at) * 0.6 + 0.4).extend(1.0);
        let tip = camera.pixel(missile.at);
        let past = camera.pixel(missile.at - missile.velocity * TRAIL);
        let ahead = (tip - past).normalize_or(Vec2::X);
        let aside = ahead.perp() * STONE * scale;
        wisp(
            canvas,
            [(tip, aside, PAPER * 0.5), (past, aside * 0.3, Vec4::ZERO)],
        );
        if missile.arrow {
            let nock = camera.pixel(missile.at + tail(missile));
            let barb = |side: f32| ahead.rotate(Vec2::new(-0.13, 0.065 * side)) * scale;
            for (width, colour) in [(0.085, INK), (0.035, PAPER * light)] {
                canvas.stroke(nock, tip, width * scale, colour);
                for (end, side) in [(tip, -1.0), (tip, 1.0), (nock, -1.0), (nock, 1.0)] {
                    canvas.stroke(end, end + barb(side), width * scale, colour);
                }
            }
        } else {
            canvas.disc(tip, (STONE + 0.025) * scale, INK);
            canvas.disc(tip, STONE * scale, Vec4::new(0.62, 0.6, 0.62, 1.0) * light);
            canvas.disc(tip - 0.02 * scale, 0.55 * STONE * scale, PAPER * light);
        }
    }
}

/// From an arrow's point to its nock.
fn tail(arrow: &Missile) -> Vec3 {
    -arrow.velocity.normalize_or_zero() * ARROW
}
