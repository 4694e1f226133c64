//! From a level's things to entities.

mod creatures;
mod scenery;

use std::collections::BTreeMap;

use glam::Vec2;
use hecs::{Entity, World};
use rand::SeedableRng;

use super::game::Dice;
use super::guard::{Guard, Patrol, Torch};
use super::puppet::Costume;
use super::speech::Speech;
use super::talk::Talk;
use crate::content::{Level, Thing, Tuning};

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
        usual_lamps: level.kit.usual_lamps(),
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

struct Spawner<'a> {
    world: &'a mut World,
    level: &'a Level,
    tuning: &'a Tuning,
    usual_lamps: Vec<(&'a str, f32)>,
    /// Each rig that has been measured.
    wardrobe: BTreeMap<&'a str, Option<Costume>>,
    obstacles: Vec<(Vec2, f32)>,
}

impl<'a> Spawner<'a> {
    /// `id` names any fire that `thing` is or carries.
    fn thing(&mut self, thing: &'a Thing, id: u64) -> Entity {
        let at = thing.at();
        match thing {
            Thing::Campfire { lit, .. } => self.campfire(at, id, *lit),
            Thing::Lamp {
                kind,
                height,
                radius,
                size,
                lit,
                ..
            } => self.lamp(kind.as_deref(), at, *height, (*radius, *size), *lit),
            Thing::Tree { kind, scale, .. } => self.tree(kind.as_ref(), at, *scale),
            Thing::Prop { kind, scale, .. } => self.scenery(kind, at, *scale, ()),
            Thing::Key { .. } => self.scenery("key", at, 1.0, ()),
            Thing::Stones { .. } => self.scenery("stones", at, 1.0, ()),
            Thing::Relic { .. } => self.scenery("relic", at, 1.0, ()),
            Thing::Guard {
                kind,
                creature,
                rig,
                cries,
                route,
                facing,
                wait,
                dozes,
                torch,
                lines,
                ..
            } => {
                let wait = wait.unwrap_or(self.tuning.guards.wait_seconds);
                let patrol = Patrol::new(at, route, *facing, wait);
                let guard = Guard::new(*kind, *dozes && route.len() < 2, cries);
                let own = (Torch::new(id, *torch), Speech::new(lines));
                let (creature, rig) = (creature.as_deref(), rig.as_deref());
                self.guard(creature, rig, at, guard, patrol, own)
            }
            Thing::Beast {
                kind,
                creature,
                range,
                ..
            } => self.beast(creature.as_deref(), *kind, at, *range),
            Thing::Talk { lines, .. } => self.world.spawn((Talk::new(lines),)),
            // The stage holds these.
            Thing::Hint { .. } | Thing::Gate { .. } => self.world.spawn(()),
        }
    }

    /// `rig` at `scale`, for poses that go at most `slack` beyond its idle one.
    fn costume(&mut self, rig: &'a str, slack: Vec2, scale: f32) -> Option<Costume> {
        let measure = || Some(Costume::new(self.level.kit.rigs.get(rig)?));
        let costume = self.wardrobe.entry(rig).or_insert_with(measure);
        Some(costume.as_ref()?.fitted(slack, scale))
    }
}
