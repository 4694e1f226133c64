//! A thin layer over miniquad: programs, meshes, targets, and a context with no window.
//!
//! It holds the ways round miniquad's gaps, so that the passes read as geometry. GL objects live as
//! long as their context; those that change size are replaced in place.

mod copier;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
mod mesh;
mod program;
mod raw;
mod shaders;
mod source;
mod tally;
mod target;
mod texture;
mod uniforms;

pub use copier::Copier;
#[cfg(not(target_arch = "wasm32"))]
pub use headless::Headless;
pub use mesh::{Buffer, Mesh};
pub use program::{Blend, Depth, Program};
pub use raw::flush;
pub use shaders::Shaders;
pub use source::{Source, Stage};
pub use tally::{Costs, draws, profile};
pub use target::Target;
pub use texture::{Floats, Texture};
pub use uniforms::{Uniforms, Value};

/// The GL context: macroquad's in a window, or [`Headless`] without one.
pub type Gl = dyn miniquad::RenderingBackend;
