//! One take of a recipe, made a sounding at a time.

use std::f32::consts::FRAC_PI_2;

use rand::{RngExt, SeedableRng};

use super::recipe::{Layer, Recipe};
use super::{filter, loudest, peak, vibration};
use crate::audio::units::{Dice, TICK, either_way, frames, gain, interval};

/// The seconds over which the end of a loop's lasting layer fades into its start.
const OVERLAP: f32 = 0.8;
/// No clip peaks higher, whatever its loudness asks.
const HIGHEST: f32 = 0.9;

/// A clip in the making. The work comes in pieces, so that it can be spread over many frames.
pub struct Take<'a> {
    recipe: &'a Recipe,
    samples: Vec<f32>,
    to_do: Vec<Sounding<'a>>,
    dice: Dice,
}

/// One time that a layer sounds.
struct Sounding<'a> {
    layer: &'a Layer,
    start: f32,
    /// Multiplies its pitch and its filters' frequencies.
    tuning: f32,
    db: f32,
}

impl<'a> Take<'a> {
    /// Silence, and the list of what is to be added to it.
    pub fn new(recipe: &'a Recipe, seed: u64) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        let layers = recipe.layers.iter();
        let to_do = layers.flat_map(|layer| soundings(recipe, layer, &mut dice));
        Self {
            recipe,
            samples: vec![0.0; frames(recipe.seconds)],
            to_do: to_do.collect(),
            dice,
        }
    }

    /// Adds one more sounding, and returns its frames, unless there is none left.
    pub fn work(&mut self) -> Option<usize> {
        let sounding = self.to_do.pop()?;
        let part = self.sound(&sounding);
        let level = gain(sounding.db) / loudest(&part, 0.03);
        // Only a loop's parts run past its end, and they come round to its start.
        let places = (0..self.samples.len()).cycle().skip(frames(sounding.start));
        for (place, x) in places.zip(&part) {
            self.samples[place] += x * level;
        }
        Some(part.len())
    }

    /// Does the rest of the work, and gives the samples at the recipe's loudness.
    pub fn finish(mut self) -> Vec<f32> {
        while self.work().is_some() {}
        // The ear makes little of deep bass, so it counts for little in the loudness.
        let mut heard = self.samples.clone();
        filter::cut_below(&mut heard, 70.0);
        let level = gain(self.recipe.loudness) / loudest(&heard, 0.1);
        let level = level.min(HIGHEST / peak(&self.samples));
        self.samples.iter_mut().for_each(|x| *x *= level);
        self.samples
    }

    /// Vibration, filters, envelope. It is cut short at the end of a sound that does not loop.
    fn sound(&mut self, sounding: &Sounding) -> Vec<f32> {
        let (layer, start, tuning) = (sounding.layer, sounding.start, sounding.tuning);
        let (whole, fades) = (self.recipe.seconds, (layer.attack, layer.release));
        let (seconds, fades) = match (self.recipe.looped, layer.seconds) {
            (true, None) => (whole + OVERLAP, (OVERLAP, OVERLAP)),
            (true, Some(seconds)) => (seconds, fades),
            (false, seconds) => (seconds.unwrap_or(whole).min(whole - start), fades),
        };
        let mut samples = vibration::sound(layer, frames(seconds), tuning, &mut self.dice);
        for filter in &layer.filters {
            filter::apply(filter, &mut samples, tuning, &mut self.dice);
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

fn soundings<'a>(recipe: &Recipe, layer: &'a Layer, dice: &mut Dice) -> Vec<Sounding<'a>> {
    let latest = match recipe.looped {
        true => recipe.seconds,
        false => recipe.seconds - layer.seconds.unwrap_or(recipe.seconds),
    };
    let scattered =
        (0..layer.scatter).map(|_| (latest * dice.random::<f32>(), -16.0 * dice.random::<f32>()));
    let times: Vec<_> = match layer.scatter {
        0 => layer.at.iter().map(|&start| (start, 0.0)).collect(),
        _ => scattered.collect(),
    };
    let steps = layer.steps.iter().chain(std::iter::repeat(&0.0));
    let soundings = times
        .into_iter()
        .zip(steps)
        .map(|((start, db), step)| Sounding {
            layer,
            start,
            tuning: interval(step + layer.spread * either_way(dice)),
            db: layer.db + db - layer.fall * start,
        });
    soundings.collect()
}

/// Fades in along a quarter of a sine, so that two crossing fades keep their power.
fn fade<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = frames(seconds);
    for (frame, x) in samples.take(length).enumerate() {
        *x *= (frame as f32 / length as f32 * FRAC_PI_2).sin();
    }
}
