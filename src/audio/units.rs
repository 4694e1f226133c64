//! The measures of sound, and its chance.

use rand::RngExt;

/// Frames a second, of every clip and of the mix.
pub const RATE: u32 = 48_000;
/// The seconds from one frame to the next.
pub const TICK: f32 = 1.0 / RATE as f32;
/// Added to what enters a filter, it keeps a dying tail out of the denormals, which are slow.
pub const TRACE: f32 = 1e-15;

/// The frames in `seconds`.
pub fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// The ratio of amplitudes that `db` decibels make.
pub fn gain(db: f32) -> f32 {
    10f32.powf(db / 20.0)
}

/// The ratio of pitches that `semitones` make.
pub fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// The share of the way that a one-pole low-pass at `hertz` moves in a frame.
pub fn smoothing(hertz: f32) -> f32 {
    1.0 - (-std::f32::consts::TAU * hertz * TICK).exp()
}

/// The same sounds come of the same seed, on every platform.
pub type Dice = rand::rngs::Xoshiro128PlusPlus;

/// From -1 up to 1.
pub fn either_way(dice: &mut Dice) -> f32 {
    dice.random::<f32>() * 2.0 - 1.0
}

/// A sample as a device or a WAV file takes it.
pub fn to_16_bits(sample: f32) -> i16 {
    (sample * f32::from(i16::MAX)).round() as i16
}
