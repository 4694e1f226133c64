use anyhow::Result;
use glam::Vec2;

use super::{Blend, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};

/// Draws one target's colour into another, filtered if their sizes differ.
pub struct Copier {
    quad: Mesh<[Vec2; 2]>,
    program: Program,
}

impl Copier {
    /// Compiles the shader.
    pub fn new(gl: &mut Gl, shaders: &Shaders, blend: Blend) -> Result<Self> {
        Ok(Self {
            quad: Mesh::default(),
            program: shaders.load(gl, "copy.glsl", blend, Depth::Ignore)?,
        })
    }

    /// Stretches the part of `source` from texel `min` to `max` over the current viewport.
    pub fn draw(&mut self, gl: &mut Gl, source: &Target, [min, max]: [Vec2; 2]) {
        let corner = |share: Vec2| {
            let texel = min + (max - min) * share;
            [2.0 * share - 1.0, texel / source.size().as_vec2()]
        };
        self.quad.clear();
        self.quad
            .fan([Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(corner));
        let uniforms = Uniforms::new().with("u_source", source.texture());
        self.quad.draw(gl, &self.program, &uniforms);
    }
}
