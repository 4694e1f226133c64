use std::collections::HashSet;

use glam::Vec2;
use miniquad::KeyCode;

use crate::sim::{Gait, Input};

/// What a key asks of the game as a whole, rather than of the player's feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Confirm,
    Pause,
    Retry,
    Quit,
}

// Letters follow the keyboard's layout, so each way has an arrow too.
const WAYS: [(Vec2, [KeyCode; 2]); 4] = [
    (Vec2::NEG_Y, [KeyCode::W, KeyCode::Up]),
    (Vec2::NEG_X, [KeyCode::A, KeyCode::Left]),
    (Vec2::Y, [KeyCode::S, KeyCode::Down]),
    (Vec2::X, [KeyCode::D, KeyCode::Right]),
];
const RUN: [KeyCode; 2] = [KeyCode::LeftShift, KeyCode::RightShift];
const SNEAK: [KeyCode; 3] = [KeyCode::LeftControl, KeyCode::RightControl, KeyCode::C];

/// The state of the keyboard.
#[derive(Debug, Default)]
pub struct Controls {
    held: HashSet<KeyCode>,
    /// Keys that went down since the last step. A tap can begin and end within one slow frame.
    tapped: HashSet<KeyCode>,
}

impl Controls {
    /// Notes that `key` went down, and gives its command unless it is only repeating.
    pub fn press(&mut self, key: KeyCode) -> Option<Command> {
        if !self.held.insert(key) {
            return None;
        }
        self.tapped.insert(key);
        match key {
            KeyCode::Enter | KeyCode::KpEnter => Some(Command::Confirm),
            KeyCode::Escape => Some(Command::Pause),
            KeyCode::R => Some(Command::Retry),
            KeyCode::Q => Some(Command::Quit),
            _ => None,
        }
    }

    /// Notes that `key` came up.
    pub fn release(&mut self, key: KeyCode) {
        self.held.remove(&key);
    }

    /// Drops the taps that no step has used, such as those made while paused.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
    }

    /// The input for one step.
    pub fn input(&mut self) -> Input {
        let tapped = std::mem::take(&mut self.tapped);
        let down = |key| self.held.contains(key) || tapped.contains(key);
        let ways = WAYS.iter().filter(|(_, keys)| keys.iter().any(down));
        Input {
            direction: ways.map(|(way, _)| way).sum::<Vec2>().normalize_or_zero(),
            gait: match (SNEAK.iter().any(down), RUN.iter().any(down)) {
                (true, _) => Gait::Sneak,
                (_, true) => Gait::Run,
                _ => Gait::Walk,
            },
            ..Input::default()
        }
    }
}
