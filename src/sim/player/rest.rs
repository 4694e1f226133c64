//! Campfires as camps: resting until a chosen hour, and making a checkpoint.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::Player;
use crate::geometry::Rect;
use crate::sim::body::Body;
use crate::sim::clock::during;
use crate::sim::guard::Guard;
use crate::sim::hearth::NearHearth;
use crate::sim::tidings::Tidings;
use crate::sim::{Event, Fire, Game, Input, Mind, STEP};

/// How far from the fire a retry begins.
const FIRESIDE: f32 = 1.1;

impl Game {
    /// Sits the player down, turns the hour, or gets the player up. Returns whether that took the
    /// input, which then does nothing else.
    pub(in crate::sim) fn rest(&mut self, input: &Input, events: &mut Vec<Event>) -> bool {
        if self.own::<Player>().resting_since.is_none() {
            let Some(camp) = input.rest.then(|| self.campfire()).flatten() else {
                return false;
            };
            if let Some(reason) = self.objection(camp) {
                self.own_mut::<Tidings>().tell(reason);
                return false;
            }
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
            let hour = self.hour();
            let back_in = match self.too_early_to_rest() {
                true => turn > 0.0,
                false => turn < 0.0,
            };
            let hours = self.stage.level.rest_hours;
            if during(hours, hour + turn) || !during(hours, hour) && back_in {
                self.set_hour(hour + turn);
            }
        }
        true
    }

    /// Whether the level began outside its rest hours, and they are still to come. At any other hour
    /// outside them, the running clock has passed their end.
    pub(in crate::sim) fn too_early_to_rest(&self) -> bool {
        let level = &self.stage.level;
        let waiting = (level.hour - 0.01, level.rest_hours.0);
        !during(level.rest_hours, level.hour) && during(waiting, self.hour())
    }

    /// The burning campfire at which the player could rest now.
    pub(in crate::sim) fn camp(&self) -> Option<NearHearth> {
        self.campfire().filter(|&it| self.objection(it).is_none())
    }

    /// The campfire that the player is beside and free to sit at, a burning one first.
    fn campfire(&self) -> Option<NearHearth> {
        let feet = self.focus(1.0);
        let near = self.hearths(self.stage.tuning.camps.reach).into_iter();
        let beside = near.filter(|it| {
            it.fire == Fire::Campfire
                && (it.ground.z - feet.z).abs() < 0.6
                && !self.stage.gates.between(feet.xy(), it.flame.xy())
        });
        let free = self.outcome().is_none() && self.player(Player::free);
        beside.min_by_key(|it| !it.lit).filter(|_| free)
    }

    /// Why the player cannot rest at `camp`, in the words that are shown.
    fn objection(&self, camp: NearHearth) -> Option<&str> {
        let (news, clear) = (&self.stage.tuning.news, self.stage.tuning.camps.clear);
        // A fire that is far enough from every guard is so from all sides.
        let by_the_fire = |guard: &Vec3| guard.distance(camp.ground) < clear;
        if !camp.lit {
            Some(&news.cold)
        } else if !self.danger().calm() {
            Some(&news.uneasy)
        } else {
            let guards = self.overlooking(self.focus(1.0), clear);
            guards.iter().any(by_the_fire).then_some(&*news.overlooked)
        }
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
                self.checkpoint = Some(self.kept(self.fireside(camp)));
                events.push(Event::Checkpoint);
            }
        }
    }

    /// Where a retry from `camp` begins: close by it, unless the player's own place is the safer.
    fn fireside(&self, camp: NearHearth) -> Vec2 {
        let (feet, sight) = (self.focus(1.0), self.stage.sight().range.1);
        let close = camp.ground.xy().move_towards(feet.xy(), FIRESIDE);
        let watched = |at: Vec2| !self.overlooking(at.extend(feet.z), sight).is_empty();
        let safe = !watched(close) || watched(feet.xy());
        match safe && self.stage.footing.level_way(feet.xy(), close) {
            true => close,
            false => feet.xy(),
        }
    }

    /// Where each guard stands who is within `distance` of `place`, and could turn and see it.
    fn overlooking(&self, place: Vec3, distance: f32) -> Vec<Vec3> {
        let guards = self.world.view::<(&Guard, &Body)>();
        let near = self.crowd.touching(Rect::around(place.xy(), distance));
        let able = near
            .filter_map(|it| guards.get(it))
            .filter(|(guard, body)| {
                let eye = body.at + Vec3::Z * self.stage.tuning.senses.eye;
                guard.mind != Mind::Down
                    && body.at.distance(place) < distance
                    && self.stage.terrain().sees(eye, place + Vec3::Z)
            });
        able.map(|(_, body)| body.at).collect()
    }
}
