//! What the visitor can change.

use glam::Vec2;
use miniquad::KeyCode;

use super::diorama::Held;
use super::{Exhibit, Side};
use crate::light::{Sky, Sun};
use crate::render::Buffer;

/// The choice of sun's maps, in texels to a tile.
const DENSITIES: [f32; 6] = [6.0, 9.0, 12.0, 18.0, 32.0, 64.0];
/// How far out the hand holds a sun whose shadows are as long as their casters are high, in tiles.
const SUN_ARM: f32 = 2.0;

/// The state of the lab, from which a frame follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dials {
    /// What is on show.
    pub exhibit: Exhibit,
    /// The time of day, 0 to 24.
    pub hour: f32,
    /// Where the light is held, in tiles from the middle of a pane. `None` leaves a fire where the
    /// diorama has it, and the sun where the hour has it.
    pub hand: Option<Vec2>,
    /// Texels to a tile in the sun's map.
    pub sun_density: f32,
    /// A pass's buffer to show in place of the picture.
    pub buffer: Option<Buffer>,
    /// Whether [`Exhibit::Lights`] shows how often each pixel is drawn.
    pub overdraw: bool,
    /// Seconds of animation.
    pub time: f32,
    /// Whether that time stands still.
    pub paused: bool,
}

/// What a key or a place on the placard does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Show(Exhibit),
    Light(Side),
    Hour,
    Map,
    View,
    Pause,
    Leave,
    Nothing,
}

impl Knob {
    pub fn of(key: KeyCode, shown: Exhibit) -> Option<Self> {
        use KeyCode::*;
        let count = Exhibit::ALL.len();
        let show = |number: usize| Self::Show(Exhibit::ALL[number % count]);
        let digits = [Key1, Key2, Key3, Key4, Key5, Key6, Key7];
        Some(match key {
            Tab | PageDown => show(shown as usize + 1),
            PageUp => show(shown as usize + count - 1),
            R => Self::Show(shown),
            M => Self::Map,
            B | F3 => Self::View,
            Space => Self::Pause,
            _ => show(digits.iter().position(|&digit| digit == key)?),
        })
    }
}

impl Dials {
    /// `exhibit` as it opens.
    pub fn new(exhibit: Exhibit) -> Self {
        let diorama = exhibit.diorama();
        Self {
            exhibit,
            hour: diorama.hour,
            hand: diorama.hand,
            sun_density: diorama.sun_density,
            buffer: None,
            overdraw: false,
            time: diorama.time,
            paused: false,
        }
    }

    /// Sets the clock, which takes the sun back out of the hand.
    pub fn set_hour(&mut self, hour: f32) {
        self.hour = hour.rem_euclid(24.0);
        if self.exhibit.diorama().held == Held::Sun {
            self.hand = None;
        }
    }

    /// Moves the light, as far as the diorama goes.
    pub(super) fn hold(&mut self, hand: Vec2) {
        let reach = self.exhibit.diorama().view / 2.0;
        let reach = match self.exhibit.diorama().held {
            Held::Sun => reach.max(Vec2::splat(3.0 * SUN_ARM)),
            _ => reach,
        };
        self.hand = Some(hand.clamp(-reach, reach));
    }

    /// Where the light is, in the terms of [`hand`](Self::hand).
    pub(super) fn light(&self) -> Vec2 {
        self.hand.unwrap_or(match self.exhibit.diorama().held {
            Held::Sun => -Sky::at(self.hour).sun.shear() * SUN_ARM,
            _ => Vec2::ZERO,
        })
    }

    /// The sky of the hour. A held sun lies toward the hand, and sinks as the hand moves out.
    pub(super) fn sky(&self) -> Sky {
        let mut sky = Sky::at(self.hour);
        if let (Held::Sun, Some(hand)) = (self.exhibit.diorama().held, self.hand) {
            sky.sun.toward = hand.normalize_or(Vec2::NEG_Y);
            sky.sun.stretch = (hand.length() / SUN_ARM).clamp(0.36, Sun::LONGEST);
        }
        sky
    }

    pub(super) fn press(&mut self, knob: Knob) {
        match knob {
            Knob::Show(exhibit) => *self = Self::new(exhibit),
            Knob::Map => {
                let finer = DENSITIES.into_iter().find(|&d| d > self.sun_density);
                self.sun_density = finer.unwrap_or(DENSITIES[0]);
            }
            Knob::View if self.exhibit == Exhibit::Lights => self.overdraw ^= true,
            Knob::View => {
                // No guard here is on watch.
                self.buffer = Buffer::after(self.buffer).filter(|&next| next != Buffer::Cones);
            }
            Knob::Pause => self.paused ^= true,
            Knob::Light(_) | Knob::Hour | Knob::Leave | Knob::Nothing => {}
        }
    }
}
