//! The synthesiser: from a [`Recipe`] to samples.
//!
//! Each layer is a vibration, then filters, then an envelope. Every sounding is brought to the same
//! loudness before its `db` applies, so a recipe's balance survives a change of filter.

mod filter;
mod mouth;
mod recipe;
mod take;
mod vibration;

use glam::FloatExt;

use super::units::{Dice, TICK, either_way, frames};
pub use recipe::Recipe;
pub use take::Take;

/// The frames between updates of a pitch or of a filter.
const STRIDE: usize = 16;

impl Recipe {
    /// One take of the sound, in mono.
    pub fn render(&self, seed: u64) -> Vec<f32> {
        Take::new(self, seed).finish()
    }
}

/// The root mean square of the loudest stretch of `seconds`. It is never 0, so it can divide.
fn loudest(samples: &[f32], seconds: f32) -> f32 {
    let length = frames(seconds);
    let energy = |x: &f32| f64::from(x * x);
    let leaving = std::iter::repeat_n(0.0, length).chain(samples.iter().map(energy));
    let (mut sum, mut most) = (0.0, 1e-24f64);
    for (entering, leaving) in samples.iter().map(energy).zip(leaving) {
        sum += entering - leaving;
        most = most.max(sum);
    }
    (most / length as f64).sqrt() as f32
}

/// The largest swing either way. It is never 0, so it can divide.
fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(1e-12, |most, x| x.abs().max(most))
}

/// A value that wanders smoothly between -1 and 1.
struct Drift {
    from: f32,
    to: f32,
    share: f32,
    /// How many new values it makes for in a second.
    rate: f32,
}

impl Drift {
    fn new(rate: f32, dice: &mut Dice) -> Self {
        Self {
            from: either_way(dice),
            to: either_way(dice),
            share: 0.0,
            rate,
        }
    }

    /// Its value, `frames` further on.
    fn after(&mut self, frames: usize, dice: &mut Dice) -> f32 {
        self.share += frames as f32 * TICK * self.rate;
        if self.share >= 1.0 {
            (self.from, self.to, self.share) = (self.to, either_way(dice), 0.0);
        }
        self.from + (self.to - self.from) * self.share.smoothstep(0.0, 1.0)
    }
}
