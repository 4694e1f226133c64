//! Ground, water, cliff faces and the rims above them. Only the tiles in view are meshed, each
//! frame, so the cost does not grow with the level.

use std::collections::BTreeMap;

use anyhow::Result;
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};

use super::tiles::Tiles;
use crate::content::{Ground, Materials};
use crate::geometry::{OBLIQUE, Rect, SIDES};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms};
use crate::light::Light;
use crate::scene::Camera;

/// How far a rim or a wall's ragged end can reach past its block.
const OVERHANG: f32 = 0.55;
/// How far into its block a rim starts.
const LIP: f32 = 0.04;

/// How a wall is drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Face {
    Plain,
    /// Within reach of fires that have a silhouette pass.
    Firelit,
    Falling,
}

pub struct Surfaces {
    ground: (Mesh<Vec3>, Program),
    water: (Mesh<Vec3>, Program),
    /// With a program for each [`Face`].
    walls: (Mesh<[f32; 10]>, [Program; 3]),
    rims: (Mesh<[f32; 9]>, Program),
}

impl Surfaces {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let mut load = |path, blend, depth| shaders.load(gl, path, blend, depth);
        let ground = load("scene/ground.glsl", Blend::Replace, Depth::Write)?;
        let water = load("scene/water.glsl", Blend::Replace, Depth::Write)?;
        let walls = load("scene/wall.glsl", Blend::Over, Depth::Write)?;
        let firelit = load("scene/wall.glsl FIRELIT", Blend::Over, Depth::Write)?;
        let falling = load("scene/wall.glsl FALLING", Blend::Over, Depth::Write)?;
        let rims = load("scene/rim.glsl", Blend::Over, Depth::Write)?;
        Ok(Self {
            ground: (Mesh::default(), ground),
            water: (Mesh::default(), water),
            walls: (Mesh::default(), [walls, firelit, falling]),
            rims: (Mesh::default(), rims),
        })
    }

    pub fn draw(
        &mut self,
        gl: &mut Gl,
        tiles: &Tiles,
        camera: &Camera,
        ground: Rect,
        fires: &[Light],
        uniforms: &Uniforms,
    ) {
        self.ground.0.clear();
        self.water.0.clear();
        self.walls.0.clear();
        self.rims.0.clear();
        let window = camera.window().grown(OVERHANG);
        self.add_tops(tiles, ground);
        // From low to high, so that a higher rim lies over a lower one.
        let mut in_view: Vec<IVec2> = ground.grown(OVERHANG).cells(1.0).collect();
        in_view.sort_by(|&a, &b| tiles.height(a).total_cmp(&tiles.height(b)));
        let mut walls: BTreeMap<(Face, u32), Vec<IVec2>> = BTreeMap::new();
        for tile in in_view {
            let top = tiles.height(tile);
            if Rect::tile(tile)
                .moved(-Vec2::Y * top * OBLIQUE)
                .touches(window)
            {
                self.add_rims(tiles, tile);
            }
            if tiles.drop(tile, IVec2::Y) > 0.0 {
                let face = match fires_on_wall(tile, fires) {
                    _ if tiles.kind(tile) == Ground::Water => (Face::Falling, 0),
                    0 => (Face::Plain, 0),
                    fires => (Face::Firelit, fires),
                };
                walls.entry(face).or_default().push(tile);
            }
        }
        self.ground.0.draw(gl, &self.ground.1, uniforms);
        self.water.0.draw(gl, &self.water.1, uniforms);
        // Each wall reads only the fires that reach it.
        let (mesh, programs) = &mut self.walls;
        let mut part = |walls: Vec<IVec2>| {
            mesh.part(|mesh| walls.iter().for_each(|&tile| mesh.fan(wall(tiles, tile))))
        };
        let parts: Vec<_> = walls
            .into_iter()
            .map(|(face, walls)| (face, part(walls)))
            .collect();
        for ((face, fires), part) in parts {
            let uniforms = uniforms.clone().with("u_fires", fires as f32);
            mesh.draw_part(gl, &programs[face as usize], part, &uniforms);
        }
        self.rims.0.draw(gl, &self.rims.1, uniforms);
    }

    /// Adds the tops of tiles, less those that a cliff to the south hides altogether.
    fn add_tops(&mut self, tiles: &Tiles, ground: Rect) {
        let sort = |tile: IVec2| {
            let top = tiles.height(tile);
            let hidden = (1..=6).any(|south| {
                let rise = tiles.height(tile + IVec2::Y * south) - top;
                rise * OBLIQUE > south as f32 + 0.01
            });
            // Mist is blended between corners, so beyond the edge each row or column is its own.
            let beyond = tile - tile.clamp(IVec2::ZERO, tiles.size() - 1);
            (!hidden).then(|| (tiles.is_wet(tile), beyond))
        };
        let mut tops = tiles.tops(ground, sort);
        // From high to low, so that the depth test spares what a higher one covers.
        tops.sort_by(|a, b| b.0[0].z.total_cmp(&a.0[0].z));
        for (top, (wet, _)) in tops {
            match wet {
                true => self.water.0.fan(top),
                false => self.ground.0.fan(top),
            }
        }
    }

    /// Adds a strip along each side that drops away. North and south strips take in the corners.
    fn add_rims(&mut self, tiles: &Tiles, tile: IVec2) {
        let (square, top) = (Rect::tile(tile), tiles.height(tile));
        let drop = |side: IVec2| tiles.drop(tile, side);
        let smooth = tiles.is_built(tile) || tiles.kind(tile) == Ground::Water;
        let ragged = if smooth { 0.22 } else { 1.0 };
        // No further than `scene/rim.glsl` draws: the turf and its outline.
        let reach = |side: IVec2| 0.05 + if side == IVec2::Y { 0.29 } else { 0.49 } * ragged;
        let moved_sides = |open: &dyn Fn(IVec2) -> f32, closed: f32| {
            let [east, south, west, north] =
                SIDES.map(|s| if drop(s) > 0.0 { open(s) } else { closed });
            Rect {
                min: square.min - Vec2::new(west, north),
                max: square.max + Vec2::new(east, south),
            }
        };
        let (outer, inner) = (moved_sides(&reach, 0.0), moved_sides(&|_| -LIP, 0.0));
        let Rect { min, max } = moved_sides(&|_| 0.0, 9.0);
        let strips = [
            Rect::new(inner.max, Vec2::new(outer.max.x, inner.min.y)),
            Rect::new(outer.max, Vec2::new(outer.min.x, inner.max.y)),
            Rect::new(inner.min, Vec2::new(outer.min.x, inner.max.y)),
            Rect::new(outer.min, Vec2::new(outer.max.x, inner.min.y)),
        ];
        for (side, strip) in SIDES.into_iter().zip(strips).filter(|s| drop(s.0) > 0.0) {
            let corner =
                |Vec2 { x, y }| [x, y, top, min.x, min.y, max.x, max.y, ragged, drop(side)];
            self.rims.0.fan(strip.corners().map(corner));
        }
    }
}

