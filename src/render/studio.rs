use anyhow::Result;
use glam::UVec2;
use image::{DynamicImage, RgbImage};
use miniquad::RenderPass;

use super::Renderer;
use crate::gpu::{Gl, Headless, Target};
use crate::scene::Scene;

/// A [`Renderer`] with a context of its own, for drawing with no window.
pub struct Studio {
    /// What draws, with its settings.
    pub renderer: Renderer,
    context: Headless,
    target: Target,
}

impl Studio {
    /// Makes the context and compiles the shaders.
    pub fn new() -> Result<Self> {
        let mut context = Headless::new()?;
        Ok(Self {
            renderer: Renderer::new(context.gl())?,
            target: Target::new(context.gl(), UVec2::ONE),
            context,
        })
    }

    /// Draws one frame, and waits until it is done.
    pub fn draw(&mut self, scene: &Scene) {
        let gl = self.context.gl();
        self.target.resize(gl, scene.camera.pixels);
        self.renderer.draw(gl, scene, Some(self.target.pass()));
        self.target.finish(gl);
    }

    /// Draws one frame, and returns it.
    pub fn picture(&mut self, scene: &Scene) -> RgbImage {
        let pixels = scene.camera.pixels;
        self.compose(pixels, |renderer, gl, pass| renderer.draw(gl, scene, pass))
    }

    /// The picture of `pixels` that `draw` makes.
    pub fn compose(
        &mut self,
        pixels: UVec2,
        draw: impl FnOnce(&mut Renderer, &mut Gl, Option<RenderPass>),
    ) -> RgbImage {
        let gl = self.context.gl();
        self.target.resize(gl, pixels);
        draw(&mut self.renderer, gl, Some(self.target.pass()));
        DynamicImage::from(self.target.picture(gl)).into_rgb8()
    }
}
