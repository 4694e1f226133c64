//! The ground's unlit colour, painted a block at a time as it scrolls into view.

use anyhow::Result;
use glam::{IVec2, UVec2, Vec2};
use miniquad::{FilterMode, MipmapFilterMode, TextureWrap};

use super::chance::Chance;
use super::stamps;
use super::tiles::{Tiles, texels};
use crate::content::{Dye, Land, Materials};
use crate::geometry::{OBLIQUE, Rect};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Target, Texture, Uniforms};
use crate::shadow::{Patch, Relief};

/// The most rows by which a cliff, of nine layers over water, reaches north on screen, and one more.
const FURTHEST_CLIFF: i32 = ((9.0 + Land::WATER_DROP) * OBLIQUE) as i32 + 1;
/// Tiles on a side of a block.
const BLOCK: f32 = 2.0;
/// The most texels on a side of the paint, which every GPU that runs the shaders can hold.
const LARGEST: f32 = 4096.0;
/// Higher ground brings more rows of blocks into view, up to nine layers' worth.
const SPARE: IVec2 = IVec2::new(0, 3);
/// Texels on a side of the noise, as `scene/noise.glsl` expects.
const NOISE: u32 = 128;

/// A texture that holds the blocks in view. It wraps both ways, so a block that scrolls in takes
/// the slot of one that has left, and its size follows the view and not the level.
pub struct Paint {
    target: Target,
    slots: IVec2,
    /// The block in each slot. Empty until the land's tiles are uploaded.
    held: Vec<Option<IVec2>>,
    scale: f32,
    tiles: Texture,
    materials: Texture,
    /// Texels to a tile in `materials`.
    materials_scale: f32,
    noise: Texture,
    blocks: Mesh<Vec2>,
    stamps: Mesh<[f32; 8]>,
    paint_block: Program,
    paint_stamps: Program,
}

