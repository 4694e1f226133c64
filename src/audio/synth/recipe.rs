//! What a sound is made of. `docs/sound.md` describes the format.

use serde::Deserialize;

use super::mouth::Vowel;
use crate::audio::{Bus, Place};

/// One sound: how to make it, and how it is heard.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    /// Its length.
    pub seconds: f32,
    /// The level of its loudest tenth of a second, in decibels below full scale.
    pub loudness: f32,
    /// Whether its end joins its start.
    pub looped: bool,
    /// How many versions are made, each with its own chance.
    pub takes: usize,
    /// The most semitones by which one playing is sharp or flat.
    pub vary: f32,
    /// The most decibels by which one playing is loud or soft.
    pub uneven: f32,
    /// The most seconds by which one playing is late, so that a crowd does not cry out as one.
    pub late: f32,
    /// The seconds for which it is not played again, unless from much nearer.
    pub alone: f32,
    /// The decibels by which music and ambience make way for it, when it is near.
    pub ducks: f32,
    /// For the loop of a flame, water or a creature: sounds that come with it at random, so many a
    /// minute. They keep out of the loop whatever the ear would recognise as it came round.
    pub asides: Vec<(String, f32)>,
    /// Which volume it obeys.
    pub bus: Bus,
    /// The tiles at which it has faded to nothing.
    pub range: f32,
    /// The share of it that goes to the reverb.
    pub echo: f32,
    /// How much walls muffle it, from 0 to 1.
    pub walls: f32,
    /// What a player who cannot hear it is told.
    pub caption: Option<String>,
    /// For an instrument, the pitch of the recipe as written, in hertz.
    pub root: f32,
    /// The parts that are added together.
    pub layers: Vec<Layer>,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            seconds: 1.0,
            loudness: -24.0,
            looped: false,
            takes: 1,
            vary: 0.0,
            uneven: 0.0,
            late: 0.0,
            alone: 0.0,
            ducks: 0.0,
            asides: Vec::new(),
            bus: Bus::Effects,
            range: 20.0,
            echo: 0.15,
            walls: 1.0,
            caption: None,
            root: 440.0,
            layers: Vec::new(),
        }
    }
}

impl Recipe {
    /// How it is heard when it comes from nowhere in particular.
    pub fn at_the_ear(&self) -> Place {
        Place {
            echo: self.echo,
            ..Place::HERE
        }
    }
}

/// A vibration, through filters, under an envelope, sounded once or many times.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    /// What vibrates, and what that passes through in turn.
    pub source: Vibration,
    pub filters: Vec<Filter>,
    /// Its level against the other layers. All are equally loud at 0.
    pub db: f32,
    /// The length of one sounding. Without it, the layer lasts to the end of the sound.
    pub seconds: Option<f32>,

    /// In hertz.
    pub pitch: Contour,
    /// A regular and an irregular wavering of the pitch, each as a rate and a depth in semitones.
    pub vibrato: (f32, f32),
    pub wander: (f32, f32),

    /// The seconds that it takes to rise, to fall by 60 dB, and to fade at its end.
    pub attack: f32,
    pub decay: f32,
    pub release: f32,
    /// Multiplies the envelope.
    pub shape: Contour,

    /// When each sounding starts, and by how many semitones each is transposed.
    pub at: Vec<f32>,
    pub steps: Vec<f32>,
    /// In place of `at`: this many soundings, at random times and strengths.
    pub scatter: usize,
    /// The most semitones by which chance transposes a sounding, filters and all.
    pub spread: f32,
    /// By how many dB a sounding is weaker for each second that it starts later.
    pub fall: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            source: Vibration::Noise,
            filters: Vec::new(),
            db: 0.0,
            seconds: None,
            pitch: Contour(vec![440.0]),
            vibrato: (0.0, 0.0),
            wander: (0.0, 0.0),
            attack: 0.002,
            decay: f32::INFINITY,
            release: 0.02,
            shape: Contour(vec![1.0]),
            at: vec![0.0],
            steps: Vec::new(),
            scatter: 0,
            spread: 0.0,
            fall: 0.0,
        }
    }
}

/// What vibrates.
#[derive(Clone, Debug, Deserialize)]
pub enum Vibration {
    /// White noise: air, and water.
    Noise,
    /// So many tiny impacts a second, a few of them large: gravel, leaves, embers.
    Grains(f32),
    /// A pure tone: a bubble, a bird, a drumskin.
    Sine,
    /// A sawtooth: a bowed string or, slowly, a creaking hinge.
    Saw,
    /// Vocal folds, with their share of breath and of growl.
    Throat(f32, f32),
    /// A plucked string, whose lowest partial rings for so many seconds.
    Pluck(f32),
    /// A struck body. Each mode is a multiple of the pitch, a level in dB and seconds of ringing.
    Modes(Vec<(f32, f32, f32)>),
    /// A struck thing of no simple shape, which knocks where a few modes would chime. It has so
    /// many modes, at random over so many octaves from the pitch, and the lowest rings so long.
    Knock(usize, f32, f32),
}

/// What the vibration passes through.
#[derive(Clone, Debug, Deserialize)]
pub enum Filter {
    /// Keeps what is below a frequency.
    Low(Contour),
    /// Keeps what is above a frequency.
    High(Contour),
    /// Keeps what is near a frequency, the more narrowly the higher the number.
    Band(Contour, f32),
    /// A hollow body: resonances side by side, each a frequency, a narrowness and a level in dB.
    Body(Vec<(f32, f32, f32)>),
    /// A mouth that moves through some vowels, and its size: 1 is a man's.
    Mouth(Vec<Vowel>, f32),
    /// A mouth that makes up its own words, at so many syllables a second, and its size.
    Babble(f32, f32),
    /// Saturation, by this gain.
    Drive(f32),
    /// A regular pulsing: its rate, and its depth from 0 to 1.
    Tremolo(f32, f32),
    /// An irregular swelling: its rate, and its depth in dB.
    Gusts(f32, f32),
}

/// Values at even intervals, joined by straight lines.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Contour(pub Vec<f32>);

impl Contour {
    /// The value `share` of the way along. An empty one is 0.
    pub fn at(&self, share: f32) -> f32 {
        let place = share * self.0.len().saturating_sub(1) as f32;
        let index = place as usize;
        match (self.0.get(index), self.0.get(index + 1)) {
            (Some(from), Some(to)) => from + (to - from) * (place - index as f32),
            _ => self.0.last().copied().unwrap_or(0.0),
        }
    }
}
