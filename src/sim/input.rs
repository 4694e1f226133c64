use glam::Vec2;

use super::Gait;

/// What the player asks for in one step. Each `bool` is a press: true for one step only.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Where to go: x east and y south. Shorter than 1 is slower, and longer is no faster.
    /// During a rest, east turns the hour on and west turns it back.
    pub direction: Vec2,
    /// How to go.
    pub gait: Gait,
    /// Do what [`Hud::offer`](crate::scene::Hud::offer) shows, or get up from a rest.
    pub act: bool,
    /// Sit down at a burning campfire, or get up again.
    pub rest: bool,
    /// Throw a stone.
    pub throw: bool,
    /// The point in plan to throw at. With none, a stone goes the way that the player faces.
    pub aim: Option<Vec2>,
    /// Raise the blade.
    pub parry: bool,
    /// Open the lantern, or shutter it.
    pub shutter: bool,
}

impl Input {
    /// Moving, and nothing else.
    pub fn going(direction: Vec2, gait: Gait) -> Self {
        Self {
            direction,
            gait,
            ..Self::default()
        }
    }

    /// The direction, made safe to move by.
    pub(super) fn way(&self) -> Vec2 {
        let way = self.direction.clamp_length_max(1.0);
        if way.is_finite() { way } else { Vec2::ZERO }
    }
}
