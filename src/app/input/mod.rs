//! From keys, the mouse and gamepads to what the player means by them.

mod bindings;
mod button;
mod controls;

pub use bindings::{Action, Bindings, Device, Names};
pub use button::{Button, Pad, PadEvent};
pub use controls::{Controls, Nav};
