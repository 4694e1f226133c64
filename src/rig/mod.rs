//! Paper puppets: sprite parts skinned to bones, posed by keyed clips.
//!
//! A rig lives on a flat *card*: x to the right and y up from the point between its feet, in tiles
//! as they appear on screen. A [`Rig`] and an [`Animator`] give a [`Figure`].

mod animator;
mod atlas;
mod clip;
mod figure;
mod skeleton;
mod skin;
mod views;

pub use animator::Animator;
pub use atlas::Atlas;
pub use clip::{Clip, Curve, Track};
pub use figure::Figure;
pub use skeleton::{Bone, BonePose, Limb, Skeleton};
pub use skin::{Skin, SkinVertex};
pub use views::{Rig, View};
