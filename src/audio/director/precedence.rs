//! Makes room in the mix: music gives way to a warning, and a crowd to its nearest voice.

use std::collections::BTreeMap;

use super::Playback;
use crate::audio::Recipe;
use crate::audio::units::{frames, gain};

/// The dB a second at which music and ambience come back after a warning.
const RECOVERY: f32 = 14.0;
/// How much louder a sound must be, to be played while its like is `alone`.
const NEARER: f32 = 1.5;

/// What the latest sounds ask of the others.
#[derive(Default)]
pub struct Precedence {
    /// For each sound, the frame until which it is alone, and its gain.
    alone: BTreeMap<&'static str, (u64, f32)>,
    /// The dB by which music and ambience are down, and the seconds for which they stay so.
    ducked: f32,
    held: f32,
}

impl Precedence {
    /// Whether `playback` may start, at frame `clock`. If so, it claims the room that it needs.
    pub fn admit(&mut self, playback: &Playback, clock: u64) -> bool {
        let (recipe, level) = (Recipe::named(playback.sound), playback.manner.place.gain);
        let last = self.alone.entry(playback.sound).or_default();
        if clock < last.0 && level < NEARER * last.1 {
            return false;
        }
        *last = (clock + frames(recipe.alone) as u64, level);
        if recipe.ducks * level > self.ducked {
            (self.ducked, self.held) = (recipe.ducks * level, recipe.seconds.min(1.0));
        }
        true
    }

    /// Lets `seconds` pass, and gives the gain of music and ambience.
    pub fn advance(&mut self, seconds: f32) -> f32 {
        self.held = (self.held - seconds).max(0.0);
        if self.held == 0.0 {
            self.ducked = (self.ducked - RECOVERY * seconds).max(0.0);
        }
        gain(-self.ducked)
    }
}
