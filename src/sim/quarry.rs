use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::Entity;

use super::STEP;
use super::body::Body;

/// The height of the chest, as a share of the head's.
pub const CHEST: f32 = crate::light::Lighting::STATURE[1];

/// Somebody who is hunted, as the hunter can perceive them.
#[derive(Clone, Copy, Debug)]
pub struct Quarry {
    /// Who it is.
    pub entity: Entity,
    /// The point between its feet.
    pub at: Vec3,
    /// The point that a guard must see.
    pub chest: Vec3,
    /// Tiles a second.
    pub velocity: Vec2,
    /// How lit it is.
    pub exposure: f32,
    /// How fast its motion draws the eye.
    pub showing: f32,
    /// Whether tall grass hides it.
    pub hidden: bool,
    /// Whether it stands in water, which holds no scent.
    pub wading: bool,
}

impl Quarry {
    /// A creature whose `head` is so high, in the dark and in the open.
    pub fn new(entity: Entity, body: &Body, head: f32) -> Self {
        Self {
            entity,
            at: body.at,
            chest: body.at + Vec3::Z * head * CHEST,
            velocity: (body.at - body.placed(0.0).0).xy() / STEP,
            exposure: 0.0,
            showing: 1.0,
            hidden: false,
            wading: body.wading,
        }
    }
}
