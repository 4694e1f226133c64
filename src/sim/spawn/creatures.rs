//! What moves: the player, guards and beasts.

use std::sync::Arc;

use glam::Vec2;
use hecs::{DynamicBundle, Entity, EntityBuilder};
use rand::RngExt;

use super::{Spawner, luck_of};
use crate::content::tuning::{self, Fighter};
use crate::content::{BeastKind, Creature, GuardKind};
use crate::sim::Who;
use crate::sim::beast::{Bear, Hollow};
use crate::sim::body::Body;
use crate::sim::clock::during;
use crate::sim::combat::Attack;
use crate::sim::crowd::Lively;
use crate::sim::guard::{Eyes, Guard, Patrol};
use crate::sim::journey::Journey;
use crate::sim::noise::Ears;
use crate::sim::player::{Lantern, Pack, Player};
use crate::sim::puppet::Puppet;
use crate::sim::speech::Speech;
use crate::sim::tidings::Tidings;
use crate::sim::veil::Veil;

/// What a raised weapon or a fall adds to the extent of a standing creature.
const GESTURE: Vec2 = Vec2::splat(1.8);

/// What all who can attack have in common.
fn foe(who: Who, fighter: Fighter, body: Body, puppet: Puppet) -> EntityBuilder {
    let mut entity = EntityBuilder::new();
    let (attack, journey, speech) = (Attack::new(fighter), Journey::default(), Speech::default());
    entity.add_bundle((who, body, puppet, attack, journey, speech));
    entity
}

impl<'a> Spawner<'a> {
    pub(super) fn player(&mut self) -> Entity {
        let (level, tuning) = (self.level, &self.tuning.player);
        let heading = (level.exit - level.player).normalize_or(Vec2::Y);
        let mut body = Body::new(level.player, heading, &level.land);
        (body.bold, body.turn_rate) = (true, tuning.turn_rate);
        let (player, puppet) = (
            Player::new(tuning),
            self.puppet("player", 1.0, "idle", level.player),
        );
        let (pack, lantern, tidings) = (Pack::default(), Lantern::default(), Tidings::default());
        let parts = (
            player,
            Who::Player,
            body,
            puppet,
            pack,
            lantern,
            tidings,
            Lively,
        );
        self.world.spawn(parts)
    }

    /// One of the game's guards, unless he is a mod's `creature`.
    pub(super) fn guard(
        &mut self,
        creature: Option<&'a str>,
        rig: Option<&'a str>,
        at: Vec2,
        guard: Guard,
        patrol: Patrol,
        own: impl DynamicBundle,
    ) -> Entity {
        let (guards, kind) = (&self.tuning.guards, guard.kind);
        let name = creature.unwrap_or(kind.name());
        let fighter = match (self.tuning.creatures.get(name), kind) {
            (Some(Creature::Guard(_, own)), _) => *own,
            (_, GuardKind::Axe) => guards.axe,
            (_, GuardKind::Archer) => guards.archer,
            (_, GuardKind::Swordsman) => guards.swordsman,
        };
        let body = Body::new(at, patrol.facing(), &self.level.land);
        let puppet = self.puppet(rig.unwrap_or(name), 1.0, "idle", body.at.truncate());
        let mut entity = foe(Who::Guard(kind), fighter, body, puppet);
        let (eyes, ears) = (Eyes::default(), Ears::new(1.0, true));
        entity.add_bundle((guard, patrol, eyes, ears, Veil::default()));
        self.world.spawn(entity.add_bundle(own).build())
    }

    /// One of the game's beasts, unless it is a mod's `creature`.
    pub(super) fn beast(
        &mut self,
        creature: Option<&'a str>,
        kind: BeastKind,
        at: Vec2,
        range: Option<f32>,
    ) -> Entity {
        let (tuning, rig) = (self.tuning, creature.unwrap_or(kind.name()));
        let mut entity = match (tuning.creatures.get(rig), kind) {
            (Some(Creature::Bear(own)), _) => self.bear(rig, own.clone(), at, range),
            (Some(Creature::Hollow(own)), _) => self.hollow(rig, own.clone(), at, range),
            (_, BeastKind::Bear) => self.bear(rig, tuning.bear.clone().into(), at, range),
            (_, BeastKind::Hollow) => self.hollow(rig, tuning.hollow.clone().into(), at, range),
        };
        self.world.spawn(entity.build())
    }

    fn bear(
        &mut self,
        rig: &'a str,
        tuning: Arc<tuning::Bear>,
        at: Vec2,
        range: Option<f32>,
    ) -> EntityBuilder {
        let mut body = Body::new(at, Vec2::NEG_X, &self.level.land);
        (body.girth, body.turn_rate) = (tuning.girth, tuning.turn_rate);
        let awake = during(tuning.awake, self.level.hour);
        let puppet = self.puppet(rig, tuning.scale, if awake { "idle" } else { "sleep" }, at);
        let mut entity = foe(Who::Bear, tuning.fighter, body, puppet);
        let (range, ears) = (
            range.unwrap_or(tuning.roaming),
            Ears::new(tuning.hearing, false),
        );
        entity.add_bundle((Bear::new(tuning, at, range), ears, Veil::default()));
        entity
    }

    fn hollow(
        &mut self,
        rig: &'a str,
        tuning: Arc<tuning::Hollow>,
        at: Vec2,
        range: Option<f32>,
    ) -> EntityBuilder {
        let mut body = Body::new(at, Vec2::Y, &self.level.land);
        body.turn_rate = tuning.turn_rate;
        let mut puppet = self.puppet(rig, 1.0, "idle", at);
        (puppet.shown, puppet.absent) = (0.0, !during(tuning.hours, self.level.hour));
        let mut entity = foe(Who::Hollow, tuning.fighter, body, puppet);
        let range = range.unwrap_or(tuning.range);
        entity.add(Hollow::new(tuning, at, range));
        entity
    }

    fn puppet(&mut self, rig: &'a str, scale: f32, resting: &'static str, at: Vec2) -> Puppet {
        let costume = self.costume(rig, GESTURE, scale);
        let costume = costume.expect("a creature with no rig is a fault");
        Puppet::new(costume, resting, luck_of(at).random())
    }
}
