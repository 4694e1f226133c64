//! Shapes cut from paper, and words written on them.

use glam::{IVec2, Vec2, Vec4};

use super::layout::Units;
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::chance::Chance;
use crate::render::{Align, Canvas};

/// The canvas, with the units and the opacity of whatever is being drawn.
pub struct Scissors<'a> {
    pub canvas: &'a mut Canvas,
    pub units: Units,
    pub opacity: f32,
}

impl Scissors<'_> {
    /// `place`, cut out by hand: its edges stray by up to `stray` units.
    pub fn scrap(&mut self, place: Rect, stray: f32, colour: Vec4) {
        let stray = (stray * self.units.unit).min(place.size().min_element() / 6.0);
        let core = place.grown(-2.0 * stray);
        // The same size is always cut the same way, wherever it lies.
        let mut chance = Chance::at((place.size() / self.units.unit).round().as_ivec2(), 0);
        let (corners, mut outline) = (core.corners(), Vec::new());
        for side in 0..4 {
            let (from, to) = (corners[side], corners[(side + 1) % 4]);
            let out = -(to - from).normalize_or_zero().perp();
            let cuts = (from.distance(to) / (9.0 * stray).max(1.0)).ceil().max(1.0);
            for cut in 0..=cuts as u32 {
                let on_core = from.lerp(to, cut as f32 / cuts);
                outline.push((on_core + out * stray * (1.3 + chance.share()), on_core));
            }
        }
        outline.push(outline[0]);
        self.canvas.rect(core, colour * self.opacity);
        self.border(&outline, colour);
    }

    /// Paper that runs from a cut edge back to a straight one. `edge` holds pairs of a point on
    /// each, with the paper on the right of the way that they go.
    pub fn border(&mut self, edge: &[(Vec2, Vec2)], colour: Vec4) {
        let colour = colour * self.opacity;
        for pair in edge.windows(2) {
            let ((a, a_back), (b, b_back)) = (pair[0], pair[1]);
            self.canvas
                .polygon([a, b, b_back, a_back].map(|corner| (corner, colour)));
            // A pixel's width of fading smooths the edge.
            let out = -(b - a).normalize_or_zero().perp() * 1.2;
            let faded = [(b + out, Vec4::ZERO), (a + out, Vec4::ZERO)];
            self.canvas
                .polygon([(a, colour), (b, colour), faded[0], faded[1]]);
        }
    }

    /// `place`, shading from `top` to `bottom`.
    pub fn wash(&mut self, place: Rect, top: Vec4, bottom: Vec4) {
        let colours = [top, top, bottom, bottom].map(|colour| colour * self.opacity);
        self.canvas
            .polygon(place.corners().into_iter().zip(colours));
    }

    /// Light that fades from `centre` to nothing at `radii` units.
    pub fn glow(&mut self, centre: Vec2, radii: Vec2, colour: Vec4) {
        self.canvas
            .smudge(centre, radii * self.units.unit, colour * self.opacity);
    }

    /// A cut-out `height` pixels high, centred on `at`.
    pub fn emblem(&mut self, cutout: Cutout, at: Vec2, height: f32, colour: Vec4) {
        let (middle, size) = (Vec2::splat(0.5), Vec2::splat(height));
        self.canvas
            .cutout(cutout, at, middle, size, colour * self.opacity);
    }

    /// A cut-out with its `pivot` at `at`, `height` units high, and mirrored if that is negative.
    pub fn paste(&mut self, cutout: Cutout, at: Vec2, pivot: Vec2, height: f32, colour: Vec4) {
        let size = Vec2::new(height, height.abs()) * self.units.unit;
        self.canvas
            .cutout(cutout, at, pivot, size, colour * self.opacity);
    }

    /// An arrowhead that points `toward`, `size` pixels from its middle to its tip.
    pub fn arrow(&mut self, at: Vec2, toward: Vec2, size: f32, colour: Vec4) {
        let outline = [
            (1.0, 0.0),
            (-0.7, 0.85),
            (-0.3, 0.0),
            (-0.7, -0.85),
            (1.0, 0.0),
        ];
        let edge = outline.map(|corner| (at + toward.rotate(corner.into()) * size, at));
        self.border(&edge, colour);
    }

    /// One line in the middle of the height of `place`, `size` text units high. To fit, it first
    /// shrinks and then loses its end.
    pub fn write(&mut self, words: &str, place: Rect, align: Align, size: f32, colour: Vec4) {
        let (size, room) = (size * self.units.text, place.size().x);
        let plain = |letter: char| if letter.is_control() { ' ' } else { letter };
        let mut words: String = words.chars().take(200).map(plain).collect();
        let size = (size * (room / Canvas::width(&words, size.ceil())).clamp(0.65, 1.0)).floor();
        if Canvas::width(&words, size) > room {
            while Canvas::width(&words, size) > room - size && words.pop().is_some() {}
            words.push('…');
        }
        let x = match align {
            Align::Left => place.min.x,
            Align::Centre => place.centre().x,
            Align::Right => place.max.x,
        };
        let anchor = Vec2::new(x, place.centre().y + 0.3 * size);
        self.canvas
            .text(&words, anchor, align, size, colour * self.opacity);
    }
}

/// A number from 0 up to 1 that depends only on `index` and `purpose`.
pub fn scatter(index: i32, purpose: u64) -> f32 {
    Chance::at(IVec2::splat(index), purpose).share()
}

/// The `index`th of `count` equal parts of `place`, from the left.
pub fn cell(place: Rect, index: usize, count: usize) -> Rect {
    let x = |index: usize| place.min.x + place.size().x * index as f32 / count as f32;
    Rect::new(place.min.with_x(x(index)), place.max.with_x(x(index + 1)))
}

/// `place`, less `left` and `right` pixels at its ends.
pub fn trimmed(place: Rect, left: f32, right: f32) -> Rect {
    Rect::new(place.min + Vec2::X * left, place.max - Vec2::X * right)
}
