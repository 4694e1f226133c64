//! Sound: how far it carries, and who hears it.

use glam::{IVec2, Vec2, Vec3Swizzles};
use hecs::{Entity, World};
use pathfinding::prelude::dijkstra_reach;

use super::body::Body;
use super::crowd::Crowd;
use super::footing::tile;
use super::paths::neighbours;
use super::stage::Stage;
use super::trace::Shape;
use super::{Event, Noise, Sound};
use crate::content::{Creature, Tuning};
use crate::geometry::Rect;

/// A noise that carries this far shows its ring even when nobody hears it.
const LOUD: f32 = 4.5;

/// A creature's hearing.
#[derive(Clone, Debug)]
pub struct Ears {
    /// Multiplies the distance at which it hears a noise.
    pub keenness: f32,
    /// Whether it is a guard, of whom only the nearest goes to look.
    on_watch: bool,
    /// The last thing that it heard, until its mind takes it.
    pub heard: Option<Heard>,
}

impl Ears {
    /// Ears that have heard nothing yet.
    pub fn new(keenness: f32, on_watch: bool) -> Self {
        Self {
            keenness,
            on_watch,
            heard: None,
        }
    }
}

/// A noise, as one creature hears it.
#[derive(Clone, Copy, Debug)]
pub struct Heard {
    /// The noise.
    pub noise: Noise,
    /// How far it came, by path.
    pub distance: f32,
    /// Whether it falls to this one to go and look: the nearest guard who can get there.
    pub nearest: bool,
}

/// Brings this step's noises to the ears that they reach.
pub fn carry(world: &mut World, stage: &Stage, crowd: &Crowd, events: &[Event]) {
    for event in events {
        let &Event::Noise(noise) = event else {
            continue;
        };
        let hearers = hearers(world, stage, crowd, noise);
        let shout = matches!(noise.sound, Sound::Shout(_));
        if !shout && noise.sound != Sound::Roar && (noise.range >= LOUD || !hearers.is_empty()) {
            Shape::Noise(noise.range).leave(world, noise.at);
        }
        let mut listeners = world.view_mut::<(&mut Ears, &Body)>();
        let guards = hearers.iter().filter_map(|&(entity, _)| {
            let (ears, body) = listeners.get_mut(entity)?;
            let cut_off = !stage.paths.joins(body.at.xy(), noise.at.xy());
            ears.on_watch.then_some((cut_off, entity))
        });
        let goer = guards.min_by_key(|&(cut_off, _)| cut_off);
        for (entity, distance) in hearers {
            let nearest = goer.is_some_and(|(_, goer)| goer == entity);
            if let Some((ears, _)) = listeners.get_mut(entity)
                && ears
                    .heard
                    .is_none_or(|it| urgency(noise) >= urgency(it.noise))
            {
                ears.heard = Some(Heard {
                    noise,
                    distance,
                    nearest,
                });
            }
        }
    }
}

/// Of two noises in one step, the more urgent is the one that is heard.
fn urgency(noise: Noise) -> u8 {
    match noise.sound {
        Sound::Roar => 0,
        Sound::Shout(_) => 2,
        _ => 1,
    }
}

/// Those who hear `noise`, nearest first, each with the length of the sound's path.
fn hearers(world: &World, stage: &Stage, crowd: &Crowd, noise: Noise) -> Vec<(Entity, f32)> {
    let source = noise.at.xy();
    let listeners = world.view::<(&Body, &Ears)>();
    let in_earshot = |entity| {
        let (body, ears) = listeners.get(entity)?;
        let limit = noise.range * ears.keenness;
        (body.at.xy().distance(source) < limit).then_some((entity, body.at.xy(), limit))
    };
    let near = crowd.touching(Rect::around(source, noise.range * keenest(&stage.tuning)));
    let mut waiting: Vec<(Entity, Vec2, f32)> = near.filter_map(in_earshot).collect();
    let mut hearers = Vec::new();
    for reached in dijkstra_reach(&tile(source), |&from| passages(stage, from)) {
        // The path between two tiles' centres, less the straight line, is the sound's detour.
        let path = reached.total_cost as f32 / 10.0;
        let detour = (path - (reached.node - tile(source)).as_vec2().length()).max(0.0);
        waiting.retain(|&(entity, at, limit)| {
            let distance = at.distance(source) + detour;
            if tile(at) == reached.node && distance <= limit {
                hearers.push((entity, distance));
            }
            tile(at) != reached.node && path <= limit + 1.5
        });
        if waiting.is_empty() {
            break;
        }
    }
    hearers.sort_by(|a, b| a.1.total_cmp(&b.1));
    hearers
}

/// The most that any creature's [`Ears::keenness`] can be, which bounds the search for hearers.
fn keenest(tuning: &Tuning) -> f32 {
    let added = tuning.creatures.values().filter_map(|kind| match kind {
        Creature::Bear(bear) => Some(bear.hearing),
        _ => None,
    });
    let own = [tuning.bear.hearing, tuning.guards.dozing_hearing];
    added.chain(own).fold(1.0, f32::max)
}

/// Where sound goes from the tile `from`, and how far that is in tenths of a tile. It does not pass
/// through rock, but over it, at a price.
fn passages(stage: &Stage, from: IVec2) -> impl Iterator<Item = (IVec2, u32)> + use<'_> {
    let land = &stage.footing.land;
    let inside = neighbours(from).filter(|&(to, _)| land.heights().holds(to));
    inside.map(move |(to, length)| {
        let passed = [to, to.with_x(from.x), to.with_y(from.y)];
        let cliffs = passed.map(|tile| land.layers(tile).abs_diff(land.layers(from)));
        let cliff = cliffs.into_iter().filter(|&layers| layers > 1).max();
        // A gate stands across the middle of its tile, so half is lost going in and half coming out.
        let gates = [from, to].map(|tile| f32::from(stage.gates.is_shut_on(tile)) / 2.0);
        let muffled = f32::from(cliff.unwrap_or(0)) * stage.tuning.senses.muffling
            + (gates[0] + gates[1]) * stage.tuning.gates.muffling;
        (to, length + (10.0 * muffled) as u32)
    })
}
