use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Rect;

/// An upright edge that blocks light and sight up to its `top`: a cliff face, or one side of a
/// flat scene's polygon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Occluder {
    /// One end, in plan.
    pub a: Vec2,
    /// The other end. The open side is the one that `(b - a).perp()` points to.
    pub b: Vec2,
    /// The height of its upper rim.
    pub top: f32,
    /// Whether it is a bare screen, open on both sides, rather than the face of a solid.
    pub bare: bool,
}

impl Occluder {
    /// The `top` of an edge that nothing passes over. Finite, since infinity times zero is NaN.
    pub const ENDLESS: f32 = 1.0e4;

    /// The rectangle that holds it, in plan.
    pub fn bounds(&self) -> Rect {
        Rect::new(self.a, self.b)
    }

    /// The same edge, facing the other way.
    pub fn reversed(self) -> Self {
        Self {
            a: self.b,
            b: self.a,
            ..self
        }
    }

    /// Positive on the open side and negative behind: distance from its line, times its length.
    pub fn side(&self, point: Vec2) -> f32 {
        (self.b - self.a).perp_dot(point - self.a)
    }

    /// The distance in plan from `point` to its nearest part.
    pub fn distance(&self, point: Vec2) -> f32 {
        let (along, offset) = (self.b - self.a, point - self.a);
        let share = offset.dot(along) / along.length_squared().max(f32::MIN_POSITIVE);
        offset.distance(along * share.clamp(0.0, 1.0))
    }

    /// How far along the way from `from` to `to`, 0 to 1, the way crosses it in plan.
    pub fn crossing(&self, from: Vec2, to: Vec2) -> Option<f32> {
        let (start, end) = (self.side(from), self.side(to));
        let way = to - from;
        let between = way.perp_dot(self.a - from) * way.perp_dot(self.b - from) <= 0.0;
        (between && start * end < 0.0).then(|| start / (start - end))
    }

    /// Whether the straight line from `from` to `to` passes through it.
    pub fn blocks(&self, from: Vec3, to: Vec3) -> bool {
        self.crossing(from.xy(), to.xy())
            .is_some_and(|share| from.lerp(to, share).z < self.top)
    }
}
