//! The Hollow: abroad by night, barred from strong light, and seen only by its shadow.
//!
//! It is fair by construction. It announces itself, circles within the ember's light so that its
//! shadow can be read, and only then closes in and winds up. Light or a parry ends any attack.

use std::sync::Arc;

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};
use rand::seq::IndexedRandom;

use super::prey::{Ambush, Night};
use super::{Flight, Limbs, Parts};
use crate::content::tuning;
use crate::sim::body::Body;
use crate::sim::clock::during;
use crate::sim::crowd::{Crowd, Lively};
use crate::sim::game::Dice;
use crate::sim::moment::Moment;
use crate::sim::quarry::Quarry;
use crate::sim::stage::Stage;
use crate::sim::tidings::Tidings;
use crate::sim::{Event, Omen, STEP};

/// How far it backs off after a strike or a burn.
const RETREAT: f32 = 5.5;
/// The distance from which it creeps up on its prey, so that its shadow can be seen to walk.
const CREEP: f32 = 4.5;
/// The dread of watching it go after somebody else.
const WITNESSED: f32 = 0.4;
/// Beyond this it is no threat, and its recoil is not heard.
const OUT_OF_REACH: f32 = 7.0;
/// How far from its lair it drifts while it has nobody to stalk.
const DRIFT: f32 = 4.0;
/// How long dread takes to fill, and to drain.
const DREAD_SECONDS: (f32, f32) = (1.2, 2.5);
/// The radius of its body while it is abroad.
const GIRTH: f32 = 0.3;

/// One Hollow.
#[derive(Clone, Debug)]
pub struct Hollow {
    /// How near it is to striking the player, 0 to 1.
    pub dread: f32,
    /// The guard whom it is after.
    pub(super) victim: Option<Entity>,
    /// The numbers of its kind.
    pub(super) tuning: Arc<tuning::Hollow>,
    lair: Vec2,
    /// How far from there it hunts.
    range: f32,
    /// Where it drifts to.
    goal: Vec2,
    stalk: Option<Stalk>,
    flight: Flight,
    /// The seconds for which it still backs off, and for which it still feeds.
    shy: f32,
    feeding: f32,
    /// The seconds for which a player in the dark has been far out of its reach.
    lost: f32,
    /// The way round that it circles, 1 or -1.
    side: f32,
}

/// Its pursuit of the player. All are seconds.
#[derive(Clone, Copy, Debug, Default)]
struct Stalk {
    /// Since it announced itself.
    age: f32,
    /// For which the ember has thrown its shadow since it last struck or shied.
    betrayed: f32,
    /// For which the player has kept to lasting light.
    balked: f32,
    /// Since it last whispered.
    silent: f32,
}

impl Hollow {
    /// One that hunts within `range` of `lair`.
    pub fn new(tuning: Arc<tuning::Hollow>, lair: Vec2, range: f32) -> Self {
        Self {
            tuning,
            dread: 0.0,
            victim: None,
            lair,
            range,
            goal: lair,
            stalk: None,
            flight: Flight::default(),
            shy: 0.0,
            feeding: 0.0,
            lost: 0.0,
            side: 1.0,
        }
    }

    /// Whether `point` is in its haunt. Once it stalks, it follows a little beyond.
    pub(super) fn haunts(&self, point: Vec3) -> bool {
        point.xy().distance(self.lair) < self.range + if self.stalk.is_some() { DRIFT } else { 0.0 }
    }

    /// Whether `point` is too far outside its haunt to lie on a way round.
    pub(super) fn strays(&self, point: Vec2) -> bool {
        point.distance(self.lair) > self.range + self.tuning.heard_from
    }

    /// Whether it has been kept so long from a player in the dark that it will find another way.
    pub(super) fn stranded(&self) -> bool {
        self.lost > self.tuning.patience
    }

