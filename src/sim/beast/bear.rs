//! The bear: asleep by day, by night a danger to whoever it hears or smells, and afraid of fire.

use std::sync::Arc;

use glam::{FloatExt, Vec2, Vec3Swizzles};
use hecs::{Entity, World};
use rand::RngExt;

use super::{Flight, Glare, Limbs, Parts};
use crate::content::tuning;
use crate::light::{Kind, Light};
use crate::sim::body::Body;
use crate::sim::clock::during;
use crate::sim::crowd::{Crowd, Lively};
use crate::sim::game::Dice;
use crate::sim::moment::Moment;
use crate::sim::noise::{Ears, Heard};
use crate::sim::quarry::Quarry;
use crate::sim::speech::Speech;
use crate::sim::stage::Stage;
use crate::sim::{Event, Growl, Noise, STEP, Sound, Who};

/// The steps from one snore to the next.
const SNORE_STEPS: u32 = 260;
/// The steps from one noise of its hunt to the next.
const DIN_STEPS: u32 = 30;
/// How long after shying from a flame it does so silently.
const COWED_SECONDS: f32 = 3.0;

/// A bear, and what it is doing.
#[derive(Clone, Debug)]
pub struct Bear {
    /// The numbers of its kind.
    tuning: Arc<tuning::Bear>,
    lair: Vec2,
    /// How far from there it ambles.
    range: f32,
    /// Where it is going.
    goal: Vec2,
    /// The seconds for which it will stay there.
    rest: f32,
    /// The seconds for which it will still hunt.
    temper: f32,
    /// The seconds for which it still stands roaring.
    roar: f32,
    /// Grows with a scent or a noise in its sleep. At 1 it hunts.
    unease: f32,
    /// Whether it is hurrying to where a stone fell.
    lured: bool,
    flight: Flight,
    /// The seconds for which it would still shy from a flame in silence.
    cowed: f32,
    /// The way round that it skirts a fire, 1 or -1.
    side: f32,
}

impl Bear {
    /// One that keeps within `range` of `lair`.
    pub fn new(tuning: Arc<tuning::Bear>, lair: Vec2, range: f32) -> Self {
        Self {
            tuning,
            lair,
            range,
            goal: lair,
            rest: 0.0,
            temper: 0.0,
            roar: 0.0,
            unease: 0.0,
            lured: false,
            flight: Flight::default(),
            cowed: 0.0,
            side: 1.0,
        }
    }

    /// Whether it is after the player.
    pub fn hunting(&self) -> bool {
        self.temper > 0.0
    }

    /// How near it is to hunting, 0 to 1.
    pub fn wariness(&self) -> f32 {
        if self.hunting() { 1.0 } else { self.unease }
    }

    /// Takes in a noise and the place of a scent, and returns the sound that it makes.
    fn sense(
        &mut self,
        heard: Option<Heard>,
        scent: Option<Vec2>,
        up: bool,
        tuning: &tuning::Bear,
    ) -> Option<Growl> {
        let (before, hunted) = (self.unease, self.hunting());
        let heard = heard.filter(|heard| match heard.noise.sound {
            Sound::Shout(_) | Sound::Roar => false,
            _ if !up => heard.distance < heard.noise.range * tuning.sleeping_hearing,
            Sound::Stone => true,
            _ => heard.distance < tuning.hearing_limit,
        });
        self.temper -= STEP;
        self.unease -= STEP / tuning.settle_seconds;
        match (scent.filter(|_| up), heard.map(|heard| heard.noise)) {
            (_, Some(noise)) if !up => {
                self.unease += tuning.stirring;
                self.goal = if self.unease >= 1.0 {
                    noise.at.xy()
                } else {
                    self.goal
                };
            }
            (scent, Some(noise)) if noise.sound == Sound::Stone && !(hunted && scent.is_some()) => {
                (self.goal, self.lured, self.rest) = (noise.at.xy(), true, tuning.lure_seconds);
                (self.temper, self.unease) = (0.0, 0.0);
                return Some(Growl::Sniff);
            }
            (scent, Some(noise)) => {
                (self.goal, self.unease) = (scent.unwrap_or(noise.at.xy()), 1.0)
            }
            (Some(scent), None) if !self.lured => {
                let gain = if hunted {
                    1.0
                } else {
                    STEP / tuning.scent_seconds
                };
                (self.goal, self.unease) = (scent, before + gain);
            }
            _ => {}
        }
        self.unease = self.unease.clamp(0.0, 1.0);
        if self.unease < 1.0 {
            return (before == 0.0 && self.unease > 0.0).then_some(Growl::Sniff);
        }
        (self.temper, self.lured) = (tuning.temper_seconds, false);
        (!hunted).then(|| {
            self.roar = tuning.roar_seconds;
            Growl::Roar
        })
    }