impl Paint {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let noise = Texture::new(gl, FilterMode::Linear, TextureWrap::Repeat);
        let mut chance = Chance::at(IVec2::ZERO, 0);
        let texels = (0..4 * NOISE * NOISE).map(|_| (chance.share() * 256.0) as u8);
        noise.fill(gl, UVec2::splat(NOISE), &texels.collect::<Vec<_>>());
        Ok(Self {
            target: Target::colour_only(gl, UVec2::ONE),
            slots: IVec2::ZERO,
            held: Vec::new(),
            scale: 0.0,
            tiles: Texture::new(gl, FilterMode::Nearest, TextureWrap::Clamp),
            materials: Texture::new(gl, FilterMode::Linear, TextureWrap::Clamp),
            materials_scale: 0.0,
            noise,
            blocks: Mesh::default(),
            stamps: Mesh::default(),
            paint_block: shaders.load(gl, "scene/paint.glsl", Blend::Replace, Depth::Ignore)?,
            paint_stamps: shaders.load(gl, "scene/stamps.glsl", Blend::Over, Depth::Ignore)?,
        })
    }

    /// Drops what was painted, for another land.
    pub fn forget(&mut self) {
        self.held.clear();
    }

    /// Paints whatever of `ground` it does not hold yet, at `scale` pixels to a tile, and returns
    /// the uniforms for the paint, the materials and the noise.
    pub fn bake(
        &mut self,
        gl: &mut Gl,
        tiles: &Tiles,
        relief: &Relief,
        ground: Rect,
        scale: f32,
    ) -> Uniforms {
        let ground = ground.grown(1.0);
        let finest = (LARGEST / BLOCK / slots(ground).max_element() as f32).floor();
        let exact = scale == scale.ceil().min(finest);
        let scale = scale.ceil().min(finest);
        self.make_room(gl, tiles, ground, scale);

        self.blocks.clear();
        self.stamps.clear();
        let mut fresh = Vec::new();
        for block in ground.cells(BLOCK) {
            let slot = block.rem_euclid(self.slots);
            if self.held[(slot.y * self.slots.x + slot.x) as usize].replace(block) != Some(block) {
                let area = Rect::new(block.as_vec2() * BLOCK, (block + 1).as_vec2() * BLOCK);
                let patch = Patch::exactly(area, scale);
                fresh.push((
                    patch.placed(slot.as_uvec2() * patch.size()),
                    rows_that_overlap(tiles, area),
                    self.blocks.part(|mesh| mesh.fan(area.corners())),
                    self.stamps.part(|mesh| stamps::scatter(mesh, tiles, area)),
                ));
            }
        }

        let uniforms = relief
            .uniforms()
            .with("u_tiles", self.tiles.id())
            .with("u_materials", self.materials.id())
            .with("u_materials_scale", self.materials_scale)
            .with("u_water_tint", tiles.look().tint(Dye::Water))
            .with(
                "u_haze",
                tiles.look().tint(Dye::Haze).extend(tiles.look().mist),
            )
            .with("u_noise", self.noise.id());
        self.target.draw_over(gl, |gl| {
            for (patch, rows, block, stamps) in fresh {
                let uniforms = uniforms
                    .clone()
                    .with("u_rows", rows)
                    .with("u_to_clip", patch.enter(gl));
                self.blocks
                    .draw_part(gl, &self.paint_block, block, &uniforms);
                self.stamps
                    .draw_part(gl, &self.paint_stamps, stamps, &uniforms);
            }
        });
        let repeats = 1.0 / (self.slots.as_vec2() * BLOCK);
        // Where texels are pixels there is nothing to blend.
        let filter = if exact {
            FilterMode::Nearest
        } else {
            FilterMode::Linear
        };
        gl.texture_set_filter(self.target.texture(), filter, MipmapFilterMode::None);
        gl.texture_set_wrap(
            self.target.texture(),
            TextureWrap::Repeat,
            TextureWrap::Repeat,
        );
        uniforms
            .with("u_paint", self.target.texture())
            .with("u_paint_repeats", repeats)
    }

    /// Starts afresh if the land or the scale has changed, or `ground` has outgrown the texture.
    fn make_room(&mut self, gl: &mut Gl, tiles: &Tiles, ground: Rect, scale: f32) {
        let needed = slots(ground) - SPARE;
        let new_land = self.held.is_empty();
        if new_land {
            self.tiles
                .fill(gl, tiles.size().as_uvec2(), texels(tiles).as_flattened());
        } else if scale == self.scale && needed.cmple(self.slots).all() {
            return;
        }
        if new_land || scale != self.scale {
            let used = |ground| tiles.kinds().contains(&ground);
            let sheet = Materials::rasterised(scale, tiles.look(), used);
            self.materials_scale = sheet.scale as f32;
            self.materials.fill(gl, sheet.size, &sheet.pixels);
            self.scale = scale;
        }
        self.slots = slots(ground);
        self.held = vec![None; self.slots.element_product() as usize];
        self.target
            .resize(gl, self.slots.as_uvec2() * (BLOCK * scale) as u32);
    }
}

/// The slots that hold `ground` wherever it lies, with some to spare.
fn slots(ground: Rect) -> IVec2 {
    (ground.size() / BLOCK).ceil().as_ivec2() + 1 + SPARE
}

/// How many rows, from the one north of `area` on, hold a cliff that is drawn over or beside it.
fn rows_that_overlap(tiles: &Tiles, area: Rect) -> f32 {
    let (lowest, around) = (tiles.range(area).0, area.grown(0.5));
    // Past that many whole rows, a cliff must rise far enough to be drawn within a tile of a place.
    let matters = |&rows: &i32| {
        let rise = tiles.range(around.moved(Vec2::Y * rows as f32)).1 - lowest;
        rise > 0.0 && rise * OBLIQUE + 1.0 > rows as f32
    };
    (0..=FURTHEST_CLIFF)
        .rfind(matters)
        .map_or(0.0, |rows| rows as f32 + 3.0)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::content::Ground;

    #[test]
    fn every_tower_drawn_within_a_tile_of_a_block_is_among_its_rows() {
        let block = Rect::new(Vec2::ZERO, Vec2::splat(BLOCK));
        for (layers, between) in (1..=9).flat_map(|layers| (0..10).map(move |n| (layers, n))) {
            let tower = |row| u8::from(row == BLOCK as i32 + between) * layers;
            let column = (0..30).map(|row| (tower(row), Ground::Stone)).collect();
            let tiles = Tiles::new(&Arc::new(Land::new(IVec2::new(1, 30), column)));
            let rows = rows_that_overlap(&tiles, block);
            let near = between as f32 - f32::from(layers) * OBLIQUE < 0.99;
            assert!(!near || rows >= between as f32 + 3.0, "{layers} {between}");
            assert!(between < 8 || rows == 0.0, "{layers} {between}");
        }
    }
}
