//! Guards: what they see, what they make of it, and what they do.

mod conduct;
mod eyes;
mod mind;
mod patrol;

use glam::{Vec2, Vec3};

pub use conduct::act;
pub use eyes::{Eyes, cone, watch};
pub use mind::{Guard, Mind, think};
pub use patrol::Patrol;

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
}
