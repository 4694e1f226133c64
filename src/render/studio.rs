use anyhow::Result;
use glam::UVec2;
use image::{DynamicImage, RgbImage};

use super::Renderer;
use crate::gpu::{Headless, Target};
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
        self.draw(scene);
        DynamicImage::from(self.target.picture(self.context.gl())).into_rgb8()
    }
}
