//! The numbers of the player and of what the player does.

use serde::Deserialize;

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
    /// How far off a guard, a flame or a gate can be used.
    pub reach: f32,
    /// How near the player must come to pick something up.
    pub pick_up: f32,
    /// A flame further than this above the player's feet is out of reach.
    pub highest_flame: f32,
    /// How long it takes to light or douse.
    pub kneel_seconds: f32,
    /// How long a knock-out takes.
    pub knock_seconds: f32,
    /// How far it is heard.
    pub knock_noise: f32,
    /// How near the exit is near enough.
    pub exit_reach: f32,
}

/// The ember, while its lantern is open.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lantern {
    /// How long a full ember lasts.
    pub seconds: f32,
    /// The share of that which each opening costs.
    pub opening_cost: f32,
    /// How long a spent ember takes to fill while shuttered.
    pub recovery_seconds: f32,
    /// How long it takes beside a burning campfire or lamp.
    pub refill_seconds: f32,
    /// How near that must be.
    pub refill_reach: f32,
}

/// Thrown stones.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stones {
    /// How many the player can carry.
    pub most: u32,
    /// How far one goes when it is not aimed.
    pub throw: f32,
    /// How far one can be aimed.
    pub furthest: f32,
    /// How long the player stands to throw.
    pub seconds: f32,
    /// How fast one gathers speed as it falls. More makes a higher lob.
    pub gravity: f32,
    /// How far it is heard when it lands.
    pub noise: f32,
}

/// The player's blade.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parry {
    /// How long it stays up. A blow that lands meanwhile is turned.
    pub window: f32,
    /// The least time from one parry to the next.
    pub cooldown: f32,
    /// How long its flash lasts.
    pub flash_seconds: f32,
    /// How far off raising it is heard.
    pub noise: f32,
    /// How far off a turned blow is heard.
    pub clash_noise: f32,
}

/// Resting at a campfire.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camps {
    /// How near the fire the player must be.
    pub reach: f32,
    /// No guard who can see the place may be nearer than this.
    pub clear: f32,
    /// How fast the hour turns.
    pub hours_a_second: f32,
}
