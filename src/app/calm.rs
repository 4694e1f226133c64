use std::collections::HashMap;

use glam::Vec3;

use crate::light::Kind;
use crate::scene::Scene;

/// The seconds over which a flame's brightness is averaged.
const MEMORY: f32 = 1.5;
/// The most that a flame is held off its true brightness, so that dousing it still shows at once.
const SLACK: f32 = 0.2;
/// What is left of a flash.
const FLASH: f32 = 0.25;

/// Takes the flicker and the flashes out of scenes, for those whom they trouble.
#[derive(Debug, Default)]
pub struct Calm {
    flames: HashMap<u64, Vec3>,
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
                    let mean = before.get(&id).map_or(now, |mean| mean.lerp(now, share));
                    light.colour = mean.clamp(now * (1.0 - SLACK), now * (1.0 + SLACK));
                    self.flames.insert(id, light.colour);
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
