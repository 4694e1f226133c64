//! The valley's echo: a feedback delay network.

use glam::Vec2;

use crate::audio::units::{TICK, TRACE, gain, smoothing};

/// The lengths of the lines, in frames. They are primes, so that their echoes never fall together.
const LINES: [usize; 8] = [1559, 1907, 2311, 2767, 3259, 3847, 4513, 5281];
/// The lengths of the all-pass filters that smear a sound before it enters.
const DIFFUSERS: [usize; 4] = [149, 241, 431, 659];
/// The seconds in which the low notes fall by 60 dB.
const RING: f32 = 2.6;
/// Trees and grass soak up what is above this many hertz.
const DAMPING: f32 = 4200.0;
/// What is below this many hertz does not echo, or drums and thuds would pile up into a rumble.
const LOWEST: f32 = 220.0;

/// Eight delay lines, each fed a mixture of them all.
pub struct Reverb {
    diffusers: [Delay; 4],
    lines: [Delay; 8],
    /// What each line keeps of a sound on one trip, and the state of its low-pass.
    keeps: [f32; 8],
    dulled: [f32; 8],
    damping: f32,
    /// The bass of what enters, and the smoothing that finds it.
    bass: f32,
    lowest: f32,
}

impl Default for Reverb {
    fn default() -> Self {
        Self {
            diffusers: DIFFUSERS.map(Delay::new),
            lines: LINES.map(Delay::new),
            keeps: LINES.map(|length| gain(-60.0 * length as f32 * TICK / RING)),
            dulled: [0.0; 8],
            damping: smoothing(DAMPING),
            bass: 0.0,
            lowest: smoothing(LOWEST),
        }
    }
}

impl Reverb {
    /// Takes in one sample, and gives the echo at the left and right.
    pub fn echo(&mut self, sample: f32) -> Vec2 {
        self.bass += (sample + TRACE - self.bass) * self.lowest;
        let mut sample = sample + TRACE - self.bass;
        for diffuser in &mut self.diffusers {
            let delayed = diffuser.oldest();
            let entering = sample + 0.6 * delayed;
            diffuser.push(entering);
            sample = delayed - 0.6 * entering;
        }
        let mut sum = 0.0;
        for (n, dulled) in self.dulled.iter_mut().enumerate() {
            *dulled += (self.lines[n].oldest() * self.keeps[n] - *dulled) * self.damping;
            sum += *dulled;
        }
        // A Householder reflection mixes every line into every other, and keeps their energy.
        for (n, line) in self.lines.iter_mut().enumerate() {
            let entering = if n % 3 == 0 { -sample } else { sample };
            line.push(self.dulled[(n + 1) % 8] - sum / 4.0 + entering);
        }
        let [a, b, c, d, e, f, g, h] = self.dulled;
        Vec2::new(a - c + f - h, b - d + e - g) * 0.3
    }
}

struct Delay {
    samples: Vec<f32>,
    at: usize,
}

impl Delay {
    fn new(length: usize) -> Self {
        let samples = vec![0.0; length];
        Self { samples, at: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.at]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.at] = sample;
        self.at += 1;
        if self.at == self.samples.len() {
            self.at = 0;
        }
    }
}
