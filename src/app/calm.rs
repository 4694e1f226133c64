use std::collections::HashMap;

use glam::Vec3;

use crate::light::Kind;
use crate::scene::Scene;

/// The seconds over which a flame's brightness is averaged.
const MEMORY: f32 = 1.5;
/// The most that a flame is held off its true brightness, so that dousing it still shows at once.
const SLACK: f32 = 0.3;
/// The most that a flame is held off its true place, in tiles: more than any wanders.
const TETHER: f32 = 0.06;
/// What is left of a flash.
const FLASH: f32 = 0.25;

/// Takes the flicker and the flashes out of scenes, for those whom they trouble.
#[derive(Debug, Default)]
pub struct Calm {
    /// The colour and the place that each fire was last shown with.
    flames: HashMap<u64, (Vec3, Vec3)>,
    time: f32,
}

impl Calm {
    /// Steadies `scene`, which follows the last one.
    pub fn steady(&mut self, scene: &mut Scene) {
        let share = ((scene.time - self.time).abs() / MEMORY).min(1.0);
        let before = std::mem::take(&mut self.flames);
        self.time = scene.time;
        for light in &mut scene.lighting.lights {
            let now = light.colour;
            match light.kind {
                Kind::Fire { id, .. } => {
                    let (colour, at) = before.get(&id).copied().unwrap_or((now, light.at));
                    let mean = colour.lerp(now, share);
                    light.colour = mean.clamp(now * (1.0 - SLACK), now * (1.0 + SLACK));
                    // A flame that wanders makes every shadow tremble.
                    light.at += (at - light.at).clamp_length_max(TETHER) * (1.0 - share);
                    self.flames.insert(id, (light.colour, light.at));
                }
                Kind::Flash => light.colour *= FLASH,
                Kind::Lamp => {}
            }
        }
        if let Some(hud) = &mut scene.hud {
            hud.hurt *= 2.0 * FLASH;
        }
    }
}
