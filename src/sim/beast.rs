//! The bear: asleep by day, and by night a danger to whoever it hears.

use glam::{Vec2, Vec3Swizzles};
use hecs::World;
use rand::RngExt;

use super::body::Body;
use super::combat::Attack;
use super::crowd::Lively;
use super::game::Dice;
use super::hud::Speech;
use super::journey::Journey;
use super::noise::Ears;
use super::player::Quarry;
use super::puppet::Puppet;
use super::stage::Stage;
use super::{Event, Growl, STEP, Sound};
use crate::content::tuning::Bear;

/// A beast, and what it is doing.
#[derive(Clone, Debug)]
pub struct Beast {
    lair: Vec2,
    /// Where it is going.
    goal: Vec2,
    /// The seconds for which it will stay there.
    rest: f32,
    /// The seconds for which it will still hunt.
    temper: f32,
}

impl Beast {
    /// One that keeps near `lair`.
    pub fn new(lair: Vec2) -> Self {
        Self {
            lair,
            goal: lair,
            rest: 0.0,
            temper: 0.0,
        }
    }

    /// Whether it is after the player.
    pub fn hunting(&self) -> bool {
        self.temper > 0.0
    }
}

/// Whether a bear is up at `hour`.
pub fn awake(bear: &Bear, hour: f32) -> bool {
    let (rises, lies_down) = bear.awake;
    (hour - rises).rem_euclid(24.0) < (lies_down - rises).rem_euclid(24.0)
}

/// Rouses each waking beast that hears the player close by, and keeps it on the scent.
pub fn listen(
    world: &mut World,
    stage: &Stage,
    hour: f32,
    quarry: Option<&Quarry>,
    events: &mut Vec<Event>,
) {
    let bear = &stage.tuning.bear;
    let beasts = world.query_mut::<(&mut Beast, &Body, &mut Ears, &mut Speech)>();
    for (beast, body, ears, speech) in beasts.with::<&Lively>() {
        beast.temper -= STEP;
        let heard = ears.heard.take().filter(|heard| {
            heard.distance < bear.hearing_limit && !matches!(heard.noise.sound, Sound::Shout(_))
        });
        let smelt = quarry.filter(|it| beast.hunting() && it.at.distance(body.at) < bear.scent);
        let trace = smelt.map(|it| it.at).or(heard.map(|heard| heard.noise.at));
        if let Some(trace) = trace.filter(|_| awake(bear, hour)) {
            if !beast.hunting() {
                speech.say(&bear.growl, stage);
                events.push(Event::Bear(body.at, Growl::Roar));
            }
            (beast.goal, beast.temper) = (trace.xy(), bear.temper_seconds);
        }
    }
}

/// Sends each beast after the player, on an amble, or to its lair to sleep.
pub fn roam(world: &mut World, stage: &Stage, hour: f32, dice: &mut Dice) {
    let bear = &stage.tuning.bear;
    let awake = awake(bear, hour);
    let beasts = world.query_mut::<(
        &mut Beast,
        &mut Body,
        &mut Journey,
        &mut Attack,
        &mut Puppet,
    )>();
    for (beast, body, journey, attack, puppet) in beasts.with::<&Lively>() {
        attack.willing = beast.hunting();
        if !awake && !beast.hunting() {
            beast.goal = beast.lair;
        }
        let (gait, speed) = match beast.hunting() {
            true => ("run", bear.fighter.run),
            false => ("walk", bear.fighter.walk),
        };
        puppet.gait = gait;
        puppet.resting = "idle";
        if attack.busy() {
            journey.abandon();
        } else if let Some(direction) = journey.toward(beast.goal, body, stage) {
            body.stride(direction, speed);
        } else if beast.hunting() {
            body.face(beast.goal);
        } else if awake {
            body.wish = Vec2::ZERO;
            beast.rest -= STEP;
            if beast.rest < 0.0 {
                beast.goal = stage.somewhere_near(beast.lair, bear.roaming, dice);
                beast.rest = dice.random_range(bear.rest_seconds.0..=bear.rest_seconds.1);
            }
        } else {
            body.wish = Vec2::ZERO;
            puppet.resting = "sleep";
        }
    }
}
