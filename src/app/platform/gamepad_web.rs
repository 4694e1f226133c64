//! Gamepads in a browser, which gives their state and no events.

use glam::Vec2;

use super::page;
use crate::app::input::Pad::{self, *};
use crate::app::input::PadEvent;

/// In the order of the Gamepad API's standard mapping.
const BUTTONS: [Pad; 16] = [
    A, B, X, Y, LB, RB, LT, RT, Back, Start, LS, RS, Up, Down, Left, Right,
];

/// Every gamepad, as if they were one: the buttons and the stick as last reported.
pub struct Gamepads(Option<(u16, [f32; 2])>);

impl Gamepads {
    /// There is nothing to open.
    pub fn open() -> Self {
        Self(None)
    }

    /// One way in which the pads differ from what has been reported.
    pub fn take(&mut self) -> Option<PadEvent> {
        let Some((buttons, stick)) = page::pads() else {
            return self.0.take().map(|_| PadEvent::Gone);
        };
        let known = self.0.get_or_insert_default();
        if known.0 != buttons {
            let index = (known.0 ^ buttons).trailing_zeros() as usize;
            known.0 ^= 1 << index;
            return Some(PadEvent::Button(BUTTONS[index], buttons >> index & 1 == 1));
        }
        (std::mem::replace(&mut known.1, stick) != stick)
            .then(|| PadEvent::Stick(Vec2::from(stick)))
    }
}
