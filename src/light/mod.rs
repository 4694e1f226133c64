//! Lights as plain data, and the one function that says how lit a point is.
//!
//! The rules ask [`Lighting`]; the renderer draws the same [`Lighting`]. Both test the same terrain
//! and the same posed figures with the same falloff, so what looks dark is dark.

mod flame;
mod lighting;
mod sky;
mod source;

pub use flame::Flame;
pub use lighting::{Lighting, brightness};
pub use sky::{Sky, Sun};
pub use source::{Kind, Light};
