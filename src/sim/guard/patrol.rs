use glam::Vec2;

/// A guard's round: the points that it visits in turn, or the one post that it keeps.
#[derive(Clone, Debug)]
pub struct Patrol {
    points: Vec<Vec2>,
    next: usize,
    /// The seconds that it stays at each point.
    wait: f32,
    /// The way that it faces at a post.
    facing: Vec2,
}

impl Patrol {
    /// The round of a guard who starts at `at`. With no `route`, that is its post.
    pub fn new(at: Vec2, route: &[Vec2], facing: Option<f32>, wait: f32) -> Self {
        let points = match route {
            [] => vec![at],
            _ => route.to_vec(),
        };
        let given = facing.map(|bearing| Vec2::from_angle((bearing - 90.0).to_radians()));
        let onward = points.iter().find_map(|&to| (to - at).try_normalize());
        Self {
            facing: given.or(onward).unwrap_or(Vec2::Y),
            points,
            next: 0,
            wait,
        }
    }

    /// The way that the guard faces at the start.
    pub fn facing(&self) -> Vec2 {
        self.facing
    }

    /// The number of the point that the guard is making for.
    pub fn next(&self) -> usize {
        self.next
    }

    /// Makes for point `number` of the round.
    pub fn head_for(&mut self, number: usize) {
        self.next = number % self.points.len();
    }

    /// Where the guard should be.
    pub(super) fn goal(&self) -> Vec2 {
        self.points[self.next]
    }

    /// The way to face there, if it is a post.
    pub(super) fn post(&self) -> Option<Vec2> {
        (self.points.len() == 1).then_some(self.facing)
    }

    /// Moves on to the next point, if a guard who has `stood` so many seconds should.
    pub(super) fn move_on(&mut self, stood: f32) -> bool {
        let due = self.post().is_none() && stood >= self.wait;
        if due {
            self.next = (self.next + 1) % self.points.len();
        }
        due
    }
}
