//! Letters and cut-outs, rasterised at the size that they are shown as they are first needed.

use std::collections::HashMap;
use std::sync::LazyLock;

use fontdue::{Font, FontSettings};
use glam::{UVec2, Vec2};
use miniquad::{FilterMode, TextureFormat, TextureId, TextureParams};

use crate::content::{Cutout, letters};
use crate::geometry::Rect;
use crate::gpu::Gl;

/// Pixels on a side of the texture.
const SIDE: u32 = 2048;
/// The greatest height that anything is rasterised at, in pixels; enough of those still fit.
pub const LARGEST: f32 = 480.0;
/// The width of a space, over the size of its text. The font's own, 0.2, lets small words run together.
const SPACE: f32 = 0.3;

static FONT: LazyLock<Font> = LazyLock::new(|| {
    Font::from_bytes(letters::FONT, FontSettings::default()).expect("the embedded font is sound")
});

/// The index of the glyph that shows `letter`.
fn index(letter: char) -> u16 {
    static FIGURES: LazyLock<Vec<Option<u16>>> =
        LazyLock::new(|| ('0'..='9').map(letters::lining_figure).collect());
    let figure = letter
        .to_digit(10)
        .and_then(|digit| FIGURES[digit as usize]);
    figure.unwrap_or_else(|| FONT.lookup_glyph_index(letter))
}

/// The width of `text` at `size`, in pixels.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|letter| advance(letter, size)).sum()
}

/// How far the pen moves after `letter`.
pub fn advance(letter: char, size: f32) -> f32 {
    match letter {
        ' ' => SPACE * size,
        _ => FONT.metrics_indexed(index(letter), size).advance_width,
    }
}

/// Something that is kept as coverage, and coloured as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    /// The pen stands before it, on the baseline.
    Letter(char),
    /// The pen stands at its top left corner.
    Cutout(Cutout),
}

impl Glyph {
    /// Its top left corner from the pen, its size and its coverage.
    fn rasterised(self, size: f32) -> (Vec2, UVec2, Vec<u8>) {
        match self {
            Self::Letter(letter) => {
                let (metrics, coverage) = FONT.rasterize_indexed(index(letter), size);
                let extent = UVec2::new(metrics.width as u32, metrics.height as u32);
                let top = -metrics.ymin as f32 - extent.y as f32;
                (Vec2::new(metrics.xmin as f32, top), extent, coverage)
            }
            Self::Cutout(cutout) => {
                let picture = cutout.picture(size as u32);
                let coverage = picture.pixels().map(|pixel| pixel[3]).collect();
                (Vec2::ZERO, picture.dimensions().into(), coverage)
            }
        }
    }
}

/// A texture of the glyphs used so far, on shelves of like heights. Its first pixel is solid.
pub struct Glyphs {
    texture: TextureId,
    held: HashMap<(Glyph, u32), (Rect, Rect)>,
    /// Bitmaps that wait to be uploaded: corner, size and coverage.
    fresh: Vec<(UVec2, UVec2, Vec<u8>)>,
    /// Where the next glyph goes on the open shelf of each height.
    shelves: HashMap<u32, UVec2>,
    /// Where the next shelf begins.
    floor: u32,
}

impl Glyphs {
    /// A place in the texture that is always solid.
    pub const SOLID: Vec2 = Vec2::splat(0.5 / SIDE as f32);

    pub fn new(gl: &mut Gl) -> Self {
        let params = TextureParams {
            width: SIDE,
            height: SIDE,
            format: TextureFormat::Alpha,
            min_filter: FilterMode::Nearest,
            mag_filter: FilterMode::Nearest,
            ..TextureParams::default()
        };
        Self {
            texture: gl.new_texture_from_data_and_format(&vec![0; (SIDE * SIDE) as usize], params),
            held: HashMap::new(),
            fresh: vec![(UVec2::ZERO, UVec2::ONE, vec![255])],
            shelves: HashMap::new(),
            floor: 1,
        }
    }

    /// Where `glyph` lies from the pen, and where it lies in the texture.
    pub fn get(&mut self, glyph: Glyph, size: f32) -> (Rect, Rect) {
        let key = (glyph, size.to_bits());
        self.held.get(&key).copied().unwrap_or_else(|| {
            let (offset, extent, coverage) = glyph.rasterised(size);
            let Some(corner) = self.reserve(extent) else {
                return (Rect::around(offset, 0.0), Rect::around(Self::SOLID, 0.0));
            };
            self.fresh.push((corner, extent, coverage));
            let [near, far] = [corner, corner + extent].map(|end| end.as_vec2() / SIDE as f32);
            let place = Rect::new(offset, offset + extent.as_vec2());
            self.held.insert(key, (place, Rect::new(near, far)));
            self.held[&key]
        })
    }

    /// The texture, with every glyph that has been asked for. If it is filling up, the next draw
    /// starts it again, so that no draw loses a glyph that it has already used.
    pub fn upload(&mut self, gl: &mut Gl) -> TextureId {
        for (corner, extent, coverage) in self.fresh.drain(..) {
            let ([x, y], [w, h]) = (corner.as_ivec2().into(), extent.as_ivec2().into());
            gl.texture_update_part(self.texture, x, y, w, h, &coverage);
        }
        if self.floor > SIDE - LARGEST as u32 {
            (self.held, self.shelves, self.floor) = (HashMap::new(), HashMap::new(), 1);
        }
        self.texture
    }

    fn reserve(&mut self, extent: UVec2) -> Option<UVec2> {
        let height = extent.y.next_power_of_two().max(16);
        let open = self.shelves.get(&height).copied();
        let corner = open.filter(|pen| pen.x + extent.x <= SIDE).or_else(|| {
            let corner = UVec2::new(0, self.floor);
            self.floor += height;
            (self.floor <= SIDE && extent.x <= SIDE).then_some(corner)
        })?;
        self.shelves.insert(height, corner + UVec2::X * extent.x);
        Some(corner)
    }
}
