//! What shapes a vibration on its way out.

use std::f32::consts::{FRAC_1_SQRT_2, PI, TAU};

use super::recipe::{Contour, Filter};
use super::{Drift, STRIDE, mouth, peak};
use crate::audio::units::{Dice, TICK, TRACE, gain};

/// Passes `samples` through `filter`, with its frequencies multiplied by `tuning`.
pub fn apply(filter: &Filter, samples: &mut [f32], tuning: f32, dice: &mut Dice) {
    let mut sweep = |hertz: &Contour, q: f32, pick: [f32; 3]| {
        resonate(samples, pick, |share| (hertz.at(share) * tuning, q));
    };
    match filter {
        Filter::Low(hertz) => sweep(hertz, FRAC_1_SQRT_2, LOW),
        Filter::High(hertz) => sweep(hertz, FRAC_1_SQRT_2, HIGH),
        Filter::Band(hertz, q) => sweep(hertz, *q, BAND),
        Filter::Body(resonances) => {
            let dry = samples.to_vec();
            samples.fill(0.0);
            for &(hertz, q, db) in resonances {
                let mut part = dry.clone();
                resonate(&mut part, BAND.map(|x| x * gain(db)), |_| {
                    (hertz * tuning, q)
                });
                samples.iter_mut().zip(part).for_each(|(sum, x)| *sum += x);
            }
        }
        Filter::Mouth(vowels, size) => mouth::speak(samples, vowels, *size),
        Filter::Babble(rate, size) => mouth::babble(samples, *rate, *size, dice),
        Filter::Drive(amount) => {
            let scale = amount / peak(samples);
            samples.iter_mut().for_each(|x| *x = (*x * scale).tanh());
        }
        Filter::Tremolo(rate, depth) => {
            for (frame, x) in samples.iter_mut().enumerate() {
                *x *= 1.0 - depth * (0.5 + 0.5 * (frame as f32 * TICK * rate * TAU).cos());
            }
        }
        Filter::Gusts(rate, db) => {
            let mut drift = Drift::new(*rate, dice);
            for stretch in samples.chunks_mut(STRIDE) {
                let level = gain(drift.after(STRIDE, dice) * db);
                stretch.iter_mut().for_each(|x| *x *= level);
            }
        }
    }
}

/// Removes what is below `hertz`.
pub fn cut_below(samples: &mut [f32], hertz: f32) {
    resonate(samples, HIGH, |_| (hertz, FRAC_1_SQRT_2));
}

/// The weights of the three outputs of [`resonate`].
pub const LOW: [f32; 3] = [1.0, 0.0, 0.0];
const BAND: [f32; 3] = [0.0, 1.0, 0.0];
const HIGH: [f32; 3] = [0.0, 0.0, 1.0];

/// A state-variable filter with trapezoidal integrators, which stays stable however fast it is
/// swept. `tune` gives its frequency and Q along the way, and `pick` weighs its three outputs.
pub fn resonate(samples: &mut [f32], pick: [f32; 3], tune: impl Fn(f32) -> (f32, f32)) {
    let length = samples.len() as f32;
    let (mut first, mut second) = (0.0, 0.0);
    for (index, stretch) in samples.chunks_mut(STRIDE).enumerate() {
        let (hertz, q) = tune((index * STRIDE) as f32 / length);
        let (g, damping) = ((PI * (hertz * TICK).clamp(1e-4, 0.45)).tan(), 1.0 / q);
        let scale = 1.0 / (1.0 + g * (g + damping));
        for x in stretch {
            let high = (*x + TRACE - (damping + g) * first - second) * scale;
            let band = g * high + first;
            let low = g * band + second;
            (first, second) = (band + g * high, low + g * band);
            *x = pick[0] * low + pick[1] * damping * band + pick[2] * high;
        }
    }
}