/// The south face of `tile`, for `scene/wall.glsl`.
fn wall(tiles: &Tiles, tile: IVec2) -> [[f32; 10]; 4] {
    let Rect { min, max } = Rect::tile(tile);
    let (top, foot) = (tiles.height(tile), tiles.height(tile + IVec2::Y));
    // An end is free above whatever stands beside it, in this row or the one in front.
    let [left, right] = [IVec2::NEG_X, IVec2::X].map(|side| {
        tiles
            .height(tile + side)
            .max(tiles.height(tile + side + IVec2::Y))
    });
    let [left, right] = [left, right].map(|beside| if beside < top { beside } else { 99.0 });
    let reach = |beside: f32| if beside < top { 0.3 } else { 0.0 };
    let (west, east) = (min.x - reach(left), max.x + reach(right));
    let [_, _, east_top, west_top] = tiles.corner_heights(tile);
    let below = foot - 0.16;
    let kind = Materials::cell(tiles.kind(tile)) as f32;
    [
        (west, below),
        (east, below),
        (east, east_top),
        (west, west_top),
    ]
    .map(|(x, z)| [x, max.y, z, min.x, foot, max.x, top, kind, left, right])
}

/// A bit for each of `fires` that shines on the south face of `tile`.
fn fires_on_wall(tile: IVec2, fires: &[Light]) -> u32 {
    let face = Rect::tile(tile).max - Vec2::X * 0.5;
    let shines =
        |fire: &Light| fire.at.y > face.y && fire.at.xy().distance(face) < fire.radius + 0.5;
    fires
        .iter()
        .rev()
        .fold(0, |bits, fire| bits << 1 | u32::from(shines(fire)))
}
