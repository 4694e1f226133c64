//! The numbers of the player and of what the player does.

use serde::Deserialize;

/// One of the player's gaits.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    pub speed: f32,
    pub noise: f32,
    pub showing: f32,
}

/// The player.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub sneak: Pace,
    pub walk: Pace,
    pub run: Pace,
    pub still_showing: f32,
    pub splash: f32,
    pub landing_noise: f32,
    pub head: f32,
    pub crouched_head: f32,
    pub turn_rate: f32,
    pub health: u32,
    pub grace_seconds: f32,
    pub reach: f32,
    pub lighting_reach: f32,
    pub pick_up: f32,
    pub highest_flame: f32,
    pub kneel_seconds: f32,
    pub knock_seconds: f32,
    pub knock_noise: f32,
    pub exit_reach: f32,
}

/// The ember, while its lantern is open.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lantern {
    pub seconds: f32,
    pub opening_cost: f32,
    pub recovery_seconds: f32,
    pub refill_seconds: f32,
    pub refill_reach: f32,
}

/// Thrown stones.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stones {
    pub most: u32,
    pub throw: f32,
    pub furthest: f32,
    pub seconds: f32,
    pub gravity: f32,
    pub noise: f32,
}

/// The player's blade.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parry {
    pub window: f32,
    pub cooldown: f32,
    pub flash_seconds: f32,
    pub noise: f32,
    pub clash_noise: f32,
}

/// Resting at a campfire.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camps {
    pub reach: f32,
    pub clear: f32,
    pub hours_a_second: f32,
}
