//! Sound: who hears it, and the rings that show it.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};
use pathfinding::prelude::dijkstra_reach;

use super::body::Body;
use super::crowd::{Crowd, Lively};
use super::footing::tile;
use super::paths::neighbours;
use super::stage::Stage;
use super::{Event, Noise, STEP, Sound};
use crate::geometry::Rect;
use crate::scene::Ring;

/// A noise that carries this far shows its ring even when nobody hears it.
const LOUD: f32 = 4.5;
/// No creature's hearing is keener.
const KEENEST: f32 = 2.0;
/// How long a ring takes to spread: a noise's, and a wader's.
const SPREAD_SECONDS: (f32, f32) = (0.55, 1.3);
/// The radius of a wader's ring.
const WAKE: f32 = 0.9;
/// The steps of the rules from one of a wader's rings to the next.
const WAKE_STEPS: u64 = 22;

/// A creature's hearing.
#[derive(Clone, Debug)]
pub struct Ears {
    /// Multiplies the distance at which it hears a noise.
    keenness: f32,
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
    /// Whether no guard is nearer to it.
    pub nearest: bool,
}

/// A ring that is spreading.
#[derive(Clone, Debug)]
pub struct Ripple {
    /// How it looks.
    pub ring: Ring,
    /// The seconds that it lasts.
    pub seconds: f32,
}

impl Ripple {
    fn new(at: Vec3, radius: f32, seconds: f32) -> Self {
        let age = 0.0;
        let ring = Ring {
            at,
            radius,
            age,
            water: seconds == SPREAD_SECONDS.1,
        };
        Self { ring, seconds }
    }
}

/// Brings this step's noises to the ears that they reach.
pub fn carry(world: &mut World, stage: &Stage, crowd: &Crowd, events: &[Event]) {
    for event in events {
        let &Event::Noise(noise) = event else {
            continue;
        };
        let hearers = hearers(world, stage, crowd, noise);
        let shout = matches!(noise.sound, Sound::Shout(_));
        if !shout && (noise.range >= LOUD || !hearers.is_empty()) {
            world.spawn((Ripple::new(noise.at, noise.range, SPREAD_SECONDS.0),));
        }
        let mut nearest = true;
        for (entity, distance) in hearers {
            if let Ok(ears) = world.query_one_mut::<&mut Ears>(entity) {
                ears.heard = Some(Heard {
                    noise,
                    distance,
                    nearest,
                });
                nearest &= !ears.on_watch;
            }
        }
    }
}

/// Those who hear `noise`, nearest first, each with the length of the sound's path.
fn hearers(world: &World, stage: &Stage, crowd: &Crowd, noise: Noise) -> Vec<(Entity, f32)> {
    let source = noise.at.xy();
    let listeners = world.view::<(&Body, &Ears)>();
    let in_earshot = |entity| {
        let (body, ears) = listeners.get(entity)?;
        let limit = noise.range * ears.keenness;
        (body.at.xy().distance(source) <= limit).then_some((entity, body.at.xy(), limit))
    };
    let near = crowd.touching(Rect::around(source, noise.range * KEENEST));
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

/// Where sound goes from the tile `from`, and how far that is in tenths of a tile. It does not pass
/// through rock, but over it, at a price.
fn passages(stage: &Stage, from: IVec2) -> impl Iterator<Item = (IVec2, u32)> + use<'_> {
    let land = &stage.footing.land;
    let inside = neighbours(from).filter(|&(to, _)| land.heights().holds(to));
    inside.map(move |(to, length)| {
        let passed = [to, to.with_x(from.x), to.with_y(from.y)];
        let cliffs = passed.map(|tile| land.layers(tile).abs_diff(land.layers(from)));
        let cliff = cliffs.into_iter().filter(|&layers| layers > 1).max();
        let muffled = f32::from(cliff.unwrap_or(0)) * stage.tuning.senses.muffling;
        (to, length + (10.0 * muffled) as u32)
    })
}

/// Spreads each ring, and starts new ones round whoever wades.
pub fn ripple(world: &mut World, stage: &Stage, step: u64) {
    let mut spent = Vec::new();
    for (entity, ripple) in world.query_mut::<(Entity, &mut Ripple)>() {
        ripple.ring.age += STEP / ripple.seconds;
        spent.extend((ripple.ring.age >= 1.0).then_some(entity));
    }
    for entity in spent {
        world.despawn(entity).expect("it is alive");
    }
    if !step.is_multiple_of(WAKE_STEPS) {
        return;
    }
    let bodies = world.query_mut::<&Body>().with::<&Lively>().into_iter();
    let waders = bodies.filter(|body| body.wading && body.moving());
    let wakes: Vec<Vec2> = waders.map(|body| body.at.xy()).collect();
    for at in wakes {
        let surface = stage.terrain().surface(at);
        world.spawn((Ripple::new(surface, WAKE, SPREAD_SECONDS.1),));
    }
}
