use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::saved::Format;
use crate::app::input::Bindings;
use crate::app::platform::Drawer;
use crate::audio::Volumes;
use crate::content::Difficulty;
use crate::render::Quality;

/// All that the player can choose. A field that the file leaves out has its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: u32,
    /// How hard the game is.
    pub difficulty: Difficulty,
    /// Seconds of the game in each real second.
    pub speed: f32,
    /// Whether one press begins to sneak and the next ends it.
    pub toggle_sneak: bool,
    /// The same for running.
    pub toggle_run: bool,
    /// How much the dark is lifted, or deepened.
    pub brightness: f32,
    /// The size of text, where 1 is normal.
    pub text_scale: f32,
    /// How finely shadows are drawn.
    pub quality: Quality,
    /// Whether the window fills the screen.
    pub fullscreen: bool,
    /// Whether flames flicker and flashes are at full strength.
    pub flicker: bool,
    /// Whether a hit shakes the picture.
    pub shake: bool,
    /// How loud each kind of sound is.
    pub volumes: Volumes,
    /// Whether sounds are also put in words.
    pub captions: bool,
    /// Which button does what.
    pub bindings: Bindings,
}

impl Settings {
    /// The range of [`speed`](Self::speed).
    pub const SPEED: RangeInclusive<f32> = 0.5..=1.2;
    /// The range of [`brightness`](Self::brightness).
    pub const BRIGHTNESS: RangeInclusive<f32> = -1.0..=1.0;
    /// The range of [`text_scale`](Self::text_scale).
    pub const TEXT_SCALE: RangeInclusive<f32> = 1.0..=1.5;
    /// The range of each of the [`volumes`](Self::volumes).
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            difficulty: Difficulty::default(),
            speed: 1.0,
            toggle_sneak: false,
            toggle_run: false,
            brightness: 0.0,
            text_scale: 1.0,
            quality: Quality::default(),
            fullscreen: false,
            flicker: true,
            shake: true,
            volumes: Volumes::default(),
            captions: false,
            bindings: Bindings::default(),
        }
    }
}

impl Format for Settings {
    const DRAWER: Drawer = Drawer::Settings;
    const VERSION: u32 = 1;

    fn mended(mut self) -> Self {
        let (usual, ours) = (Self::default(), &mut self.volumes);
        let numbers = [
            (&mut self.speed, Self::SPEED, usual.speed),
            (&mut self.brightness, Self::BRIGHTNESS, usual.brightness),
            (&mut self.text_scale, Self::TEXT_SCALE, usual.text_scale),
            (&mut ours.master, Self::VOLUME, usual.volumes.master),
            (&mut ours.effects, Self::VOLUME, usual.volumes.effects),
            (&mut ours.ambience, Self::VOLUME, usual.volumes.ambience),
            (&mut ours.music, Self::VOLUME, usual.volumes.music),
        ];
        for (number, range, usual) in numbers {
            let known = if number.is_nan() { usual } else { *number };
            *number = known.clamp(*range.start(), *range.end());
        }
        self.version = Self::VERSION;
        self
    }
}
