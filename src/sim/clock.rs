//! The time of day, and the count of steps.

use super::STEP;

/// Whether `hour` lies in the stretch from one hour to another, which may cross midnight.
pub fn during((from, to): (f32, f32), hour: f32) -> bool {
    to - from >= 24.0 || (hour - from).rem_euclid(24.0) < (to - from).rem_euclid(24.0)
}

/// How long a run has lasted, and what hour that makes it.
#[derive(Clone, Debug)]
pub struct Clock {
    /// The steps played.
    pub steps: u64,
    first_hour: f32,
    day_seconds: f32,
}

impl Clock {
    /// At the start, which is `first_hour`. A `day_seconds` of 0 stops the hour.
    pub fn new(first_hour: f32, day_seconds: f32) -> Self {
        Self {
            steps: 0,
            first_hour,
            day_seconds,
        }
    }

    /// The seconds since the start, `blend` of the way from the last step to this one.
    pub fn time(&self, blend: f32) -> f32 {
        (self.steps as f32 - 1.0 + blend).max(0.0) * STEP
    }

    /// The hour at that time, 0 to 24.
    pub fn hour(&self, blend: f32) -> f32 {
        let days = match self.day_seconds > 0.0 {
            true => self.time(blend) % self.day_seconds / self.day_seconds,
            false => 0.0,
        };
        (self.first_hour + 24.0 * days).rem_euclid(24.0)
    }

    /// Makes it `hour` now.
    pub fn set(&mut self, hour: f32) {
        self.first_hour = (self.first_hour + hour - self.hour(1.0)).rem_euclid(24.0);
    }

    /// True once in `steps`, for work that need not be done at each. Different `turn`s spread it.
    pub fn every(&self, steps: u32, turn: u32) -> bool {
        (self.steps + u64::from(turn)).is_multiple_of(steps.into())
    }
}
