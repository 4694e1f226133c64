//! From keys, the mouse and gamepads to what the player means by them.

mod bindings;
mod button;
mod controls;
mod names;
mod nav;

pub use bindings::{Action, Bindings};
pub use button::{Button, Pad, PadEvent};
pub use controls::{Controls, Device};
pub use names::Names;
pub use nav::Nav;
