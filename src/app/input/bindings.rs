use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Button;
use crate::app::platform::IN_PAGE;
use crate::scene::Scene;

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
    /// Its name in the menu.
    pub fn label(self) -> String {
        match self {
            Self::Up | Self::Left | Self::Down | Self::Right => {
                format!("Move {}", format!("{self:?}").to_lowercase())
            }
            _ => format!("{self:?}"),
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

/// What the player's hands are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Keyboard,
    /// A keyboard whose letters the game cannot tell apart, so that the second keys must serve.
    Unlettered,
    /// A gamepad.
    Gamepad,
}

/// What to call each control when speaking to the player.
#[derive(Clone, Copy, Debug)]
pub struct Names<'a> {
    /// What is bound.
    pub bindings: &'a Bindings,
    /// The device last touched.
    pub device: Device,
    /// What is printed on the keys whose names are not that, by name.
    pub keycaps: &'a BTreeMap<String, String>,
}

impl Names<'_> {
    /// What is in `column` of `action`.
    pub fn bound(&self, action: Action, column: usize) -> String {
        let name = &self.bindings.0[&action][column];
        let printed = self.keycaps.get(name).filter(|_| column != Bindings::PAD);
        printed.unwrap_or(name).clone()
    }

    /// The button for `action` on the device in use.
    pub fn of(&self, action: Action) -> String {
        let columns = match self.device {
            Device::Keyboard => [0, 1],
            Device::Unlettered => [1, 0],
            Device::Gamepad => [Bindings::PAD, 0],
        };
        let mut names = columns.into_iter().map(|column| self.bound(action, column));
        names.find(|name| !name.is_empty()).unwrap_or_default()
    }

    /// `key`, or `pad` while a gamepad is in use.
    pub fn either(&self, key: &str, pad: &str) -> String {
        match self.device {
            Device::Gamepad => pad.into(),
            _ => key.into(),
        }
    }

    /// `text`, with each placeholder such as `{sneak}` replaced. Other braces are left alone.
    pub fn fill(&self, text: &str) -> String {
        if !text.contains('{') {
            return text.into();
        }
        let ways = [Action::Up, Action::Left, Action::Down, Action::Right].map(|way| self.of(way));
        let keys = match ways.iter().all(|name| name.chars().count() == 1) {
            true => ways.concat(),
            false if ways == ["Up", "Left", "Down", "Right"] => "Arrow keys".into(),
            false => ways.join("/"),
        };
        let text = text.replace("{move}", &self.either(&keys, "Left stick"));
        let text = text.replace("{pause}", &self.either("Esc", "Start"));
        Bindings::actions().iter().fold(text, |text, &action| {
            text.replace(&format!("{{{action:?}}}").to_lowercase(), &self.of(action))
        })
    }

    /// Names the controls wherever `scene` speaks of them.
    pub fn label(&self, scene: &mut Scene) {
        let Some(hud) = &mut scene.hud else {
            return;
        };
        hud.lettering.use_key = self.of(Action::Use);
        hud.lettering.rest_key = self.of(Action::Rest);
        hud.lettering.move_key = self.fill("{move}");
        for (words, _) in hud.hint.iter_mut().chain(&mut hud.news) {
            *words = self.fill(words);
        }
    }

    /// Names the default keys wherever `scene` speaks of the controls.
    pub fn label_by_default(scene: &mut Scene) {
        let names = Names {
            bindings: &Bindings::default(),
            device: Device::Keyboard,
            keycaps: &BTreeMap::new(),
        };
        names.label(scene);
    }
}
