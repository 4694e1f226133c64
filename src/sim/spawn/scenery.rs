//! What stands still: trees, props, finds, flames and the exit.

use glam::{Vec2, Vec3};
use hecs::{DynamicBundle, Entity, EntityBuilder};
use rand::seq::IndexedRandom;

use super::{Spawner, luck_of};
use crate::sim::Fire;
use crate::sim::glow::Glow;
use crate::sim::hearth::Hearth;
use crate::sim::puppet::Scenery;

/// What a swaying tree adds to the extent of a still one.
const SWAY: Vec2 = Vec2::splat(0.25);
/// What its blaze adds to the extent of a cold beacon.
const BLAZE: Vec2 = Vec2::new(0.5, 3.0);

impl<'a> Spawner<'a> {
    pub(super) fn exit(&mut self) -> Entity {
        let (at, lights) = (self.level.exit, &self.tuning.lights);
        if self.level.beacon {
            let id = self.level.things.len() as u64 + 1;
            let glow = Glow::fire(self.ground(at), lights.beacon, id);
            self.block("beacon", at, 1.0);
            return self.hearth(Fire::Beacon, "beacon", 1.0, glow, false);
        }
        let glow = Glow::over(self.ground(at), lights.exit);
        self.scenery("waystone", at, 1.0, (glow,))
    }

    pub(super) fn campfire(&mut self, at: Vec2, id: u64, lit: bool) -> Entity {
        let glow = Glow::fire(self.ground(at), self.tuning.lights.campfire, id);
        self.block("campfire", at, 1.0);
        self.hearth(Fire::Campfire, "campfire", 1.0, glow, lit)
    }

    /// With no `kind`, it blocks as `lamp` does, and wears the rig that needs least scaling to hold
    /// a flame at `height`.
    pub(super) fn lamp(
        &mut self,
        kind: Option<&'a str>,
        at: Vec2,
        height: f32,
        (radius, size): (f32, f32),
        lit: bool,
    ) -> Entity {
        let misfit = |(_, flame): &(_, f32)| (flame - height).abs();
        let usual = self.usual_lamps.iter().copied();
        let usual = usual.min_by(|a, b| misfit(a).total_cmp(&misfit(b)));
        let rig = kind.or(usual.map(|(rig, _)| rig)).unwrap_or("lamp");
        let flame = self.ground(at) + Vec3::Z * height;
        let glow = Glow::lamp(flame, radius, size, self.tuning.lights.lamp);
        let kit = &self.level.kit;
        let scale = |rig| kit.flame(rig).map_or(1.0, |flame| height / flame);
        let solid = kind.unwrap_or("lamp");
        self.block(solid, at, scale(solid));
        self.hearth(Fire::Lamp, rig, scale(rig), glow, lit)
    }

    pub(super) fn tree(&mut self, rig: Option<&'a String>, at: Vec2, scale: f32) -> Entity {
        let rig = rig.or_else(|| self.tuning.trees.choose(&mut luck_of(at)));
        self.scenery(rig.map_or("", String::as_str), at, scale, ())
    }

    /// `rig`, solid if it has a footprint, and with `more` components.
    pub(super) fn scenery(
        &mut self,
        rig: &'a str,
        at: Vec2,
        scale: f32,
        more: impl DynamicBundle,
    ) -> Entity {
        self.block(rig, at, scale);
        self.figure(rig, at, scale, more)
    }

    fn block(&mut self, rig: &str, at: Vec2, scale: f32) {
        let footprint = self.level.kit.footprint(rig);
        self.obstacles
            .extend(footprint.map(|radius| (at, radius * scale)));
    }

    fn figure(&mut self, rig: &'a str, at: Vec2, scale: f32, more: impl DynamicBundle) -> Entity {
        let mut entity = EntityBuilder::new();
        let slack = if rig == "beacon" { BLAZE } else { SWAY };
        if let Some(costume) = self.costume(rig, slack, scale) {
            let (root, clip) = (self.ground(at), "idle");
            entity.add(Scenery {
                costume,
                root,
                clip,
            });
        }
        self.world.spawn(entity.add_bundle(more).build())
    }

    fn hearth(
        &mut self,
        fire: Fire,
        rig: &'a str,
        scale: f32,
        mut glow: Glow,
        lit: bool,
    ) -> Entity {
        let (hearth, at) = (Hearth { fire, tended: lit }, glow.light.at.truncate());
        glow.lit = lit;
        let entity = self.figure(rig, at, scale, (glow, hearth));
        if let Ok(scenery) = self.world.query_one_mut::<&mut Scenery>(entity) {
            scenery.clip = hearth.clip(lit);
        }
        entity
    }

    fn ground(&self, at: Vec2) -> Vec3 {
        self.level.land.terrain().surface(at)
    }
}
