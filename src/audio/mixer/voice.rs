//! One clip, sounding.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use glam::{Vec3, Vec4, Vec4Swizzles};

use super::{BLOCK, Bus};
use crate::audio::units::{RATE, TICK, smoothing};

/// The seconds in which a voice goes most of the way to a new level or place.
const GLIDE: f32 = 0.04;
/// The cut-off of a voice that is wholly muffled, in hertz.
const MUFFLED: f32 = 380.0;
/// A level too low to hear.
const SILENT: f32 = 1e-5;

/// Where a sound seems to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Multiplies its amplitude.
    pub gain: f32,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// From 0 in open air to 1 behind solid rock.
    pub muffle: f32,
    /// How much of it goes to the reverb, after `gain`.
    pub echo: f32,
}

impl Place {
    /// In the middle, clear and dry.
    pub const HERE: Self = Self {
        gain: 1.0,
        pan: 0.0,
        muffle: 0.0,
        echo: 0.0,
    };
}

/// How to play a clip.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playing {
    /// Where.
    pub place: Place,
    /// Multiplies its speed, and so its pitch.
    pub pitch: f32,
    /// The frame of the mixer's clock at which it starts, if that is still to come.
    pub start: u64,
    /// The seconds after which it dies away, as a note does when the player lets go.
    pub hold: f32,
    /// The fader that it obeys, if any. It ends when that is taken away.
    pub fader: Option<u32>,
}

impl Playing {
    /// At once, as it is and to its end.
    pub fn at(place: Place) -> Self {
        Self {
            place,
            pitch: 1.0,
            start: 0,
            hold: f32::INFINITY,
            fader: None,
        }
    }
}

/// A clip on its way through the mixer.
pub struct Voice {
    pub clip: Arc<[i16]>,
    pub bus: Bus,
    pub playing: Playing,
    /// For a loop, the key by which it is steered.
    pub key: Option<u32>,
    /// Set to make it fade at once, and end.
    pub stopped: bool,
    /// How far into the clip it is, in frames with 32 bits of fraction.
    cursor: u64,
    age: f32,
    /// The gains to the left, the right and the reverb, and the low-pass's smoothing.
    mix: Option<Vec4>,
    low: [f32; 2],
}

impl Voice {
    /// A voice that plays `clip` once.
    pub fn new(clip: Arc<[i16]>, bus: Bus, playing: Playing) -> Self {
        Self {
            clip,
            bus,
            playing,
            key: None,
            stopped: false,
            cursor: 0,
            age: 0.0,
            mix: None,
            low: [0.0; 2],
        }
    }

    /// The same voice as a loop. It fades in from a point that depends on `key`, so that two
    /// loops of one clip sound like two things.
    pub fn looping(self, key: u32) -> Self {
        let share = (f64::from(key) * 0.381_966).fract();
        Self {
            key: Some(key),
            cursor: ((self.clip.len() as f64 * share) as u64) << 32,
            mix: Some(self.wanted(0.0)),
            ..self
        }
    }

    /// Adds the next block to `out`, as left, right and reverb, at `volume`. Returns whether there
    /// is more to come.
    pub fn add_to(&mut self, out: &mut [Vec3; BLOCK], volume: f32) -> bool {
        let seconds = BLOCK as f32 * TICK;
        self.age += seconds;
        // A note that is let go rings on a little; one that is stopped makes way at once.
        let (volume, glide, ending) = match (self.stopped, self.age > self.playing.hold) {
            (true, _) => (0.0, GLIDE / 2.0, true),
            (_, true) => (0.0, GLIDE * 3.0, true),
            _ => (volume, GLIDE, false),
        };
        let wanted = self.wanted(volume);
        let mut mix = self.mix.unwrap_or(wanted);
        let slope = (wanted - mix) * (TICK / glide);

        let step = (f64::from(self.playing.pitch) * (1u64 << 32) as f64) as u64;
        let (clip, looped) = (&*self.clip, self.key.is_some());
        let end = (clip.len() as u64) << 32;
        for frame in out {
            if self.cursor >= end {
                if !looped || end == 0 {
                    return false;
                }
                self.cursor %= end;
            }
            let index = (self.cursor >> 32) as usize;
            let pair = [clip[index], *clip.get(index + 1).unwrap_or(&clip[0])];
            let [here, next] = pair.map(|sample| f32::from(sample) / f32::from(i16::MAX));
            let between = self.cursor as u32 as f32 / (1u64 << 32) as f32;
            // The offset keeps the filter out of the denormals, where arithmetic is slow.
            let sample = here + (next - here) * between + 1e-15;
            self.low[0] += (sample - self.low[0]) * mix.w;
            self.low[1] += (self.low[0] - self.low[1]) * mix.w;
            *frame += mix.xyz() * self.low[1];
            mix += slope;
            self.cursor += step;
        }
        self.mix = Some(mix);
        !ending || mix.xyz().max_element() > SILENT
    }

    fn wanted(&self, volume: f32) -> Vec4 {
        let place = self.playing.place;
        let (right, left) = ((place.pan + 1.0) * FRAC_PI_4).sin_cos();
        let gains = Vec3::new(left, right, place.echo) * place.gain * volume;
        let open = RATE as f32 / 2.0;
        let cutoff = open * (MUFFLED / open).powf(place.muffle);
        (gains + 1e-12).extend(smoothing(cutoff))
    }
}
