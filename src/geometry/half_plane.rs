use glam::Vec2;

/// The side of a line that `inward` points to from `through`.
#[derive(Clone, Copy, Debug)]
pub struct HalfPlane {
    /// A point on the line.
    pub through: Vec2,
    /// Square to the line, of any length.
    pub inward: Vec2,
}

impl HalfPlane {
    /// The part of a convex polygon that lies on this side.
    pub fn cut(self, polygon: &[Vec2]) -> Vec<Vec2> {
        let depth = |point: Vec2| (point - self.through).dot(self.inward);
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
            if depth(a) >= 0.0 {
                kept.push(a);
            }
            if (depth(a) >= 0.0) != (depth(b) >= 0.0) {
                kept.push(a.lerp(b, depth(a) / (depth(a) - depth(b))));
            }
        }
        kept
    }
}
