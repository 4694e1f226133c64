//! A wedge of rays from the eye, and how an edge divides it.
//!
//! Everything here is in a quadrant's frame with the eye at the origin: x is depth and y runs
//! across. A ray is named by its *slope*, `y / x`, which orders rays as their angle does. A point on
//! it is named by its *nearness*, `1 / x`. As in a depth buffer, the nearness of a straight wall is
//! linear in the slope, so comparing two walls at both sides of a wedge settles all between.

use glam::DVec2;

/// The line that stops the rays of a beam.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Wall {
    /// Its nearness straight ahead, at slope 0.
    ahead: f64,
    /// The nearness that it gains with each unit of slope.
    tilt: f64,
    /// The edge that it belongs to, or none for the border of the swept rectangle.
    pub edge: Option<u32>,
}

impl Wall {
    /// The nearness of the point where the ray of `slope` meets it.
    fn nearness(&self, slope: f64) -> f64 {
        self.ahead + self.tilt * slope
    }
}

/// The rays between two slopes, and the nearest wall yet found across all of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub from: f64,
    pub to: f64,
    pub wall: Wall,
}

impl Beam {
    /// The three beams that fill a quadrant of an empty rectangle, in order of angle. Its border
    /// lies `ahead` of the eye, and `before` and `after` it across. The outer two may be empty.
    pub fn to_border(before: f64, ahead: f64, after: f64) -> [Self; 3] {
        let (first, last) = (-(before / ahead).min(1.0), (after / ahead).min(1.0));
        let beam = |from, to, ahead, tilt| {
            let edge = None;
            let wall = Wall { ahead, tilt, edge };
            Self { from, to, wall }
        };
        [
            beam(-1.0, first, 0.0, -before.recip()),
            beam(first, last, ahead.recip(), 0.0),
            beam(last, 1.0, 0.0, after.recip()),
        ]
    }

    /// Whether it has no width. Such a beam is dropped, so no needle passes where two edges meet.
    pub fn is_empty(&self) -> bool {
        self.from >= self.to
    }

    /// The part of it that the face from `a` to `b` stops sooner than its wall does, if any.
    ///
    /// A slope is one correctly rounded division, so corners in line with the eye get the very same
    /// slope, and faces that share a corner leave no gap.
    pub fn stopped_by(&self, a: DVec2, b: DVec2, edge: u32) -> Option<Self> {
        // An end that is level with the eye or behind it lies beyond that side of the quadrant.
        let from = if a.x > 0.0 { a.y / a.x } else { -1.0 };
        let to = if b.x > 0.0 { b.y / b.x } else { 1.0 };
        let (from, to) = (greater(from, self.from), lesser(to, self.to));
        if from >= to {
            return None;
        }
        let along = b - a;
        let facing = a.perp_dot(along);
        // It may yet be turned away, seen end-on, or wholly behind the eye.
        if lesser(facing, greater(a.x, b.x)) <= 0.0 {
            return None;
        }
        let wall = Wall {
            ahead: along.y / facing,
            tilt: -along.x / facing,
            edge: Some(edge),
        };
        Self { from, to, wall }.in_front_of(&self.wall)
    }

    /// The part of it whose wall is nearer than `rival`, if any.
    fn in_front_of(self, rival: &Wall) -> Option<Self> {
        let lead = |slope| self.wall.nearness(slope) - rival.nearness(slope);
        let (first, last) = (lead(self.from), lead(self.to));
        let crossing = || self.from + (self.to - self.from) * (first / (first - last));
        let (from, to) = match (first > 0.0, last > 0.0) {
            (true, true) => return Some(self),
            (false, false) => return None,
            (true, false) => (self.from, lesser(crossing(), self.to)),
            (false, true) => (crossing(), self.to),
        };
        (from < to).then_some(Self { from, to, ..self })
    }

    /// How far across it spreads, least and most, between two depths.
    ///
    /// A wall that runs away from the eye bounds one side, or a beam that grazes a long wall would
    /// search all that lies behind it.
    pub fn spread(&self, near: f64, far: f64) -> (f64, f64) {
        let low = lesser(self.from * near, self.from * far);
        let high = greater(self.to * near, self.to * far);
        let Wall { ahead, tilt, .. } = self.wall;
        let wall_across = (1.0 - lesser(ahead * near, ahead * far)) / tilt;
        (
            greater(if tilt < 0.0 { wall_across } else { low }, low),
            lesser(if tilt > 0.0 { wall_across } else { high }, high),
        )
    }

    /// Whether all its rays have met the wall by `depth`, so that nothing deeper can matter.
    pub fn ends_by(&self, depth: f64) -> bool {
        lesser(self.wall.nearness(self.from), self.wall.nearness(self.to)) * depth >= 1.0
    }

    /// Where its first and last rays meet the wall.
    pub fn corners(&self) -> [DVec2; 2] {
        [self.from, self.to].map(|slope| {
            DVec2::new(1.0, slope) / greater(self.wall.nearness(slope), f64::MIN_POSITIVE)
        })
    }
}

/// [`f64::min`] without its care for NaN, which makes it one instruction.
fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

/// [`f64::max`], likewise.
fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
