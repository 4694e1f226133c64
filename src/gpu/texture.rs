use glam::UVec2;
use miniquad::{FilterMode, TextureId, TextureParams, TextureWrap};

use super::Gl;

/// An RGBA texture that the CPU fills.
pub struct Texture(TextureId);

impl Texture {
    /// A texture of one clear pixel, to be [`fill`](Self::fill)ed.
    pub fn new(gl: &mut Gl, filter: FilterMode, wrap: TextureWrap) -> Self {
        let params = TextureParams {
            width: 1,
            height: 1,
            min_filter: filter,
            mag_filter: filter,
            wrap,
            ..TextureParams::default()
        };
        Self(gl.new_texture_from_data_and_format(&[0; 4], params))
    }

    /// Replaces its size and pixels. The first row is at `v = 0`.
    pub fn fill(&self, gl: &mut Gl, size: UVec2, pixels: &[u8]) {
        assert_eq!(pixels.len(), 4 * size.x as usize * size.y as usize);
        match gl.texture_size(self.0) == size.into() {
            true => gl.texture_update(self.0, pixels),
            false => gl.texture_resize(self.0, size.x, size.y, Some(pixels)),
        }
    }

    /// For a sampler.
    pub fn id(&self) -> TextureId {
        self.0
    }
}

/// A table of floats for shaders to read with `float_at` from `shaders/floats.glsl`.
///
/// Each float's four bytes are one RGBA texel, which works even where float textures do not.
pub struct Floats(Texture);

impl Floats {
    /// An empty table.
    pub fn new(gl: &mut Gl) -> Self {
        Self(Texture::new(gl, FilterMode::Nearest, TextureWrap::Clamp))
    }

    /// Replaces the table with `values`, `width` to a row.
    pub fn fill(&self, gl: &mut Gl, width: usize, values: &[f32]) {
        let rows = values.len().div_ceil(width).max(1);
        let mut bytes: Vec<u8> = values.iter().flat_map(|v| v.to_le_bytes()).collect();
        bytes.resize(4 * width * rows, 0);
        self.0
            .fill(gl, UVec2::new(width as u32, rows as u32), &bytes);
    }

    /// For a sampler.
    pub fn id(&self) -> TextureId {
        self.0.id()
    }
}
