//! The sound device of a desktop: a thread that pulls samples from the mixer.

#[cfg_attr(target_os = "linux", path = "alsa.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod system;

use std::sync::{Mutex, Weak};
use std::thread;

use super::Mixer;

/// Starts playing `mixer`, for as long as it lives. With no device there is silence and no word of
/// it, and however long a device takes to open, the game does not wait.
pub fn open(mixer: Weak<Mutex<Mixer>>) {
    thread::spawn(|| system::play(Feed(mixer)));
}

/// The device's end of the mixer.
struct Feed(Weak<Mutex<Mixer>>);

impl Feed {
    /// Writes the next samples, unless the mixer is gone. Returns whether it did.
    fn fill(&self, samples: &mut [f32]) -> bool {
        let mixer = self.0.upgrade();
        mixer.is_some_and(|mixer| mixer.lock().map(|mut mixer| mixer.fill(samples)).is_ok())
    }
}
