//! Where tufts, flowers and pebbles go.

use glam::{IVec2, Vec2};

use super::chance::Chance;
use super::tiles::{SIDES, Tiles};
use crate::content::Ground;
use crate::geometry::Rect;
use crate::gpu::Mesh;

/// The rows of `assets/terrain/stamps.svg`.
#[derive(Clone, Copy)]
enum Row {
    Tufts,
    Flowers,
    Pebbles,
    Ferns,
    Weeds,
    Rubble,
    Shore,
    Lilies,
}

/// Adds every stamp that overlaps `area`, each on a whole pixel at `scale`.
pub fn scatter(mesh: &mut Mesh<[f32; 5]>, tiles: &Tiles, area: Rect, scale: f32) {
    for tile in area.grown(0.5).cells(1.0) {
        let mut chance = Chance::at(tile, 1);
        let mut stamp = |row: Row, odds: f32, toward: IVec2| {
            let (roll, variant, mut place) = (chance.share(), chance.share(), chance.point());
            if roll >= odds {
                return;
            }
            place = place * 0.7 + 0.15;
            place += (toward.as_vec2() * 0.16 + 0.5 - place) * toward.abs().as_vec2();
            let corner = ((tile.as_vec2() + place - 0.5) * scale).round() / scale;
            let cell = Vec2::new((variant * 8.0).floor(), f32::from(row as u8));
            mesh.fan(Rect::new(Vec2::ZERO, Vec2::ONE).corners().map(|offset| {
                let (plan, sheet) = (corner + offset, cell + offset);
                [plan.x, plan.y, tiles.height(tile), sheet.x, sheet.y]
            }));
        };

        let kind = tiles.kind(tile);
        // Flowers and lilies come in drifts.
        let drift = Chance::at(tile.div_euclid(IVec2::splat(3)), 2)
            .share()
            .powi(4);
        let growth = match kind {
            Ground::Grass => [(Row::Tufts, 0.5), (Row::Flowers, 0.02 + 0.6 * drift)],
            Ground::Tall | Ground::Crops => [(Row::Tufts, 1.0), (Row::Weeds, 0.2)],
            Ground::Mud | Ground::Sand => [(Row::Pebbles, 0.2), (Row::Tufts, 0.1)],
            Ground::Scree | Ground::Snow => [(Row::Rubble, 0.2), (Row::Pebbles, 0.1)],
            Ground::Planks => continue,
            Ground::Dirt => [(Row::Pebbles, 0.4), (Row::Weeds, 0.04)],
            Ground::Stone => [(Row::Weeds, 0.25), (Row::Pebbles, 0.05)],
            Ground::Litter => [(Row::Ferns, 0.45), (Row::Tufts, 0.15)],
            Ground::Water => [(Row::Lilies, 0.02 + 0.4 * drift), (Row::Shore, 0.0)],
        };
        for (row, odds) in growth {
            stamp(row, odds, IVec2::ZERO);
        }
        for side in SIDES {
            let rise = tiles.height(tile + side) - tiles.height(tile);
            let shore = (kind == Ground::Water) != (tiles.kind(tile + side) == Ground::Water);
            if shore && rise.abs() < 0.5 {
                stamp(Row::Shore, 0.22, side);
            } else if rise > 0.5 && kind != Ground::Water {
                stamp(Row::Rubble, 0.6, side);
            }
        }
    }
}
