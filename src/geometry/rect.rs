use glam::{IVec2, Vec2};

/// An axis-aligned rectangle that includes its border.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The corner with the least x and y.
    pub min: Vec2,
    /// The corner with the greatest x and y.
    pub max: Vec2,
}

impl Rect {
    /// Holds no point, and leaves any rectangle as it is in a [`union`](Self::union).
    pub const EMPTY: Self = Self {
        min: Vec2::MAX,
        max: Vec2::MIN,
    };

    /// The rectangle with these opposite corners, in any order.
    pub fn new(a: Vec2, b: Vec2) -> Self {
        Self {
            min: a.min(b),
            max: a.max(b),
        }
    }

    /// The ground that `tile` covers.
    pub fn tile(tile: IVec2) -> Self {
        Self::new(tile.as_vec2(), (tile + 1).as_vec2())
    }

    /// The square that just holds a circle.
    pub fn around(centre: Vec2, radius: f32) -> Self {
        Self::new(centre - radius, centre + radius)
    }

    /// The smallest rectangle that holds all of `points`.
    pub fn holding(points: impl IntoIterator<Item = Vec2>) -> Self {
        let grow = |rect: Self, point| rect.union(Self::new(point, point));
        points.into_iter().fold(Self::EMPTY, grow)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    /// The part of it that lies in `other`; if none does, the nearest of `other`'s border.
    pub fn within(self, other: Self) -> Self {
        Self {
            min: self.min.clamp(other.min, other.max),
            max: self.max.clamp(other.min, other.max),
        }
    }

    /// With `margin` added on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    /// Moved by `offset`.
    pub fn moved(self, offset: Vec2) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }

    /// Width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The corners, clockwise on screen from `min`.
    pub fn corners(self) -> [Vec2; 4] {
        let Self { min, max } = self;
        [min, min.with_x(max.x), max, min.with_y(max.y)]
    }

    /// Whether `point` is inside or on the border.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    /// Whether the two share a point.
    pub fn touches(self, other: Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// The squares of a grid of side `cell` that this overlaps, row by row.
    pub fn cells(self, cell: f32) -> impl Iterator<Item = IVec2> {
        let first = (self.min / cell).floor().as_ivec2();
        let end = (self.max / cell).ceil().as_ivec2();
        (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| IVec2::new(x, y)))
    }
}
