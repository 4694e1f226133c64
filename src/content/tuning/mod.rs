//! The numbers behind the rules, read from `assets/tuning.ron`.
//!
//! Distances are in tiles, times in seconds and angles in degrees.

mod beasts;
mod difficulty;
mod guards;
mod lights;
mod player;

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::Creature;
pub use beasts::{Bear, Hollow};
pub use difficulty::{Difficulty, Handicap};
pub use guards::{Fighter, Guards, Lines, Senses, Weapon};
pub use lights::{Flame, Lights};
pub use player::{Camps, Lantern, Pace, Parry, Player, Stones};

/// Everything that a designer would tune.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How every creature moves.
    pub movement: Movement,
    /// The player.
    pub player: Player,
    /// The ember, while its lantern is open.
    pub lantern: Lantern,
    /// Thrown stones.
    pub stones: Stones,
    /// The player's blade.
    pub parry: Parry,
    /// Resting at a campfire.
    pub camps: Camps,
    /// Gates.
    pub gates: Gates,
    /// What guards see and hear.
    pub senses: Senses,
    /// What guards do about it.
    pub guards: Guards,
    /// The bear.
    pub bear: Bear,
    /// The Hollow.
    pub hollow: Hollow,
    /// How long words stay up, and who overhears them.
    pub talk: Talk,
    /// What the player is told.
    pub news: News,
    /// What the gentle difficulty changes.
    pub gentle: Handicap,
    /// What the harsh difficulty changes.
    pub harsh: Handicap,
    /// Fires and lamps.
    pub lights: Lights,
    /// The rigs from which a tree with no kind gets one.
    pub trees: Vec<String>,
    /// The radius that each solid rig blocks, at scale 1.
    pub footprints: BTreeMap<String, f32>,
    /// The kinds that a mod adds, each by the name of its rig.
    #[serde(skip)]
    pub creatures: BTreeMap<String, Creature>,
}

impl Tuning {
    /// The game's own tuning.
    pub fn embedded() -> &'static Arc<Self> {
        static TUNING: LazyLock<Arc<Tuning>> = LazyLock::new(|| {
            ron::from_str(include_str!("../../../assets/tuning.ron"))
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
    /// The ground covered from one footfall to the next.
    pub step_length: f32,
    /// How fast a fall gathers speed.
    pub gravity: f32,
    /// Creatures further than this from the player, east-west or north-south, hold still.
    pub lively_range: f32,
}

/// Gates.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gates {
    /// How tall they are.
    pub height: f32,
    /// The distance that sound loses through a shut one.
    pub muffling: f32,
    /// How far off the player is heard to swing one.
    pub noise: f32,
    /// How long one holds up a guard.
    pub guard_seconds: f32,
    /// The least time for which he leaves it open.
    pub ajar_seconds: f32,
}

/// How long words stay up, and who overhears them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    /// The least time for any line.
    pub line_seconds: f32,
    /// How fast a longer one is read.
    pub letters_a_second: f32,
    /// How near the player must be for a guard to mutter his lines.
    pub earshot: f32,
    /// His silence before each.
    pub mutter_pause: f32,
    /// How near the place of a talk both guards must be.
    pub reach: f32,
}

/// What the player is told. `{key}` stands for a key's name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    /// On picking up a key.
    pub key: String,
    /// On trying a gate without its key.
    pub locked: String,
    /// On making a checkpoint.
    pub checkpoint: String,
    /// One of these, as the Hollow begins to stalk.
    pub hollow: Vec<String>,
}
