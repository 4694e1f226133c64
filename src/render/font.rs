//! Letters, rasterised at the size that they are shown as they are first needed.

use std::collections::HashMap;
use std::sync::LazyLock;

use fontdue::{Font, FontSettings, Metrics};
use glam::{UVec2, Vec2};
use miniquad::{FilterMode, TextureId, TextureWrap};

use crate::geometry::Rect;
use crate::gpu::{Gl, Texture};

/// Pixels on a side of the texture.
const SIDE: u32 = 1024;
/// The largest size of letter, in pixels; enough of those still fit.
pub const LARGEST: f32 = 200.0;

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../assets/font/Vollkorn-Medium.ttf");
    let settings = FontSettings {
        load_substitutions: false,
        ..FontSettings::default()
    };
    Font::from_bytes(bytes, settings).expect("the embedded font is sound")
});

/// The width of `text` at `size`, in pixels.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| advance(letter, size)).sum()
}

/// How far the pen moves after `letter`.
pub fn advance(letter: char, size: f32) -> f32 {
    FONT.metrics(letter, size).advance_width
}

/// A texture of the letters used so far, packed in rows. Its first pixels are solid.
pub struct Glyphs {
    texture: Texture,
    held: HashMap<(char, u32), (Metrics, UVec2)>,
    /// Bitmaps that wait to be uploaded: corner, size and coverage.
    fresh: Vec<(UVec2, UVec2, Vec<u8>)>,
    pen: UVec2,
    row_end: u32,
}

impl Glyphs {
    /// A place in the texture that is always solid.
    pub const SOLID: Vec2 = Vec2::splat(0.5 / SIDE as f32);

    pub fn new(gl: &mut Gl) -> Self {
        let texture = Texture::new(gl, FilterMode::Nearest, TextureWrap::Clamp);
        texture.fill(
            gl,
            UVec2::splat(SIDE),
            &vec![255; (4 * SIDE * SIDE) as usize],
        );
        Self {
            texture,
            held: HashMap::new(),
            fresh: Vec::new(),
            pen: UVec2::X,
            row_end: 1,
        }
    }

    /// Where `letter` lies from the pen on the baseline, and where it lies in the texture.
    pub fn get(&mut self, letter: char, size: f32) -> (Rect, Rect) {
        let key = (letter, size.to_bits());
        let (metrics, corner) = self.held.get(&key).copied().unwrap_or_else(|| {
            let (metrics, coverage) = FONT.rasterize(letter, size);
            let extent = UVec2::new(metrics.width as u32, metrics.height as u32);
            let corner = self.reserve(extent);
            self.fresh.push((corner, extent, coverage));
            self.held.insert(key, (metrics, corner));
            (metrics, corner)
        });
        let extent = Vec2::new(metrics.width as f32, metrics.height as f32);
        let offset = Vec2::new(metrics.xmin as f32, -metrics.ymin as f32 - extent.y);
        let uv = [Vec2::ZERO, extent].map(|end| (corner.as_vec2() + end) / SIDE as f32);
        (Rect::new(offset, offset + extent), Rect::new(uv[0], uv[1]))
    }

    /// The texture, with every letter that has been asked for.
    pub fn upload(&mut self, gl: &mut Gl) -> TextureId {
        for (corner, extent, coverage) in self.fresh.drain(..) {
            let pixels: Vec<u8> = coverage.iter().flat_map(|&alpha| [alpha; 4]).collect();
            let ([x, y], [w, h]) = (corner.as_ivec2().into(), extent.as_ivec2().into());
            gl.texture_update_part(self.texture.id(), x, y, w, h, &pixels);
        }
        self.texture.id()
    }

    /// Finds room. When there is none it starts again, which spoils letters for one frame at most.
    fn reserve(&mut self, extent: UVec2) -> UVec2 {
        if self.pen.x + extent.x > SIDE {
            self.pen = UVec2::new(0, self.row_end);
        }
        if self.pen.y + extent.y > SIDE {
            self.held.clear();
            (self.pen, self.row_end) = (UVec2::X, 1);
        }
        let corner = self.pen;
        self.pen.x += extent.x;
        self.row_end = self.row_end.max(corner.y + extent.y);
        corner
    }
}
