//! A smaller picture to draw the world in, for low quality.

use anyhow::Result;
use glam::{UVec2, Vec2};

use crate::geometry::Rect;
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};

pub struct Reduced {
    pub target: Target,
    quad: Mesh<Vec2>,
    program: Program,
}

impl Reduced {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let mut quad = Mesh::default();
        quad.fan(Rect::around(Vec2::ZERO, 1.0).corners());
        Ok(Self {
            target: Target::new(gl, UVec2::ONE),
            quad,
            program: shaders.load(gl, "scene/enlarge.glsl", Blend::Replace, Depth::Ignore)?,
        })
    }

    /// Stretches the picture over the current pass.
    pub fn enlarge(&mut self, gl: &mut Gl) {
        let uniforms = Uniforms::new().with("u_picture", self.target.texture());
        self.quad.draw(gl, &self.program, &uniforms);
    }
}
