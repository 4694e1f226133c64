//! Menus, captions and notices: a shadow theatre cut from paper, drawn over the scene.
//!
//! An [`Overlay`] is plain data, so any screen of the game can be drawn and tested with no window.

mod data;
mod layout;
mod margins;
mod page;
mod rows;
mod scissors;
mod theatre;
mod valley;

use glam::UVec2;
use miniquad::{PassAction, RenderPass};

pub use data::{Backing, Control, Medal, Menu, Notice, Overlay, Row, Subtitle};
pub use layout::{Hit, Layout, wing_width};

pub(super) use self::layout::Units;
pub(super) use self::scissors::{Scissors, scatter, trimmed};
use super::Renderer;
use super::palette::INK;
use crate::gpu::Gl;

impl Renderer {
    /// Draws `overlay` over what `target`, of `pixels`, already shows.
    pub fn overlay(
        &mut self,
        gl: &mut Gl,
        overlay: &Overlay,
        pixels: UVec2,
        target: Option<RenderPass>,
    ) {
        let mut scissors = Scissors {
            canvas: &mut self.canvas,
            units: Units::new(pixels, overlay.text_scale),
            opacity: overlay.curtain,
        };
        if overlay.curtain > 0.0 {
            scissors.wash(scissors.units.page, INK, INK);
        }
        scissors.captions(&overlay.captions);
        if let Some(menu) = overlay.menu.as_ref().filter(|menu| menu.opacity > 0.0) {
            scissors.opacity = menu.opacity;
            scissors.menu(menu, &Layout::new(menu, pixels, overlay.text_scale));
        }
        scissors.notices(&overlay.notices);
        gl.begin_pass(target, PassAction::Nothing);
        self.canvas.draw(gl, pixels);
        gl.end_render_pass();
    }
}
