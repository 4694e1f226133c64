//! Mist, fireflies, leaves and snow, as much of each as the level's look asks for.
//!
//! Each cell of a grid on the ground has one particle at a time, so they hold still as the camera
//! moves, and only the cells in view cost anything.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};

use super::{light_in_air, near_view, particle, presence, wisp};
use crate::content::{Dye, Ground};
use crate::geometry::OBLIQUE;
use crate::render::Canvas;
use crate::render::chance::Chance;
use crate::scene::Scene;

/// The height from which leaves and snow fall.
const CEILING: f32 = 4.0;

/// How one kind of particle is spread.
struct Field {
    /// The share of the cells that have one.
    amount: f32,
    /// Tiles on a side of a cell.
    cell: f32,
    /// How long each lives.
    seconds: f32,
    /// How far one strays from its home, in tiles.
    reach: f32,
    purpose: u64,
}

impl Field {
    /// The home on the ground, the age and the own random numbers of each that may be in view.
    fn particles(self, scene: &Scene) -> impl Iterator<Item = (Vec3, f32, Chance)> {
        let ground = scene.camera.ground(&scene.land).grown(self.reach);
        let cells = ground
            .cells(self.cell)
            .take_while(move |_| self.amount > 0.0);
        cells.filter_map(move |cell| {
            let (age, mut chance) = particle(scene.time, cell, self.purpose, self.seconds);
            let home = (cell.as_vec2() + chance.point()) * self.cell;
            (chance.share() < self.amount)
                .then(|| (scene.lighting.terrain.surface(home), age, chance))
        })
    }
}

/// Long, low tatters that drift east. The haze that lies still is part of the ground's paint.
pub fn mist(canvas: &mut Canvas, scene: &Scene) {
    const STOPS: u32 = 12;
    let (camera, look) = (&scene.camera, &scene.land.look);
    let field = Field {
        amount: look.mist,
        cell: 6.0,
        seconds: 24.0,
        reach: 5.5,
        purpose: 7,
    };
    for (home, age, mut chance) in field.particles(scene) {
        let middle = home + Vec3::new(4.0 * (age - 0.5), 0.0, 0.5);
        if !near_view(scene, middle, 3.5) {
            continue;
        }
        let (length, phase) = (chance.between(4.5, 7.0), chance.between(0.0, TAU));
        let stop = |number: u32| {
            let along = number as f32 / STOPS as f32;
            let (wave, body) = (along * 7.0 + phase + scene.time * 0.25, (along * PI).sin());
            let point = middle + Vec3::new((along - 0.5) * length, 0.13 * wave.sin(), 0.0);
            let colour = (light_in_air(scene, point) * 0.7 + 0.14) * look.tint(Dye::Haze);
            (
                camera.pixel(point),
                Vec2::Y * body * (0.34 + 0.1 * (wave * 1.7).cos()) * camera.scale,
                colour.extend(1.0) * 0.26 * body * presence(age, 0.3),
            )
        };
        wisp(canvas, (0..=STOPS).map(stop));
    }
}

/// Green sparks that wander over growth and water from dusk on, glowing by turns.
pub fn fireflies(canvas: &mut Canvas, scene: &Scene) {
    let camera = &scene.camera;
    let dusk = ((scene.lighting.sky.firelight - 0.35) / 0.4).clamp(0.0, 1.0);
    let amount = scene.land.look.fireflies * dusk.ceil();
    let field = Field {
        amount,
        cell: 2.6,
        seconds: 7.0,
        reach: 1.5,
        purpose: 8,
    };
    for (home, age, mut chance) in field.particles(scene) {
        let barren = [
            Ground::Stone,
            Ground::Scree,
            Ground::Snow,
            Ground::Sand,
            Ground::Planks,
        ];
        let path = chance.point() * TAU + (chance.point() + 0.5) * age * 5.0;
        let at = home + Vec3::new(0.8 * path.x.sin(), 0.0, 0.9 + 0.5 * path.y.sin());
        if near_view(scene, at, 0.3) && !barren.contains(&scene.land.ground_under(home.xy())) {
            let glow = dusk * presence(age, 0.2) * (0.6 + 0.4 * (path.x * 2.5).sin());
            let green = Vec4::new(0.72, 1.0, 0.3, 0.0) * glow;
            canvas.glow(camera.pixel(at), 0.2 * camera.scale, green * 0.5);
            canvas.disc(
                camera.pixel(at),
                0.028 * camera.scale,
                green + Vec4::splat(0.25 * glow),
            );
        }
    }
}

/// Leaves that swing and turn over as they fall.
pub fn leaves(canvas: &mut Canvas, scene: &Scene) {
    let (camera, look) = (&scene.camera, &scene.land.look);
    let reach = CEILING * OBLIQUE;
    let field = Field {
        amount: look.falling_leaves,
        cell: 3.2,
        seconds: 6.0,
        reach,
        purpose: 9,
    };
    for (home, age, mut chance) in field.particles(scene) {
        let swing = chance.between(0.0, TAU) + age * chance.between(9.0, 14.0);
        let at = falling(home, age, swing, 0.35);
        if near_view(scene, at, 0.2) {
            let russet = Vec3::new(0.95, chance.between(0.3, 0.7), 0.2) * look.tint(Dye::Leaves);
            let colour = (russet * light_in_air(scene, at)).extend(1.0) * presence(age, 0.1);
            let stem = Vec2::from_angle(0.9 * swing.cos()) * 0.12 * camera.scale;
            let aside = stem.perp() * (0.35 + 0.25 * (swing * 1.5).sin());
            let outline = [
                -stem,
                aside - stem * 0.3,
                aside * 0.7 + stem * 0.4,
                stem,
                -aside,
            ];
            canvas.polygon(outline.map(|corner| (camera.pixel(at) + corner, colour)));
        }
    }
}

/// Flakes of many sizes.
pub fn snow(canvas: &mut Canvas, scene: &Scene) {
    let (camera, amount) = (&scene.camera, scene.land.look.falling_snow);
    let field = Field {
        amount,
        cell: 1.25,
        seconds: 4.0,
        reach: CEILING * OBLIQUE,
        purpose: 10,
    };
    for (home, age, mut chance) in field.particles(scene) {
        let at = falling(home, age, chance.between(0.0, TAU) + age * 6.0, 0.15);
        if near_view(scene, at, 0.1) {
            let white = (light_in_air(scene, at) * 0.75 + 0.35).extend(1.0);
            let radius = (0.015 + 0.04 * chance.share().powi(2)) * camera.scale;
            canvas.disc(camera.pixel(at), radius, white * 0.85 * presence(age, 0.15));
        }
    }
}

/// On the way down to `home`, blown from the west and swinging `sway` tiles to either side.
fn falling(home: Vec3, age: f32, swing: f32, sway: f32) -> Vec3 {
    home + Vec3::new(-2.0, 0.0, CEILING) * (1.0 - age) + Vec3::X * sway * swing.sin()
}
