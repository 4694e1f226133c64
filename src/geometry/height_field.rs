use glam::{IVec2, Vec2};

use super::{Occluder, Rect};

/// The steps from a tile to its neighbours: east, south, west and north.
pub const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// A straight cliff is cut into pieces of at most this many tiles, so that each stays local.
const LONGEST_EDGE: i32 = 8;

/// Block terrain: one surface height for each tile.
#[derive(Clone, Debug, PartialEq)]
pub struct HeightField {
    size: IVec2,
    heights: Vec<f32>,
}

impl HeightField {
    /// A field of `size` tiles, at least one each way, that asks `height` for each.
    pub fn from_fn(size: IVec2, height: impl FnMut(IVec2) -> f32) -> Self {
        assert!(size.min_element() > 0, "a height field needs a tile");
        let tiles = Rect::new(Vec2::ZERO, size.as_vec2()).cells(1.0);
        let heights = tiles.map(height).collect();
        Self { size, heights }
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The ground that it covers.
    pub fn bounds(&self) -> Rect {
        Rect::new(Vec2::ZERO, self.size.as_vec2())
    }

    /// Every height, row by row.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// Whether `tile` is one of the field's.
    pub fn holds(&self, tile: IVec2) -> bool {
        tile.cmpge(IVec2::ZERO).all() && tile.cmplt(self.size).all()
    }

    /// The height of `tile`, or of the nearest tile if it is outside.
    pub fn tile(&self, tile: IVec2) -> f32 {
        let tile = tile.clamp(IVec2::ZERO, self.size - 1);
        self.heights[(tile.y * self.size.x + tile.x) as usize]
    }

    /// The height of the surface under `point`.
    pub fn under(&self, point: Vec2) -> f32 {
        self.tile(point.floor().as_ivec2())
    }

    /// The lowest and highest surface in `area`.
    pub fn range(&self, area: Rect) -> (f32, f32) {
        let inside = |point: Vec2| point.clamp(Vec2::splat(0.5), self.size.as_vec2() - 0.5);
        let tiles = Rect::new(inside(area.min), inside(area.max)).grown(0.01);
        let heights = tiles.cells(1.0).map(|tile| self.tile(tile));
        heights.fold((f32::MAX, f32::MIN), |(low, high), height| {
            (low.min(height), high.max(height))
        })
    }

    /// Every step between neighbouring tiles, facing its low side, with straight runs merged.
    pub fn edges(&self) -> Vec<Occluder> {
        let mut edges = Vec::new();
        for open in SIDES {
            let along = -open.perp();
            let top = |tile: IVec2| {
                let height = self.tile(tile);
                (self.holds(tile) && height > self.tile(tile + open)).then_some(height)
            };
            let continues =
                |tile: IVec2| top(tile) == top(tile - along) && tile.dot(along) % LONGEST_EDGE != 0;
            for tile in self.bounds().cells(1.0) {
                let Some(top) = top(tile).filter(|_| !continues(tile)) else {
                    continue;
                };
                let length = 1 + (1..).take_while(|&n| continues(tile + along * n)).count();
                let a = tile.as_vec2() + 0.5 + (open - along).as_vec2() / 2.0;
                edges.push(Occluder {
                    a,
                    b: a + along.as_vec2() * length as f32,
                    top,
                    bare: false,
                });
            }
        }
        edges
    }
}
