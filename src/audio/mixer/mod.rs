//! The mixer: clips go in, and stereo samples come out. It knows no device and no game.
//!
//! No level ever jumps. Each voice glides to its gains, whether they change because it moved, was
//! stopped or stolen, or because a volume was set, and that one rule keeps out every click.

mod limiter;
mod reverb;
mod voice;

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::Deserialize;

pub use limiter::CEILING;
use limiter::Limiter;
use reverb::Reverb;
use voice::Voice;
pub use voice::{Manner, Place};

/// The frames that are mixed at a time.
const BLOCK: usize = 128;

/// A family of sounds that share a volume.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub enum Bus {
    /// What happens in the world.
    Effects,
    /// Wind, water, birds and insects.
    Ambience,
    /// Tunes and stings.
    Music,
    /// Menus, which sound while the world is paused.
    Menu,
}

/// A loop that should be sounding.
#[derive(Clone, Debug)]
pub struct Loop {
    /// Tells it from other loops, from one call to the next.
    pub key: u32,
    /// Its samples.
    pub clip: Arc<[i16]>,
    /// Where and how it sounds.
    pub manner: Manner,
}

/// Adds voices together.
#[derive(Default)]
pub struct Mixer {
    voices: Vec<Voice>,
    /// The gain of each bus that has been given one.
    volumes: [Option<f32>; 4],
    faders: Vec<(u32, f32)>,
    reverb: Reverb,
    limiter: Limiter,
    /// What is left of the last block, in reverse.
    unread: Vec<f32>,
    clock: u64,
}

impl Mixer {
    /// The most clips that play at once, besides loops. One more fades out the faintest.
    pub const VOICES: usize = 64;

    /// How many frames have been mixed.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// Plays `clip` once.
    pub fn play(&mut self, clip: Arc<[i16]>, manner: Manner) {
        // Voices end only as they are mixed, so a device that has stalled would pile them up.
        if self.voices.len() >= 4 * Self::VOICES {
            return;
        }
        let rival = |voice: &&mut Voice| voice.key.is_none() && !voice.stopped;
        if self.voices.iter_mut().filter(rival).count() >= Self::VOICES {
            let gain = |voice: &Voice| voice.manner.place.gain;
            let rivals = self.voices.iter_mut().filter(rival);
            if let Some(faintest) = rivals.min_by(|a, b| gain(a).total_cmp(&gain(b))) {
                faintest.stopped = true;
            }
        }
        self.voices.push(Voice::new(clip, manner));
    }

    /// Makes `loops` the ones that sound: new ones fade in, known ones move, and the rest fade out.
    pub fn sustain(&mut self, mut loops: Vec<Loop>) {
        for voice in self.voices.iter_mut().filter(|voice| voice.key.is_some()) {
            let same = |l: &Loop| Some(l.key) == voice.key && Arc::ptr_eq(&l.clip, &voice.clip);
            let known = loops.iter().position(same);
            voice.stopped = known.is_none();
            if let Some(index) = known {
                voice.manner = loops.swap_remove(index).manner;
            }
        }
        let start = |new: Loop| Voice::new(new.clip, new.manner).looping(new.key);
        self.voices.extend(loops.into_iter().map(start));
    }

    /// Sets the level of each fader. The voices of any that is left out end.
    pub fn set_faders(&mut self, faders: Vec<(u32, f32)>) {
        self.faders = faders;
    }

    /// Sets the gain of a bus, which starts at 1.
    pub fn set_volume(&mut self, bus: Bus, gain: f32) {
        self.volumes[bus as usize] = Some(gain);
    }

    /// Writes the next samples, left and right in turn, at [`RATE`](super::RATE) frames a second.
    pub fn fill(&mut self, samples: &mut [f32]) {
        for sample in samples {
            if self.unread.is_empty() {
                let block = self.mix();
                let both = block.iter().flat_map(Vec2::to_array);
                self.unread.extend(both.rev());
            }
            *sample = self.unread.pop().unwrap_or_default();
        }
    }

    fn mix(&mut self) -> [Vec2; BLOCK] {
        let mut sum = [Vec3::ZERO; BLOCK];
        self.voices.retain_mut(|voice| {
            let fader = voice.manner.fader.map_or(Some(1.0), |wanted| {
                let fader = self.faders.iter().find(|fader| fader.0 == wanted);
                fader.map(|fader| fader.1)
            });
            voice.stopped |= fader.is_none();
            let bus = self.volumes[voice.manner.bus as usize].unwrap_or(1.0);
            let volume = bus * fader.unwrap_or(0.0);
            match voice.manner.start > self.clock {
                true => !voice.stopped,
                false => voice.add_to(&mut sum, volume),
            }
        });
        self.clock += BLOCK as u64;
        let block = sum.map(|frame| frame.xy() + self.reverb.echo(frame.z));
        self.limiter.limit(block)
    }
}
