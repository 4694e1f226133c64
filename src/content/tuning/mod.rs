//! The numbers behind the rules, read from `assets/tuning.ron`.
//!
//! What each field means is written beside its value in that file, where modders can read it too.

#![expect(missing_docs, reason = "`assets/tuning.ron` says what each field is")]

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
pub use guards::{Fighter, Guards, Lines, Melee, Senses, Weapon};
pub use lights::{Lights, Shine};
pub use player::{Camps, Lantern, Pace, Parry, Player, Stones};

/// Everything that a designer would tune.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub movement: Movement,
    pub player: Player,
    pub lantern: Lantern,
    pub stones: Stones,
    pub parry: Parry,
    pub camps: Camps,
    pub gates: Gates,
    pub senses: Senses,
    pub guards: Guards,
    pub melee: Melee,
    pub bear: Bear,
    pub hollow: Hollow,
    pub talk: Talk,
    pub news: News,
    pub gentle: Handicap,
    pub harsh: Handicap,
    pub lights: Lights,
    pub lamps: BTreeMap<String, f32>,
    pub trees: Vec<String>,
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
    pub acceleration: f32,
    pub climb_seconds: f32,
    pub wading: f32,
    pub step_length: f32,
    pub gravity: f32,
    pub lively_range: f32,
}

/// Gates.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gates {
    pub height: f32,
    pub muffling: f32,
    pub noise: f32,
    pub guard_seconds: f32,
    pub ajar_seconds: f32,
}

/// How long words stay up, and who overhears them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    pub line_seconds: f32,
    pub letters_a_second: f32,
    pub earshot: f32,
    pub mutter_pause: f32,
    pub reach: f32,
}

/// What the player is told. `{key}` stands for a key's name.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct News {
    pub key: String,
    pub locked: String,
    pub checkpoint: String,
    pub cold: String,
    pub uneasy: String,
    pub overlooked: String,
    pub hollow: Vec<String>,
}
