//! From a level's things to entities.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use hecs::{DynamicBundle, Entity, EntityBuilder, World};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Who;
use super::beast::{self, Beast};
use super::body::Body;
use super::combat::Attack;
use super::crowd::Lively;
use super::game::Dice;
use super::glow::Glow;
use super::guard::{Eyes, Guard, Patrol};
use super::hud::{Prompt, Speech};
use super::journey::Journey;
use super::noise::Ears;
use super::player::Player;
use super::puppet::{Costume, Puppet, Scenery};
use crate::content::{BeastKind, GuardKind, Level, Thing, Tuning};

/// The height of the flame of the lamp's rig, at scale 1.
const LAMP_FLAME: f32 = 1.5;

/// What spawning a level leaves besides its entities.
pub struct Cast {
    /// The player.
    pub player: Entity,
    /// The stone at the exit.
    pub waystone: Entity,
    /// The centre and radius of everything solid.
    pub obstacles: Vec<(Vec2, f32)>,
}

/// Spawns the player, the exit and every thing of `level` into `world`.
pub fn populate(world: &mut World, level: &Level, tuning: &Tuning) -> Cast {
    let mut spawner = Spawner {
        world,
        level,
        tuning,
        wardrobe: BTreeMap::new(),
        obstacles: Vec::new(),
    };
    let player = spawner.player();
    let glow = Glow::over(spawner.ground(level.exit), tuning.lights.exit);
    let waystone = spawner.scenery("waystone", level.exit, 1.0, (glow,));
    for (thing, number) in level.things.iter().zip(1..) {
        spawner.thing(thing, number);
    }
    Cast {
        player,
        waystone,
        obstacles: spawner.obstacles,
    }
}

/// Chance that depends on a position alone, so that a level looks the same under every seed.
fn luck_of(at: Vec2) -> Dice {
    Dice::seed_from_u64(u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()))
}

struct Spawner<'a> {
    world: &'a mut World,
    level: &'a Level,
    tuning: &'a Tuning,
    /// Each rig that has been measured.
    wardrobe: BTreeMap<&'a str, Option<Costume>>,
    obstacles: Vec<(Vec2, f32)>,
}

impl<'a> Spawner<'a> {
    fn thing(&mut self, thing: &'a Thing, number: u64) {
        let (tuning, lights) = (self.tuning, &self.tuning.lights);
        match *thing {
            Thing::Campfire { at, .. } => {
                let glow = Glow::fire(self.ground(at), lights.campfire, number, lights);
                self.scenery("campfire", at, 1.0, (glow,));
            }
            Thing::Lamp {
                at,
                height,
                radius,
                size,
                ..
            } => {
                let flame = self.ground(at) + Vec3::Z * height;
                let glow = Glow::lamp(flame, radius, size, lights.lamp);
                self.scenery("lamp", at, height / LAMP_FLAME, (glow,));
            }
            Thing::Tree {
                at,
                ref kind,
                scale,
            } => {
                let any = || tuning.trees.choose(&mut luck_of(at));
                if let Some(kind) = kind.as_ref().or_else(any) {
                    self.scenery(kind, at, scale, ());
                }
            }
            Thing::Prop {
                at,
                ref kind,
                scale,
            } => drop(self.scenery(kind, at, scale, ())),
            Thing::Guard {
                at,
                kind,
                ref route,
                facing,
                wait,
                ..
            } => {
                let wait = wait.unwrap_or(tuning.guards.wait_seconds);
                self.guard(at, kind, Patrol::new(at, route, facing, wait));
            }
            Thing::Beast {
                at,
                kind: BeastKind::Bear,
                ..
            } => self.bear(at),
            _ => {}
        }
    }

    fn scenery(&mut self, rig: &'a str, at: Vec2, scale: f32, more: impl DynamicBundle) -> Entity {
        let mut entity = EntityBuilder::new();
        if let Some(costume) = self.costume(rig, Costume::SWAY, scale) {
            let root = self.ground(at);
            entity.add(Scenery { costume, root });
        }
        if let Some(footprint) = self.tuning.footprints.get(rig) {
            self.obstacles.push((at, footprint * scale));
        }
        self.world.spawn(entity.add_bundle(more).build())
    }

    fn player(&mut self) -> Entity {
        let (level, tuning) = (self.level, &self.tuning.player);
        let heading = (level.exit - level.player).normalize_or(Vec2::Y);
        let mut body = Body::new(level.player, heading, &level.land);
        (body.bold, body.turn_rate) = (true, tuning.turn_rate);
        let puppet = self.puppet("player", 1.0, "idle", level.player);
        self.world
            .spawn((Player::new(tuning), body, puppet, Prompt::default(), Lively))
    }

    fn guard(&mut self, at: Vec2, kind: GuardKind, patrol: Patrol) {
        let guards = &self.tuning.guards;
        let (rig, fighter) = match kind {
            GuardKind::Axe => ("axe", guards.axe),
            GuardKind::Archer => ("archer", guards.archer),
            GuardKind::Swordsman => ("swordsman", guards.swordsman),
        };
        let body = Body::new(at, patrol.facing(), &self.level.land);
        let puppet = self.puppet(rig, 1.0, "idle", at);
        let own = (
            Guard::new(kind),
            patrol,
            Eyes::default(),
            Ears::new(1.0, true),
        );
        self.foe(own, body, puppet, Attack::new(Who::Guard(kind), fighter));
    }

    fn bear(&mut self, at: Vec2) {
        let bear = &self.tuning.bear;
        let mut body = Body::new(at, Vec2::NEG_X, &self.level.land);
        (body.girth, body.turn_rate) = (bear.girth, bear.turn_rate);
        let resting = match beast::awake(bear, self.level.hour) {
            true => "idle",
            false => "sleep",
        };
        let puppet = self.puppet("bear", bear.scale, resting, at);
        let own = (Beast::new(at), Ears::new(bear.hearing, false));
        self.foe(own, body, puppet, Attack::new(Who::Bear, bear.fighter));
    }

    fn foe(&mut self, own: impl DynamicBundle, body: Body, puppet: Puppet, attack: Attack) {
        let shared = (body, puppet, attack, Journey::default(), Speech::default());
        let mut entity = EntityBuilder::new();
        entity.add_bundle(own).add_bundle(shared);
        self.world.spawn(entity.build());
    }

    fn puppet(&mut self, rig: &'a str, scale: f32, resting: &'static str, at: Vec2) -> Puppet {
        let costume = self.costume(rig, Costume::GESTURE, scale);
        let costume = costume.expect("every creature's rig is embedded");
        Puppet::new(costume, resting, luck_of(at).random())
    }

    fn costume(&mut self, rig: &'a str, slack: Vec2, scale: f32) -> Option<Costume> {
        let measure = || Some(Costume::new(self.level.kit.rigs.get(rig)?, slack));
        let costume = self.wardrobe.entry(rig).or_insert_with(measure);
        Some(costume.as_ref()?.scaled(scale))
    }

    fn ground(&self, at: Vec2) -> Vec3 {
        self.level.land.terrain().surface(at)
    }
}
