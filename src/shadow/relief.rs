use std::sync::Arc;

use crate::geometry::Terrain;
use crate::gpu::{Floats, Gl, Uniforms};

/// A terrain with its heights on the GPU, so that a pass in plan can find each receiver's height.
pub struct Relief {
    terrain: Arc<Terrain>,
    heights: Floats,
}

impl Relief {
    /// Level ground at height 0.
    pub fn new(gl: &mut Gl) -> Self {
        Self {
            terrain: Arc::new(Terrain::flat(&[])),
            heights: Floats::new(gl),
        }
    }

    /// Takes up `terrain`. Its heights are uploaded unless they are the ones already held, as they
    /// are when a gate has swung.
    pub fn hold(&mut self, gl: &mut Gl, terrain: &Arc<Terrain>) {
        let field = terrain.heights();
        if !std::ptr::eq(self.terrain.heights(), field) {
            self.heights
                .fill(gl, field.size().x as usize, field.heights());
        }
        self.terrain = terrain.clone();
    }

    /// The terrain that it holds.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// For `shadow/relief.glsl`.
    pub fn uniforms(&self) -> Uniforms {
        let last = self.terrain.heights().size() - 1;
        Uniforms::new()
            .with("u_relief", self.heights.id())
            .with("u_last_tile", last.as_vec2())
    }
}
