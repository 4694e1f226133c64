//! The player's heart, which is heard while the Hollow is about and races as it nears.

use glam::FloatExt;

use super::Now;
use super::cues::Call;

/// The least dread at which it is heard.
const HEARD_FROM: f32 = 0.05;
/// Its beats a minute and its level in dB, at no dread and at the most.
const RATE: (f32, f32) = (54.0, 135.0);
const DB: (f32, f32) = (-10.0, -1.0);

/// How far it is from one beat to the next, 0 to 1.
#[derive(Default)]
pub struct Heart(f32);

impl Heart {
    /// The beat that falls `now`, if one does.
    pub fn advance(&mut self, now: Now) -> Option<Call> {
        let dread = now.situation.filter(|it| !it.over)?.dread;
        let phase = self.0 + now.seconds * RATE.0.lerp(RATE.1, dread) / 60.0;
        self.0 = phase.fract();
        let beat = Call::here("heart").louder(DB.0.lerp(DB.1, dread));
        (phase >= 1.0 && dread > HEARD_FROM).then_some(beat)
    }
}
