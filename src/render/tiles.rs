use std::sync::Arc;

use glam::IVec2;

use crate::content::{Ground, Land, Look};
use crate::geometry::SIDES;

/// How each tile of a land is drawn.
pub struct Tiles {
    land: Arc<Land>,
    kinds: Vec<Ground>,
}

impl Tiles {
    pub fn new(land: &Arc<Land>) -> Self {
        let kind = |tile| match land.ground(tile) {
            Ground::Grass if built(land, tile) => Ground::Stone,
            ground => ground,
        };
        Self {
            land: land.clone(),
            kinds: land.heights().bounds().cells(1.0).map(kind).collect(),
        }
    }

    pub fn are_of(&self, land: &Arc<Land>) -> bool {
        Arc::ptr_eq(&self.land, land)
    }

    pub fn look(&self) -> &Look {
        &self.land.look
    }

    pub fn size(&self) -> IVec2 {
        self.land.size()
    }

    /// Every tile's kind, row by row.
    pub fn kinds(&self) -> &[Ground] {
        &self.kinds
    }

    /// Beyond the edge, this and `height` answer for the nearest tile.
    pub fn kind(&self, tile: IVec2) -> Ground {
        let tile = tile.clamp(IVec2::ZERO, self.size() - 1);
        self.kinds[(tile.y * self.size().x + tile.x) as usize]
    }

    pub fn height(&self, tile: IVec2) -> f32 {
        self.land.heights().tile(tile)
    }
}

/// Whether `tile` is part of a wall: no cliff stands tall and one tile thick for three in a row.
fn built(land: &Land, tile: IVec2) -> bool {
    let thin = |tile: IVec2| {
        let level = |offset| land.layers(tile + offset) + 1 >= land.layers(tile);
        !SIDES
            .iter()
            .any(|&a| level(a) && level(a.perp()) && level(a + a.perp()))
    };
    let in_run = |tile: IVec2| {
        let run = |first: IVec2, step: IVec2| (0..3).all(|n| thin(first + step * n));
        SIDES
            .iter()
            .any(|&step| run(tile, step) || run(tile - step, step))
    };
    thin(tile) && (in_run(tile) || SIDES.iter().any(|&side| in_run(tile + side)))
}
