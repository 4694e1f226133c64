use anyhow::{Context, Error, Result};
use macroquad::texture::{self, DrawTextureParams, RenderTarget, RenderTargetParams};
use macroquad::{color, math, window};
use miniquad::PassAction;

use super::platform::display::{self, WITHOUT_A_WINDOW};
use super::{Cadence, Flow, Frame};
use crate::gpu::Gl;
use crate::render::Renderer;

/// The window's picture.
pub struct Picture {
    renderer: Renderer,
    /// While the scene is still, a frame is drawn only when it changes, and kept here.
    still: Option<(Frame, RenderTarget)>,
}

impl Picture {
    /// Compiles the shaders. The window must be open.
    pub fn new() -> Result<Self> {
        let version = with_gl(|gl| gl.info().gl_version_string);
        display::check_opengl(&version).map_err(Error::msg)?;
        let refused = || format!("OpenGL {version} cannot draw the game, but {WITHOUT_A_WINDOW}");
        Ok(Self {
            renderer: with_gl(Renderer::new).with_context(refused)?,
            still: None,
        })
    }

    /// Draws what `flow` shows now.
    pub fn show(&mut self, flow: &mut Flow) -> Result<()> {
        let pixels = flow.pixels;
        if let Some(lab) = flow.open_lab() {
            with_gl(|gl| lab.draw(gl, pixels, None))?;
        }
        let frame = flow.frame();
        let mut draw = |pass| with_gl(|gl| frame.draw(&mut self.renderer, gl, pass));
        if matches!(flow.cadence(), Cadence::Play | Cadence::Backdrop) {
            self.still = None;
            draw(None);
            return Ok(());
        }

        let kept = self
            .still
            .take()
            .filter(|(last, _)| last.print.pixels == pixels);
        let same = |last: &Frame| last.print == frame.print && last.overlay == frame.overlay;
        let stale = !kept.as_ref().is_some_and(|(last, _)| same(last));
        let with_depth = RenderTargetParams {
            depth: true,
            ..Default::default()
        };
        let new = || texture::render_target_ex(pixels.x, pixels.y, with_depth);
        let target = kept.map_or_else(new, |(_, target)| target);
        if stale {
            let pass = Some(target.render_pass.raw_miniquad_id());
            // What is blended leaves alpha as it finds it, and the copy below is blended by that.
            with_gl(|gl| {
                gl.begin_pass(pass, PassAction::clear_color(0.0, 0.0, 0.0, 1.0));
                gl.end_render_pass();
            });
            draw(pass);
        }
        let whole_window = DrawTextureParams {
            dest_size: Some(math::vec2(window::screen_width(), window::screen_height())),
            flip_y: true,
            ..Default::default()
        };
        texture::draw_texture_ex(&target.texture, 0.0, 0.0, color::WHITE, whole_window);
        self.still = Some((frame, target));
        Ok(())
    }
}

/// Lends macroquad's GL context to `draw`, which must not call macroquad.
#[expect(unsafe_code, reason = "macroquad has no safe way to its context")]
fn with_gl<T>(draw: impl FnOnce(&mut Gl) -> T) -> T {
    // SAFETY: the borrow ends with this call, and the renderer knows nothing of macroquad, so
    // nothing else touches the context meanwhile.
    let mut gl = unsafe { window::get_internal_gl() };
    gl.flush();
    draw(gl.quad_context)
}
