//! The numbers of the bear and the Hollow.

use serde::Deserialize;

use super::Fighter;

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
    /// Awake, it smells even a silent player within this distance, except in water.
    pub scent: f32,
    /// How long it follows a scent before it hunts.
    pub scent_seconds: f32,
    /// Asleep, the share of a noise's range within which it stirs.
    pub sleeping_hearing: f32,
    /// How much of the way to waking each such noise takes it.
    pub stirring: f32,
    /// How long it takes to settle from nearly hunting.
    pub settle_seconds: f32,
    /// How long it noses about where a stone fell.
    pub lure_seconds: f32,
    /// How long it stands to roar: the player's head start.
    pub roar_seconds: f32,
    /// The brightness of firelight that it will not enter.
    pub feared_light: f32,
    /// How long it hunts after the last trace of the player.
    pub temper_seconds: f32,
    /// Degrees a second.
    pub turn_rate: f32,
    /// What it says when uneasy.
    pub sniff: String,
    /// What it says when fire drives it back.
    pub whine: String,
    /// What it says when roused.
    pub growl: String,
    /// Its speeds and its attack.
    pub fighter: Fighter,
}

/// The Hollow.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hollow {
    /// The hours from and to which it is abroad.
    pub hours: (f32, f32),
    /// How far from its place it hunts, unless the level says.
    pub range: f32,
    /// The brightness of steady light that it cannot enter.
    pub strong_light: f32,
    /// The distance at which it announces itself.
    pub heard_from: f32,
    /// The least time from then until it closes in.
    pub warning: f32,
    /// How long the ember must have thrown its shadow before each attack.
    pub shadow_warning: f32,
    /// The distance at which it circles meanwhile.
    pub circle: f32,
    /// How long it backs off after a strike or a burn.
    pub shy_seconds: f32,
    /// How long it waits for a player who keeps to the light, or behind a light that bars its way.
    pub patience: f32,
    /// The time between whispers, when it is nearest and furthest.
    pub whisper_seconds: (f32, f32),
    /// It takes only guards who are this near the player.
    pub witness_range: f32,
    /// How long it stays over one.
    pub feed_seconds: f32,
    /// How far off his cry is heard.
    pub cry_noise: f32,
    /// Degrees a second.
    pub turn_rate: f32,
    /// Its speeds and its attack.
    pub fighter: Fighter,
}
