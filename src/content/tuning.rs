//! The numbers behind the rules, read from `assets/tuning.ron`.
//!
//! Distances are in tiles, times in seconds and angles in degrees.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use glam::Vec3;
use serde::Deserialize;

/// Everything that a designer would tune.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How every creature moves.
    pub movement: Movement,
    /// The player.
    pub player: Player,
    /// What guards see and hear.
    pub senses: Senses,
    /// What guards do about it.
    pub guards: Guards,
    /// The bear.
    pub bear: Bear,
    /// Fires and lamps.
    pub lights: Lights,
    /// The rigs from which a tree with no kind gets one.
    pub trees: Vec<String>,
    /// The radius that each solid rig blocks, at scale 1.
    pub footprints: BTreeMap<String, f32>,
}

impl Tuning {
    /// The game's own tuning.
    pub fn embedded() -> &'static Arc<Self> {
        static TUNING: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../assets/tuning.ron"))
                .map(Arc::new)
                .unwrap_or_else(|error| panic!("assets/tuning.ron:{error}"))
        });
        &TUNING
    }
}

/// How every creature moves.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Movement {
    /// How fast speed changes, in tiles a second each second.
    pub acceleration: f32,
    /// How long it takes to climb one layer.
    pub climb_seconds: f32,
    /// The share of speed that is left in water.
    pub wading: f32,
    /// How fast a fall gathers speed.
    pub gravity: f32,
    /// Creatures further than this from the player, east-west or north-south, hold still.
    pub lively_range: f32,
}

/// One of the player's gaits.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// Tiles a second.
    pub speed: f32,
    /// How far each step is heard.
    pub noise: f32,
    /// Multiplies the rate at which a watching guard grows suspicious.
    pub showing: f32,
}

/// The player.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    /// Crouched and quiet.
    pub sneak: Pace,
    /// Upright.
    pub walk: Pace,
    /// Fast and loud.
    pub run: Pace,
    /// [`Pace::showing`] for a player who keeps still.
    pub still_showing: f32,
    /// The ground covered from one footfall to the next.
    pub step_length: f32,
    /// Multiplies the noise of a step in water.
    pub splash: f32,
    /// How far a landing from more than one layer up is heard.
    pub landing_noise: f32,
    /// The height of the head when upright.
    pub head: f32,
    /// The height of the head when sneaking.
    pub crouched_head: f32,
    /// Degrees a second.
    pub turn_rate: f32,
    /// The number of hits that ends a run.
    pub health: u32,
    /// How long after one hit the next cannot land.
    pub grace_seconds: f32,
    /// How near the exit is near enough.
    pub exit_reach: f32,
}

/// What guards see and hear.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Senses {
    /// How far they see, in the dark and in full light.
    pub range: (f32, f32),
    /// The exposure up to which it is dark, and from which it is full light.
    pub exposure: (f32, f32),
    /// The height of the eye.
    pub eye: f32,
    /// The width of the cone.
    pub field_of_view: f32,
    /// How long it takes to be sure of a lit, walking player at no distance.
    pub notice_seconds: f32,
    /// The share of that rate that is left at the limit of sight.
    pub at_limit: f32,
    /// The share of that rate that is left in the dark.
    pub in_dark: f32,
    /// How long full suspicion takes to drain.
    pub calm_seconds: f32,
    /// The distance that sound loses for each layer of a cliff that it goes up or down.
    pub muffling: f32,
    /// How far a shout is heard.
    pub shout: f32,
}

