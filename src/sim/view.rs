//! The picture of one frame, as plain data.

use glam::Vec3;

use super::beast::Hollow;
use super::moment::{Moment, reaches};
use super::{Game, missile, trace};
use crate::geometry::Rect;
use crate::light::{Kind, Light, Lighting, Sky};
use crate::scene::{Camera, Scene};

impl Game {
    /// The frame that `camera` shows, `blend` of the way from the last step to this one.
    pub fn scene(&self, camera: Camera, blend: f32) -> Scene {
        let (stage, now) = (&self.stage, self.moment(blend));
        let ground = camera.ground(&stage.level.land);
        let mut lights = now.lights(ground);
        let (dread, (mut ember, counted)) = (self.danger().dread, now.ember());
        if !counted {
            // It flares as the Hollow nears, so that the shadow that it throws can be read.
            ember.colour *= 1.0 + 1.5 * dread;
        }
        let flash = self.flash(blend);
        let unnoticed = (!counted && reaches(&ember, ground)).then_some(lights.len());
        let uncounted = (!counted).then_some(ember).into_iter();
        let uncounted = uncounted.chain(flash.map(|(light, _)| light));
        lights.extend(uncounted.filter(|light| reaches(light, ground)));

        let (mut lighting, owners) = now.lighting(ground, Some(camera.window()), now.sky(), lights);
        if let Some((light, strength)) = flash {
            for (figure, &owner) in lighting.figures.iter_mut().zip(&owners) {
                let caught = self.world.satisfies::<&Hollow>(owner)
                    && light.falloff(figure.root.truncate()) > 0.0
                    && stage.terrain().clear(light.at, figure.root + Vec3::Z * 2.0);
                if caught {
                    figure.shown = (strength * 2.0).min(1.0);
                }
            }
        }
        Scene {
            land: stage.level.land.clone(),
            camera,
            time: stage.clock.time(blend),
            lighting,
            unnoticed,
            player: owners.iter().position(|&owner| owner == stage.cast.player),
            eye: (!self.blazing()).then(|| self.focus(blend) + Vec3::Z * stage.tuning.senses.eye),
            dread,
            gates: stage.gates.drawn(ground.grown(stage.tuning.gates.height)),
            missiles: missile::drawn(&self.world, blend),
            cones: self.cones(ground, blend),
            marks: self.marks(ground, blend),
            rings: trace::rings(&self.world, ground, blend),
            traces: trace::traces(&self.world, ground),
            hud: Some(self.hud(blend)),
        }
    }

    /// All that lights or shades `area` under `sky`, with no flicker, but for the exit and for
    /// what anybody carries.
    pub fn survey(&self, area: Rect, sky: Sky) -> Lighting {
        let (now, listed) = (self.moment(1.0), |entity| entity != self.stage.cast.exit);
        let lights = now.glows(area, |it, glow| {
            (listed(it) && glow.lit).then_some(glow.light)
        });
        let (mut lighting, owners) = now.lighting(area, None, sky, lights);
        if let Some(exit) = owners.iter().position(|&owner| !listed(owner)) {
            lighting.figures.remove(exit);
        }
        lighting
    }

    /// The light of a parry, and how much of it is left.
    fn flash(&self, blend: f32) -> Option<(Light, f32)> {
        let (tuning, age) = (&self.stage.tuning, self.player(|it, _| it.since_flash));
        let (flame, left) = (tuning.lights.flash, 1.0 - age / tuning.parry.flash_seconds);
        let at = self.focus(blend) + Vec3::Z * flame.height;
        let light = Light {
            kind: Kind::Flash,
            focus: flame.focus,
            ..Light::lamp(at, flame.radius, flame.colour * left)
        };
        (left > 0.01).then_some((light, left))
    }

    pub(super) fn moment(&self, blend: f32) -> Moment<'_> {
        Moment {
            blend,
            ..Moment::now(&self.world, &self.stage, &self.crowd)
        }
    }
}
