use anyhow::Result;
use glam::{UVec2, Vec2};
use image::{GrayImage, Luma};

use super::downward;
use crate::geometry::Rect;
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Target};
use crate::light::Lighting;
use crate::shadow::{Coverage, Pass, Shadows};

/// Draws the light on the ground as a grey plan, through the same passes as a frame.
pub struct Survey {
    /// Texels to a tile in the sun's map.
    pub sun_density: f32,
    shadows: Shadows,
    target: Target,
    quad: Mesh<Vec2>,
    program: Program,
}

impl Survey {
    /// The pixels to a tile of a picture at 1280 × 720, whose maps a plan's are at least as fine as.
    const USUAL_SCALE: f32 = 51.0;

    /// Compiles the shaders.
    pub fn new(gl: &mut Gl) -> Result<Self> {
        Self::with_shaders(gl, &Shaders::default())
    }

    /// Compiles `shaders`, in which the lab swaps in its naive techniques.
    pub fn with_shaders(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            sun_density: Coverage::SUN_DENSITY,
            shadows: Shadows::new(gl, shaders)?,
            target: Target::colour_only(gl, UVec2::ONE),
            quad: Mesh::default(),
            program: shaders.load(gl, "scene/survey.glsl", Blend::Replace, Depth::Ignore)?,
        })
    }

    /// The exposure over `area`, at `scale` pixels to a tile, with a pass for every fire.
    pub fn draw(&mut self, gl: &mut Gl, lighting: &Lighting, area: Rect, scale: f32) -> GrayImage {
        let coverage = Coverage {
            sun_density: self.sun_density,
            ..Coverage::new(area, scale.max(Self::USUAL_SCALE))
        };
        let passes = Pass::every(&lighting.lights, area);
        let light = self.shadows.bake(gl, lighting, coverage, &passes);

        self.quad.clear();
        self.quad.fan(area.corners());
        self.target
            .resize(gl, (area.size() * scale).round().as_uvec2());
        self.target.redraw(gl, |gl| {
            let uniforms = light.with("u_to_clip", downward(area));
            self.quad.draw(gl, &self.program, &uniforms);
        });
        let picture = self.target.picture(gl);
        GrayImage::from_fn(picture.width(), picture.height(), |x, y| {
            Luma([picture[(x, y)][0]])
        })
    }
}
