//! What never changes while a level is played.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};
use rand::RngExt;

use super::footing::{Footing, centre, tile};
use super::game::Dice;
use super::glow::Glow;
use super::index::Index;
use super::paths::Paths;
use super::puppet::{Puppet, Scenery};
use super::spawn::Cast;
use crate::content::{Level, Thing, Tuning};
use crate::geometry::Terrain;
use crate::scene::Sight;

/// A level's fixed facts, and indexes of the entities that never move.
#[derive(Debug)]
pub struct Stage {
    /// The numbers behind the rules.
    pub tuning: Arc<Tuning>,
    /// The level's title.
    pub name: String,
    /// The land and its obstacles.
    pub footing: Footing,
    /// The ways across it.
    pub paths: Paths,
    /// The way out, on the surface.
    pub exit: Vec3,
    /// The stone that marks it.
    pub waystone: Entity,
    /// Each hint's radius and words.
    pub hints: Index<(f32, String)>,
    /// The entities that have [`Scenery`].
    pub scenery: Index<Entity>,
    /// The entities that have a [`Glow`].
    pub lights: Index<Entity>,
    /// The greatest half width and height of any figure.
    pub largest_figure: Vec2,
    first_hour: f32,
    day_seconds: f32,
}

impl Stage {
    /// The stage of `level`, whose `cast` has been spawned into `world`.
    pub fn new(level: &Level, tuning: &Arc<Tuning>, world: &World, cast: &Cast) -> Self {
        let footing = Footing::new(level.land.clone(), &cast.obstacles);
        let mut scenery = world.query::<(&Scenery, Entity)>();
        let mut glows = world.query::<(&Glow, Entity)>();
        let mut puppets = world.query::<&Puppet>();
        let extents = puppets.iter().map(|puppet| puppet.costume.extent);
        let extents = extents.chain(scenery.iter().map(|(it, _)| it.costume.extent));
        let hints = level.things.iter().filter_map(|thing| match thing {
            Thing::Hint { at, radius, text } => Some((*at, *radius, (*radius, text.clone()))),
            _ => None,
        });
        Self {
            tuning: tuning.clone(),
            name: level.name.clone(),
            paths: Paths::new(&footing),
            footing,
            exit: level.land.terrain().surface(level.exit),
            waystone: cast.waystone,
            hints: Index::new(hints),
            largest_figure: extents.fold(Vec2::ZERO, Vec2::max),
            scenery: Index::new(
                scenery
                    .iter()
                    .map(|(it, entity)| (it.root.xy(), 0.0, entity)),
            ),
            lights: Index::new(
                glows
                    .iter()
                    .map(|(it, entity)| (it.light.at.xy(), it.light.radius, entity)),
            ),
            first_hour: level.hour,
            day_seconds: level.day_seconds,
        }
    }

    /// The surfaces and cliffs.
    pub fn terrain(&self) -> &Arc<Terrain> {
        self.footing.land.terrain()
    }

    /// How far guards see.
    pub fn sight(&self) -> Sight {
        Sight {
            range: self.tuning.senses.range,
            exposure: self.tuning.senses.exposure,
        }
    }

    /// The hour, `time` seconds after the start.
    pub fn hour(&self, time: f32) -> f32 {
        let days = match self.day_seconds > 0.0 {
            true => time % self.day_seconds / self.day_seconds,
            false => 0.0,
        };
        (self.first_hour + 24.0 * days).rem_euclid(24.0)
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
