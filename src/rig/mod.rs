//! Paper puppets: sprite parts skinned to bones, posed by keyed clips.
//!
//! A rig lives on a flat *card*: x to the right and y up from the point between its feet, in tiles
//! as they appear on screen.

mod atlas;
mod figure;
mod skin;

pub use atlas::Atlas;
pub use figure::Figure;
pub use skin::{Skin, SkinVertex};
