use glam::{UVec2, Vec3Swizzles};

use super::follow::Follow;
use crate::content::Level;
use crate::scene::{Camera, Scene};
use crate::sim::{Game, Input, STEP};

/// The most game time that one frame makes up. After a longer stall the game has simply waited.
const LONGEST_FRAME: f32 = 0.25;
/// Every try starts alike, so that what the player has learnt of a patrol still holds.
const SEED: u64 = 0;

/// One try at a level: the rules, stepped to keep up with the clock, and the camera on them.
pub struct Run {
    pub game: Game,
    level: Level,
    follow: Follow,
    /// The time that has passed since the last step.
    owed: f32,
}

impl Run {
    /// `level` at its start.
    pub fn new(level: Level) -> Self {
        let game = Game::new(&level, SEED);
        Self {
            follow: Follow::new(game.focus(1.0)),
            game,
            level,
            owed: 0.0,
        }
    }

    /// `after`, from the place and the hour that this try of `before` has come to. Where the edit
    /// changed the start or the hour itself, its author wants to see the new one.
    pub fn carried_over(&self, before: &Level, after: &Level) -> Self {
        let mut level = after.clone();
        let place = self.game.focus(1.0).xy();
        if after.player == before.player && after.land.heights().holds(place.as_ivec2()) {
            level.player = place;
        }
        if after.hour == before.hour {
            level.hour = self.game.hour();
        }
        Self::new(level)
    }

    /// Plays the whole steps that fit in `seconds`, asking `input` once for each.
    pub fn advance(&mut self, seconds: f32, mut input: impl FnMut() -> Input) {
        self.owed += seconds.min(LONGEST_FRAME);
        while self.owed >= STEP {
            self.owed -= STEP;
            self.game.step(&input());
            self.follow.step(self.game.focus(1.0), STEP);
        }
    }

    /// The frame for a picture of `pixels`, between the last two steps.
    pub fn scene(&self, pixels: UVec2) -> Scene {
        let blend = self.owed / STEP;
        let camera = Camera::following(self.follow.focus(blend), pixels, &self.level.land);
        self.game.scene(camera, blend)
    }
}
