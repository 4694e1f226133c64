//! Level, rig and tuning files: their types, loading and checking, and the embedded defaults.

mod land;

pub use land::{Ground, Land};
