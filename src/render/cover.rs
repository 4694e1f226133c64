//! Tall grass in front of those who stand in it.
//!
//! The blades are part of the ground's paint, so a field of any size costs a frame nothing. Only
//! the few clumps before a figure are stood up again, as depth alone.

use anyhow::Result;
use glam::{Vec2, Vec3Swizzles};

use super::stamps;
use super::tiles::Tiles;
use crate::geometry::{OBLIQUE, Rect};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms};
use crate::scene::{Camera, Scene};

/// How far north and south of a figure's middle the clumps that hide it are rooted.
const DEPTH: (f32, f32) = (0.09, 0.7);
/// They stand this far before its card: behind the player's outline, which is for cliffs and trees.
const GAP: f32 = 0.05;
/// How far a clump spreads to either side.
const SPREAD: f32 = 0.3;

pub struct Cover {
    clumps: Mesh<[f32; 5]>,
    program: Program,
}

impl Cover {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            clumps: Mesh::default(),
            program: shaders.load(gl, "scene/cover.glsl", Blend::Nothing, Depth::Write)?,
        })
    }

    /// Comes after all that lies on the ground, and before the bodies.
    pub fn draw(&mut self, gl: &mut Gl, scene: &Scene, tiles: &Tiles, uniforms: &Uniforms) {
        self.clumps.clear();
        let near_view = scene.camera.window().grown(1.0);
        let figures = scene.lighting.figures.iter();
        for figure in figures.filter(|figure| near_view.contains(Camera::view(figure.root))) {
            let half = figure.half_width().min(1.0) + SPREAD;
            let before = Rect::new(Vec2::new(-half, -DEPTH.0), Vec2::new(half, DEPTH.1));
            let before = before.moved(figure.root.xy());
            for clump in before
                .cells(1.0)
                .flat_map(|tile| stamps::clumps(tiles, tile))
            {
                if before.contains(Vec2::new(clump.at.x, clump.root())) {
                    let y = figure.root.y + GAP;
                    self.clumps.fan(clump.corners().map(|(plan, sheet)| {
                        let height = clump.at.z + (y - plan.y) / OBLIQUE;
                        [plan.x, y, height, sheet.x, sheet.y]
                    }));
                }
            }
        }
        self.clumps.draw(gl, &self.program, uniforms);
    }
}
