use glam::Vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::Flow;
use super::platform::{Gamepads, Keyboard};

/// The devices that the player's hands are on.
pub struct Devices {
    subscriber: usize,
    keyboard: Keyboard,
    gamepads: Gamepads,
    focused: bool,
}

impl Devices {
    /// Starts to listen. The window must be open.
    pub fn open(flow: &mut Flow) -> Self {
        let mut keyboard = Keyboard::open();
        flow.keycaps = keyboard.keycaps();
        Self {
            subscriber: register_input_subscriber(),
            keyboard,
            gamepads: Gamepads::open(),
            focused: true,
        }
    }

    /// Hands `flow` all that has happened since the last frame, in the order that it came.
    ///
    /// Focus that leaves and returns within one frame is not lost. X11 reports just that when a
    /// window under the pointer is given the keyboard.
    pub fn deliver(&mut self, flow: &mut Flow) {
        let subscriber = self.subscriber;
        let mut events = Events {
            devices: self,
            flow,
            typed: None,
            left: false,
        };
        repeat_all_miniquad_input(&mut events, subscriber);
        if events.left {
            flow.lose_focus();
        }
        // Every program hears a gamepad, so it is ours only while the keyboard is. On macOS that is
        // not known: miniquad also reports a window that moves as gone, and never as back.
        while let Some(event) = self.gamepads.take() {
            if self.focused || cfg!(target_os = "macos") {
                flow.pad(event);
            }
        }
    }
}

struct Events<'a> {
    devices: &'a mut Devices,
    flow: &'a mut Flow,
    /// What the next key to go down has typed. X11 reports that first.
    typed: Option<char>,
    /// Whether focus has left in this frame, and is not back.
    left: bool,
}

impl EventHandler for Events<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, typed: char, _: KeyMods, _: bool) {
        self.typed = Some(typed);
    }

    // The repeat flag is not used: on X11 it stays set for a key released in another window.
    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        let typed = self.typed.take();
        let place = self.devices.keyboard.pressed(key, typed);
        // A key of no name that types nothing, such as a volume key, is none of ours.
        if place != KeyCode::Unknown || typed.is_some() {
            self.flow.press(place);
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        for place in self.devices.keyboard.released(key) {
            self.flow.release(place);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.flow.point(Vec2::new(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.flow.point(Vec2::new(x, y));
        self.flow.press(button);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.flow.release(button);
    }

    fn mouse_wheel_event(&mut self, _: f32, notches: f32) {
        self.flow.wheel(notches);
    }

    /// This is how miniquad reports that focus has left, and the next that it is back.
    fn window_minimized_event(&mut self) {
        self.flow.release_all();
        (self.devices.focused, self.left) = (false, true);
    }

    fn window_restored_event(&mut self) {
        self.flow.keycaps = self.devices.keyboard.keycaps();
        (self.devices.focused, self.left) = (true, false);
    }
}
