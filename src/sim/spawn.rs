//! From a level's things to entities.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Vec2, Vec3};
use hecs::{DynamicBundle, Entity, EntityBuilder, World};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::beast::{Bear, Hollow};
use super::body::Body;
use super::clock::during;
use super::combat::Attack;
use super::crowd::Lively;
use super::game::Dice;
use super::glow::Glow;
use super::guard::{Eyes, Guard, Patrol, Torch};
use super::hearth::Hearth;
use super::journey::Journey;
use super::noise::Ears;
use super::player::{Lantern, Pack, Player};
use super::puppet::{Costume, Puppet, Scenery};
use super::speech::{Speech, Talk};
use super::tidings::Tidings;
use super::veil::Veil;
use super::{Fire, Who};
use crate::content::tuning::{self, Fighter};
use crate::content::{BeastKind, Creature, GuardKind, Level, Thing, Tuning};

/// The height of the flame of the lamp's rig, at scale 1.
const LAMP_FLAME: f32 = 1.5;

/// What spawning a level leaves besides its entities.
#[derive(Debug)]
pub struct Cast {
    /// The player.
    pub player: Entity,
    /// The waystone or the beacon.
    pub exit: Entity,
    /// How near its middle is near enough.
    pub exit_reach: f32,
    /// The entity of each of the level's things.
    pub things: Vec<Entity>,
    /// Whether one of them is a relic.
    pub has_relic: bool,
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
    let (player, exit) = (spawner.player(), spawner.exit());
    let footprint = spawner.obstacles.first().map_or(0.0, |&(_, radius)| radius);
    let things = level.things.iter().zip(1..);
    Cast {
        player,
        exit,
        exit_reach: tuning.player.exit_reach + footprint,
        things: things.map(|(thing, id)| spawner.thing(thing, id)).collect(),
        has_relic: level.has_relic(),
        obstacles: spawner.obstacles,
    }
}

/// Chance that depends on a position alone, so that a level looks the same under every seed.
fn luck_of(at: Vec2) -> Dice {
    Dice::seed_from_u64(u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits()))
}

