use std::collections::BTreeMap;

use super::{Action, Bindings, Device};
use crate::scene::Scene;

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
        let name = self.bindings.name(action, column);
        let printed = self.keycaps.get(name).filter(|_| column != Bindings::PAD);
        printed.map_or(name, String::as_str).into()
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
        let ways = Action::WAYS.map(|way| self.of(way));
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
        hud.lettering.turn_keys = [Action::Left, Action::Right].map(|way| self.of(way));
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
