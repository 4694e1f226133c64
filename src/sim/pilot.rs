use std::collections::VecDeque;

use glam::Vec2;

use super::journey::Journey;
use super::{Gait, Game, Input, STEP};
use crate::content::{Leg, Level, Route};

/// Plays a level through the player's own [`Input`].
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    legs: VecDeque<Leg>,
    journey: Journey,
    /// The gait of the last move, which it keeps while waiting so that a sneak stays crouched.
    gait: Gait,
    /// The steps spent on the present leg, and on all moves.
    on_leg: u32,
    moving: u32,
}

impl Pilot {
    /// One who follows a walkthrough.
    pub fn new(route: &Route) -> Self {
        Self {
            legs: route.legs.iter().copied().collect(),
            ..Self::default()
        }
    }

    /// One who runs to the exit of `level` by the shortest way, ignoring all danger.
    pub fn straight(level: &Level) -> Self {
        let legs = vec![Leg::Go(Gait::Run, level.exit)];
        Self::new(&Route { legs })
    }

    /// Plays one step of `game`, unless the run has ended or the route has. Returns whether it did.
    /// A pilot that stops with no [`Game::outcome`] is stuck.
    pub fn play(&mut self, game: &mut Game) -> bool {
        if game.outcome().is_some() {
            return false;
        }
        let input = self.input(game);
        if !self.finished() {
            game.step(&input);
        }
        !self.finished()
    }

    /// Whether it has done all that it set out to, or all that it could.
    pub fn finished(&self) -> bool {
        self.legs.is_empty()
    }

    /// For how long it has asked the player to move.
    pub fn seconds_moving(&self) -> f32 {
        self.moving as f32 * STEP
    }

    /// What to press for the next step of `game`.
    pub fn input(&mut self, game: &Game) -> Input {
        while let Some(&leg) = self.legs.front() {
            let direction = match leg {
                Leg::Go(gait, goal) => {
                    self.gait = gait;
                    game.player(|_, body| self.journey.toward(goal, body, &game.stage))
                }
                Leg::Wait(seconds) => (self.on_leg as f32 * STEP < seconds).then_some(Vec2::ZERO),
                Leg::Until(seconds) => (game.seconds() < seconds).then_some(Vec2::ZERO),
            };
            if let Some(direction) = direction {
                self.on_leg += 1;
                self.moving += u32::from(direction != Vec2::ZERO);
                let gait = self.gait;
                return Input::going(direction, gait);
            }
            self.legs.pop_front();
            self.journey.abandon();
            self.on_leg = 0;
        }
        Input::default()
    }
}
