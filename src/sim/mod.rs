//! The rules: [`Input`] goes in, [`Event`]s come out, one fixed [`STEP`] at a time.
//!
//! Nothing here knows of a window, a clock, a file or the camera, and all chance comes from the
//! game's seed, so the same level, seed and input always give the same game.
//!
//! Creatures, trees and lights are entities of a `hecs` world. Each component lives in the file of
//! the system that owns it, systems are plain functions, and [`Game::step`] reads as their list.
//! What never changes in a level (its obstacles, paths and indexes) is shared between clones of a
//! [`Game`], so a clone costs only its entities.

mod beast;
mod body;
mod checkpoint;
mod clock;
mod combat;
mod crowd;
mod entities;
mod errands;
mod event;
mod finale;
mod footing;
mod game;
mod gate;
mod glow;
mod guard;
mod hearth;
mod hud;
mod index;
mod input;
mod journey;
mod limbs;
mod missile;
mod moment;
mod noise;
mod paths;
mod pilot;
mod player;
mod puppet;
mod quarry;
mod report;
mod review;
mod slip;
mod spawn;
mod speech;
mod stage;
mod talk;
mod tidings;
mod trace;
mod turns;
mod veil;
mod view;

pub use checkpoint::Checkpoint;
pub(crate) use clock::during;
pub use event::{Clue, Event, Fire, Growl, Item, Noise, Omen, Outcome, Sound, Who};
pub use game::Game;
pub use guard::{Mind, Sentry};
pub use input::Input;
pub use pilot::Pilot;
pub use report::{Ambience, Danger, Score};
pub use review::review;

pub use crate::content::Gait;

/// The seconds that one step of the rules lasts.
pub const STEP: f32 = 1.0 / 60.0;
