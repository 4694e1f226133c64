use glam::{UVec2, Vec2, Vec3};

use crate::content::Land;
use crate::geometry::{OBLIQUE, Rect};

/// The oblique view. *View space* is `(x, y - z * OBLIQUE)`, in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point in view space at the top left of the picture, always on a whole pixel.
    pub corner: Vec2,
    /// Pixels to a tile, always a whole number.
    pub scale: f32,
    /// The size of the picture.
    pub pixels: UVec2,
}

impl Camera {
    /// The tiles that fit across and down a 16:9 picture. Other shapes show less of one.
    const TILES: Vec2 = Vec2::new(25.0, 14.0);
    /// How far the view may run past the edge of the land.
    const OVERHANG: f32 = 1.5;

    /// A camera that keeps `focus` as near the middle as the edges of `land` allow.
    pub fn following(focus: Vec3, pixels: UVec2, land: &Land) -> Self {
        let pixels = pixels.max(UVec2::ONE);
        let fit = (pixels.as_vec2() / Self::TILES).max_element();
        let scale = fit.round().max(1.0);
        let half = pixels.as_vec2() / scale / 2.0;

        let rise = |row: f32| {
            let row = Rect::new(Vec2::new(0.0, row), land.size().as_vec2().with_y(row));
            land.heights().range(row)
        };
        let size = land.size().as_vec2();
        let first = Vec2::new(0.0, -(rise(0.0).1 + 1.0) * OBLIQUE) - Self::OVERHANG + half;
        let last =
            size.with_y(size.y - rise(size.y).0 * OBLIQUE) + Vec2::new(Self::OVERHANG, 0.75) - half;
        let middle = first.midpoint(last);
        let centre = Self::view(focus).clamp(first.min(middle), last.max(middle));
        Self {
            corner: ((centre - half) * scale).round() / scale,
            scale,
            pixels,
        }
    }

    /// Where `point` lies in view space.
    pub fn view(point: Vec3) -> Vec2 {
        Vec2::new(point.x, point.y - point.z * OBLIQUE)
    }

    /// The part of view space that the picture shows.
    pub fn window(&self) -> Rect {
        let size = self.pixels.as_vec2() / self.scale;
        Rect::new(self.corner, self.corner + size)
    }

    /// The pixel at which `point` is drawn, from the top left.
    pub fn pixel(&self, point: Vec3) -> Vec2 {
        (Self::view(point) - self.corner) * self.scale
    }

    /// The ground, in plan, whose surfaces can be in the picture.
    pub fn ground(&self, land: &Land) -> Rect {
        let window = self.window();
        let between = |(low, high): (f32, f32)| {
            let lifted = |height: f32| window.moved(Vec2::Y * height * OBLIQUE);
            lifted(low).union(lifted(high))
        };
        between(land.heights().range(between(land.terrain().range()))).grown(0.01)
    }
}