    /// Goes after the player, on an amble, or to its lair to sleep.
    fn roam(&mut self, limbs: &mut Limbs, glare: &Glare, up: bool, stage: &Stage, dice: &mut Dice) {
        let (fighter, (shortest, longest)) = (limbs.attack.fighter, self.tuning.rest_seconds);
        let speed = if self.hunting() || self.lured {
            fighter.run
        } else {
            fighter.walk
        };
        if !up {
            self.goal = self.lair;
        }
        self.roar -= STEP;
        if limbs.attack.busy() || self.roar > 0.0 {
            limbs.journey.abandon();
            return limbs.body.face(self.goal);
        }
        if self.hunting() {
            limbs.close_on(self.goal, glare);
        }
        // A goal in the firelight is never reached, so the pause runs out on the way there too.
        let way = limbs.way_to(self.goal, stage);
        self.rest -= STEP * if way.is_some() { 0.25 } else { 1.0 };
        match way {
            Some(way) => limbs.go(way, speed, glare, &mut self.side),
            None if up => {
                self.lured = false;
                limbs.body.face(self.goal);
            }
            None => (limbs.body.wish, limbs.puppet.resting) = (Vec2::ZERO, "sleep"),
        }
        if up && self.rest < 0.0 && self.wariness() == 0.0 {
            self.goal = stage.somewhere_near(self.lair, self.range, dice);
            (self.rest, self.lured) = (shortest.lerp(longest, dice.random()), false);
        }
    }
}

/// Has each bear listen, sniff, and act on it.
pub fn prowl(
    world: &mut World,
    stage: &Stage,
    crowd: &Crowd,
    quarry: Option<&Quarry>,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) {
    let is_fire = |light: &Light| matches!(light.kind, Kind::Fire { .. });
    let glare = |bear: &Bear, at| {
        Glare::around(
            Moment::now(world, stage, crowd),
            at,
            bear.tuning.feared_light,
            is_fire,
        )
    };
    let mut bears = world.query::<(Entity, &Bear, &Body)>().with::<&Lively>();
    let glares: Vec<_> = bears
        .iter()
        .map(|(it, bear, body)| (it, glare(bear, body.at)))
        .collect();
    drop(bears);
    for (entity, glare) in glares {
        let parts = world.query_one_mut::<(&mut Bear, Parts, &mut Ears, &mut Speech)>(entity);
        let (bear, parts, ears, speech) = parts.expect("it is a bear");
        let mut limbs = Limbs::new(parts);
        let tuning = &*bear.tuning.clone();
        let night = during(tuning.awake, stage.clock.hour(1.0));
        let (at, up) = (limbs.body.at, night || bear.hunting());
        let smelt = quarry.filter(|it| !it.wading && it.at.distance(at) < tuning.scent);
        let smelt = smelt
            .map(|it| it.at.xy())
            .filter(|&it| !stage.gates.between(at.xy(), it));
        let mut growl = bear.sense(ears.heard.take(), smelt, up, tuning);
        (limbs.attack.target, limbs.attack.willing) =
            (quarry.copied(), bear.hunting() && bear.roar <= 0.0);
        (limbs.puppet.resting, limbs.puppet.gesture) = ("idle", None);
        bear.cowed -= STEP;
        let up = night || bear.hunting();
        if up && bear.flight.flee(&mut limbs, &glare, stage) {
            growl = (bear.cowed < 0.0).then_some(Growl::Cower).or(growl);
            bear.cowed = COWED_SECONDS;
        } else {
            bear.roam(&mut limbs, &glare, up, stage, dice);
        }
        if bear.hunting() && stage.clock.every(DIN_STEPS, entity.id()) {
            events.push(Noise::event(Sound::Roar, at, tuning.din));
        }
        if let Some(growl) = growl {
            let line = match growl {
                Growl::Sniff => &tuning.sniff,
                Growl::Roar => &tuning.growl,
                Growl::Cower => &tuning.whine,
            };
            speech.say(line, stage);
            events.push(Event::Bear(at, growl));
        } else if limbs.puppet.resting == "sleep" && stage.clock.every(SNORE_STEPS, entity.id()) {
            events.push(Event::Snored(at, Who::Bear));
        }
    }
}
