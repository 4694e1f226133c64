//! What differs from one platform to the next, each behind a few functions.

pub mod clock;
pub mod display;
#[cfg_attr(target_os = "linux", path = "gamepad_linux.rs")]
mod gamepad;
#[cfg_attr(target_os = "linux", path = "keyboard_linux.rs")]
mod keyboard;
mod store;

pub use gamepad::Gamepads;
pub use keyboard::Keyboard;
pub use store::{Drawer, Store};
