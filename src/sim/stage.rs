//! The setting of a run: the land, the gates and the clock, and indexes of what never moves.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};
use rand::RngExt;

use super::clock::Clock;
use super::footing::{Footing, centre, tile};
use super::game::Dice;
use super::gate::Gates;
use super::glow::Glow;
use super::index::Index;
use super::paths::Paths;
use super::puppet::{Puppet, Scenery};
use super::spawn::Cast;
use super::talk;
use crate::content::{Level, Thing, Tuning};
use crate::geometry::Terrain;
use crate::scene::Sight;

/// What every system may read. Only the gates and the clock change, so clones share the rest.
#[derive(Clone, Debug)]
pub struct Stage {
    /// The numbers behind the rules.
    pub tuning: Arc<Tuning>,
    /// The level, as it was at the start.
    pub level: Arc<Level>,
    /// The land and its obstacles.
    pub footing: Arc<Footing>,
    /// The ways across it.
    pub paths: Arc<Paths>,
    /// The entities that never move, by position.
    pub places: Arc<Places>,
    /// The entity of each part of the level.
    pub cast: Arc<Cast>,
    /// The gates.
    pub gates: Gates,
    /// The time.
    pub clock: Clock,
}

/// Indexes of the entities that never move.
#[derive(Debug)]
pub struct Places {
    /// The number of each thing that acts on a player who comes near: hints, talks and finds.
    pub triggers: Index<usize>,
    /// The entities that have [`Scenery`].
    pub scenery: Index<Entity>,
    /// The entities that have a [`Glow`].
    pub lights: Index<Entity>,
    /// The greatest half width and height of any figure.
    pub largest_figure: Vec2,
}

impl Places {
    fn new(level: &Level, tuning: &Tuning, world: &World) -> Self {
        let mut scenery = world.query::<(&Scenery, Entity)>();
        let mut glows = world.query::<(&Glow, Entity)>();
        let mut puppets = world.query::<&Puppet>();
        let extents = puppets.iter().map(|puppet| puppet.costume.extent);
        let extents = extents.chain(scenery.iter().map(|(it, _)| it.costume.extent));
        let triggers = level.things.iter().zip(0..).filter_map(|(thing, number)| {
            let radius = match *thing {
                Thing::Hint { radius, .. } => radius,
                Thing::Talk { radius, .. } => radius + talk::CARRY,
                Thing::Key { .. } | Thing::Stones { .. } | Thing::Relic { .. } => {
                    tuning.player.pick_up
                }
                _ => return None,
            };
            Some((thing.at(), radius, number))
        });
        let lit = |(glow, entity): (&Glow, _)| (glow.light.at.xy(), glow.light.radius, entity);
        Self {
            triggers: Index::new(triggers),
            largest_figure: extents.fold(Vec2::ZERO, Vec2::max),
            scenery: Index::new(scenery.iter().map(|(it, id)| (it.root.xy(), 0.0, id))),
            lights: Index::new(glows.iter().map(lit)),
        }
    }
}

impl Stage {
    /// The stage of `level`, whose `cast` has been spawned into `world`.
    pub fn new(level: &Level, tuning: Arc<Tuning>, world: &World, cast: Cast) -> Self {
        let footing = Footing::new(level.land.clone(), &cast.obstacles);
        Self {
            level: Arc::new(level.clone()),
            paths: Arc::new(Paths::new(&footing)),
            footing: Arc::new(footing),
            places: Arc::new(Places::new(level, &tuning, world)),
            cast: Arc::new(cast),
            gates: Gates::new(level, tuning.gates.height),
            clock: Clock::new(level.hour, level.day_seconds),
            tuning,
        }
    }

    /// The surfaces, cliffs and shut gates.
    pub fn terrain(&self) -> &Arc<Terrain> {
        self.gates.terrain()
    }

    /// The way out, on the surface.
    pub fn exit(&self) -> Vec3 {
        self.terrain().surface(self.level.exit)
    }

    /// How far guards see.
    pub fn sight(&self) -> Sight {
        Sight {
            range: self.tuning.senses.range,
            exposure: self.tuning.senses.exposure,
        }
    }

    /// The triggers whose squares hold `at`, each after its number in the level.
    pub fn triggers(&self, at: Vec2) -> impl Iterator<Item = (usize, &Thing)> {
        let near = self.places.triggers.holding(at);
        near.map(|&(_, number)| (number, &self.level.things[number]))
    }

    /// A random place within `radius` of `around`, and if a few tries find one, joined to it by a path.
    pub fn somewhere_near(&self, around: Vec2, radius: f32, dice: &mut Dice) -> Vec2 {
        let mut tries = (0..6).map(|_| {
            let way = Vec2::from_angle(dice.random_range(0.0..TAU));
            centre(tile(around + way * radius * dice.random_range(0.4..1.0)))
        });
        let joined = tries.find(|&place| self.paths.joins(around, place));
        joined.unwrap_or(around)
    }
}
