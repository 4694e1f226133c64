//! The steady lights: campfires, lamps, the exit's glow and the ember.

use glam::{Vec3, Vec3Swizzles};

use crate::content::tuning::{Flame, Lights};
use crate::light::{Kind, Light};

/// How far a flame wanders, in tiles for each unit of flicker.
const WANDER: f32 = 0.2;
/// A fire's light carries further from its centre than a lamp's. See [`Light::focus`].
const FIRE_FOCUS: f32 = 0.8;

/// A light that stays on.
#[derive(Clone, Debug)]
pub struct Glow {
    /// The light at rest.
    pub light: Light,
    flicker: f32,
}

impl Glow {
    /// A lamp, whose flame is at `at`.
    pub fn lamp(at: Vec3, radius: f32, size: f32, colour: Vec3) -> Self {
        let light = Light::lamp(at, radius, colour);
        Self {
            light: Light { size, ..light },
            flicker: 0.0,
        }
    }

    /// A light over `ground` that casts no silhouettes.
    pub fn over(ground: Vec3, flame: Flame) -> Self {
        let at = ground + Vec3::Z * flame.height;
        Self {
            flicker: flame.flicker,
            ..Self::lamp(at, flame.radius, flame.size, flame.colour)
        }
    }

    /// A fire on `ground`, known from frame to frame as `id`.
    pub fn fire(ground: Vec3, flame: Flame, id: u64, lights: &Lights) -> Self {
        let mut glow = Self::over(ground, flame);
        let cast_from = ground.z + lights.cast_from;
        glow.light.kind = Kind::Fire { id, cast_from };
        glow.light.focus = FIRE_FOCUS;
        glow
    }

    /// The light at `time`. Its flicker is a sum of sines, so it needs no state and no chance.
    pub fn at(&self, time: f32) -> Light {
        let Kind::Fire { id, .. } = self.light.kind else {
            return self.light;
        };
        let wave = |rate: f32| (time * rate + (id % 97) as f32 * rate).sin();
        let swell = 0.5 * wave(4.3) + 0.3 * wave(9.7) + 0.2 * wave(17.1);
        let wander = Vec3::new(wave(5.9), wave(7.3), 0.0) * WANDER * self.flicker;
        // A flame on the very edge of its tile must not wander into the wall beside it.
        let corner = self.light.at.xy().floor();
        let at = (self.light.at + wander).xy().clamp(corner, corner + 0.999);
        Light {
            at: at.extend(self.light.at.z),
            colour: self.light.colour * (1.0 + swell * self.flicker),
            ..self.light
        }
    }
}
