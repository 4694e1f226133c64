//! The player: input, footsteps, health, and what guards can see of it.

use glam::{Vec3, Vec3Swizzles};
use hecs::World;

use super::body::Body;
use super::puppet::Puppet;
use super::stage::Stage;
use super::{Event, Gait, Input, Noise, Outcome, STEP, Sound};
use crate::content::tuning::{self, Pace};

/// The height of the chest, as a share of the head's.
const CHEST: f32 = 0.65;
/// How long a hit shows in the player's bearing.
const FLINCH_SECONDS: f32 = 0.3;
/// How long the player takes to fall.
const FALL_SECONDS: f32 = 0.9;

/// The one whom the input moves.
#[derive(Clone, Debug)]
pub struct Player {
    /// The hits that it can still take.
    pub health: u32,
    /// The seconds since the last of them.
    pub since_hit: f32,
    /// The height of its head above its feet.
    pub head: f32,
    /// How lit it is, by the light function.
    pub exposure: f32,
    gait: Gait,
    /// The ground covered since the last footfall.
    stepped: f32,
}

/// The player, as other creatures can perceive it.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    /// The point between its feet.
    pub at: Vec3,
    /// The point that a guard must see.
    pub chest: Vec3,
    /// How lit it is.
    pub exposure: f32,
    /// How fast its motion draws the eye.
    pub showing: f32,
}

impl Player {
    /// Unhurt and upright.
    pub fn new(tuning: &tuning::Player) -> Self {
        Self {
            health: tuning.health,
            since_hit: f32::MAX,
            head: tuning.head,
            exposure: 0.0,
            gait: Gait::Walk,
            stepped: 0.0,
        }
    }

    /// The height of its chest above its feet.
    pub fn chest(&self) -> f32 {
        self.head * CHEST
    }

    /// What others can perceive of it.
    pub fn quarry(&self, body: &Body, tuning: &tuning::Player) -> Quarry {
        Quarry {
            at: body.at,
            chest: body.at + Vec3::Z * self.chest(),
            exposure: self.exposure,
            showing: match body.moving() {
                true => self.pace(tuning).showing,
                false => tuning.still_showing,
            },
        }
    }

    /// How the run ends, if it does now.
    pub fn outcome(&self, body: &Body, stage: &Stage) -> Option<Outcome> {
        let to_exit = stage.exit - body.at;
        let there = to_exit.xy().length() < stage.tuning.player.exit_reach && to_exit.z.abs() < 0.6;
        match self.health {
            0 => Some(Outcome::Caught),
            _ => there.then_some(Outcome::Escaped),
        }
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
    for (player, body, puppet) in world.query_mut::<(&mut Player, &mut Body, &mut Puppet)>() {
        player.gait = input.gait;
        player.since_hit += STEP;
        let direction = Some(input.direction.clamp_length_max(1.0)).filter(|way| way.is_finite());
        body.wish = direction.unwrap_or_default() * player.pace(tuning).speed;

        let crouched = input.gait == Gait::Sneak && !body.wading && !body.climbing();
        player.head = match crouched {
            true => tuning.crouched_head,
            false => tuning.head,
        };
        puppet.resting = if crouched { "crouch" } else { "idle" };
        puppet.gait = match input.gait {
            Gait::Sneak => "sneak",
            Gait::Walk => "walk",
            Gait::Run => "run",
        };
        puppet.gesture = match player.health {
            0 => Some(("fall", FALL_SECONDS)),
            _ => (player.since_hit < FLINCH_SECONDS).then_some(("flinch", FLINCH_SECONDS)),
        };
    }
}

/// Makes the noise of the player's feet.
pub fn tread(world: &mut World, stage: &Stage, events: &mut Vec<Event>) {
    let tuning = &stage.tuning.player;
    for (player, body) in world.query_mut::<(&mut Player, &Body)>() {
        let noise = player.pace(tuning).noise;
        if body.moving() {
            player.stepped += body.speed() * STEP;
        }
        let (sound, range) = if body.landed > 1.6 {
            (Sound::Landing, tuning.landing_noise.max(noise))
        } else if player.stepped < tuning.step_length {
            continue;
        } else if body.wading {
            (Sound::Splash, noise * tuning.splash)
        } else {
            (Sound::Step, noise)
        };
        player.stepped = 0.0;
        let at = stage.terrain().surface(body.at.xy());
        events.push(Event::Noise(Noise { sound, at, range }));
    }
}

/// Takes health for a strike that landed in this step, unless the last was a moment ago.
pub fn suffer(world: &mut World, stage: &Stage, events: &[Event]) {
    let landed = |event: &Event| matches!(event, Event::Hurt(_));
    for player in world.query_mut::<&mut Player>() {
        if events.iter().any(landed) && player.since_hit > stage.tuning.player.grace_seconds {
            player.health = player.health.saturating_sub(1);
            player.since_hit = 0.0;
        }
    }
}
