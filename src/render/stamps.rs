//! Where tufts, flowers, pebbles and clumps of tall grass go.

use glam::{IVec2, Vec2, Vec3};

use super::chance::Chance;
use super::tiles::Tiles;
use crate::content::{Dye, Ground};
use crate::geometry::{OBLIQUE, Rect, SIDES};
use crate::gpu::Mesh;

/// How far below the middle of its cell a clump of tall grass is rooted.
const CLUMP_ROOT: f32 = 0.43;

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
    Tall,
    Crops,
    Stalks,
}

/// One small picture on the ground.
pub struct Stamp {
    /// Its middle, on the surface that it belongs to.
    pub at: Vec3,
    /// Its width and height in tiles. A negative width mirrors it.
    size: Vec2,
    cell: Vec2,
    tint: Vec3,
}

impl Stamp {
    /// The picture `variant`, 0 to 1, of `row`, with a size, a side and a shade of its own.
    fn new(tiles: &Tiles, row: Row, variant: f32, at: Vec3, chance: &mut Chance) -> Self {
        let dye = match row {
            Row::Tufts | Row::Weeds | Row::Tall | Row::Shore => tiles.look().tint(Dye::Grass),
            Row::Pebbles | Row::Rubble => tiles.look().tint(Dye::Rock),
            Row::Ferns => tiles.look().tint(Dye::Leaves),
            Row::Flowers | Row::Lilies | Row::Crops | Row::Stalks => Vec3::ONE,
        };
        let size = match row {
            Row::Tall if tiles.kind(at.truncate().floor().as_ivec2()) != Ground::Tall => {
                chance.between(0.4, 0.7)
            }
            Row::Tall | Row::Crops => chance.between(0.85, 1.15),
            _ => chance.between(0.6, 1.15),
        };
        let dryness = Vec3::new(0.1, 0.03, -0.05) * chance.between(-1.0, 1.0);
        Self {
            at,
            size: Vec2::new(chance.between(-1.0, 1.0).signum(), 1.0) * size,
            cell: Vec2::new((variant * 8.0).floor(), f32::from(row as u8)),
            tint: dye * (chance.between(0.86, 1.06) + dryness),
        }
    }

    /// Each corner in plan, and on the sheet of stamps.
    pub fn corners(&self) -> [(Vec2, Vec2); 4] {
        // A little inside the cell, where filtering cannot reach the next.
        let corners = Rect::around(Vec2::ZERO, 0.48).corners();
        corners.map(|out| (self.at.truncate() + out * self.size, self.cell + 0.5 + out))
    }

    /// The y at which a clump of tall grass meets the ground.
    pub fn root(&self) -> f32 {
        self.at.y + CLUMP_ROOT * self.size.y
    }
}

/// Adds every stamp that overlaps `area`, from north to south.
pub fn scatter(mesh: &mut Mesh<[f32; 8]>, tiles: &Tiles, area: Rect) {
    let mut stamps = Vec::new();
    for tile in area.grown(1.0).cells(1.0) {
        let strewn = strewn(tiles, tile)
            .into_iter()
            .filter(|stamp| !on_a_flank(tiles, stamp));
        stamps.extend(strewn.chain(clumps(tiles, tile)));
    }
    stamps.retain(|stamp| Rect::around(stamp.at.truncate(), stamp.size.y / 2.0).touches(area));
    stamps.sort_by(|a, b| a.root().total_cmp(&b.root()));
    for stamp in stamps {
        let [r, g, b] = stamp.tint.to_array();
        let vertex =
            |(at, sheet): (Vec2, Vec2)| [at.x, at.y, stamp.at.z, sheet.x, sheet.y, r, g, b];
        mesh.fan(stamp.corners().map(vertex));
    }
}

/// Whether `stamp` is something that grows, and would lie on the side of a cliff.
fn on_a_flank(tiles: &Tiles, stamp: &Stamp) -> bool {
    let around = Rect::around(stamp.at.truncate(), 0.5);
    let mut near = around.union(around.moved(Vec2::Y * 3.0)).cells(1.0);
    let covers = |tile: IVec2| {
        let rise = tiles.height(tile) - stamp.at.z;
        rise > Tiles::BANK
            && tile.y as f32 - rise * OBLIQUE < around.max.y
            && tile.y as f32 + 1.0 > stamp.at.y
    };
    stamp.cell.y != f32::from(Row::Rubble as u8) && near.any(covers)
}

