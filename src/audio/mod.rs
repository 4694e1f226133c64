//! Sound, all of it synthesised from the recipes in `assets/sounds`. See `docs/sound.md`.
//!
//! The [`Director`] turns events into a [`Plan`] and into [`Caption`]s, each [`Recipe`] becomes a
//! clip, and the [`Mixer`] adds the clips together. None of them knows a device, a clock or a
//! thread. [`Audio`] joins them, and is all that the game needs.

mod bank;
mod book;
#[cfg(any(target_os = "linux", target_os = "macos", windows))]
mod device;
mod director;
mod mixer;
mod synth;
mod units;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use crate::sim::{Event, Game};
use bank::Bank;
pub use book::Book;
pub use director::{Caption, Cue, Director, Mood, Plan, Playback, Situation};
pub use mixer::{Bus, CEILING, Loop, Manner, Mixer, Place};
pub use synth::Recipe;
pub use units::{RATE, to_16_bits};

/// The gain with every slider at full, which brings a level to about -25 LUFS.
const FULL: f32 = 1.55;

/// Where the player has set each slider, from 0 to 1.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct Volumes {
    /// Everything.
    pub master: f32,
    /// Steps, voices, blows and menus.
    pub effects: f32,
    /// Wind, water, fire and wildlife.
    pub ambience: f32,
    /// Tunes and stings.
    pub music: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self {
            master: 1.0,
            effects: 1.0,
            ambience: 1.0,
            music: 1.0,
        }
    }
}

impl Volumes {
    /// The gain of each bus. A slider is squared, which makes its steps sound about even.
    fn gains(self, mood: Mood, background: f32) -> [(Bus, f32); 4] {
        let (world, behind) = if mood == Mood::Paused {
            (0.0, 0.6)
        } else {
            (1.0, 1.0)
        };
        let sane = |slider: f32| if slider > 0.0 { slider.min(1.0) } else { 0.0 };
        let gain = |slider: f32| FULL * (sane(self.master) * sane(slider)).powi(2);
        [
            (Bus::Effects, gain(self.effects * world)),
            (Bus::Ambience, gain(self.ambience * behind) * background),
            (Bus::Music, gain(self.music * behind) * background),
            (Bus::Menu, gain(self.effects)),
        ]
    }
}

/// The game's sound. The default has no device: it gives captions, and samples to whoever asks.
#[derive(Default)]
pub struct Audio {
    director: Director,
    bank: Bank,
    mixer: Arc<Mutex<Mixer>>,
    volumes: Volumes,
}

impl Audio {
    /// Sound on this computer's device, or silence if it has none.
    pub fn open() -> Self {
        let audio = Self::default();
        #[cfg(any(target_os = "linux", target_os = "macos", windows))]
        device::open(Arc::downgrade(&audio.mixer));
        audio
    }

    /// Takes in the `events` of the step that `game` has just played.
    pub fn hear(&mut self, game: &Game, events: &[Event]) {
        self.director.hear(Situation::of(game), events);
    }

    /// Plays a menu's sound.
    pub fn cue(&mut self, cue: Cue) {
        self.director.cue(cue);
    }

    /// Drops what is left of the last run, captions and all, before another starts.
    pub fn forget(&mut self) {
        self.director.forget();
    }

    /// Sets the volumes.
    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.volumes = volumes;
    }

    /// The sounds of the last few seconds, in words, oldest first, whatever the volume.
    pub fn captions(&self) -> &[Caption] {
        self.director.captions()
    }

    /// Hands the mixer all that has happened, once a frame.
    pub fn advance(&mut self, seconds: f32, mood: Mood) {
        let clock = self.mixer().clock();
        let plan = self.director.advance(seconds, mood, clock);
        // Until somebody takes samples, there is no call to make any.
        if clock > 0 {
            self.perform(plan, mood);
            self.bank.prepare();
        }
    }

    /// Writes the next samples, as [`Mixer::fill`] does, where no device is taking them.
    pub fn fill(&self, samples: &mut [f32]) {
        self.mixer().fill(samples);
    }

    fn perform(&mut self, plan: Plan, mood: Mood) {
        // A clip may have to be made, so all are fetched before the device is locked out.
        let fetch = |it: Playback| (self.bank.clip(it.sound), it.manner);
        let playbacks: Vec<_> = plan.playbacks.into_iter().map(fetch).collect();
        let loops = plan.loops.into_iter().filter_map(|(key, playback)| {
            let (clip, manner) = (self.bank.loop_clip(playback.sound)?, playback.manner);
            Some(Loop { key, clip, manner })
        });
        let loops = loops.collect();

        let mut mixer = self.mixer();
        for (bus, gain) in self.volumes.gains(mood, plan.background) {
            mixer.set_volume(bus, gain);
        }
        mixer.set_faders(plan.faders);
        mixer.sustain(loops);
        for (clip, manner) in playbacks {
            mixer.play(clip, manner);
        }
    }

    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
