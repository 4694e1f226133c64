//! The game in a window: keys in, frames out. The only user of macroquad.
//!
//! [`Flow`] holds every decision, from the title to the last outcome, and needs no window.
//! The rest of this module feeds it keys, time and saved files, and draws what it shows.

mod banner;
mod controls;
mod display;
mod flow;
mod follow;
mod run;
mod watch;
mod window;

pub use flow::{Flow, Pace, Screen};
pub use watch::Watch;
pub use window::open;
