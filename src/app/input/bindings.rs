//! The player's actions, and the buttons that each is bound to.

use std::collections::BTreeMap;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Button;
use crate::app::platform::IN_PAGE;

/// Something that the player does in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[expect(missing_docs, reason = "`label` says what each is")]
pub enum Action {
    Up,
    Left,
    Down,
    Right,
    Sneak,
    Run,
    Use,
    Rest,
    Lantern,
    Throw,
    Parry,
}

impl Action {
    /// The four that walk, in the order of WASD.
    pub const WAYS: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The way that it walks, if it does.
    pub fn way(self) -> Option<Vec2> {
        match self {
            Self::Up => Some(Vec2::NEG_Y),
            Self::Left => Some(Vec2::NEG_X),
            Self::Down => Some(Vec2::Y),
            Self::Right => Some(Vec2::X),
            _ => None,
        }
    }

    /// What it is for, in a few words.
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Up | Self::Left | Self::Down | Self::Right => "Move",
            Self::Sneak => "Sneak, quietly",
            Self::Run => "Run, loudly",
            Self::Use => "Use, or knock out",
            Self::Rest => "Rest at a fire",
            Self::Lantern => "Open the lantern",
            Self::Throw => "Throw a stone",
            Self::Parry => "Parry a blow",
        }
    }

    /// Its name in the menu.
    pub fn label(self) -> String {
        match self.way() {
            Some(_) => format!("Move {}", format!("{self:?}").to_lowercase()),
            None => format!("{self:?}"),
        }
    }
}

/// The second keys are the same on every layout.
const DEFAULTS: [(Action, [&str; 3]); 11] = [
    (Action::Up, ["W", "Up", "D-pad Up"]),
    (Action::Left, ["A", "Left", "D-pad Left"]),
    (Action::Down, ["S", "Down", "D-pad Down"]),
    (Action::Right, ["D", "Right", "D-pad Right"]),
    // To sneak north with Ctrl+W would close a browser's tab.
    (
        Action::Sneak,
        ["C", if IN_PAGE { "" } else { "Ctrl" }, "LT"],
    ),
    (Action::Run, ["Shift", "", "RT"]),
    (Action::Use, ["E", "Enter", "A"]),
    (Action::Rest, ["Q", "Backspace", "B"]),
    (Action::Lantern, ["F", "Right click", "Y"]),
    (Action::Throw, ["R", "Left click", "X"]),
    (Action::Parry, ["Space", "", "RB"]),
];

/// For each action, the names of two keys and of a pad's button. An empty name is none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(#[serde(deserialize_with = "over_defaults")] Table);

type Table = BTreeMap<Action, [String; 3]>;

/// An action that a file leaves out has its default buttons.
fn over_defaults<'de, D: serde::Deserializer<'de>>(file: D) -> Result<Table, D::Error> {
    let mut table = Bindings::default().0;
    table.extend(Table::deserialize(file)?);
    Ok(table)
}

impl Default for Bindings {
    fn default() -> Self {
        let owned = DEFAULTS.map(|(action, names)| (action, names.map(String::from)));
        Self(owned.into())
    }
}

impl Bindings {
    /// The column of the gamepad's buttons.
    pub const PAD: usize = 2;

    /// Every action, in the menu's order.
    pub fn actions() -> [Action; 11] {
        DEFAULTS.map(|(action, _)| action)
    }

    /// The name of what is in `column` of `action`, which is empty if nothing is.
    pub fn name(&self, action: Action, column: usize) -> &str {
        &self.0[&action][column]
    }

    /// What `button` does.
    pub fn action(&self, button: Button) -> Option<Action> {
        self.owner(button).map(|(action, _)| action)
    }

    /// Puts `button` in `column` of `action`. Whatever had it gets the button that it replaces, so
    /// that none does two things. If that would leave an action with no key, that action is the error.
    pub fn bind(&mut self, action: Action, column: usize, button: Button) -> Result<(), Action> {
        let replaced = self.0[&action][column].clone();
        if let Some((other, at)) = self.owner(button) {
            let last = at == Self::PAD || self.0[&other][1 - at].is_empty();
            if other != action && replaced.is_empty() && last {
                return Err(other);
            }
            self.0.entry(other).or_default()[at] = replaced;
        }
        self.0.entry(action).or_default()[column] = button.name();
        Ok(())
    }

    fn owner(&self, button: Button) -> Option<(Action, usize)> {
        let name = button.name();
        let columns = match button {
            Button::Pad(_) => Self::PAD..Self::PAD + 1,
            _ => 0..Self::PAD,
        };
        self.0.iter().find_map(|(&action, names)| {
            let column = columns.clone().find(|&column| names[column] == name)?;
            Some((action, column))
        })
    }
}
