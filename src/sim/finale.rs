//! The lighting of a beacon: the player steps out from behind it, and the lamps answer.

use glam::{Vec2, Vec3Swizzles};

use super::hearth::kindle;
use super::{Event, Fire, Gait, Game, Input, Outcome};

/// Lamps answer the beacon after so many seconds, at so many tiles a second, and out to so far.
const ANSWER: (f32, f32, f32) = (1.0, 4.5, 40.0);
/// The share of the beacon's reach, to either side, within which it hides whoever is north of it.
const HIDDEN: f32 = 0.8;
/// The longest that it waits for the player to step out.
const PATIENCE: f32 = 2.0;

impl Game {
    /// Whether the player has reached a beacon. Nothing is then out of sight.
    pub(super) fn blazing(&self) -> bool {
        self.stage.level.beacon && self.outcome() == Some(Outcome::Escaped)
    }

    /// What the player does once the run has ended: nothing, unless the beacon is in the way.
    pub(super) fn last_steps(&self) -> Input {
        let (exit, reach) = (self.stage.level.exit, self.stage.cast.exit_reach);
        let from_exit = self.focus(1.0).xy() - exit;
        let hidden = from_exit.y < 0.0 && from_exit.x.abs() < reach * HIDDEN;
        if !self.blazing() || !hidden || self.since_end() > PATIENCE {
            return Input::default();
        }
        let (nearer, here) = (from_exit.x.signum(), exit + from_exit);
        let sides = [nearer, -nearer].map(|side| Vec2::new(exit.x + side * reach, here.y));
        let mut open = sides
            .into_iter()
            .filter(|&side| self.stage.footing.level_way(here, side));
        let way = open.next().map_or(Vec2::ZERO, |side| side - here);
        Input::going(way.normalize_or_zero(), Gait::Walk)
    }

    /// Lights the beacon once the player can be seen beside it, and then the cold lamps round it,
    /// nearest first.
    pub(super) fn blaze(&mut self, events: &mut Vec<Event>) {
        if self.last_steps() != Input::default() {
            return;
        }
        let lit = kindle(&mut self.world, &self.stage, self.stage.cast.exit, true);
        if lit.is_some() {
            self.kneel_to_light(self.stage.level.exit);
        }
        events.extend(lit);
        let (delay, speed, furthest) = ANSWER;
        let reached = self.hearths(((self.since_end() - delay) * speed).clamp(0.0, furthest));
        for lamp in reached.into_iter().filter(|it| it.fire == Fire::Lamp) {
            events.extend(kindle(&mut self.world, &self.stage, lamp.entity, true));
        }
    }

    /// The seconds since the run ended.
    pub(super) fn since_end(&self) -> f32 {
        self.stage.clock.time(1.0) - self.seconds()
    }
}