/// How guards behave.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guards {
    /// The suspicion at which a guard stops and stares.
    pub glimpse: f32,
    /// The suspicion at which a guard who has stared goes to look.
    pub doubt: f32,
    /// How long a guard stares after the last sight or sound.
    pub stare_seconds: f32,
    /// How long a guard stands to shout before giving chase: the player's head start.
    pub shout_seconds: f32,
    /// How long a chaser still knows where a player is who has gone out of sight.
    pub memory_seconds: f32,
    /// How long a guard looks round at the place investigated.
    pub inspect_seconds: f32,
    /// The shortest and longest search.
    pub search_seconds: (f32, f32),
    /// How far a search strays from where the player was lost.
    pub search_radius: f32,
    /// How long a searcher looks round at each place.
    pub search_pause: f32,
    /// The pause at each point of a route, unless the level gives one.
    pub wait_seconds: f32,
    /// How far to either side a guard at ease looks round. A wary one looks twice as far.
    pub look_angle: f32,
    /// How long it takes to look both ways at ease. A wary guard takes half as long.
    pub look_seconds: f32,
    /// Degrees a second, at ease and in a chase.
    pub turn_rate: (f32, f32),
    /// How long a line stays up.
    pub line_seconds: f32,
    /// Slow, with a long reach.
    pub axe: Fighter,
    /// Quick.
    pub swordsman: Fighter,
    /// Shoots instead of closing in.
    pub archer: Fighter,
    /// What they say.
    pub lines: Lines,
}

/// A creature's speeds and its attack.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fighter {
    /// Tiles a second at ease.
    pub walk: f32,
    /// Tiles a second in a chase.
    pub run: f32,
    /// Its attack.
    pub weapon: Weapon,
}

/// One kind of attack.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    /// The distance within which the wind-up starts.
    pub range: f32,
    /// The distance within which the strike lands.
    pub reach: f32,
    /// The warning that the player gets.
    pub windup: f32,
    /// How long the attacker stands still afterward.
    pub recovery: f32,
    /// The share of running speed that is kept through the wind-up.
    pub lunge: f32,
    /// Whether it needs sight of its target throughout, and can cross cliffs.
    #[serde(default)]
    pub missile: bool,
}

/// The lines from which a guard picks one on coming to each state of mind.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lines {
    /// On going back to work.
    pub patrolling: Vec<String>,
    /// On stopping to stare.
    pub noticing: Vec<String>,
    /// On going to look.
    pub investigating: Vec<String>,
    /// On being sure: the shout.
    pub chasing: Vec<String>,
    /// On hearing a shout.
    pub answering: Vec<String>,
    /// On losing the player.
    pub searching: Vec<String>,
}

/// The bear.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bear {
    /// Its size, against its rig's.
    pub scale: f32,
    /// The radius within which it shoulders others aside.
    pub girth: f32,
    /// The hours at which it wakes and lies down.
    pub awake: (f32, f32),
    /// How far from its spot it ambles.
    pub roaming: f32,
    /// The shortest and longest pause between ambles.
    pub rest_seconds: (f32, f32),
    /// Multiplies the distance at which it hears a step.
    pub hearing: f32,
    /// The distance beyond which it ignores any step.
    pub hearing_limit: f32,
    /// Once roused, it keeps track of even a silent player within this distance.
    pub scent: f32,
    /// How long it hunts after the last trace of the player.
    pub temper_seconds: f32,
    /// Degrees a second.
    pub turn_rate: f32,
    /// What it says when roused.
    pub growl: String,
    /// Its speeds and its attack.
    pub fighter: Fighter,
}

/// Fires and lamps.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    /// A campfire.
    pub campfire: Flame,
    /// The shuttered ember.
    pub ember: Flame,
    /// The glow of the waystone at the exit.
    pub exit: Flame,
    /// The colour of a lamp.
    pub lamp: Vec3,
    /// The height above a fire's ground from which it casts silhouettes.
    pub cast_from: f32,
}

/// One kind of steady light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flame {
    /// The light at its centre.
    pub colour: Vec3,
    /// The distance at which it has faded to nothing.
    pub radius: f32,
    /// Its height above the ground.
    pub height: f32,
    /// The radius of the flame.
    pub size: f32,
    /// The share of its brightness that comes and goes.
    pub flicker: f32,
}
