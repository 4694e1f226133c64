//! Where each press, tilt and move of the mouse goes: to the level, the lab or a menu.

use glam::Vec2;
use miniquad::{KeyCode, MouseButton};

use super::{Flow, Screen};
use crate::app::input::Nav;
use crate::app::{Button, Device, Pad, PadEvent};
use crate::render::Buffer;

const CLICK: Button = Button::Mouse(MouseButton::Left);

impl Flow {
    /// A button went down, or repeated.
    pub fn press(&mut self, button: impl Into<Button>) {
        let button = button.into();
        if !self.controls.press(button, &self.settings) {
            return;
        }
        self.quiet = 0.0;
        let leaves = matches!(
            button,
            Button::Key(KeyCode::Escape) | Button::Pad(Pad::Start)
        );
        match (self.screen(), button) {
            (_, Button::Key(KeyCode::Unknown)) => self.controls.device = Device::Unlettered,
            (_, Button::Key(KeyCode::F11)) => self.settings.change(|s| s.fullscreen ^= true),
            _ if self.listening => self.bind(button),
            (Screen::Playing, Button::Key(KeyCode::F3)) => {
                self.buffer = Buffer::after(self.buffer);
            }
            (Screen::Playing, Button::Key(KeyCode::F1)) if self.in_workshop() => {
                self.shows_blueprint ^= true;
            }
            (Screen::Playing, _) if leaves && self.buffer.is_some() => self.buffer = None,
            (Screen::Playing, _) if leaves => self.pause(),
            (Screen::Playing, _) => {}
            (Screen::Lab, _) if leaves || Nav::of(button, None) == Some(Nav::Back) => self.back(),
            (Screen::Lab, CLICK) if self.lab.iter().any(|lab| lab.is_exit(self.pointer)) => {
                self.back()
            }
            (Screen::Lab, _) => self.tell_lab(button, true),
            (Screen::Paused, _) if leaves => self.steer(Nav::Back),
            (_, Button::Pad(Pad::Start)) => self.steer(Nav::Confirm),
            (_, CLICK) => self.click(),
            _ => self.navigate(Nav::of(button, self.settings.bindings.action(button))),
        }
    }

    /// A button came up.
    pub fn release(&mut self, button: impl Into<Button>) {
        let button = button.into();
        self.controls.release(button);
        self.dragging &= button != CLICK;
        self.tell_lab(button, false);
    }

    /// A gamepad had something to say.
    pub fn pad(&mut self, event: PadEvent) {
        match event {
            PadEvent::Button(button, true) => self.press(button),
            PadEvent::Button(button, false) => self.release(button),
            PadEvent::Stick(stick) => {
                let nav = self.controls.tilt(stick);
                self.navigate(nav.filter(|_| !self.listening));
            }
            PadEvent::Gone if self.controls.device == Device::Gamepad => self.lose_focus(),
            PadEvent::Gone => _ = self.controls.tilt(Vec2::ZERO),
        }
    }

    /// The mouse is at `pixel`, from the top left.
    pub fn point(&mut self, pixel: Vec2) {
        if std::mem::replace(&mut self.pointer, pixel) == pixel {
            return;
        }
        (self.quiet, self.pointer_still) = (0.0, 0.0);
        match self.screen() {
            Screen::Lab => self.tell_lab(CLICK, self.controls.holds(CLICK)),
            _ if self.listening => {}
            _ => self.hover(),
        }
    }

    /// The wheel turned away from the player, or toward if `notches` is negative.
    pub fn wheel(&mut self, notches: f32) {
        match (self.screen(), &mut self.lab) {
            (Screen::Lab, Some(lab)) => lab.wheel(notches),
            _ if self.listening || notches == 0.0 => {}
            _ => self.scroll(-notches.signum() as i32),
        }
    }

    /// The keyboard went to another window, which will get the release of any key now down.
    pub fn release_all(&mut self) {
        self.controls.release_all();
        self.dragging = false;
        self.lab.iter_mut().for_each(|lab| lab.release_keys());
    }

    /// The keyboard has stayed with another window, or the pad in use is gone.
    pub fn lose_focus(&mut self) {
        self.release_all();
        self.listening = false;
        if self.screen() == Screen::Playing {
            self.pause();
        }
    }

    fn pause(&mut self) {
        self.push(Screen::Paused);
        self.age = None;
    }

    fn navigate(&mut self, nav: Option<Nav>) {
        if let Some(nav) = nav {
            self.controls.hold(nav);
            self.steer(nav);
        }
    }

    fn tell_lab(&mut self, button: Button, down: bool) {
        let Some(lab) = &mut self.lab else {
            return;
        };
        match button {
            CLICK => lab.pointer(self.pointer, down),
            Button::Key(key) => lab.key(key, down),
            Button::Pad(button) => lab.key(lab_key(button), down),
            Button::Mouse(_) => {}
        }
    }
}

/// The key that a pad's button stands for in the lab.
fn lab_key(button: Pad) -> KeyCode {
    match button {
        Pad::Up => KeyCode::Up,
        Pad::Down => KeyCode::Down,
        Pad::Left => KeyCode::Left,
        Pad::Right => KeyCode::Right,
        Pad::LT => KeyCode::Q,
        Pad::RT => KeyCode::E,
        Pad::LB => KeyCode::PageUp,
        Pad::RB => KeyCode::PageDown,
        Pad::A => KeyCode::Space,
        Pad::X => KeyCode::B,
        Pad::Y => KeyCode::M,
        _ => KeyCode::R,
    }
}
