//! Several who close on one place take turns. One goes in, and the rest spread out on a ring round
//! it, so that each silhouette can be read and each blow answered.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::combat::Attack;
use super::crowd::Lively;
use super::stage::Stage;

/// How far outside the ring a newcomer starts to look for a place on it.
const MARGIN: f32 = 1.2;
/// Goals that are nearer than this are one place.
const SAME_PLACE: f32 = 1.5;
/// Each on the ring asks for this many times its share of it, so that those who came from one side
/// soon fill it, but for no more than so many radians.
const ROOM: (f32, f32) = (1.6, TAU / 3.0);
/// The speed toward its place on the ring, for each tile that it is off it.
const KEENNESS: f32 = 5.0;
/// Whoever goes in has slowed to a walk by this distance.
const CLOSEST: f32 = 0.75;
/// A wall of one layer, or a shut gate, stands higher than this.
const KNEE: f32 = 0.7;

/// A creature's wish to get to a place that others may want too.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    /// The place.
    pub goal: Vec2,
    /// Its speed on the way.
    pub speed: f32,
}

/// One who is near its goal, with nothing in between.
struct Rival {
    entity: Entity,
    approach: Approach,
    /// From the goal to where it stands.
    offset: Vec2,
    /// The least goes in first.
    claim: (u8, f32),
}

impl Rival {
    fn new(entity: Entity, attack: &mut Attack, body: &Body, stage: &Stage) -> Option<Self> {
        let (melee, terrain) = (&stage.tuning.melee, stage.terrain());
        let approach = attack.approach.take()?;
        let (here, there) = (
            terrain.surface(body.at.xy()),
            terrain.surface(approach.goal),
        );
        let offset = (here - there).xy();
        let open = offset.length() < melee.ring + MARGIN
            && (here.z - there.z).abs() < KNEE
            && terrain.clear(here + Vec3::Z * KNEE, there + Vec3::Z * KNEE)
            && stage.footing.unobstructed(here.xy(), there.xy());
        let ranks = [
            attack.has_turn(melee),
            attack.willing && !attack.busy(),
            attack.busy(),
        ];
        let rank = ranks.into_iter().take_while(|&held| !held).count() as u8;
        // Whoever struck last is nearest, and would otherwise never give way.
        let weariness = melee.ring * (1.0 - attack.since_blow / melee.weary_seconds).max(0.0);
        open.then_some(Self {
            entity,
            approach,
            offset,
            claim: (rank, offset.length() + weariness),
        })
    }

    fn contends_with(&self, other: &Self) -> bool {
        let apart = self.approach.goal.distance(other.approach.goal);
        other.entity != self.entity && apart < SAME_PLACE
    }

    /// The velocity that takes it to the ring, and round it away from the `others`.
    fn to_ring(&self, others: &[&Self], ring: f32, attack: &Attack) -> Vec2 {
        let out = self.offset.normalize_or(Vec2::X);
        let room = (ROOM.0 * TAU / (others.len() + 1) as f32).min(ROOM.1);
        let crowding = others.iter().map(|other| {
            let angle = other.offset.normalize_or(Vec2::Y).angle_to(out);
            (room - angle.abs()).max(0.0).copysign(angle)
        });
        let (walk, speed) = (attack.fighter.walk, self.approach.speed);
        let round = (crowding.sum::<f32>() * KEENNESS).clamp(-0.7 * speed, 0.7 * speed);
        let outward = ((ring - self.offset.length()) * KEENNESS).min(2.0 * walk);
        (out * (outward - attack.flight(-out)) + out.perp() * round).clamp_length_max(speed)
    }

    /// The most at which it can go in, and still stop short of treading on whoever is there.
    fn safe_speed(&self, attack: &Attack) -> f32 {
        let braked = (self.offset.length() - CLOSEST) * 2.0 * KEENNESS;
        braked.max(attack.fighter.walk) + attack.flight(-self.offset.normalize_or_zero())
    }
}

/// Decides whose turn it is at each place, and overrules the wishes of those who are near it.
pub fn take(world: &mut World, stage: &Stage) {
    let mut creatures = world
        .query_mut::<(&mut Attack, &mut Body, Entity)>()
        .with::<&Lively>();
    let mut creatures = creatures.view();
    let rivals = creatures.iter_mut().filter_map(|(attack, body, entity)| {
        attack.waiting = false;
        Rival::new(entity, attack, body, stage)
    });
    let mut rivals: Vec<Rival> = rivals.collect();
    rivals.sort_by(|a, b| (a.claim.0.cmp(&b.claim.0)).then(a.claim.1.total_cmp(&b.claim.1)));
    for (place, rival) in rivals.iter().enumerate() {
        let (attack, body, _) = creatures.get_mut(rival.entity).expect("it is lively");
        if rivals[..place].iter().any(|it| rival.contends_with(it)) {
            let others: Vec<_> = rivals.iter().filter(|it| rival.contends_with(it)).collect();
            let wish = rival.to_ring(&others, stage.tuning.melee.ring, attack);
            // It neither shuffles on the spot, nor climbs a ledge for the sake of room.
            let here = body.at.xy();
            let ahead = here + wish.normalize_or_zero() / 2.0;
            let worth = wish.length() > 0.4 && stage.footing.keeps_layer(here, ahead);
            (attack.waiting, body.wish) = (true, wish * f32::from(worth));
        } else {
            body.wish = body.wish.clamp_length_max(rival.safe_speed(attack));
        }
    }
}
