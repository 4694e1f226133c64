//! The steady lights: campfires, lamps, torches, the exit's glow and the ember.

use glam::{Vec3, Vec3Swizzles};

use crate::content::tuning::Shine;
use crate::light::{Kind, Light};

/// How far a flame wanders, in tiles for each unit of flicker.
const WANDER: f32 = 0.2;
/// How long a flame takes to die, and to catch for each tile of its size.
const CHANGE_SECONDS: (f32, f32) = (0.2, 2.5);

/// A light that stays on until it is put out.
#[derive(Clone, Debug)]
pub struct Glow {
    /// The light at rest.
    pub light: Light,
    /// Whether it burns.
    pub lit: bool,
    /// The time at which that last changed.
    pub changed: f32,
    flicker: f32,
}

impl Glow {
    /// A lamp, whose flame is at `at`.
    pub fn lamp(at: Vec3, radius: f32, size: f32, colour: Vec3) -> Self {
        let light = Light::lamp(at, radius, colour);
        Self {
            light: Light { size, ..light },
            lit: true,
            changed: f32::MIN,
            flicker: 0.0,
        }
    }

    /// A light over `ground` that casts no silhouettes.
    pub fn over(ground: Vec3, shine: Shine) -> Self {
        let at = ground + Vec3::Z * shine.height;
        let mut glow = Self::lamp(at, shine.radius, shine.size, shine.colour);
        (glow.flicker, glow.light.focus) = (shine.flicker, shine.focus);
        glow
    }

    /// A fire on `ground`, known from frame to frame as `id`.
    pub fn fire(ground: Vec3, shine: Shine, id: u64) -> Self {
        let mut glow = Self::over(ground, shine);
        let cast_from = ground.z + shine.cast_from;
        glow.light.kind = Kind::Fire { id, cast_from };
        glow
    }

    /// The light at `time`, unless it is out.
    pub fn at(&self, time: f32) -> Option<Light> {
        let (dying, catching) = CHANGE_SECONDS;
        let strength = match self.lit {
            true => (time - self.changed) / (catching * self.light.size).max(dying),
            false => 1.0 - (time - self.changed) / dying,
        };
        (strength > 0.0).then(|| {
            let light = self.flickering(time);
            let colour = light.colour * strength.min(1.0);
            Light { colour, ..light }
        })
    }

    /// A sum of sines, so that it needs no state and no chance.
    fn flickering(&self, time: f32) -> Light {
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
