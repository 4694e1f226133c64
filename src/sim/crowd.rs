//! Which creatures are near the player, and how they keep out of each other's way.

use std::sync::Arc;

use glam::{Vec2, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::index::Index;
use crate::geometry::Rect;

/// The share of an overlap that is undone in one step. Less than all of it lets two guards squeeze
/// past each other in a doorway.
const FIRMNESS: f32 = 0.6;
/// A creature stays lively this far beyond the range at which it became so.
const LINGER: f32 = 8.0;

/// Marks a creature that is near enough to the player to act. The rest hold still, so that a step
/// costs what is near however large the level is.
#[derive(Clone, Copy, Debug)]
pub struct Lively;

/// Every creature, by position.
#[derive(Clone, Debug)]
pub struct Crowd {
    lively: Index<Entity>,
    still: Arc<Index<Entity>>,
}

impl Crowd {
    /// Indexes the creatures of `world`.
    pub fn new(world: &World) -> Self {
        let mut still = world.query::<(&Body, Entity)>().without::<&Lively>();
        Self {
            lively: lively(world),
            still: Arc::new(Index::new(still.iter().map(placed))),
        }
    }

    /// The creatures in `area`.
    pub fn touching(&self, area: Rect) -> impl Iterator<Item = Entity> {
        let all = self.lively.touching(area).chain(self.still.touching(area));
        all.map(|&(_, entity)| entity)
    }
}

fn lively(world: &World) -> Index<Entity> {
    let mut lively = world.query::<(&Body, Entity)>().with::<&Lively>();
    Index::new(lively.iter().map(placed))
}

fn placed((body, entity): (&Body, Entity)) -> (Vec2, f32, Entity) {
    (body.at.xy(), body.girth, entity)
}

/// Brings `crowd` up to date, and makes lively the creatures in `near`.
pub fn muster(world: &mut World, crowd: &mut Crowd, near: Rect) {
    // Changes wait until one is due and are then made together, since each rebuilds an index.
    let due = crowd.still.touching(near).next().is_some();
    if !due {
        crowd.lively = lively(world);
        return;
    }
    let near = near.grown(LINGER);
    let creatures = world.query_mut::<(&Body, Entity)>();
    let creatures: Vec<_> = creatures.into_iter().map(placed).collect();
    for (at, _, entity) in creatures {
        match (near.contains(at), world.satisfies::<&Lively>(entity)) {
            (true, false) => world.insert_one(entity, Lively).expect("it is alive"),
            (false, true) => drop(world.remove_one::<Lively>(entity)),
            _ => {}
        }
    }
    *crowd = Crowd::new(world);
}

/// Gives each body the shove that parts it from those it overlaps.
pub fn jostle(world: &mut World, crowd: &Crowd) {
    let mut lively = world.query_mut::<&mut Body>().with::<&Lively>();
    let mut bodies = lively.view();
    for &(at, entity) in crowd.lively.all() {
        let Some(body) = bodies.get_mut(entity).map(|body| Bulk::of(body)) else {
            continue;
        };
        let mut shove = Vec2::ZERO;
        for &(other_at, other) in crowd.lively.touching(Rect::around(at, body.girth)) {
            let tie = Vec2::X * if entity < other { 1.0 } else { -1.0 };
            if let Some(other) = bodies.get_mut(other).filter(|_| other != entity) {
                shove += body.shoved_by(Bulk::of(other), at - other_at, tie);
            }
        }
        if let Some(body) = bodies.get_mut(entity) {
            body.shove = shove.clamp_length_max(0.1);
        }
    }
}

/// What matters of a body in a crush.
#[derive(Clone, Copy)]
struct Bulk {
    girth: f32,
    height: f32,
    wish: Vec2,
}

impl Bulk {
    fn of(body: &Body) -> Self {
        Self {
            girth: body.girth,
            height: body.at.z,
            wish: body.wish,
        }
    }

    /// Whoever is small, or on the move, gives way.
    fn give(self) -> f32 {
        self.girth.powi(-4) * if self.wish == Vec2::ZERO { 0.2 } else { 1.0 }
    }

    /// `apart` runs from `other` to this one, and `tie` stands in for it if they coincide.
    fn shoved_by(self, other: Self, apart: Vec2, tie: Vec2) -> Vec2 {
        let overlap = self.girth + other.girth - apart.length();
        let solid = self.girth > 0.0 && other.girth > 0.0;
        if !solid || overlap <= 0.0 || (self.height - other.height).abs() > 1.2 {
            return Vec2::ZERO;
        }
        let away = apart.normalize_or(tie);
        // Two who meet head on both step the same way round, and so pass.
        let head_on = (-away.dot(self.wish.normalize_or_zero())).max(0.0);
        let aside = away.perp() * head_on.powi(4);
        (away + aside) * overlap * FIRMNESS * self.give() / (self.give() + other.give())
    }
}
