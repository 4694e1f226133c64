use glam::Vec2;
use miniquad::{KeyCode, MouseButton};

use super::{Action, Button, Pad};

/// What a button asks of a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    /// To the row above, -1, or below, 1.
    Row(i32),
    /// To the left, -1, or the right, 1.
    Side(i32),
    /// To the tab before, -1, or after, 1.
    Tab(i32),
    Confirm,
    Back,
}

impl Nav {
    /// These buttons cannot be rebound, so no choice of keys locks the player out of the menus.
    /// Whatever walks in a level serves too.
    pub fn of(button: Button, action: Option<Action>) -> Option<Self> {
        use {Button::Key, KeyCode as K};
        Some(match (button, action) {
            (Key(K::Enter | K::KpEnter | K::Space) | Button::Pad(Pad::A), _) => Self::Confirm,
            (Key(K::Escape) | Button::Pad(Pad::B) | Button::Mouse(MouseButton::Right), _) => {
                Self::Back
            }
            (Key(K::Up) | Button::Pad(Pad::Up), _) => Self::Row(-1),
            (Key(K::Down) | Button::Pad(Pad::Down), _) => Self::Row(1),
            (Key(K::Left) | Button::Pad(Pad::Left), _) => Self::Side(-1),
            (Key(K::Right) | Button::Pad(Pad::Right), _) => Self::Side(1),
            (Key(K::PageUp) | Button::Pad(Pad::LB), _) => Self::Tab(-1),
            (Key(K::PageDown | K::Tab) | Button::Pad(Pad::RB), _) => Self::Tab(1),
            (Key(_), Some(action)) => Self::toward(action.way()?),
            _ => return None,
        })
    }

    /// The row or the side that is nearest to `way`.
    pub fn toward(way: Vec2) -> Self {
        match way.x.abs() > way.y.abs() {
            true => Self::Side(way.x.signum() as i32),
            false => Self::Row(way.y.signum() as i32),
        }
    }
}
