use std::collections::HashMap;

use glam::Vec2;
use miniquad::KeyCode;

use super::{Action, Button, Nav};
use crate::app::saves::Settings;
use crate::sim::{Gait, Input};

/// A stick tilted less than the first is at rest, and past the second at its end.
const TRAVEL: (f32, f32) = (0.22, 0.9);
/// In a menu a stick counts as pushed past the first, until it is back within the second.
const PUSH: (f32, f32) = (0.6, 0.4);
/// The seconds before a held direction repeats in a menu, and then between repeats.
const REPEAT: (f32, f32) = (0.4, 0.11);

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

/// The state of the keyboard, the mouse's buttons and the gamepad.
#[derive(Debug, Default)]
pub struct Controls {
    /// The device last touched.
    pub device: Device,
    held: HashMap<Button, Option<Action>>,
    /// What was pressed since the last step. A tap can begin and end within one slow frame.
    tapped: Vec<(Button, Action)>,
    /// The gait that has been switched on, of those that toggle.
    toggled: Option<Action>,
    stick: Vec2,
    pushed: bool,
    /// The direction held in a menu, and the seconds until it repeats.
    repeating: Option<(Nav, f32)>,
}

impl Controls {
    /// Notes that `button` went down, and says whether that is news rather than a repeat.
    pub fn press(&mut self, button: Button, settings: &Settings) -> bool {
        let action = settings.bindings.action(button);
        if self.held.insert(button, action).is_some() {
            return false;
        }
        self.tapped.extend(action.map(|action| (button, action)));
        self.device = match (button, self.device) {
            (Button::Pad(_), _) => Device::Gamepad,
            (Button::Key(key), _) if (key as u32) < 0x80 && key != KeyCode::Space => {
                Device::Keyboard
            }
            (_, Device::Unlettered) => Device::Unlettered,
            _ => Device::Keyboard,
        };
        true
    }

    /// Notes that `button` came up.
    pub fn release(&mut self, button: Button) {
        if self.held.remove(&button).is_some() {
            self.repeating = None;
        }
    }

    /// Whether `button` is down.
    pub fn holds(&self, button: impl Into<Button>) -> bool {
        self.held.contains_key(&button.into())
    }

    /// Lets go of everything. A gait that was toggled on stays on.
    pub fn release_all(&mut self) {
        *self = Self {
            device: self.device,
            toggled: self.toggled,
            ..Self::default()
        };
    }

    /// Switches off a gait that was toggled on.
    pub fn walk(&mut self) {
        self.toggled = None;
    }

    /// Notes where the stick is, and gives the way that it has just been pushed, if it has.
    pub fn tilt(&mut self, stick: Vec2) -> Option<Nav> {
        let travel = (stick.length() - TRAVEL.0) / (TRAVEL.1 - TRAVEL.0);
        self.stick = stick.normalize_or_zero() * travel.clamp(0.0, 1.0);
        let was = self.pushed;
        self.pushed = stick.length() > if was { PUSH.1 } else { PUSH.0 };
        if was && !self.pushed {
            self.repeating = None;
        }
        (self.pushed && !was).then(|| {
            self.device = Device::Gamepad;
            Nav::toward(stick)
        })
    }

    /// Begins to repeat `nav`, if it is a direction, until it is let go.
    pub fn hold(&mut self, nav: Nav) {
        self.repeating = matches!(nav, Nav::Row(_) | Nav::Side(_)).then_some((nav, REPEAT.0));
    }

    /// The direction that repeats after `seconds` more.
    pub fn repeat(&mut self, seconds: f32) -> Option<Nav> {
        let (nav, left) = self.repeating.as_mut()?;
        // A slow frame must not turn a tap into a hold.
        *left -= seconds.min(0.05);
        (*left <= 0.0).then(|| {
            *left = REPEAT.1;
            *nav
        })
    }

    /// Drops the presses that belong to the screen before.
    pub fn forget_taps(&mut self) {
        self.tapped.clear();
        self.repeating = None;
    }

    /// The input for one step. A stone thrown by the mouse goes to `pointed`.
    pub fn input(&mut self, settings: &Settings, pointed: Vec2) -> Input {
        let tapped = std::mem::take(&mut self.tapped);
        let pressed = |action| tapped.iter().any(|tap| tap.1 == action);
        let down = |action| pressed(action) || self.held.values().any(|&a| a == Some(action));
        let gaits = [
            (Action::Sneak, settings.toggle_sneak, Gait::Sneak),
            (Action::Run, settings.toggle_run, Gait::Run),
        ];
        for (action, toggles, _) in gaits {
            let on = self.toggled == Some(action);
            if toggles && pressed(action) {
                self.toggled = (!on).then_some(action);
            } else if on && !toggles {
                self.toggled = None;
            }
        }
        let held = gaits.iter().find(|gait| !gait.1 && down(gait.0));
        let gait = held.or(gaits.iter().find(|gait| self.toggled == Some(gait.0)));
        let ways = Action::WAYS.into_iter().filter(|&way| down(way));
        let keys: Vec2 = ways.filter_map(Action::way).sum();
        let clicked = |tap: &(Button, Action)| matches!(tap, (Button::Mouse(_), Action::Throw));
        Input {
            direction: keys.normalize_or(self.stick),
            gait: gait.map_or(Gait::Walk, |gait| gait.2),
            act: pressed(Action::Use),
            rest: pressed(Action::Rest),
            throw: pressed(Action::Throw),
            aim: tapped.iter().any(clicked).then_some(pointed),
            parry: pressed(Action::Parry),
            shutter: pressed(Action::Lantern),
        }
    }
}
