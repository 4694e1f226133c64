//! The numbers of the bear and the Hollow.

use serde::Deserialize;

use super::Fighter;

/// The bear.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bear {
    pub scale: f32,
    pub girth: f32,
    pub awake: (f32, f32),
    pub roaming: f32,
    pub rest_seconds: (f32, f32),
    pub hearing: f32,
    pub hearing_limit: f32,
    pub scent: f32,
    pub scent_seconds: f32,
    pub sleeping_hearing: f32,
    pub stirring: f32,
    pub settle_seconds: f32,
    pub lure_seconds: f32,
    pub roar_seconds: f32,
    pub din: f32,
    pub feared_light: f32,
    pub temper_seconds: f32,
    pub turn_rate: f32,
    pub sniff: String,
    pub whine: String,
    pub growl: String,
    pub fighter: Fighter,
}

/// The Hollow.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hollow {
    pub hours: (f32, f32),
    pub range: f32,
    pub strong_light: f32,
    pub heard_from: f32,
    pub warning: f32,
    pub shadow_warning: f32,
    pub circle: f32,
    pub shy_seconds: f32,
    pub patience: f32,
    pub whisper_seconds: (f32, f32),
    pub witness_range: f32,
    pub feed_seconds: f32,
    pub cry_noise: f32,
    pub turn_rate: f32,
    pub fighter: Fighter,
}