/// What all who can attack have in common.
fn foe(who: Who, fighter: Fighter, body: Body, puppet: Puppet) -> EntityBuilder {
    let mut entity = EntityBuilder::new();
    entity.add_bundle((
        who,
        body,
        puppet,
        Attack::new(fighter),
        Journey::default(),
        Speech::default(),
    ));
    entity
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
    /// `id` names any fire that `thing` is or carries.
    fn thing(&mut self, thing: &'a Thing, id: u64) -> Entity {
        let (tuning, lights, at) = (self.tuning, &self.tuning.lights, thing.at());
        match *thing {
            Thing::Campfire { lit, .. } => {
                let glow = Glow::fire(self.ground(at), lights.campfire, id);
                self.flame(Fire::Campfire, "campfire", 1.0, glow, lit)
            }
            Thing::Lamp {
                height,
                radius,
                size,
                lit,
                ..
            } => {
                let glow = Glow::lamp(
                    self.ground(at) + Vec3::Z * height,
                    radius,
                    size,
                    lights.lamp,
                );
                self.flame(Fire::Lamp, "lamp", height / LAMP_FLAME, glow, lit)
            }
            Thing::Tree {
                ref kind, scale, ..
            } => {
                let kind = kind
                    .as_ref()
                    .or_else(|| tuning.trees.choose(&mut luck_of(at)));
                self.scenery(kind.map_or("", String::as_str), at, scale, ())
            }
            Thing::Prop {
                ref kind, scale, ..
            } => self.scenery(kind, at, scale, ()),
            Thing::Key { .. } => self.scenery("key", at, 1.0, ()),
            Thing::Stones { .. } => self.scenery("stones", at, 1.0, ()),
            Thing::Relic { .. } => self.scenery("relic", at, 1.0, ()),
            Thing::Guard {
                kind,
                ref creature,
                ref route,
                facing,
                wait,
                dozes,
                torch,
                ref lines,
                ..
            } => {
                let patrol = Patrol::new(
                    at,
                    route,
                    facing,
                    wait.unwrap_or(tuning.guards.wait_seconds),
                );
                let body = Body::new(at, patrol.facing(), &self.level.land);
                let guard = Guard::new(kind, dozes && route.len() < 2);
                self.guard(
                    kind,
                    creature.as_deref().unwrap_or(kind.name()),
                    body,
                    (guard, patrol, Torch::new(id, torch), Speech::new(lines)),
                )
            }
            Thing::Beast {
                kind,
                ref creature,
                range,
                ..
            } => {
                let rig = creature.as_deref().unwrap_or(kind.name());
                match (tuning.creatures.get(rig), kind) {
                    (Some(Creature::Bear(own)), _) => self.bear(rig, own.clone(), at, range),
                    (Some(Creature::Hollow(own)), _) => self.hollow(rig, own.clone(), at, range),
                    (_, BeastKind::Bear) => self.bear(rig, tuning.bear.clone().into(), at, range),
                    (_, BeastKind::Hollow) => {
                        self.hollow(rig, tuning.hollow.clone().into(), at, range)
                    }
                }
            }
            Thing::Talk { ref lines, .. } => self.world.spawn((Talk::new(lines),)),
            // The stage holds these.
            Thing::Hint { .. } | Thing::Gate { .. } => self.world.spawn(()),
        }
    }

    fn exit(&mut self) -> Entity {
        let (at, lights) = (self.level.exit, &self.tuning.lights);
        if self.level.beacon {
            let id = self.level.things.len() as u64 + 1;
            let glow = Glow::fire(self.ground(at), lights.beacon, id);
            return self.flame(Fire::Beacon, "beacon", 1.0, glow, false);
        }
        let glow = Glow::over(self.ground(at), lights.exit);
        self.scenery("waystone", at, 1.0, (glow,))
    }

    fn flame(&mut self, fire: Fire, rig: &'a str, scale: f32, mut glow: Glow, lit: bool) -> Entity {
        let (hearth, at) = (Hearth { fire, tended: lit }, glow.light.at.truncate());
        glow.lit = lit;
        let entity = self.scenery(rig, at, scale, (glow, hearth));
        if let Ok(scenery) = self.world.query_one_mut::<&mut Scenery>(entity) {
            scenery.clip = hearth.clip(lit);
        }
        entity
    }

    fn scenery(&mut self, rig: &'a str, at: Vec2, scale: f32, more: impl DynamicBundle) -> Entity {
        let mut entity = EntityBuilder::new();
        let slack = if rig == "beacon" {
            Costume::BLAZE
        } else {
            Costume::SWAY
        };
        if let Some(costume) = self.costume(rig, slack, scale) {
            let (root, clip) = (self.ground(at), "idle");
            entity.add(Scenery {
                costume,
                root,
                clip,
            });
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
        let (pack, lantern, tidings) = (Pack::default(), Lantern::default(), Tidings::default());
        self.world.spawn((
            Player::new(tuning),
            Who::Player,
            body,
            puppet,
            pack,
            lantern,
            tidings,
            Lively,
        ))
    }

    fn guard(
        &mut self,
        kind: GuardKind,
        rig: &'a str,
        body: Body,
        own: impl DynamicBundle,
    ) -> Entity {
        let guards = &self.tuning.guards;
        let fighter = match (self.tuning.creatures.get(rig), kind) {
            (Some(Creature::Guard(_, own)), _) => *own,
            (_, GuardKind::Axe) => guards.axe,
            (_, GuardKind::Archer) => guards.archer,
            (_, GuardKind::Swordsman) => guards.swordsman,
        };
        let puppet = self.puppet(rig, 1.0, "idle", body.at.truncate());
        let mut entity = foe(Who::Guard(kind), fighter, body, puppet);
        let senses = (Eyes::default(), Ears::new(1.0, true), Veil::default());
        self.world
            .spawn(entity.add_bundle(own).add_bundle(senses).build())
    }

    fn bear(
        &mut self,
        rig: &'a str,
        bear: Arc<tuning::Bear>,
        at: Vec2,
        range: Option<f32>,
    ) -> Entity {
        let mut body = Body::new(at, Vec2::NEG_X, &self.level.land);
        (body.girth, body.turn_rate) = (bear.girth, bear.turn_rate);
        let resting = if during(bear.awake, self.level.hour) {
            "idle"
        } else {
            "sleep"
        };
        let puppet = self.puppet(rig, bear.scale, resting, at);
        let own = (
            Bear::new(bear.clone(), at, range.unwrap_or(bear.roaming)),
            Ears::new(bear.hearing, false),
            Veil::default(),
        );
        self.world.spawn(
            foe(Who::Bear, bear.fighter, body, puppet)
                .add_bundle(own)
                .build(),
        )
    }

    fn hollow(
        &mut self,
        rig: &'a str,
        hollow: Arc<tuning::Hollow>,
        at: Vec2,
        range: Option<f32>,
    ) -> Entity {
        let range = range.unwrap_or(hollow.range);
        let mut body = Body::new(at, Vec2::Y, &self.level.land);
        body.turn_rate = hollow.turn_rate;
        let mut puppet = self.puppet(rig, 1.0, "idle", at);
        (puppet.shown, puppet.absent) = (0.0, !during(hollow.hours, self.level.hour));
        let mut entity = foe(Who::Hollow, hollow.fighter, body, puppet);
        self.world
            .spawn(entity.add(Hollow::new(hollow, at, range)).build())
    }

    fn puppet(&mut self, rig: &'a str, scale: f32, resting: &'static str, at: Vec2) -> Puppet {
        let costume = self.costume(rig, Costume::GESTURE, scale);
        let costume = costume.expect("a creature with no rig is a fault");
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
