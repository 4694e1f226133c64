//! Where a body fits: the walls and obstacles that it meets, in plan.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::index::Index;
use crate::content::Land;
use crate::geometry::Rect;

/// How near any creature's centre comes to a wall or an obstacle. One radius for all lets them
/// share their paths.
pub const RADIUS: f32 = 0.25;

/// The tile under `point`.
pub fn tile(point: Vec2) -> IVec2 {
    point.floor().as_ivec2()
}

/// The middle of `tile`.
pub fn centre(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

/// The footing of one body.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    /// The tile that it stands on.
    pub tile: IVec2,
    /// Whether it will go over a drop that it could not climb back up.
    pub bold: bool,
}

/// The land, and the round obstacles that stand on it.
#[derive(Debug)]
pub struct Footing {
    /// The tiles.
    pub land: Arc<Land>,
    /// Each obstacle's radius, with [`RADIUS`] added.
    obstacles: Index<f32>,
}

impl Footing {
    /// `obstacles` are centres and radii.
    pub fn new(land: Arc<Land>, obstacles: &[(Vec2, f32)]) -> Self {
        let grown = obstacles.iter().map(|&(at, radius)| (at, radius + RADIUS));
        let grown = grown.map(|(at, radius)| (at, radius, radius));
        Self {
            land,
            obstacles: Index::new(grown),
        }
    }

    /// Whether a body may go on to the tile `to`, climbing if it must.
    pub fn allows(&self, stance: Stance, to: IVec2) -> bool {
        self.land.passable(stance.tile, to) && (stance.bold || self.land.passable(to, stance.tile))
    }

    /// Whether the tile `to` stops a body that does not climb.
    pub fn stops(&self, stance: Stance, to: IVec2) -> bool {
        !self.allows(stance, to) || self.land.layers(to) > self.land.layers(stance.tile)
    }

    /// `point`, moved out of the obstacles and walls that a body there would overlap.
    pub fn eased(&self, stance: Stance, mut point: Vec2) -> Vec2 {
        for &(at, radius) in self.obstacles_near(Rect::around(point, 0.0), stance.tile) {
            point = pushed(point, at, radius);
        }
        // Sides come before corners, or the seam between two tiles of one wall would catch.
        let side = (point - centre(stance.tile)).signum().as_ivec2();
        for offset in [side.with_y(0), side.with_x(0), side] {
            let wall = stance.tile + offset;
            if self.stops(stance, wall) {
                let nearest = point.clamp(wall.as_vec2(), wall.as_vec2() + 1.0);
                if nearest != point {
                    point = pushed(point, nearest, RADIUS);
                }
            }
        }
        point
    }

    /// Whether a body at `point` would touch nothing.
    pub fn fits(&self, stance: Stance, point: Vec2) -> bool {
        let mut under = Rect::around(point, RADIUS * 0.9).cells(1.0);
        under.all(|tile| !self.stops(stance, tile)) && self.unobstructed(point, point)
    }

    /// Whether any obstacle stands near enough to matter in `area`.
    pub fn crowded(&self, area: Rect) -> bool {
        let mut near = self.obstacles.touching(area);
        near.next().is_some()
    }

    /// Whether a body meets no obstacle on the straight way between two points.
    pub fn unobstructed(&self, from: Vec2, to: Vec2) -> bool {
        let way = to - from;
        let mut near = self.obstacles_near(Rect::new(from, to), tile(from));
        near.all(|&(at, radius)| {
            let share = (at - from).dot(way) / way.length_squared().max(f32::MIN_POSITIVE);
            (from + way * share.clamp(0.0, 1.0)).distance(at) >= radius - 0.01
        })
    }

    /// Whether the straight way between two points is open and all of one height, so that there is
    /// nothing on it to climb, drop off or wade into.
    pub fn level_way(&self, from: Vec2, to: Vec2) -> bool {
        let heights = self.land.heights();
        let height = heights.under(from);
        let strides = (from.distance(to) / RADIUS).ceil().max(1.0);
        let level = |stride: u32| {
            let point = from.lerp(to, stride as f32 / strides);
            let mut under = Rect::around(point, RADIUS * 0.9).cells(1.0);
            under.all(|tile| heights.holds(tile) && heights.tile(tile) == height)
        };
        (1..=strides as u32).all(level) && self.unobstructed(from, to)
    }

    /// Whether two points lie on tiles of as many layers.
    pub fn keeps_layer(&self, from: Vec2, to: Vec2) -> bool {
        self.land.layers(tile(from)) == self.land.layers(tile(to))
    }

    /// The obstacles that can touch a body in `area`, but for those a cliff above or below `tile`.
    fn obstacles_near(&self, area: Rect, tile: IVec2) -> impl Iterator<Item = &(Vec2, f32)> {
        let layers = self.land.layers(tile);
        let near = self.obstacles.touching(area);
        near.filter(move |(at, _)| self.land.layers(self::tile(*at)).abs_diff(layers) <= 1)
    }
}

/// `point`, moved straight away from `from` until it is at least `distance` off.
fn pushed(point: Vec2, from: Vec2, distance: f32) -> Vec2 {
    match point.distance(from) < distance {
        true => from + (point - from).normalize_or(Vec2::Y) * distance,
        false => point,
    }
}
