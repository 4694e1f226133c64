//! Campfires as camps: resting until a chosen hour, and making a checkpoint.

use glam::{Vec3, Vec3Swizzles};

use super::Player;
use crate::geometry::Rect;
use crate::sim::body::Body;
use crate::sim::clock::during;
use crate::sim::guard::Guard;
use crate::sim::hearth::Flame;
use crate::sim::tidings::Tidings;
use crate::sim::{Event, Fire, Game, Input, Mind, STEP};

impl Game {
    /// Sits the player down, turns the hour, or gets the player up. Returns whether that took the
    /// input, which then does nothing else.
    pub(in crate::sim) fn rest(&mut self, input: &Input, events: &mut Vec<Event>) -> bool {
        if self.own::<Player>().resting_since.is_none() {
            let Some(camp) = input.rest.then(|| self.camp()).flatten() else {
                return false;
            };
            let mut player = self.own_mut::<Player>();
            player.resting_since = Some(self.hour());
            player.health = self.stage.tuning.player.health;
            player.begin("rest", 0.3, Some(camp.flame.xy()));
            events.push(Event::Rest { resting: true });
        } else if input.rest || input.act || !self.danger().calm() {
            let mut player = self.own_mut::<Player>();
            // Getting up is a new visit, so the checkpoint takes in the new hour.
            (player.resting_since, player.camp) = (None, None);
            events.push(Event::Rest { resting: false });
        } else {
            let turn = input.way().x * self.stage.tuning.camps.hours_a_second * STEP;
            let (hour, hours) = (self.hour(), self.stage.level.rest_hours);
            if during(hours, hour + turn) || !during(hours, hour) && turn > 0.0 {
                self.set_hour(hour + turn);
            }
        }
        true
    }

    /// The burning campfire at which the player could rest now.
    pub(in crate::sim) fn camp(&self) -> Option<Flame> {
        let (feet, tuning) = (self.focus(1.0), &self.stage.tuning.camps);
        let mut near = self.hearths(tuning.reach).into_iter();
        let camp = near.find(|it| {
            let beside = (it.ground.z - feet.z).abs() < 0.6;
            it.fire == Fire::Campfire
                && it.lit
                && beside
                && !self.stage.gates.between(feet.xy(), it.flame.xy())
        })?;
        let free = self.outcome().is_none() && self.player(Player::free);
        (free && self.danger().calm() && !self.overlooked()).then_some(camp)
    }

    /// Makes a checkpoint, once on each visit to a campfire where it is safe to rest.
    pub(in crate::sim) fn make_camp(&mut self, events: &mut Vec<Event>) {
        let (last, tuning) = (self.own::<Player>().camp, &self.stage.tuning);
        let around = || self.hearths(tuning.camps.clear).into_iter();
        if last.is_some() && around().all(|it| Some(it.entity) != last) {
            self.own_mut::<Player>().camp = None;
        }
        if let Some(camp) = self.camp().filter(|camp| Some(camp.entity) != last) {
            self.own_mut::<Player>().camp = Some(camp.entity);
            // Beside the fire where a run begins or resumes there is nothing new to keep.
            if self.stage.clock.steps > self.began + 1 {
                self.own_mut::<Tidings>().mention(&tuning.news.checkpoint);
                self.checkpoint = Some(self.kept());
                events.push(Event::Checkpoint);
            }
        }
    }

    /// Whether a guard is so near that a retry from here could begin under his nose.
    fn overlooked(&self) -> bool {
        let (feet, tuning) = (self.focus(1.0), &self.stage.tuning);
        let guards = self.world.view::<(&Guard, &Body)>();
        let near = self
            .crowd
            .touching(Rect::around(feet.xy(), tuning.camps.clear));
        near.filter_map(|it| guards.get(it)).any(|(guard, body)| {
            let eye = body.at + Vec3::Z * tuning.senses.eye;
            guard.mind != Mind::Down
                && body.at.distance(feet) < tuning.camps.clear
                && self.stage.terrain().sees(eye, feet + Vec3::Z)
        })
    }
}
