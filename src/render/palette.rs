//! The colours of everything that is drawn over the world. Alpha is premultiplied.

use glam::Vec4;

/// The dark behind words.
pub const INK: Vec4 = Vec4::new(0.03, 0.026, 0.066, 1.0);
/// Sheets of paper.
pub const INDIGO: Vec4 = Vec4::new(0.085, 0.078, 0.19, 1.0);
/// Tracks, caps, and what is not yet reached.
pub const VIOLET: Vec4 = Vec4::new(0.19, 0.175, 0.37, 1.0);
/// Lesser words.
pub const MIST: Vec4 = Vec4::new(0.66, 0.66, 0.84, 1.0);
/// Words.
pub const PAPER: Vec4 = Vec4::new(0.96, 0.9, 0.77, 1.0);
/// Light, and what matters most.
pub const AMBER: Vec4 = Vec4::new(1.0, 0.72, 0.28, 1.0);
/// The shadow of amber.
pub const RUST: Vec4 = Vec4::new(0.72, 0.3, 0.12, 1.0);
/// It has no alpha, so it adds light.
pub const GLOW: Vec4 = Vec4::new(1.0, 0.5, 0.14, 0.0);
/// Wounds, lives and alarms.
pub const BLOOD: Vec4 = Vec4::new(0.92, 0.25, 0.17, 1.0);
/// The paper behind words and emblems. A little of the scene shows through it.
pub const BACKING: Vec4 = Vec4::new(0.026, 0.023, 0.058, 0.88);
