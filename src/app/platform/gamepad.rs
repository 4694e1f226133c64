//! Gamepads on Windows and macOS.

use gilrs::{Axis, Button, EventType, Gilrs};
use glam::Vec2;

use crate::app::input::{Pad, PadEvent};

const BUTTONS: [(Button, Pad); 16] = [
    (Button::South, Pad::A),
    (Button::East, Pad::B),
    (Button::West, Pad::X),
    (Button::North, Pad::Y),
    (Button::LeftTrigger, Pad::LB),
    (Button::RightTrigger, Pad::RB),
    (Button::LeftTrigger2, Pad::LT),
    (Button::RightTrigger2, Pad::RT),
    (Button::LeftThumb, Pad::LS),
    (Button::RightThumb, Pad::RS),
    (Button::Select, Pad::Back),
    (Button::Start, Pad::Start),
    (Button::DPadUp, Pad::Up),
    (Button::DPadDown, Pad::Down),
    (Button::DPadLeft, Pad::Left),
    (Button::DPadRight, Pad::Right),
];

/// Every gamepad, as if they were one.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    /// Starts to listen. Where that fails, no pad is ever heard.
    pub fn open() -> Self {
        Self(Gilrs::new().ok())
    }

    /// The oldest event that has not been taken.
    pub fn take(&mut self) -> Option<PadEvent> {
        let gilrs = self.0.as_mut()?;
        let ours = |button, down| {
            let found = BUTTONS.iter().find(|pair| pair.0 == button);
            found.map(|pair| PadEvent::Button(pair.1, down))
        };
        loop {
            let event = gilrs.next_event()?;
            let tilt = |axis| gilrs.gamepad(event.id).value(axis);
            let event = match event.event {
                EventType::ButtonPressed(button, _) => ours(button, true),
                EventType::ButtonReleased(button, _) => ours(button, false),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let stick = Vec2::new(tilt(Axis::LeftStickX), -tilt(Axis::LeftStickY));
                    Some(PadEvent::Stick(stick))
                }
                EventType::Disconnected => Some(PadEvent::Gone),
                _ => None,
            };
            if event.is_some() {
                return event;
            }
        }
    }
}
