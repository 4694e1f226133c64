//! Emberwatch: a stealth horror game played by reading shadows, and the shadow renderer behind it.
//!
//! To light a game of your own, start at [`shadow`], which knows nothing of this one. To read the
//! game, follow its data: files → [`content`] → [`sim`] → a plain [`scene::Scene`] → [`render`].

pub mod app;
pub mod audio;
pub mod content;
pub mod geometry;
pub mod gpu;
pub mod lab;
pub mod light;
pub mod render;
pub mod rig;
pub mod scene;
pub mod shadow;
pub mod sim;
#[cfg(not(target_arch = "wasm32"))]
pub mod tools;
