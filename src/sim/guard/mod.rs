//! Guards: what they see, what they make of it, and what they do.

mod awe;
mod conduct;
mod eyes;
mod flames;
mod mind;
mod patrol;
mod signs;
mod voice;

use glam::{Vec2, Vec3};
use hecs::{Entity, World};

pub use awe::behold;
pub use conduct::act;
pub use eyes::{Eyes, cone, watch};
pub use flames::{Torch, bear_torches, miss_flames};
pub use mind::{Guard, Mind};
pub use patrol::Patrol;
pub use signs::spot;
pub use voice::think;

use super::body::Body;
use super::combat::Attack;
use super::noise::Ears;
use super::player::FALL_SECONDS;
use super::puppet::Puppet;
use super::speech::Speech;

/// One guard at one moment, as [`Game::guards`](super::Game::guards) reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sentry {
    /// The point between its feet.
    pub at: Vec3,
    /// The unit direction that it faces.
    pub heading: Vec2,
    /// Its state of mind.
    pub mind: Mind,
    /// From 0 when at ease to 1 when sure.
    pub suspicion: f32,
    /// Whether it has the player in sight.
    pub sees: bool,
    /// Whether it holds a burning torch.
    pub torch: bool,
}

/// Puts the guard `entity` down for good, and returns where.
pub fn fell(world: &mut World, entity: Entity) -> Vec3 {
    type Parts<'a> = (
        &'a mut Body,
        &'a mut Attack,
        &'a mut Speech,
        &'a mut Ears,
        &'a mut Eyes,
    );
    let parts = world.query_one_mut::<(&mut Guard, Parts)>(entity);
    let (guard, (body, attack, speech, ears, eyes)) = parts.expect("it is a guard");
    (guard.mind, guard.suspicion, guard.held, guard.chore) = (Mind::Down, 0.0, 0.0, None);
    (body.wish, body.look, body.girth) = (Vec2::ZERO, None, 0.0);
    (speech.line, *eyes, *ears) = (None, Eyes::default(), Ears::new(0.0, false));
    attack.abandon();
    body.at
}

/// Makes the guard `entity` one who fell long ago.
pub fn lay(world: &mut World, entity: Entity) {
    fell(world, entity);
    if let Ok((guard, puppet)) = world.query_one_mut::<(&mut Guard, &mut Puppet)>(entity) {
        guard.held = FALL_SECONDS;
        *puppet = Puppet::new(puppet.costume.clone(), "lie", 0.0);
    }
}
