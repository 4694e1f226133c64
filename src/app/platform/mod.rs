//! What differs from one platform to the next, each behind a few functions.

#[cfg_attr(target_arch = "wasm32", path = "clock_web.rs")]
pub mod clock;
pub mod display;
#[cfg_attr(target_os = "linux", path = "gamepad_linux.rs")]
#[cfg_attr(target_arch = "wasm32", path = "gamepad_web.rs")]
mod gamepad;
#[cfg_attr(target_os = "linux", path = "keyboard_linux.rs")]
mod keyboard;
#[cfg(target_arch = "wasm32")]
pub mod page;
#[cfg_attr(target_arch = "wasm32", path = "store_web.rs")]
mod store;
#[cfg(windows)]
pub mod windows;

pub use gamepad::Gamepads;
pub use keyboard::Keyboard;
pub use store::Store;

/// Whether the game is part of a web page, which it cannot close and whose Ctrl key it must leave alone.
pub const IN_PAGE: bool = cfg!(target_arch = "wasm32");

/// One of the files that the game keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawer {
    /// `settings.ron`.
    Settings,
    /// `progress.ron`.
    Progress,
}