    /// Begins, keeps up or ends its pursuit of the player, and returns the sign that it gives.
    fn attend(&mut self, night: &Night, at: Vec3, tuning: &tuning::Hollow) -> Option<Omen> {
        let Some(player) = night.player else {
            return self.stalk.take().map(|_| Omen::Departure);
        };
        let Some(stalk) = &mut self.stalk else {
            let come = !night.sheltered && player.at.distance(at) < tuning.heard_from;
            self.stalk = come.then(Stalk::default);
            return come.then_some(Omen::Arrival);
        };
        let count = |seconds: f32, going: bool| f32::from(going) * (seconds + STEP);
        stalk.age += STEP;
        stalk.silent += STEP;
        stalk.balked = count(stalk.balked, night.sheltered);
        stalk.betrayed = count(
            stalk.betrayed,
            night.betrayed && !night.lit && self.shy <= 0.0,
        );
        let (quickest, slowest) = tuning.whisper_seconds;
        if stalk.balked > tuning.patience {
            self.stalk = None;
            Some(Omen::Departure)
        } else if stalk.silent > slowest.lerp(quickest, self.dread) {
            stalk.silent = 0.0;
            Some(Omen::Whisper)
        } else {
            None
        }
    }

    /// Whether the player has had all the warning that is due.
    fn may_strike(&self, tuning: &tuning::Hollow) -> bool {
        let warned = |it: Stalk| it.age > tuning.warning && it.betrayed > tuning.shadow_warning;
        self.stalk.is_some_and(warned)
    }

    /// Chooses its target and moves.
    fn hunt(&mut self, night: &Night, limbs: &mut Limbs, stage: &Stage, dice: &mut Dice) {
        let (tuning, fighter) = (&*self.tuning.clone(), limbs.attack.fighter);
        if limbs.attack.busy() {
            // It keeps to the target at which it wound up, unless light has saved them.
            let target = if self.victim.is_some() {
                night.guard
            } else {
                night.player.filter(|_| !night.lit)
            };
            limbs.attack.target =
                target.filter(|it| Some(it.entity) == limbs.attack.target.map(|it| it.entity));
            match (limbs.attack.due(), self.victim) {
                (Some(_), _) if limbs.attack.target.is_none() => limbs.attack.abandon(),
                (Some(_), _) => {}
                (None, Some(_)) => self.feeding = tuning.feed_seconds,
                (None, None) => self.shy = tuning.shy_seconds,
            }
            return limbs.journey.abandon();
        }
        // Whatever runs in the dark draws it, even from a meal.
        let tuning::Player { walk, run, .. } = &stage.tuning.player;
        let runs = |it: Quarry| it.velocity.length() > walk.speed.midpoint(run.speed);
        let drawn = !night.lit && night.player.is_some_and(runs);
        if drawn {
            self.feeding = 0.0;
        }
        let (here, idle) = (limbs.body.at.xy(), self.shy > 0.0 || self.feeding > 0.0);
        let guard = night.guard.filter(|_| !idle && !drawn);
        self.victim = guard.map(|guard| guard.entity);
        limbs.attack.target = guard.or(night.player);
        limbs.attack.willing = guard.is_some() || !idle && self.may_strike(tuning);
        let player = night
            .player
            .filter(|_| self.stalk.is_some() || !night.sheltered);
        let Some(prey) = guard.or(player).filter(|_| self.feeding <= 0.0) else {
            return self.drift(night, limbs, stage, dice);
        };
        if limbs.attack.willing {
            limbs.close_on(prey.at.xy(), &night.glare);
        }
        let way = prey.at.xy() - here;
        let (apart, toward) = (way.length(), way.normalize_or(Vec2::X));
        let (way, speed) = if self.shy > 0.0 {
            (-toward, f32::from(apart < RETREAT) * fighter.run)
        } else if limbs.attack.willing || apart > tuning.circle + 0.4 || !night.betrayed {
            // It keeps pace with a runner, and slows as it comes up on somebody who stands still.
            let creeping = fighter.walk + prey.velocity.length() + 2.0 * (apart - CREEP).max(0.0);
            let pouncing = limbs.attack.willing && guard.is_none();
            let speed = if pouncing {
                fighter.run
            } else {
                creeping.min(fighter.run)
            };
            (limbs.way_to(prey.at.xy(), stage).unwrap_or(toward), speed)
        } else {
            let round = toward.perp() * self.side + toward * (apart - tuning.circle) * 2.0;
            (round.normalize(), fighter.walk)
        };
        limbs.go(way, speed, &night.glare, &mut self.side);
    }

    fn drift(&mut self, night: &Night, limbs: &mut Limbs, stage: &Stage, dice: &mut Dice) {
        if stage.clock.every(8 * STEP.recip() as u32, 0) {
            self.goal = stage.somewhere_near(self.lair, DRIFT.min(self.range), dice);
        }
        match limbs
            .way_to(self.goal, stage)
            .filter(|_| self.feeding <= 0.0)
        {
            Some(way) => limbs.go(way, limbs.attack.fighter.walk, &night.glare, &mut self.side),
            None => limbs.body.wish = Vec2::ZERO,
        }
    }

