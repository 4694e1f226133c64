//! What the Hollow perceives: who is in its haunt, and who of them is in the dark.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::Entity;

use super::{Glare, Hollow};
use crate::geometry::Rect;
use crate::sim::Mind;
use crate::sim::body::Body;
use crate::sim::footing::{centre, tile};
use crate::sim::guard::Guard;
use crate::sim::moment::Moment;
use crate::sim::quarry::Quarry;

/// The steps from one look for a guard in the dark to the next.
const LOOK_STEPS: u32 = 15;
/// The share of the ember's radius within which the shadow that it throws can be read.
const LEGIBLE: f32 = 0.65;

/// The world as one Hollow finds it at one step.
pub struct Night {
    /// The light round it.
    pub glare: Glare,
    /// A guard who stands in the dark.
    pub guard: Option<Quarry>,
    /// The player, if within its haunt.
    pub player: Option<Quarry>,
    /// Whether the player stands in strong light.
    pub lit: bool,
    /// Whether that light is one that will last, and not the lantern's.
    pub sheltered: bool,
    /// Whether the ember throws its shadow.
    pub betrayed: bool,
    /// If it has long been kept from the player, what came of looking for another way.
    pub ambush: Option<Ambush>,
}

/// A dark place from which the Hollow could come at the player again.
#[derive(Clone, Copy)]
pub enum Ambush {
    /// Only light keeps it from there.
    At(Vec2),
    /// A shut gate does.
    Barred,
}

impl Night {
    /// For the `hollow` that stands `at` a point.
    pub fn perceive(now: Moment, hollow: &Hollow, at: Vec3, quarry: Option<&Quarry>) -> Self {
        let tuning = &now.stage.tuning;
        let player = quarry.copied().filter(|it| hollow.haunts(it.at));
        let lit = player.is_some_and(|it| lit(now, hollow, it.at));
        let (ember, open) = now.ember();
        Self {
            glare: glare(now, hollow, at),
            guard: quarry.and_then(|player| guard_in_the_dark(now, hollow, at, player.at)),
            ambush: player
                .filter(|_| hollow.stranded())
                .and_then(|it| ambush(now, hollow, at, it.at)),
            player,
            lit,
            sheltered: lit && !open,
            betrayed: ember.at.xy().distance(at.xy()) < tuning.lights.ember.radius * LEGIBLE
                && now
                    .stage
                    .terrain()
                    .clear(ember.at, at + Vec3::Z * tuning.player.head),
        }
    }
}

fn glare(now: Moment, hollow: &Hollow, at: Vec3) -> Glare {
    Glare::around(now, at, hollow.tuning.strong_light, |_| true)
}

fn lit(now: Moment, hollow: &Hollow, at: Vec3) -> bool {
    glare(now, hollow, at).strong(at.xy())
}

/// The guard whom it is after, or else the nearest that it could be. It takes only those near the
/// `player`, so that a level is not emptied before anybody comes to see it.
fn guard_in_the_dark(now: Moment, hollow: &Hollow, at: Vec3, player: Vec3) -> Option<Quarry> {
    let (stage, guards) = (now.stage, now.world.view::<(&Guard, &Body)>());
    let range = hollow.tuning.witness_range;
    let prey = |entity: Entity| {
        let (guard, body) = guards.get(entity)?;
        let open = guard.mind != Mind::Down
            && hollow.haunts(body.at)
            && body.at.distance(player) < range
            && stage.paths.joins(at.xy(), body.at.xy())
            && !lit(now, hollow, body.at);
        open.then(|| Quarry::new(entity, body, stage.tuning.player.head))
    };
    hollow.victim.and_then(prey).or_else(|| {
        let near = now.crowd.touching(Rect::around(player.xy(), range));
        let near = stage.clock.every(LOOK_STEPS, 0).then_some(near)?;
        near.filter_map(prey)
            .min_by(|a, b| a.at.distance(at).total_cmp(&b.at.distance(at)))
    })
}

/// A place in its haunt with a dark, open way to the `player`.
fn ambush(now: Moment, hollow: &Hollow, at: Vec3, player: Vec3) -> Option<Ambush> {
    let (stage, terrain) = (now.stage, now.stage.terrain());
    let distance = hollow.tuning.heard_from * 0.8;
    let ways = stage.clock.every(LOOK_STEPS * 4, 0).then_some(0..16)?;
    let ways = ways.map(|sixteenth| Vec2::from_angle(sixteenth as f32 * TAU / 16.0));
    let mut places = ways.map(|way| terrain.surface(centre(tile(player.xy() + way * distance))));
    let place = places.find(|&place| {
        let dark = |share| !lit(now, hollow, place.lerp(player, share));
        terrain.heights().holds(tile(place.xy()))
            && hollow.haunts(place)
            && stage.footing.unobstructed(place.xy(), place.xy())
            && stage.paths.joins(at.xy(), place.xy())
            && terrain.clear(place + Vec3::Z, player + Vec3::Z)
            && [0.0, 0.25, 0.5, 0.75].into_iter().all(dark)
    })?;
    // A search that a gate defeats covers all that it may, so it keeps near the haunt.
    let shut = |tile| hollow.strays(centre(tile)) || stage.gates.is_shut_on(tile);
    let way = stage
        .paths
        .find(&stage.footing, at.xy(), place.xy(), false, &shut);
    Some(way.map_or(Ambush::Barred, |_| Ambush::At(place.xy())))
}
