//! What gives the player away without being the player: a shadow, and a guard left lying.
//! Both are judged by the same cone and the same light function as the player is.

use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, With, World};

use super::eyes::plainness;
use super::{Eyes, Guard, Mind};
use crate::content::Ground;
use crate::geometry::{Rect, Terrain};
use crate::light::Kind;
use crate::sim::body::Body;
use crate::sim::crowd::{Crowd, Lively};
use crate::sim::moment::Moment;
use crate::sim::quarry::{CHEST, Quarry};
use crate::sim::stage::Stage;

/// The steps from one look for signs to the next.
const LOOK_STEPS: u32 = 5;
/// The heights on the player whose shadows are followed, as shares of the head's.
const HEIGHTS: [f32; 3] = [0.5, 0.7, 0.9];
/// A shadow is followed in strides of this length, for so many of them.
const STRIDES: (f32, u32) = (0.2, 80);
/// The height of a lying guard's head.
const LYING: f32 = 0.45;

/// Finds who sees the player's shadow or a body.
pub fn spot(world: &mut World, stage: &Stage, crowd: &Crowd, quarry: Option<&Quarry>) {
    let now = Moment::now(world, stage, crowd);
    if stage.clock.every(LOOK_STEPS, 0) {
        let casting = quarry.filter(|quarry| !quarry.hidden);
        let seen = casting.map_or(Vec::new(), |quarry| shadow_seen(now, quarry));
        let mut eyes = world.view::<With<&mut Eyes, &Lively>>();
        eyes.iter_mut().for_each(|eyes| eyes.shadow = None);
        for (guard, rate, at) in seen {
            if let Some(eyes) = eyes.get_mut(guard) {
                eyes.shadow = Some((rate, at));
            }
        }
    }
    for (finder, lying) in bodies_seen(now) {
        let mut guards = world.view::<(&mut Guard, &mut Eyes)>();
        if let [Some((_, eyes)), Some((down, _))] = guards.get_disjoint_mut([finder, lying.entity])
        {
            (eyes.body, down.found) = (Some(lying.at.xy()), true);
        }
    }
}

/// The waking guards who see `sign`, and how plainly.
fn watchers(now: Moment, sign: &Quarry) -> Vec<(Entity, f32)> {
    let guards = now.world.view::<(&Guard, &Body)>();
    let near = now
        .crowd
        .touching(Rect::around(sign.at.xy(), now.stage.sight().range.1));
    let watchers = near.filter_map(|entity| {
        let (guard, body) = guards.get(entity)?;
        let looking = guard.mind.awake() && guard.mind != Mind::Chasing;
        Some((entity, looking.then(|| plainness(body, sign, now.stage))??))
    });
    watchers.collect()
}

/// Whether anybody would see `sign` in full light. If not, its light need not be measured.
fn watched(now: Moment, sign: Quarry) -> bool {
    !watchers(
        now,
        &Quarry {
            exposure: 1.0,
            ..sign
        },
    )
    .is_empty()
}

/// Each guard who sees the shadow of `quarry`, how plainly, and where it lies.
fn shadow_seen(now: Moment, quarry: &Quarry) -> Vec<(Entity, f32, Vec3)> {
    let senses = &now.stage.tuning.senses;
    let signs = shadow_tips(now, quarry).into_iter().map(|at| Quarry {
        at,
        chest: at + Vec3::Z * 0.05,
        showing: quarry.showing * senses.shadow_showing,
        ..*quarry
    });
    let signs: Vec<Quarry> = signs.filter(|&sign| watched(now, sign)).collect();
    if signs.is_empty() {
        return Vec::new();
    }
    let area = Rect::holding(
        signs
            .iter()
            .map(|sign| sign.at.xy())
            .chain([quarry.at.xy()]),
    );
    let (lighting, own) = now.judging(area, quarry.entity);
    let seen = signs.into_iter().flat_map(|sign| {
        // The shadow shows by as much as the ground would be brighter without the player.
        let exposure = lighting.exposure(sign.at, own);
        let dark = exposure - lighting.exposure(sign.at, None) >= senses.shadow_contrast;
        let watchers = dark.then(|| watchers(now, &Quarry { exposure, ..sign }));
        watchers
            .into_iter()
            .flatten()
            .map(move |(guard, rate)| (guard, rate, sign.at))
    });
    seen.collect()
}

/// Where the rays that pass through `quarry` land: the sun's, and each fire's within its reach.
fn shadow_tips(now: Moment, quarry: &Quarry) -> Vec<Vec3> {
    let head = (quarry.chest.z - quarry.at.z) / CHEST;
    let lights = now.lights(Rect::around(quarry.at.xy(), 0.0));
    let fires = lights.iter().filter_map(|light| match light.kind {
        Kind::Fire { cast_from, .. } => Some((light, light.at.with_z(cast_from))),
        _ => None,
    });
    let tips = HEIGHTS.into_iter().flat_map(|share| {
        let through = quarry.at + Vec3::Z * head * share;
        let land = move |ray| landing(now.stage.terrain(), through, ray);
        let by_fires = fires.clone().filter_map(move |(light, from)| {
            land(through - from).filter(|tip| light.falloff(tip.xy()) > 0.0)
        });
        by_fires.chain(land(now.sky().sun.shear().extend(-1.0)))
    });
    tips.collect()
}

/// The ground on which a falling ray lands, unless it meets a wall first.
fn landing(terrain: &Terrain, from: Vec3, ray: Vec3) -> Option<Vec3> {
    let stride = ray.try_normalize().filter(|ray| ray.z < 0.0)? * STRIDES.0;
    let mut points = (1..=STRIDES.1).map(|count| from + stride * count as f32);
    let under = points.find(|point| point.z <= terrain.heights().under(point.xy()))?;
    let depth = terrain.heights().under(under.xy()) - under.z;
    (depth <= -stride.z).then(|| terrain.surface((under + stride * depth / stride.z).xy()))
}

/// Each body that nobody had found and somebody now sees, after the one who sees it best.
fn bodies_seen(now: Moment) -> Vec<(Entity, Quarry)> {
    let mut guards = now
        .world
        .query::<(Entity, &Guard, &Body)>()
        .with::<&Lively>();
    let lying = guards.iter().filter(|(entity, guard, _)| {
        guard.mind == Mind::Down && !guard.found && now.stage.clock.every(LOOK_STEPS, entity.id())
    });
    let seen = lying.filter_map(|(entity, _, body)| {
        let mut sign = Quarry::new(entity, body, LYING);
        sign.hidden = now.stage.level.land.ground_under(body.at.xy()) == Ground::Tall;
        sign.exposure = watched(now, sign).then(|| now.exposure(entity, body.at, LYING))?;
        let watchers = watchers(now, &sign).into_iter();
        Some((watchers.max_by(|a, b| a.1.total_cmp(&b.1))?.0, sign))
    });
    seen.collect()
}