    /// Moves its dread toward what its nearness and its wind-up call for.
    fn loom(&mut self, night: &Night, limbs: &Limbs, tuning: &tuning::Hollow) {
        let stalked = night.player.filter(|_| self.stalk.is_some());
        let wanted = stalked.map_or(0.0, |player| {
            let near = 1.0 - (player.at.distance(limbs.body.at) / tuning.heard_from).min(1.0);
            match limbs.attack.due().is_some() && self.victim.is_none() {
                true => 1.0,
                false => (0.2 + 0.65 * near * near) * if night.lit { 0.6 } else { 1.0 },
            }
        });
        let wanted = wanted.max(f32::from(self.victim.is_some()) * WITNESSED);
        self.dread += (wanted - self.dread).clamp(-STEP / DREAD_SECONDS.1, STEP / DREAD_SECONDS.0);
    }
}

/// Has each Hollow come and go with the night, and hunt.
pub fn haunt(
    world: &mut World,
    stage: &Stage,
    crowd: &Crowd,
    quarry: Option<&Quarry>,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) {
    let now = Moment::now(world, stage, crowd);
    let abroad = |hollow: &Hollow| during(hollow.tuning.hours, stage.clock.hour(1.0));
    let mut hollows = world.query::<(Entity, &Hollow, &Body)>().with::<&Lively>();
    let stalked = hollows.iter().any(|(_, hollow, _)| hollow.stalk.is_some());
    let nights = hollows.iter().map(|(it, hollow, body)| {
        (
            it,
            Night::perceive(now, hollow, body.at, quarry.filter(|_| abroad(hollow))),
        )
    });
    let nights: Vec<_> = nights.collect();
    drop(hollows);
    for (entity, night) in nights {
        let parts = world.query_one_mut::<(&mut Hollow, Parts)>(entity);
        let (hollow, parts) = parts.expect("it is a Hollow");
        let mut limbs = Limbs::new(parts);
        let (at, abroad, tuning) = (limbs.body.at, abroad(hollow), &*hollow.tuning.clone());
        (limbs.puppet.absent, limbs.puppet.gesture) = (!abroad, None);
        limbs.body.girth = f32::from(abroad) * GIRTH;
        hollow.shy -= STEP;
        hollow.feeding -= STEP;
        let apart = night
            .player
            .map_or(f32::MAX, |player| player.at.distance(at));
        let free = hollow.victim.is_none() && hollow.feeding <= 0.0 && night.player.is_some();
        // Behind a shut gate its patience begins again, so that it seldom searches in vain.
        let kept_off = free && !night.lit && !matches!(night.ambush, Some(Ambush::Barred));
        hollow.lost = f32::from(kept_off && apart > OUT_OF_REACH) * (hollow.lost + STEP);
        let mut omen = hollow.attend(&night, at, tuning);
        if !abroad {
            hollow.victim = None;
            limbs.attack.abandon();
            limbs.body.put(hollow.lair, Vec2::Y, &stage.level.land);
        } else if let Some(Ambush::At(place)) = night.ambush {
            // It will announce itself afresh, so the player loses no warning.
            limbs.body.put(place, Vec2::Y, &stage.level.land);
            limbs.journey.abandon();
            (hollow.stalk, hollow.lost) = (None, 0.0);
        } else if hollow.flight.flee(&mut limbs, &night.glare, stage) {
            omen = omen.or((hollow.shy <= 0.0 && apart < OUT_OF_REACH).then_some(Omen::Recoil));
            (hollow.shy, hollow.feeding, hollow.victim) = (tuning.shy_seconds, 0.0, None);
        } else {
            let had_none = hollow.victim.is_none();
            hollow.hunt(&night, &mut limbs, stage, dice);
            omen = omen.or((had_none && hollow.victim.is_some()).then_some(Omen::Whisper));
        }
        hollow.loom(&night, &limbs, tuning);
        events.extend(omen.map(|omen| Event::Hollow(at, omen)));
        if omen == Some(Omen::Arrival)
            && !stalked
            && let Some(line) = stage.tuning.news.hollow.choose(dice)
            && let Ok(tidings) = world.query_one_mut::<&mut Tidings>(stage.cast.player)
        {
            tidings.mention(line);
        }
    }
}
