//! The player: bearing, footsteps, health, and what others can perceive of it.

mod deeds;
mod finds;
mod lantern;
mod rest;

use glam::{Vec2, Vec3Swizzles};
use hecs::{Entity, World};

pub use deeds::Target;
pub use finds::{Pack, gather};
pub use lantern::Lantern;

use super::body::Body;
use super::puppet::Puppet;
use super::quarry::Quarry;
use super::stage::Stage;
use super::{Event, Gait, Input, Noise, Outcome, STEP, Sound};
use crate::content::Ground;
use crate::content::tuning::{self, Pace};

/// How long a hit shows in the player's bearing.
const FLINCH_SECONDS: f32 = 0.3;
/// How long anybody takes to fall.
pub const FALL_SECONDS: f32 = 0.9;
/// A drop from higher than this ends in a noise.
const LONG_DROP: f32 = 1.6;

/// The one whom the input moves.
#[derive(Clone, Debug)]
pub struct Player {
    /// The hits that it can still take.
    pub health: u32,
    /// The seconds since the last of them.
    pub since_hit: f32,
    /// The seconds since it raised its blade.
    pub since_parry: f32,
    /// The seconds since the blade last flashed.
    pub since_flash: f32,
    /// The height of its head above its feet.
    pub head: f32,
    /// How lit it is, by the light function.
    pub exposure: f32,
    /// Whether it crouches in tall grass with the lantern shuttered.
    pub hidden: bool,
    /// During a rest, the hour at which it sat down.
    pub resting_since: Option<f32>,
    /// The campfire that last made a checkpoint, until the player has left it.
    pub camp: Option<Entity>,
    gait: Gait,
    task: Option<Task>,
}

/// Something that the player stands still to do.
#[derive(Clone, Copy, Debug)]
struct Task {
    clip: &'static str,
    seconds: f32,
    spent: f32,
    toward: Option<Vec2>,
}

impl Player {
    /// Unhurt and upright.
    pub fn new(tuning: &tuning::Player) -> Self {
        Self {
            health: tuning.health,
            since_hit: f32::MAX,
            since_parry: f32::MAX,
            since_flash: f32::MAX,
            head: tuning.head,
            exposure: 0.0,
            hidden: false,
            resting_since: None,
            camp: None,
            gait: Gait::Walk,
            task: None,
        }
    }

    /// What others can perceive of it.
    pub fn quarry(&self, body: &Body, stage: &Stage) -> Quarry {
        let tuning = &stage.tuning.player;
        Quarry {
            exposure: self.exposure,
            showing: match body.moving() {
                true => self.pace(tuning).showing,
                false => tuning.still_showing,
            },
            hidden: self.hidden,
            ..Quarry::new(stage.cast.player, body, self.head)
        }
    }

    /// Whether its hands are free for a deed.
    pub fn free(&self, body: &Body) -> bool {
        self.task.is_none() && self.resting_since.is_none() && !body.climbing()
    }

    /// How the run ends, if it does now.
    pub fn outcome(&self, body: &Body, stage: &Stage) -> Option<Outcome> {
        let (exit, cast) = (stage.exit(), &stage.cast);
        let there = exit.xy().distance(body.at.xy()) < cast.exit_reach
            && (exit.z - body.at.z).abs() < 0.6
            && !stage.gates.between(body.at.xy(), exit.xy());
        match self.health {
            0 => Some(Outcome::Caught),
            _ => there.then_some(Outcome::Escaped),
        }
    }

    /// Stands still for `seconds` to play `clip`, turned `toward` a point.
    fn begin(&mut self, clip: &'static str, seconds: f32, toward: Option<Vec2>) {
        self.task = Some(Task {
            clip,
            seconds,
            spent: 0.0,
            toward,
        });
    }

    fn pace(&self, tuning: &tuning::Player) -> Pace {
        match self.gait {
            Gait::Sneak => tuning.sneak,
            Gait::Walk => tuning.walk,
            Gait::Run => tuning.run,
        }
    }
}

/// Turns `input` into the player's wish and bearing.
pub fn obey(world: &mut World, stage: &Stage, input: &Input) {
    let tuning = &stage.tuning.player;
    let players = world.query_mut::<(&mut Player, &Lantern, &mut Body, &mut Puppet)>();
    for (player, lantern, body, puppet) in players {
        (player.gait, puppet.gait) = (input.gait, input.gait);
        player.since_hit += STEP;
        player.since_parry += STEP;
        player.since_flash += STEP;
        player.task.take_if(|task| {
            task.spent += STEP;
            task.spent > task.seconds
        });
        let resting = player.resting_since.is_some();
        let speed = f32::from(player.task.is_none() && !resting) * player.pace(tuning).speed;
        (body.wish, body.look) = (input.way() * speed, None);
        if let Some(toward) = player.task.and_then(|task| task.toward) {
            body.face(toward);
        }

        let crouched = input.gait == Gait::Sneak && !body.wading && !body.climbing();
        let grass = stage.level.land.ground_under(body.at.xy()) == Ground::Tall;
        player.hidden = crouched && grass && !lantern.shining();
        (player.head, puppet.resting) = match (resting, crouched) {
            (true, _) => (tuning.crouched_head, "rest"),
            (_, true) => (tuning.crouched_head, "crouch"),
            _ => (tuning.head, "idle"),
        };
        puppet.gesture = match player.health {
            0 => Some(("fall", FALL_SECONDS)),
            _ if player.since_hit < FLINCH_SECONDS => Some(("flinch", FLINCH_SECONDS)),
            _ => player.task.map(|task| (task.clip, task.seconds)),
        };
    }
}

/// Makes the noise of the player's feet.
pub fn tread(world: &mut World, stage: &Stage, events: &mut Vec<Event>) {
    let tuning = &stage.tuning.player;
    for (player, body) in world.query_mut::<(&Player, &Body)>() {
        let (noise, at) = (
            player.pace(tuning).noise,
            stage.terrain().surface(body.at.xy()),
        );
        events.extend(body.began_climb().then_some(Event::Climbed(body.at)));
        if body.landed > LONG_DROP {
            events.push(Noise::event(
                Sound::Landing,
                at,
                tuning.landing_noise.max(noise),
            ));
            events.push(Event::Landed(at, stage.level.land.ground_under(at.xy())));
        } else if body.footfall && body.wading {
            events.push(Noise::event(Sound::Splash, at, noise * tuning.splash));
        } else if body.footfall {
            events.push(Noise::event(Sound::Step, at, noise));
        }
    }
}
