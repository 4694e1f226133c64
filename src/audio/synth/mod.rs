//! The synthesiser: from a [`Recipe`] to samples.
//!
//! Each layer is a source, then filters, then an envelope. Every sounding is brought to the same
//! loudness before its `db` applies, so a recipe's balance survives a change of filter.

mod filter;
mod recipe;
mod source;

use std::f32::consts::FRAC_PI_2;

use rand::{RngExt, SeedableRng};

use super::units::{Dice, TICK, either_way, frames, gain, interval};
use recipe::Layer;
pub use recipe::Recipe;

/// The frames between updates of a pitch or of a filter.
const STRIDE: usize = 16;
/// The seconds over which the end of a loop's lasting layer fades into its start.
const OVERLAP: f32 = 0.8;
/// No clip peaks higher, whatever its loudness asks.
const HIGHEST: f32 = 0.9;

impl Recipe {
    /// One take of the sound, in mono.
    pub fn render(&self, seed: u64) -> Vec<f32> {
        let dice = &mut Dice::seed_from_u64(seed);
        let mut samples = vec![0.0; frames(self.seconds)];
        for layer in &self.layers {
            for (start, semitones, db) in self.soundings(layer, dice) {
                let part = self.sound(layer, start, interval(semitones), dice);
                let level = gain(layer.db + db) / loudest(&part, 0.03);
                // Only a loop's parts run past its end, and they come round to its start.
                let places = (0..samples.len()).cycle().skip(frames(start));
                for (place, x) in places.zip(part) {
                    samples[place] += x * level;
                }
            }
        }
        // The ear makes little of deep bass, so it counts for little in the loudness.
        let mut heard = samples.clone();
        filter::cut_below(&mut heard, 70.0);
        let level = (gain(self.loudness) / loudest(&heard, 0.1)).min(HIGHEST / peak(&samples));
        samples.iter_mut().for_each(|x| *x *= level);
        samples
    }

    /// The start, transposition and level of each time that `layer` sounds.
    fn soundings(&self, layer: &Layer, dice: &mut Dice) -> Vec<(f32, f32, f32)> {
        let latest = match self.looped {
            true => self.seconds,
            false => self.seconds - layer.seconds.unwrap_or(self.seconds),
        };
        let count = match layer.scatter {
            0 => layer.at.len(),
            scattered => scattered,
        };
        let sounding = |n: usize| {
            let step = layer.steps.get(n).copied().unwrap_or(0.0);
            let semitones = step + layer.spread * either_way(dice);
            match layer.scatter {
                0 => (layer.at[n], semitones, 0.0),
                _ => {
                    let (when, weak): (f32, f32) = dice.random();
                    (latest * when, semitones, -16.0 * weak)
                }
            }
        };
        (0..count).map(sounding).collect()
    }

    /// One sounding of `layer`, cut short if it would outlast a sound that does not loop.
    fn sound(&self, layer: &Layer, start: f32, tuning: f32, dice: &mut Dice) -> Vec<f32> {
        let fades = (layer.attack, layer.release);
        let (seconds, fades) = match (self.looped, layer.seconds) {
            (true, None) => (self.seconds + OVERLAP, (OVERLAP, OVERLAP)),
            (true, Some(seconds)) => (seconds, fades),
            (false, seconds) => (seconds.unwrap_or(f32::MAX).min(self.seconds - start), fades),
        };
        let mut samples = source::sound(layer, frames(seconds), tuning, dice);
        for filter in &layer.filters {
            filter::apply(filter, &mut samples, tuning, dice);
        }
        let (mut level, fall) = (1.0, gain(-60.0 * TICK / layer.decay));
        for (frame, x) in samples.iter_mut().enumerate() {
            *x *= level * layer.shape.at(frame as f32 * TICK / seconds);
            level = (level * fall).max(1e-9);
        }
        fade(samples.iter_mut(), fades.0);
        filter::cut_below(&mut samples, 28.0);
        fade(samples.iter_mut().rev(), fades.1);
        samples
    }
}

/// Fades in along a quarter of a sine, so that two crossing fades keep their power.
fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = frames(seconds);
    for (frame, x) in samples.take(length).enumerate() {
        *x *= (frame as f32 / length as f32 * FRAC_PI_2).sin();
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
        self.from + (self.to - self.from) * self.share * self.share * (3.0 - 2.0 * self.share)
    }
}
