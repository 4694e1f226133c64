use glam::{UVec2, Vec2, Vec4};

use crate::geometry::Rect;
use crate::gpu::Gl;

/// A rectangle of plan space that is held in part of a texture.
///
/// Its texels are fixed to the world and not to the camera. As the view moves, each texel keeps
/// sampling the same place, so edges hold still.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    /// Its first texel, counted from the world's origin.
    first: Vec2,
    size: UVec2,
    density: f32,
    /// Its first texel in the texture.
    corner: UVec2,
}

impl Patch {
    /// The most texels that a patch has on a side, which every GPU that runs the shaders can hold.
    const LARGEST: f32 = 4096.0;

    /// The patch that covers `area` with `density` texels to a unit, and one more all round for the
    /// filter. Where that would be too large for a texture, the density is halved until it fits.
    pub fn covering(area: Rect, mut density: f32) -> Self {
        while area.size().max_element() * density + 4.0 > Self::LARGEST {
            density /= 2.0;
        }
        let first = (area.min * density).floor() - 1.0;
        let end = (area.max * density).ceil() + 1.0;
        Self {
            first,
            size: (end - first).as_uvec2(),
            density,
            corner: UVec2::ZERO,
        }
    }

    /// The patch that is just `area`, whose sides lie on whole texels.
    pub fn exactly(area: Rect, density: f32) -> Self {
        Self {
            first: (area.min * density).round(),
            size: (area.size() * density).round().as_uvec2(),
            density,
            corner: UVec2::ZERO,
        }
    }

    /// A whole picture of `size` pixels, one to a unit, with the origin in its first.
    pub fn pixels(size: UVec2) -> Self {
        Self::exactly(Rect::new(Vec2::ZERO, size.as_vec2()), 1.0)
    }

    /// Held from texel `corner` of its texture on.
    pub fn placed(self, corner: UVec2) -> Self {
        Self { corner, ..self }
    }

    /// Its size in texels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Texels to a unit.
    pub fn density(&self) -> f32 {
        self.density
    }

    /// The plan that it covers.
    pub fn area(&self) -> Rect {
        let end = self.first + self.size.as_vec2();
        Rect::new(self.first / self.density, end / self.density)
    }

    /// Where the least and greatest corner of `area` lie in its texture, in texels.
    pub fn texels(&self, area: Rect) -> [Vec2; 2] {
        [area.min, area.max].map(|plan| plan * self.density - self.first + self.corner.as_vec2())
    }

    /// Aims drawing at its texels, and returns the map from plan to clip space.
    pub fn enter(&self, gl: &mut Gl) -> Vec4 {
        let (corner, size) = (self.corner.as_ivec2(), self.size.as_ivec2());
        gl.apply_viewport(corner.x, corner.y, size.x, size.y);
        gl.apply_scissor_rect(corner.x, corner.y, size.x, size.y);
        let size = size.as_vec2();
        (2.0 * self.density / size, -2.0 * self.first / size - 1.0).into()
    }

    /// Runs `draw`, once [entered](Self::enter), so that it touches no texel beyond `area`.
    pub fn confined(&self, gl: &mut Gl, area: Rect, draw: impl FnOnce(&mut Gl)) {
        let texel =
            |plan: Vec2| (plan * self.density - self.first).clamp(Vec2::ZERO, self.size.as_vec2());
        let (first, end) = (
            texel(area.min).floor().as_ivec2(),
            texel(area.max).ceil().as_ivec2(),
        );
        let (corner, size) = (self.corner.as_ivec2() + first, end - first);
        gl.apply_scissor_rect(corner.x, corner.y, size.x, size.y);
        draw(gl);
        self.enter(gl);
    }

    /// The map from plan to coordinates in a texture of `texels`.
    pub fn to_uv(&self, texels: UVec2) -> Vec4 {
        let texels = texels.as_vec2();
        let offset = self.corner.as_vec2() - self.first;
        (self.density / texels, offset / texels).into()
    }

    /// The coordinates of the middles of its first and last texels, in a texture of `texels`.
    pub fn uv_bounds(&self, texels: UVec2) -> Vec4 {
        let first = self.corner.as_vec2() + 0.5;
        let last = (self.corner + self.size).as_vec2() - 0.5;
        (first / texels.as_vec2(), last / texels.as_vec2()).into()
    }
}
