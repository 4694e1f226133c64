//! The game in a window: buttons in, frames and sound out. The only user of macroquad.
//!
//! [`Flow`] holds every decision, from the title to the ending, and needs no window. [`open`] feeds
//! it buttons, time and saved files, and draws each [`Frame`] that it gives.

mod backdrop;
#[cfg(target_arch = "wasm32")]
mod browser;
mod calm;
mod events;
mod flow;
mod follow;
mod input;
mod picture;
mod platform;
mod run;
mod saves;
mod watch;
mod window;

#[cfg(target_arch = "wasm32")]
pub use browser::open_in_page;
pub use flow::{Cadence, Flow, Frame, Print, Risk, Screen, Tab, Tale};
pub use input::{Action, Bindings, Button, Device, Names, Pad, PadEvent};
pub use platform::{Drawer, Store};
pub use saves::{LevelRecord, Marks, Progress, Settings};
pub use watch::{Edit, Watch};
pub use window::open;
