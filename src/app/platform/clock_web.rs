//! The time in a browser.

pub use miniquad::date::now;

/// A page may not wait. The browser paces its frames, and stops them while it is out of sight.
pub fn sleep(_seconds: f64) {}
