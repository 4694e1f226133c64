//! The light gauge: an eye that opens, and a sun that grows its rays, as light falls on the player.

use glam::Vec2;

use super::{bearing, piece, roundel};
use crate::content::Cutout;
use crate::render::menu::Scissors;
use crate::render::palette::{AMBER, INDIGO, INK, MIST, PAPER, VIOLET};
use crate::scene::Hud;

/// How far its rays reach, in units.
pub const RADIUS: f32 = 46.0;
const RAYS: u32 = 16;

pub fn draw(cut: &mut Scissors, hud: &Hud, centre: Vec2) {
    let (unit, lit) = (cut.units.unit, hud.lit);
    // The rays come up from the bottom on both sides, and meet at the top in full light.
    for ray in 0..RAYS {
        let turns = (ray as f32 + 0.5) / RAYS as f32;
        let rank = (turns - 0.5).abs() * RAYS as f32 - 0.5;
        let grown = (lit * RAYS as f32 / 2.0 - rank).clamp(0.0, 1.0);
        for (border, colour) in [(2.5, INK), (0.0, VIOLET.lerp(AMBER, grown))] {
            let (length, half) = (4.5 + 8.5 * grown + 1.4 * border, 4.6 + border);
            let outline = [(length, 0.0), (-2.0, half), (-2.0, -half)];
            let out = bearing(turns) * unit;
            piece(
                cut,
                centre + out * 31.0,
                outline.map(|at| out.rotate(at.into())),
                colour,
            );
        }
    }
    roundel(cut, centre, 30.5 * unit, INK);
    roundel(cut, centre, 27.0 * unit, INDIGO);
    if hud.hidden {
        eye(cut, centre - Vec2::Y * 9.0 * unit, 0.8 * unit, lit);
        cut.emblem(
            Cutout::Tuft,
            centre + Vec2::Y * 5.0 * unit,
            44.0 * unit,
            INK,
        );
        cut.emblem(
            Cutout::Tuft,
            centre + Vec2::Y * 7.0 * unit,
            36.0 * unit,
            PAPER,
        );
    } else {
        eye(cut, centre, unit, lit);
    }
}

/// Shut, it is a sliver with its lashes down. `open` lifts the upper lid, and they turn with it.
fn eye(cut: &mut Scissors, centre: Vec2, unit: f32, open: f32) {
    let colour = MIST.lerp(AMBER, open);
    let lid =
        |across: f32, bow: f32| Vec2::new(21.0 * across, bow * (1.0 - across * across)) * unit;
    let (upper, lower) = (3.5 - 15.0 * open, 7.0 + 3.5 * open);
    let edge = |from: f32, to: f32| {
        let across = (-8..=8).map(|step| step as f32 / 8.0);
        across.map(move |across| (centre + lid(across, from), centre + lid(across, to)))
    };
    let middle = upper.midpoint(lower);
    cut.border(&edge(upper, middle).collect::<Vec<_>>(), colour);
    cut.border(&edge(lower, middle).rev().collect::<Vec<_>>(), colour);
    for across in [-0.62, -0.22, 0.22, 0.62] {
        let (root, out) = (
            centre + lid(across, upper),
            Vec2::new(0.8 * across, 1.3 - 2.2 * open),
        );
        cut.canvas
            .stroke(root, root + out * 6.5 * unit, 1.7 * unit, colour);
    }
    let (iris, radius) = (centre + lid(0.0, middle), 9.0 * open * unit);
    cut.canvas.disc(iris, radius, INK * (4.0 * open).min(1.0));
    cut.canvas.disc(iris, 0.32 * radius, PAPER * open);
}
