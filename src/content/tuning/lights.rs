//! The numbers of each kind of light.

use glam::Vec3;
use serde::Deserialize;

/// Fires and lamps.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    pub campfire: Flame,
    pub ember: Flame,
    pub lantern: Flame,
    pub torch: Flame,
    pub beacon: Flame,
    pub flash: Flame,
    pub exit: Flame,
    pub lamp: Vec3,
}

/// One kind of light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flame {
    pub colour: Vec3,
    pub radius: f32,
    pub height: f32,
    pub size: f32,
    pub flicker: f32,
    pub focus: f32,
    #[serde(default)]
    pub cast_from: f32,
}
