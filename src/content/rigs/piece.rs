//! Parts that are cut out and meshed, and their packing into the atlas.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use glam::{IVec2, Vec2};

use super::bones::Link;
use super::file::on_card;
use super::sprite::Sprite;
use super::strip::{self, Rung};
use crate::geometry::Rect;
use crate::rig::{Atlas, Skin, SkinVertex};

/// Clear pixels on each side of a piece's mesh, so that filtering never reaches its neighbour.
const PADDING: f32 = 2.0;

/// The most pixels that the atlas may have each way.
pub const LARGEST_ATLAS: i32 = 4096;

#[derive(Clone)]
pub struct Piece {
    sprite: Arc<Sprite>,
    rungs: Vec<Rung>,
    chain: Vec<u16>,
    glows: bool,
    /// The room that it needs, in pixels from its sprite's corner.
    cell: Rect,
    /// Where its sprite's corner lies in the atlas.
    packed: IVec2,
}

impl Piece {
    pub fn new(sprite: Sprite, chain: &[Link], glows: bool) -> Result<Self> {
        let outline = sprite.outline();
        ensure!(!outline.is_empty(), "it is empty");
        let pivots: Vec<Vec2> = chain
            .iter()
            .map(|link| link.1 / on_card(Vec2::ONE))
            .collect();
        let rungs = match chain {
            [_] => strip::rigid(&outline),
            _ => strip::bending(&outline, &pivots)
                .context("the bones in `on` must lie in a row, each beyond the one before")?,
        };
        let mesh = Rect::holding(rungs.iter().flat_map(|rung| rung.ends)).moved(-sprite.corner);
        let cell = mesh
            .union(Rect::new(Vec2::ZERO, sprite.size().as_vec2()))
            .grown(PADDING);
        Ok(Self {
            sprite: Arc::new(sprite),
            rungs,
            chain: chain.iter().map(|link| link.0).collect(),
            glows,
            cell: Rect::new(cell.min.floor(), cell.max.ceil()),
            packed: IVec2::ZERO,
        })
    }

    /// Where its art lies in the rig's picture.
    pub fn bounds(&self) -> Rect {
        let corner = self.sprite.corner;
        Rect::new(corner, corner + self.sprite.size().as_vec2())
    }

    /// The pixels of the atlas that it takes.
    pub fn area(&self) -> f32 {
        self.cell.size().element_product()
    }
}

/// Gives every piece a place, and paints them all into one picture, if they fit.
pub fn pack(mut pieces: Vec<&mut Piece>) -> Option<Atlas> {
    pieces.sort_by_key(|piece| -piece.cell.size().y as i32);
    let size = [LARGEST_ATLAS / 2, LARGEST_ATLAS]
        .into_iter()
        .find_map(|width| Some(IVec2::new(width, stack(&mut pieces, width)?)))?;
    let mut pixels = vec![0; 4 * size.element_product() as usize];
    for Piece { sprite, packed, .. } in pieces.into_iter().map(|piece| &*piece) {
        let rows = sprite.pixmap.data().chunks(4 * sprite.size().x as usize);
        for (y, row) in (packed.y..).zip(rows) {
            pixels[4 * (y * size.x + packed.x) as usize..][..row.len()].copy_from_slice(row);
        }
    }
    let size = size.as_uvec2();
    Some(Atlas { size, pixels })
}

/// Lays `pieces`, tallest first, each where it lies lowest on those before, if they fit in a square
/// of `side`. Returns the height that they take, rounded up to a multiple of 64.
fn stack(pieces: &mut [&mut Piece], side: i32) -> Option<i32> {
    let mut skyline = vec![0; side as usize];
    for piece in pieces {
        let (width, height) = (piece.cell.size().x as usize, piece.cell.size().y as i32);
        let spans = skyline.windows(width).enumerate();
        let steps = spans.filter(|&(x, span)| x == 0 || skyline[x - 1] != span[0]);
        let rests = steps.map(|(x, span)| (span.iter().copied().fold(0, i32::max), x));
        let (y, x) = rests.min().filter(|(y, _)| y + height < side)?;
        skyline[x..][..width].fill(y + height);
        piece.packed = IVec2::new(x as i32, y) - piece.cell.min.as_ivec2();
    }
    Some((skyline.into_iter().max()? / 64 + 1) * 64)
}

/// Joins `pieces`, which are packed in `atlas`, into one mesh.
pub fn skin(pieces: &[Piece], atlas: &Arc<Atlas>) -> Skin {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for piece in pieces {
        let first = vertices.len() as u32;
        for band in 1..piece.rungs.len() as u32 {
            let at = first + 2 * band;
            triangles.extend([[at - 2, at - 1, at], [at, at - 1, at + 1]]);
        }
        for Rung { ends, link } in &piece.rungs {
            vertices.extend(ends.map(|end| SkinVertex {
                rest: on_card(end),
                uv: (end - piece.sprite.corner + piece.packed.as_vec2()) / atlas.size.as_vec2(),
                bones: [link.floor(), link.ceil()].map(|link| piece.chain[link as usize]),
                blend: link.fract(),
                glows: piece.glows,
            }));
        }
    }
    Skin {
        vertices,
        triangles,
        atlas: atlas.clone(),
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Draft, game};
    use super::*;

    #[test]
    fn the_games_pieces_fill_the_atlas_and_none_overlaps_another() {
        let mut drafts = game::drafts();
        let atlas = pack(drafts.values_mut().flat_map(Draft::pieces).collect()).unwrap();
        let whole = Rect::new(Vec2::ZERO, atlas.size.as_vec2());
        let pieces = drafts.values_mut().flat_map(Draft::pieces);
        let cells: Vec<_> = pieces
            .map(|it| it.cell.moved(it.packed.as_vec2()))
            .collect();
        for (number, cell) in cells.iter().enumerate() {
            assert_eq!(cell.union(whole), whole);
            assert!(
                !cells[..number]
                    .iter()
                    .any(|other| other.touches(cell.grown(-0.25)))
            );
        }
        let taken: f32 = cells.iter().map(|cell| cell.size().element_product()).sum();
        assert!(taken > 0.85 * whole.size().element_product());
    }
}
