//! Guards and fire: the torches that they carry, and the flames that they miss.

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::World;

use super::{Eyes, Guard, Mind};
use crate::content::tuning::Lights;
use crate::geometry::Rect;
use crate::sim::body::Body;
use crate::sim::clock::during;
use crate::sim::crowd::{Crowd, Lively};
use crate::sim::glow::Glow;
use crate::sim::hearth::Hearth;
use crate::sim::puppet::Puppet;
use crate::sim::stage::Stage;
use crate::sim::{Event, Fire};

/// How far ahead of its bearer a torch burns: never as far as a wall can be.
const HELD_OUT: f32 = 0.2;
/// The steps from one look at the flames to the next.
const LOOK_STEPS: u32 = 12;

/// A guard's torch.
#[derive(Clone, Debug)]
pub struct Torch {
    /// Whether it burns.
    pub lit: bool,
    /// Whether it is carried all night, and not only to search.
    always: bool,
    /// Its name among fires.
    id: u64,
}

impl Torch {
    /// An unlit one.
    pub fn new(id: u64, always: bool) -> Self {
        let lit = false;
        Self { lit, always, id }
    }

    /// Its flame, if it burns, for a bearer who stands and faces so.
    pub fn glow(&self, (feet, heading): (Vec3, Vec2), lights: &Lights) -> Option<Glow> {
        let under = feet + (heading * HELD_OUT).extend(0.0);
        self.lit.then(|| Glow::fire(under, lights.torch, self.id))
    }
}

/// Lights and puts out each torch, by the hour and its bearer's state of mind.
pub fn bear_torches(world: &mut World, stage: &Stage, events: &mut Vec<Event>) {
    let night = during(stage.tuning.guards.torch_hours, stage.clock.hour(1.0));
    let bearers = world.query_mut::<(&mut Torch, &Guard, &Body, &mut Puppet)>();
    for (torch, guard, body, puppet) in bearers.with::<&Lively>() {
        let wanted = match guard.mind {
            Mind::Down => false,
            Mind::Searching => true,
            Mind::Patrolling | Mind::Dozing => torch.always,
            _ => torch.always || torch.lit,
        };
        let lit = night && wanted;
        if lit != torch.lit {
            torch.lit = lit;
            puppet.show("torch", lit);
            let (at, fire) = (body.at, Fire::Torch);
            events.push(Event::Fire { at, fire, lit });
        }
    }
}

/// Points out each flame that has been put out near `player` to the nearest guard at work who can
/// see its place and get to it. Light is missed whichever way a guard faces.
pub fn miss_flames(world: &World, stage: &Stage, crowd: &Crowd, player: Vec2) {
    if !stage.clock.every(LOOK_STEPS, 0) {
        return;
    }
    let (tuning, flames) = (&stage.tuning, world.view::<(&Hearth, &Glow)>());
    let mut guards = world.view::<(&Guard, &Body, &mut Eyes)>();
    let lively = Rect::around(player, tuning.movement.lively_range);
    for &(at, flame) in stage.places.lights.touching(lively) {
        let cold = flames
            .get(flame)
            .filter(|(hearth, glow)| hearth.tended && !glow.lit);
        let Some((_, Glow { light, .. })) = cold else {
            continue;
        };
        if guards
            .iter_mut()
            .any(|(guard, ..)| guard.chore == Some(flame))
        {
            continue;
        }
        let range = tuning.guards.relight_range;
        let free = crowd
            .touching(Rect::around(at, range))
            .filter_map(|entity| {
                let (guard, body, eyes) = guards.get_mut(entity)?;
                let distance = body.at.xy().distance(at);
                let eye = body.at + Vec3::Z * tuning.senses.eye;
                let able = guard.mind == Mind::Patrolling
                    && eyes.cold.is_none()
                    && distance < range
                    && stage.terrain().clear(eye, light.at)
                    && stage.paths.joins(body.at.xy(), at);
                able.then_some((distance, entity))
            });
        let nearest = free.min_by(|a, b| a.0.total_cmp(&b.0));
        if let Some((.., eyes)) = nearest.and_then(|(_, entity)| guards.get_mut(entity)) {
            eyes.cold = Some((flame, at));
        }
    }
}
