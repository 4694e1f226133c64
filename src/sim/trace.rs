//! What is left behind and fades: the rings of noises and waders, footprints and smoke.

use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::crowd::Lively;
use super::puppet::Puppet;
use super::stage::Stage;
use super::{Event, STEP, Who};
use crate::geometry::Rect;
use crate::scene::{Ring, Trace, TraceKind};

/// The radius of a wader's ring.
const WAKE: f32 = 0.9;
/// The steps of the rules from one of a wader's rings to the next.
const WAKE_STEPS: u32 = 22;
/// The radius of the ring round a step that is heard and not seen, and how near it must be.
const HIDDEN_STEP: (f32, f32) = (0.8, 8.0);
/// Feet further than this from the player are neither heard nor seen, and leave nothing.
const EARSHOT: f32 = 18.0;

/// Something that fades.
#[derive(Clone, Copy, Debug)]
pub struct Fading {
    at: Vec3,
    shape: Shape,
    age: f32,
}

/// What a [`Fading`] is.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// The ring of a noise that carries so far.
    Noise(f32),
    /// The ring round a wader.
    Wake,
    /// A footprint, or smoke.
    Trace(TraceKind),
}

impl Shape {
    /// Leaves one `at` a point.
    pub fn leave(self, world: &mut World, at: Vec3) {
        let (shape, age) = (self, 0.0);
        world.spawn((Fading { at, shape, age },));
    }

    fn seconds(self) -> f32 {
        match self {
            Self::Noise(_) => 0.55,
            Self::Wake => 1.3,
            Self::Trace(_) => 9.0,
        }
    }
}

/// Ages everything that fades.
pub fn fade(world: &mut World) {
    let mut spent = Vec::new();
    for (entity, fading) in world.query_mut::<(Entity, &mut Fading)>() {
        fading.age += STEP / fading.shape.seconds();
        spent.extend((fading.age >= 1.0).then_some(entity));
    }
    for entity in spent {
        world.despawn(entity).expect("it is alive");
    }
}

/// Reports the footfalls near `listener`, and leaves their prints and ripples. The Hollow's too.
pub fn footfalls(world: &mut World, stage: &Stage, listener: Vec3, events: &mut Vec<Event>) {
    let mut left = Vec::new();
    for (body, puppet, &who) in world
        .query_mut::<(&Body, &Puppet, &Who)>()
        .with::<&Lively>()
    {
        if !body.moving() || body.at.distance(listener) > EARSHOT {
            continue;
        }
        let at = stage.terrain().surface(body.at.xy());
        if body.footfall {
            events.push(Event::Footfall {
                at,
                who,
                ground: stage.level.land.ground_under(at.xy()),
                gait: puppet.gait,
            });
        }
        let unseen = who != Who::Hollow && puppet.shown == 0.0;
        if body.footfall && unseen && body.at.distance(listener) < HIDDEN_STEP.1 {
            left.push((Shape::Noise(HIDDEN_STEP.0), at));
        }
        if body.wading && stage.clock.every(WAKE_STEPS, 0) {
            left.push((Shape::Wake, at));
        } else if body.footfall && !body.wading {
            left.push((Shape::Trace(TraceKind::Print(body.heading)), at));
        }
    }
    for (shape, at) in left {
        shape.leave(world, at);
    }
}

/// The rings that can show in `area`.
pub fn rings(world: &World, area: Rect, blend: f32) -> Vec<Ring> {
    let mut fading = world.query::<&Fading>();
    let rings = fading.iter().filter_map(|&Fading { at, shape, age }| {
        let (radius, water) = match shape {
            Shape::Noise(range) => (range, false),
            Shape::Wake => (WAKE, true),
            Shape::Trace(_) => return None,
        };
        area.grown(radius).contains(at.xy()).then(|| Ring {
            at,
            radius,
            age: (age - (1.0 - blend) * STEP / shape.seconds()).max(0.0),
            water,
        })
    });
    rings.collect()
}

/// The footprints and smoke that can show in `area`.
pub fn traces(world: &World, area: Rect) -> Vec<Trace> {
    let mut fading = world.query::<&Fading>();
    let near = fading
        .iter()
        .filter(|it| area.grown(3.0).contains(it.at.xy()));
    let traces = near.filter_map(|&Fading { at, shape, age }| match shape {
        Shape::Trace(kind) => Some(Trace { at, kind, age }),
        _ => None,
    });
    traces.collect()
}

/// Wipes away everything that fades.
pub fn clear(world: &mut World) {
    world
        .query_mut::<&mut Fading>()
        .into_iter()
        .for_each(|it| it.age = 1.0);
    fade(world);
}
