use glam::{Vec2, Vec3Swizzles};

use super::STEP;
use super::body::Body;
use super::paths::Barred;
use super::stage::Stage;

/// A corner this near has been reached.
const REACHED: f32 = 0.15;
/// A goal that has moved less than this keeps the path that led to it.
const DRIFT: f32 = 0.6;
/// How long a walker gets no nearer before it looks for another way.
const PATIENCE: f32 = 1.2;
/// How many ways it tries before it settles for where it is.
const TRIES: u32 = 3;

/// A walker's way to its goal.
#[derive(Clone, Debug, Default)]
pub struct Journey {
    goal: Option<Vec2>,
    /// What is left of the path, last first.
    corners: Vec<Vec2>,
    /// The nearest that it has come to the next corner, and the seconds since.
    nearest: f32,
    stalled: f32,
    tries: u32,
}

impl Journey {
    /// The direction in which `body` should go for `goal`, or none once it is as near as it can get.
    pub fn toward(&mut self, goal: Vec2, body: &Body, stage: &Stage) -> Option<Vec2> {
        self.avoiding(&|_| false, goal, body, stage)
    }

    /// The same, by a way that crosses no `barred` tile.
    pub fn avoiding(
        &mut self,
        barred: Barred,
        goal: Vec2,
        body: &Body,
        stage: &Stage,
    ) -> Option<Vec2> {
        let here = body.at.xy();
        if body.climbing() {
            return Some(body.heading);
        }
        if self.goal.is_none_or(|old| old.distance(goal) > DRIFT) {
            self.tries = 0;
            self.plan(barred, goal, body, stage);
        } else if self.stalled > PATIENCE {
            self.tries += 1;
            self.plan(barred, goal, body, stage);
        }
        while let Some(&corner) = self.corners.last() {
            let distance = here.distance(corner);
            if distance > REACHED {
                self.stalled += STEP;
                if distance < self.nearest - 0.1 {
                    (self.nearest, self.stalled) = (distance, 0.0);
                }
                return Some((corner - here) / distance);
            }
            self.corners.pop();
            self.nearest = f32::MAX;
        }
        None
    }

    /// Forgets the goal, so that the next is planned from wherever the walker then is.
    pub fn abandon(&mut self) {
        *self = Self::default();
    }

    fn plan(&mut self, barred: Barred, goal: Vec2, body: &Body, stage: &Stage) {
        let (footing, from) = (&stage.footing, body.at.xy());
        let path =
            (self.tries < TRIES).then(|| stage.paths.find(footing, from, goal, body.bold, barred));
        self.corners = path.flatten().unwrap_or_default();
        (self.goal, self.nearest, self.stalled) = (Some(goal), f32::MAX, 0.0);
    }
}
