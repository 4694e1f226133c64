//! Flames that can be put out and lit again: campfires and lamps, and the beacon.

use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::glow::Glow;
use super::puppet::Scenery;
use super::stage::Stage;
use super::trace::Shape;
use super::{Event, Fire, Game};
use crate::geometry::Rect;
use crate::scene::TraceKind;

/// Marks a [`Glow`] as a flame.
#[derive(Clone, Copy, Debug)]
pub struct Hearth {
    /// What kind.
    pub fire: Fire,
    /// Whether guards expect it to burn, and will light it again.
    pub tended: bool,
}

impl Hearth {
    /// The clip of its rig.
    pub fn clip(self, lit: bool) -> &'static str {
        match (self.fire, lit) {
            (Fire::Beacon, true) => "lit",
            (Fire::Beacon, false) | (_, true) => "idle",
            (_, false) => "out",
        }
    }
}

/// A [`Hearth`] near the player, as it is now.
#[derive(Clone, Copy, Debug)]
pub struct NearHearth {
    /// Its entity.
    pub entity: Entity,
    /// What kind.
    pub fire: Fire,
    /// Whether it burns.
    pub lit: bool,
    /// Its centre.
    pub flame: Vec3,
    /// The surface under it.
    pub ground: Vec3,
}

/// Lights the flame `entity` or puts it out, unless it is so already.
pub fn kindle(world: &mut World, stage: &Stage, entity: Entity, lit: bool) -> Option<Event> {
    let flame = world.query_one_mut::<(&Hearth, &mut Glow, &mut Scenery)>(entity);
    let (hearth, glow, scenery) = flame.ok().filter(|(_, glow, _)| glow.lit != lit)?;
    (glow.lit, glow.changed) = (lit, stage.clock.time(0.0));
    scenery.clip = hearth.clip(lit);
    let (at, fire) = (glow.light.at, hearth.fire);
    if !lit {
        Shape::Trace(TraceKind::Smoke).leave(world, at);
    }
    Some(Event::Fire { at, fire, lit })
}

impl Game {
    /// The flames within `distance` of the player in plan, but for a beacon that is still cold.
    pub(super) fn hearths(&self, distance: f32) -> Vec<NearHearth> {
        let (at, flames) = (self.focus(1.0).xy(), self.world.view::<(&Hearth, &Glow)>());
        let near = self
            .stage
            .places
            .lights
            .touching(Rect::around(at, distance));
        let near = near.filter(|(place, _)| place.distance(at) <= distance);
        let flames = near.filter_map(|&(place, entity)| {
            let (hearth, glow) = flames.get(entity)?;
            (glow.lit || hearth.fire != Fire::Beacon).then(|| NearHearth {
                entity,
                fire: hearth.fire,
                lit: glow.lit,
                flame: glow.light.at,
                ground: self.stage.terrain().surface(place),
            })
        });
        flames.collect()
    }
}
