use glam::UVec2;
use image::RgbaImage;
use miniquad::{PassAction, RenderPass, TextureFormat, TextureId, TextureParams};

use super::{Gl, raw};

/// Textures to draw into: colour, depth, or both. Both are filtered linearly when read, and depth
/// is read through `sampler2DShadow`.
pub struct Target {
    pass: RenderPass,
    colour: Option<TextureId>,
    depth: Option<TextureId>,
    size: UVec2,
}

impl Target {
    /// Colour and depth.
    pub fn new(gl: &mut Gl, size: UVec2) -> Self {
        Self::with(gl, size, true, true)
    }

    /// Colour alone.
    pub fn colour_only(gl: &mut Gl, size: UVec2) -> Self {
        Self::with(gl, size, true, false)
    }

    /// Depth alone.
    pub fn depth_only(gl: &mut Gl, size: UVec2) -> Self {
        Self::with(gl, size, false, true)
    }

    fn with(gl: &mut Gl, size: UVec2, colour: bool, depth: bool) -> Self {
        let mut texture = |format| {
            gl.new_render_texture(TextureParams {
                width: size.x,
                height: size.y,
                format,
                ..TextureParams::default()
            })
        };
        let colour = colour.then(|| texture(TextureFormat::RGBA8));
        let depth = depth.then(|| texture(TextureFormat::Depth));
        if let Some(depth) = depth {
            raw::make_shadow_map(gl, depth, size);
        }
        let pass = gl.new_render_pass_mrt(colour.as_slice(), None, depth);
        if colour.is_none() {
            gl.begin_pass(Some(pass), PassAction::Nothing);
            raw::drop_colour(gl);
            gl.end_render_pass();
        }
        Self {
            pass,
            colour,
            depth,
            size,
        }
    }

    /// Makes it exactly `size`. If that is a change, its contents and texture ids are lost.
    pub fn resize(&mut self, gl: &mut Gl, size: UVec2) {
        if size != self.size {
            // miniquad would otherwise think that the deleted textures are still bound.
            gl.commit_frame();
            gl.delete_render_pass(self.pass);
            *self = Self::with(gl, size, self.colour.is_some(), self.depth.is_some());
        }
    }

    /// Makes it at least `size`, with room to spare so that a creeping size seldom reallocates.
    pub fn reserve(&mut self, gl: &mut Gl, size: UVec2) {
        if size.cmpgt(self.size).any() {
            self.resize(gl, self.size.max(size.map(|n| n.next_multiple_of(64))));
        }
    }

    /// Width and height in pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// For miniquad's `begin_pass`.
    pub fn pass(&self) -> RenderPass {
        self.pass
    }

    /// Its colour texture, or its depth texture if it has no other.
    pub fn texture(&self) -> TextureId {
        self.colour.or(self.depth).expect("a target has a texture")
    }

    /// Runs `draw` on it, cleared to transparent black and the furthest depth.
    pub fn redraw<T>(&self, gl: &mut Gl, draw: impl FnOnce(&mut Gl) -> T) -> T {
        self.draw_over(gl, |gl| {
            self.clear(gl);
            draw(gl)
        })
    }

    /// Runs `draw` on it as it is.
    pub fn draw_over<T>(&self, gl: &mut Gl, draw: impl FnOnce(&mut Gl) -> T) -> T {
        gl.begin_pass(Some(self.pass), PassAction::Nothing);
        let result = draw(gl);
        gl.end_render_pass();
        result
    }

    /// Clears `size` pixels from `corner` on, while drawing to it.
    pub fn clear_part(&self, gl: &mut Gl, corner: UVec2, size: UVec2) {
        let (corner, size) = (corner.as_ivec2(), size.as_ivec2());
        raw::enable_scissor(gl);
        gl.apply_scissor_rect(corner.x, corner.y, size.x, size.y);
        self.clear(gl);
    }

    fn clear(&self, gl: &mut Gl) {
        let black = self.colour.map(|_| (0.0, 0.0, 0.0, 0.0));
        gl.clear(black, self.depth.map(|_| 1.0), None);
    }

    /// Its colour as a window would show it, with clip space's y = 1 at the top.
    pub fn picture(&self, gl: &mut Gl) -> RgbaImage {
        let pixels = self.draw_over(gl, |gl| raw::read(gl, self.size));
        let picture = RgbaImage::from_raw(self.size.x, self.size.y, pixels);
        let mut picture = picture.expect("as many pixels were read as it has");
        image::imageops::flip_vertical_in_place(&mut picture);
        picture
    }

    /// Waits until everything drawn to it is done, by reading back one pixel.
    pub fn finish(&self, gl: &mut Gl) {
        self.draw_over(gl, |gl| raw::read(gl, UVec2::ONE));
    }
}
