use std::collections::HashSet;
use std::sync::Arc;

use glam::{IVec2, Vec2, Vec3};

use crate::content::{Ground, Land, Look, Materials};
use crate::geometry::{Rect, SIDES, slabs};

/// How each tile of a land is drawn.
pub struct Tiles {
    land: Arc<Land>,
    kinds: Vec<Ground>,
}

impl Tiles {
    /// No higher than this, a step is the bank of water. `scene/paint/tiles.glsl` has the same.
    pub const BANK: f32 = 0.3;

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

    /// The lowest and highest tile in `area`.
    pub fn range(&self, area: Rect) -> (f32, f32) {
        self.land.heights().range(area)
    }

    /// Whether `tile` is made of cut stone or boards, and so keeps square edges.
    /// `scene/materials.glsl` has the same.
    pub fn is_built(&self, tile: IVec2) -> bool {
        matches!(self.kind(tile), Ground::Stone | Ground::Planks)
    }

    /// Whether `land` runs down into `water` as a beach, with no step between them.
    fn shelves(&self, land: IVec2, water: IVec2) -> bool {
        let rise = self.height(land) - self.height(water);
        self.kind(water) == Ground::Water && !self.is_built(land) && 0.0 < rise && rise < Self::BANK
    }

    /// How far the step down from `tile` toward `side` is drawn: not at all on a beach.
    pub fn drop(&self, tile: IVec2, side: IVec2) -> f32 {
        match self.shelves(tile, tile + side) {
            true => 0.0,
            false => self.height(tile) - self.height(tile + side),
        }
    }

    /// Whether water can show on `tile`. A shore wanders across the tiles on both sides of it.
    pub fn is_wet(&self, tile: IVec2) -> bool {
        let mut around = Rect::tile(tile).grown(0.5).cells(1.0);
        self.kind(tile) == Ground::Water || around.any(|beside| self.shelves(tile, beside))
    }

    /// The heights of the corners of `tile`, in the order of [`Rect::corners`]. Water rises to
    /// meet a beach, which hides the step that the light and the rules know.
    pub fn corner_heights(&self, tile: IVec2) -> [f32; 4] {
        if self.kind(tile) != Ground::Water {
            return [self.height(tile); 4];
        }
        Rect::tile(tile).corners().map(|corner: Vec2| {
            let mut meeting = Rect::around(corner, 0.5).cells(1.0);
            let beach = meeting.find(|&land| self.shelves(land, tile));
            self.height(beach.unwrap_or(tile))
        })
    }

    /// The tops of the tiles in `area` that have a `sort`, as few quads, each of one sort.
    pub fn tops<S: Copy + PartialEq>(
        &self,
        area: Rect,
        sort: impl Fn(IVec2) -> Option<S>,
    ) -> Vec<([Vec3; 4], S)> {
        let mut tops = Vec::new();
        let alike = |tile: IVec2| {
            let (sort, heights) = (sort(tile)?, self.corner_heights(tile));
            let sloping = heights.iter().any(|&height| height != heights[0]);
            Some((sort, heights, sloping.then_some(tile)))
        };
        slabs(area, alike, |slab, (sort, heights, _)| {
            let corners = slab.corners();
            tops.push((std::array::from_fn(|n| corners[n].extend(heights[n])), sort));
        });
        tops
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

/// An RGBA texel to a tile, for `scene/paint/tiles.glsl`: its cell of the materials, its height in
/// quarters above -1, and whether its boards are turned. Boards lie across the way that their deck
/// runs, so they are turned where it is wider than it is deep.
pub fn texels(tiles: &Tiles) -> Vec<[u8; 4]> {
    let all = tiles.land.heights().bounds();
    let texel = |tile: IVec2| {
        const { assert!(Land::WATER_DROP == 0.25, "heights are whole quarters") };
        let quarters = 4.0 * (tiles.height(tile) + 1.0);
        [
            Materials::cell(tiles.kind(tile)) as u8,
            quarters as u8,
            0,
            0,
        ]
    };
    let mut texels: Vec<_> = all.cells(1.0).map(texel).collect();
    let boarded = |&tile: &IVec2| tiles.kind(tile) == Ground::Planks;
    let mut unlaid: HashSet<IVec2> = all.cells(1.0).filter(boarded).collect();
    for first in all.cells(1.0).filter(boarded) {
        let mut deck = Vec::from_iter(unlaid.take(&first));
        let mut next = 0;
        while let Some(&tile) = deck.get(next) {
            let beside = SIDES.map(|side| tile + side).into_iter();
            let level = beside.filter(|&beside| tiles.height(beside) == tiles.height(tile));
            deck.extend(level.filter_map(|beside| unlaid.take(&beside)));
            next += 1;
        }
        let size = Rect::holding(deck.iter().map(|tile| tile.as_vec2())).size();
        for tile in deck {
            texels[(tile.y * tiles.size().x + tile.x) as usize][2] =
                255 * u8::from(size.x > size.y);
        }
    }
    texels
}