/// The tall grass that is rooted in `tile`, if it has any: three staggered rows of two clumps.
pub fn clumps(tiles: &Tiles, tile: IVec2) -> impl Iterator<Item = Stamp> {
    let mut chance = Chance::at(tile, 4);
    let count = if tiles.kind(tile) == Ground::Tall {
        6
    } else {
        0
    };
    (0..count).map(move |number| {
        let (column, row) = ((number % 2) as f32, (number / 2) as f32);
        let stagger = ((tile.y * 3 + number / 2) & 1) as f32 * 0.2;
        let mut root = Vec2::new(0.05 + column * 0.5 + stagger, 0.18 + row * 0.3);
        root += chance.point() * Vec2::new(0.24, 0.21);
        let at = tile.as_vec2().extend(tiles.height(tile));
        let mut clump = Stamp::new(tiles, Row::Tall, chance.share(), at, &mut chance);

        // It grows lower toward the edge of the field, which rounds off the corners.
        let around = Rect::around(at.truncate() + root, 0.45).corners();
        let tall = |point: &Vec2| tiles.kind(point.floor().as_ivec2()) == Ground::Tall;
        clump.size *= 0.52 + 0.12 * around.into_iter().filter(tall).count() as f32;

        // Paint ends where its surface does, so a clump keeps clear of an edge or it would be shorn.
        let ends = |side: IVec2| tiles.height(tile + side) != at.z;
        if ends(IVec2::NEG_Y) {
            clump.size *= ((root.y + 0.1) / clump.size.y / 0.85).min(1.0);
        }
        let margin = |side| if ends(side) { 0.3 } else { 0.0 };
        root.x = root.x.clamp(margin(IVec2::NEG_X), 1.0 - margin(IVec2::X));
        clump.at += (root - Vec2::Y * CLUMP_ROOT * clump.size.y).extend(0.0);
        clump
    })
}

/// What lies and grows on `tile`, but for tall grass.
fn strewn(tiles: &Tiles, tile: IVec2) -> Vec<Stamp> {
    let (kind, mut chance) = (tiles.kind(tile), Chance::at(tile, 1));
    let point = |within: Vec2| (tile.as_vec2() + within).extend(tiles.height(tile));
    // Plants come in drifts of one kind, whose borders wander.
    let wander = (chance.point() * 2.0).as_ivec2();
    let mut patch = Chance::at((tile + wander).div_euclid(IVec2::splat(4)), 2);
    let (bloom, species) = (patch.share().powi(5), patch.share());
    let lush = 2.2 * patch.share().powi(2);

    let mut stamps = Vec::new();
    if kind == Ground::Crops {
        for place in Rect::around(Vec2::splat(0.5), 0.25).corners() {
            // One crop to a strip of the field.
            let furrow = Chance::at(tile.div_euclid(IVec2::new(9, 2)), 5).share();
            let at = point(place + (chance.point() - 0.5) * Vec2::new(0.14, 0.04));
            let plant = Stamp::new(tiles, Row::Crops, furrow, at, &mut chance);
            stamps.extend((chance.share() < 0.15 + 1.3 * species).then_some(plant));
        }
    }
    // `mean` is how many a tile gets. They gather round one spot, which lies against the side
    // `toward` if there is one.
    let mut strew = |row: Row, mean: f32, toward: IVec2| {
        let mut spot = chance.point() * 0.6 + 0.2;
        spot += (toward.as_vec2() * 0.22 + 0.5 - spot) * toward.abs().as_vec2();
        for _ in 0..(mean + chance.share()) as u32 {
            let variant = match row {
                Row::Flowers => species,
                _ => chance.share(),
            };
            let apart = (chance.point() - 0.5) * (0.6 - 0.25 * toward.abs().as_vec2());
            stamps.push(Stamp::new(
                tiles,
                row,
                variant,
                point(spot + apart),
                &mut chance,
            ));
        }
    };
    let growth: &[(Row, f32)] = match kind {
        Ground::Grass => &[
            (Row::Tufts, 0.05 + 0.8 * lush),
            (Row::Flowers, 0.01 + 0.8 * bloom),
        ],
        Ground::Dirt => &[(Row::Pebbles, 0.1 + 0.4 * lush), (Row::Weeds, 0.04)],
        Ground::Stone => &[(Row::Weeds, 0.3 * lush), (Row::Pebbles, 0.05)],
        Ground::Litter => &[(Row::Ferns, 0.1 + 0.5 * lush), (Row::Tufts, 0.12)],
        Ground::Water => &[(Row::Lilies, 0.02 + 0.5 * bloom)],
        Ground::Mud => &[(Row::Stalks, 0.3 * lush), (Row::Tufts, 0.12)],
        Ground::Sand => &[(Row::Pebbles, 0.2 * lush), (Row::Stalks, 0.05)],
        Ground::Scree => &[(Row::Rubble, 0.25 * lush), (Row::Stalks, 0.04)],
        Ground::Snow => &[(Row::Stalks, 0.16 * lush), (Row::Rubble, 0.02)],
        Ground::Tall | Ground::Crops | Ground::Planks => return stamps,
    };
    for &(row, mean) in growth {
        strew(row, mean, IVec2::ZERO);
    }
    for side in SIDES {
        let (beside, rise) = (
            tiles.kind(tile + side),
            tiles.height(tile + side) - tiles.height(tile),
        );
        let shore =
            (kind == Ground::Water) != (beside == Ground::Water) && beside != Ground::Planks;
        if shore && rise.abs() < 0.5 {
            strew(Row::Shore, 0.22, side);
        } else if rise > 0.5 && kind != Ground::Water {
            strew(Row::Rubble, 0.6, side);
        } else if rise < -1.5 && kind != Ground::Water && kind != Ground::Stone {
            strew(Row::Rubble, 0.3, IVec2::ZERO);
            strew(Row::Stalks, 0.35, IVec2::ZERO);
        } else if beside == Ground::Tall && rise == 0.0 {
            strew(Row::Tall, 1.2, side);
        }
    }
    stamps
}
