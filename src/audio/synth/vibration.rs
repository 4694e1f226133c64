//! The things that vibrate.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use rand::RngExt;

use super::recipe::{Layer, Vibration};
use super::{Drift, STRIDE};
use crate::audio::units::{Dice, RATE, TICK, TRACE, either_way, gain, interval, smoothing};

/// Where along its length a string is plucked. The partials with a node there are missing.
const PLUCKED_AT: f32 = 0.17;
/// The most seconds for which the noise of a knock lasts, however long its modes ring.
const RATTLE: f32 = 0.3;

/// `length` frames of the layer's vibration, with its pitch multiplied by `tuning`.
pub fn sound(layer: &Layer, length: usize, tuning: f32, dice: &mut Dice) -> Vec<f32> {
    let pitch = layer.pitch.at(0.0) * tuning;
    let cycles = |dice: &mut Dice| Cycles::new(layer, length, tuning, dice);
    match &layer.source {
        Vibration::Noise => (0..length).map(|_| either_way(dice)).collect(),
        Vibration::Grains(rate) => {
            let grain = |_| match dice.random::<f32>() < rate * TICK {
                true => either_way(dice).powi(3),
                false => 0.0,
            };
            (0..length).map(grain).collect()
        }
        Vibration::Sine => cycles(dice).map(|(at, _)| (at * TAU).sin()).collect(),
        Vibration::Saw => cycles(dice).map(saw).collect(),
        &Vibration::Throat(breath, growl) => throat(cycles(dice), breath, growl, dice),
        Vibration::Pluck(ring) => {
            // Higher partials are weaker, die sooner, and are a little sharp in a stiff string.
            let partial = |n: f32| {
                let level = (n * PI * PLUCKED_AT).sin() / n.powf(1.1);
                let sharp = 1.0 + 0.00004 * n * n;
                (n * sharp * pitch, level, ring / (0.78 + 0.22 * n))
            };
            strike((1..=18).map(|n| partial(n as f32)), length)
        }
        Vibration::Modes(modes) => {
            // No two blows land on the same spot, so each stirs the modes differently.
            let mode = |&(ratio, db, ring): &(f32, f32, f32)| {
                (ratio * pitch, gain(db + 2.0 * either_way(dice)), ring)
            };
            strike(modes.iter().map(mode), length)
        }
        &Vibration::Knock(count, octaves, ring) => {
            knock((pitch, octaves), count, ring, length, dice)
        }
    }
}

/// `count` modes, over so many octaves from a pitch, under the noise of all that is loose or rough.
/// With modes alone, wood and stone sound like drops of water.
fn knock(
    (pitch, octaves): (f32, f32),
    count: usize,
    ring: f32,
    length: usize,
    dice: &mut Dice,
) -> Vec<f32> {
    let mode = |n: usize| {
        let ratio = (octaves * (n as f32 + dice.random::<f32>()) / count as f32).exp2();
        (ratio * pitch, either_way(dice), ring / ratio.sqrt())
    };
    let mut samples = strike((0..count).map(mode), length);
    let dull = smoothing(pitch * (0.7 * octaves).exp2());
    let fall = gain(-60.0 * TICK / ring.min(RATTLE));
    // Dulling weakens noise as the root of the smoothing; modes add as the root of their number.
    let (mut level, mut noise) = (0.25 * (count as f32 / dull).sqrt(), 0.0);
    for sample in &mut samples {
        noise += (either_way(dice) - noise) * dull;
        *sample += noise * level;
        level = (level * fall).max(TRACE);
    }
    samples
}

/// The sum of dying sines, each given as hertz, amplitude and seconds to fall by 60 dB.
fn strike(modes: impl Iterator<Item = (f32, f32, f32)>, length: usize) -> Vec<f32> {
    let mut samples = vec![0.0; length];
    for (hertz, level, ring) in modes.filter(|mode| mode.0 < 0.45 * RATE as f32) {
        // A point that spirals inward traces a dying sine, for four multiplications a frame.
        let turn = Vec2::from_angle(TAU * hertz * TICK) * gain(-60.0 * TICK / ring);
        let mut point = Vec2::X * level;
        for sample in samples.iter_mut().take((1.5 * ring / TICK) as usize) {
            *sample += point.y;
            point = turn.rotate(point);
        }
    }
    samples
}

/// A sawtooth, with its drop rounded over two frames so that it does not alias.
fn saw((at, step): (f32, f32)) -> f32 {
    let after = (1.0 - at / step).max(0.0);
    let before = (1.0 - (1.0 - at) / step).max(0.0);
    2.0 * at - 1.0 + after * after - before * before
}

/// Puffs of air through vocal folds. In a growl the puffs are uneven and every other one is weak,
/// which the ear takes for a rough voice an octave lower.
fn throat(cycles: Cycles, breath: f32, growl: f32, dice: &mut Dice) -> Vec<f32> {
    let (mut odd, mut strength, mut wanted) = (false, 1.0, 1.0);
    let puffs = cycles.map(|(at, step)| {
        if at < step {
            odd = !odd;
            let uneven = (0.06 + 0.6 * growl) * either_way(dice);
            wanted = 1.0 + uneven - 0.6 * growl * f32::from(odd);
        }
        strength += (wanted - strength) * 0.05;
        let air = either_way(dice) * (0.3 + at);
        strength * (saw((at, step)) * (1.0 - breath) + air * breath)
    });
    puffs.collect()
}

/// For each frame, how far through its cycle an oscillator is, and how far it moves in a frame.
struct Cycles {
    steps: Vec<f32>,
    frames: std::ops::Range<usize>,
    at: f32,
}

impl Cycles {
    fn new(layer: &Layer, length: usize, tuning: f32, dice: &mut Dice) -> Self {
        let (vibrato, wander) = (layer.vibrato, layer.wander);
        let mut drift = Drift::new(wander.0, dice);
        let steps = (0..length).step_by(STRIDE).map(|frame| {
            let waver = (frame as f32 * TICK * vibrato.0 * TAU).sin() * vibrato.1;
            let waver = waver + drift.after(STRIDE, dice) * wander.1;
            let hertz = layer.pitch.at(frame as f32 / length as f32) * tuning * interval(waver);
            (hertz * TICK).clamp(1e-6, 0.45)
        });
        Self {
            steps: steps.collect(),
            frames: 0..length,
            at: 0.0,
        }
    }
}

impl Iterator for Cycles {
    type Item = (f32, f32);

    fn next(&mut self) -> Option<Self::Item> {
        let step = self.steps[self.frames.next()? / STRIDE];
        self.at += step;
        self.at -= f32::from(self.at >= 1.0);
        Some((self.at, step))
    }
}
