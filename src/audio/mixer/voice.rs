//! One clip, sounding.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{BLOCK, Bus};
use crate::audio::units::{RATE, TICK, TRACE, smoothing};

/// The seconds in which a voice goes most of the way to a new level or place.
const GLIDE: f32 = 0.04;
/// The same for a loop, which would be heard to switch if it followed a corner as fast.
const SLOW_GLIDE: f32 = 0.15;
/// A sound wholly to one side reaches the far ear so many frames late, and so much muffled. On
/// headphones that is what puts it outside the head.
const HEAD: (f32, f32) = (0.0007 * RATE as f32, 0.45);
/// One frame, as a cursor counts.
const FRAME: i64 = 1 << 32;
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
pub struct Manner {
    /// Which volume it obeys.
    pub bus: Bus,
    /// Where.
    pub place: Place,
    /// Multiplies its speed, and so its pitch.
    pub pitch: f32,
    /// The frame of the mixer's clock at which it starts, if that is still to come.
    pub start: u64,
    /// The seconds after which it dies away, as a note does when the player lets go.
    pub hold: Option<f32>,
    /// The fader that it obeys, if any. It ends when that is taken away.
    pub fader: Option<u32>,
}

impl Manner {
    /// At once, as it is and to its end.
    pub fn new(bus: Bus, place: Place) -> Self {
        Self {
            bus,
            place,
            pitch: 1.0,
            start: 0,
            hold: None,
            fader: None,
        }
    }
}

/// A clip on its way through the mixer.
pub struct Voice {
    pub clip: Arc<[i16]>,
    pub manner: Manner,
    /// For a loop, the key by which it is steered.
    pub key: Option<u32>,
    /// Set to make it fade, and end.
    pub stopped: bool,
    /// How far into the clip it is, in parts of a [`FRAME`].
    cursor: i64,
    age: f32,
    /// For each ear: its gain, its gain to the reverb, its low-pass's smoothing and its lag.
    ears: Option<[Vec4; 2]>,
    /// The state of each ear's low-pass.
    lows: [[f32; 2]; 2],
}

impl Voice {
    /// A voice that plays `clip` once.
    pub fn new(clip: Arc<[i16]>, manner: Manner) -> Self {
        Self {
            clip,
            manner,
            key: None,
            stopped: false,
            cursor: 0,
            age: 0.0,
            ears: None,
            lows: [[0.0; 2]; 2],
        }
    }

    /// The same voice as a loop. It fades in from a point that depends on `key`, so that two
    /// loops of one clip sound like two things.
    pub fn looping(self, key: u32) -> Self {
        let share = (f64::from(key) * 0.381_966).fract();
        Self {
            key: Some(key),
            cursor: (self.clip.len() as f64 * share) as i64 * FRAME,
            ears: Some(self.wanted(0.0)),
            ..self
        }
    }

    /// Adds the next block to `out`, as left, right and reverb, at `volume`. Returns whether there
    /// is more to come.
    pub fn add_to(&mut self, out: &mut [Vec3; BLOCK], volume: f32) -> bool {
        self.age += BLOCK as f32 * TICK;
        let let_go = self.manner.hold.is_some_and(|hold| self.age > hold);
        let ending = self.stopped || let_go;
        let glide = match self.key {
            Some(_) => SLOW_GLIDE,
            // A note that is let go rings on a little; one that is stopped makes way at once.
            None if self.stopped => GLIDE / 2.0,
            None if let_go => GLIDE * 3.0,
            None => GLIDE,
        };
        let wanted = self.wanted(if ending { 0.0 } else { volume });
        let mut ears = self.ears.unwrap_or(wanted);
        let step = (self.manner.pitch * FRAME as f32) as i64;
        for (side, ear) in ears.iter_mut().enumerate() {
            let slope = (wanted[side] - *ear) * (TICK / glide);
            let (mut cursor, [mut once, mut twice]) = (self.cursor, self.lows[side]);
            for frame in &mut *out {
                let sample = self.sample(cursor - (ear.w * step as f32) as i64);
                once += (sample + TRACE - once) * ear.z;
                twice += (once - twice) * ear.z;
                frame[side] += twice * ear.x;
                frame.z += twice * ear.y;
                *ear += slope;
                cursor += step;
            }
            self.lows[side] = [once, twice];
        }
        self.ears = Some(ears);

        let end = self.clip.len() as i64 * FRAME;
        self.cursor += step * BLOCK as i64;
        if self.key.is_some() {
            self.cursor %= end.max(1);
        }
        let faded = ending && ears.iter().all(|ear| ear.xy().max_element() < SILENT);
        !faded && self.cursor - step * (HEAD.0 as i64) < end
    }

    /// The clip's value at `cursor`. Beyond its ends a loop goes round, and any other is silent.
    fn sample(&self, cursor: i64) -> f32 {
        let whole = |index: i64| {
            let round = || {
                self.key
                    .and(index.checked_rem_euclid(self.clip.len() as i64))
            };
            let found = self.clip.get(index as usize);
            let found = found.or_else(|| self.clip.get(round()? as usize));
            found.map_or(0.0, |&sample| f32::from(sample))
        };
        let (index, between) = (cursor >> 32, cursor as u32 as f32 / FRAME as f32);
        let (here, next) = (whole(index), whole(index + 1));
        (here + (next - here) * between) / f32::from(i16::MAX)
    }

    fn wanted(&self, volume: f32) -> [Vec4; 2] {
        let place = self.manner.place;
        [-place.pan, place.pan].map(|toward| {
            let share = ((toward + 1.0) * FRAC_PI_4).sin();
            let gains = Vec2::new(share, share * share * place.echo) * place.gain * volume;
            let (away, open) = ((-toward).max(0.0), RATE as f32 / 2.0);
            let cutoff = open * (MUFFLED / open).powf(place.muffle.max(away * HEAD.1));
            let ear = gains.extend(smoothing(cutoff)).extend(away * HEAD.0);
            ear + 1e3 * TRACE
        })
    }
}
