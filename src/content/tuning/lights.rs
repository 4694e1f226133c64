//! The numbers of each kind of light.

use glam::Vec3;
use serde::Deserialize;

/// Fires and lamps.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lights {
    /// A campfire.
    pub campfire: Flame,
    /// The shuttered ember.
    pub ember: Flame,
    /// The ember in an open lantern.
    pub lantern: Flame,
    /// A guard's torch.
    pub torch: Flame,
    /// The beacon.
    pub beacon: Flame,
    /// The flash of a parry.
    pub flash: Flame,
    /// The glow of the waystone at the exit.
    pub exit: Flame,
    /// The colour of a lamp.
    pub lamp: Vec3,
}

/// One kind of light.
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
    /// The shape of its falloff, from 0 for a straight line to 1 for its square.
    pub focus: f32,
    /// If it is a fire, the height above its ground from which it casts silhouettes.
    #[serde(default)]
    pub cast_from: f32,
}
