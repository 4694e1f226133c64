//! The numbers of each kind of light.

use glam::Vec3;
use serde::Deserialize;

/// Fires and lamps.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    pub campfire: Shine,
    pub ember: Shine,
    pub lantern: Shine,
    pub torch: Shine,
    pub beacon: Shine,
    pub flash: Shine,
    pub exit: Shine,
    pub lamp: Vec3,
}

/// One kind of light.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shine {
    pub colour: Vec3,
    pub radius: f32,
    pub height: f32,
    pub size: f32,
    pub flicker: f32,
    pub focus: f32,
    #[serde(default)]
    pub cast_from: f32,
}
