//! The director: from the rules' events and the player's situation to what should be heard, and to
//! captions. It deals in names and numbers, and touches no sample.

mod captions;
mod consort;
mod cues;
mod heart;
mod lasting;
mod precedence;
mod situation;
mod tune;
mod valley;

use rand::{RngExt, SeedableRng};

use super::units::{Dice, either_way, frames, gain, interval};
use super::{Manner, Place, Recipe};
use crate::sim::Event;
pub use captions::Caption;
use captions::Captions;
use consort::Consort;
use cues::Call;
pub use cues::Cue;
use heart::Heart;
use precedence::Precedence;
pub use situation::Situation;
pub use tune::Tune;
pub use valley::Habit;
use valley::Valley;

/// A sound that distance and walls have left weaker than this is lost in the wind: no caption.
const AUDIBLE: f32 = 0.07;
/// Once a run has ended, the world steps back by so many dB for its sting.
const AFTERMATH: f32 = -10.0;
/// The hours whose sounds lie under the title and under the ending.
const TITLE_HOUR: f32 = 22.0;
const ENDING_HOUR: f32 = 6.5;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// The title, its menus, or the story between levels.
    Title,
    /// A level.
    Play,
    /// A level that is standing still.
    Paused,
    /// The end of the story.
    Ending,
}

/// One playing of a recipe.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// The recipe's name.
    pub sound: &'static str,
    /// How it is played.
    pub manner: Manner,
}

impl Playback {
    fn new(sound: &'static str, place: Place, pitch: f32) -> Self {
        let manner = Manner {
            pitch,
            ..Manner::new(Recipe::named(sound).bus, place)
        };
        Self { sound, manner }
    }

    /// The same, as far out of tune, level and time after `clock` as its recipe allows.
    fn varied(mut self, clock: u64, dice: &mut Dice) -> Self {
        let recipe = Recipe::named(self.sound);
        self.manner.pitch *= interval(recipe.vary * either_way(dice));
        self.manner.place.gain *= gain(recipe.uneven * either_way(dice));
        self.manner.start = clock + frames(recipe.late * dice.random::<f32>()) as u64;
        self
    }
}

/// What the mixer should do next.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The sounds to start.
    pub playbacks: Vec<Playback>,
    /// All the loops that should be sounding, each with its key.
    pub loops: Vec<(u32, Playback)>,
    /// The level of each tune that is sounding.
    pub faders: Vec<(u32, f32)>,
    /// The gain of music and ambience, which is below 1 while they make way for a warning.
    pub background: f32,
}

/// The stretch of time that is being planned.
#[derive(Clone, Copy)]
struct Now<'a> {
    seconds: f32,
    /// The frame that the mixer has reached.
    clock: u64,
    mood: Mood,
    situation: Option<&'a Situation>,
}

impl Now<'_> {
    fn hour(self) -> f32 {
        match (self.situation, self.mood) {
            (Some(situation), _) => situation.hour,
            (None, Mood::Ending) => ENDING_HOUR,
            (None, _) => TITLE_HOUR,
        }
    }

    fn dread(self) -> f32 {
        self.situation.map_or(0.0, |situation| situation.dread)
    }

    /// Whether something that comes at random, so many times `a_minute`, comes now.
    fn happens(self, a_minute: f32, dice: &mut Dice) -> bool {
        dice.random::<f32>() < a_minute * self.seconds / 60.0
    }
}

/// Decides what is heard.
pub struct Director {
    situation: Option<Situation>,
    /// What has been called for since the last plan.
    playbacks: Vec<Playback>,
    captions: Captions,
    precedence: Precedence,
    valley: Valley,
    consort: Consort,
    heart: Heart,
    dice: Dice,
    /// The mixer's, at the last plan.
    clock: u64,
}

impl Default for Director {
    fn default() -> Self {
        Self {
            situation: None,
            playbacks: Vec::new(),
            captions: Captions::default(),
            precedence: Precedence::default(),
            valley: Valley::default(),
            consort: Consort::default(),
            heart: Heart::default(),
            dice: Dice::seed_from_u64(0),
            clock: 0,
        }
    }
}

impl Director {
    /// Takes in one step of the rules.
    pub fn hear(&mut self, situation: Situation, events: &[Event]) {
        let after_the_end = self.situation.as_ref().is_some_and(|last| last.over) && situation.over;
        self.situation = Some(situation);
        for call in events.iter().copied().flat_map(cues::calls) {
            self.start(call.louder(if after_the_end { AFTERMATH } else { 0.0 }));
        }
    }

    /// Takes in a menu's sound.
    pub fn cue(&mut self, cue: Cue) {
        self.start(cue.call());
    }

    /// Drops the situation and the captions, when the run that they belong to is left.
    pub fn forget(&mut self) {
        (self.situation, self.captions) = Default::default();
    }

    /// The sounds of the last few seconds, in words, oldest first.
    pub fn captions(&self) -> &[Caption] {
        &self.captions.shown
    }

    /// Lets `seconds` pass in `mood`, with the mixer at frame `clock`.
    pub fn advance(&mut self, seconds: f32, mood: Mood, clock: u64) -> Plan {
        self.clock = clock;
        if matches!(mood, Mood::Title | Mood::Ending) {
            self.forget();
        }
        let situation = self.situation.as_ref();
        let now = Now {
            seconds,
            clock,
            mood,
            situation,
        };
        let mut plan = Plan::default();
        self.valley.advance(now, &mut self.dice, &mut plan);
        if let Some(words) = self.consort.advance(now, &mut self.dice, &mut plan) {
            self.captions.show(words, None);
        }

        let lasting = situation.map_or(Vec::new(), lasting::calls);
        let mut calls = Vec::from_iter(self.heart.advance(now));
        for &(_, call) in &lasting {
            let asides = Recipe::named(call.sound).asides.iter();
            let due = asides.filter(|(_, a_minute)| now.happens(*a_minute, &mut self.dice));
            calls.extend(due.map(|(sound, _)| Call { sound, ..call }));
        }
        for (key, call) in lasting {
            plan.loops.extend(self.heard(call).map(|it| (key, it)));
        }
        calls.into_iter().for_each(|call| self.start(call));

        plan.playbacks.append(&mut self.playbacks);
        plan.background = self.precedence.advance(seconds);
        self.captions.age(seconds);
        plan
    }

    fn start(&mut self, call: Call) {
        let heard = self.heard(call);
        if let Some(playback) = heard.filter(|it| self.precedence.admit(it, self.clock)) {
            let playback = playback.varied(self.clock, &mut self.dice);
            self.playbacks.push(playback);
        }
    }

    /// How `call` is heard, if it is. Its caption goes up too.
    fn heard(&mut self, call: Call) -> Option<Playback> {
        let recipe = Recipe::named(call.sound);
        let (mut place, toward) = match (call.at, &self.situation) {
            (Some(at), Some(situation)) => (situation.place(recipe, at)?, situation.toward(at)),
            _ => (recipe.at_the_ear(), None),
        };
        if let Some(words) = recipe.caption.as_ref().filter(|_| place.gain > AUDIBLE) {
            self.captions.show(words, toward);
        }
        place.muffle = place.muffle.max(call.muffle);
        place.gain *= gain(call.db);
        Some(Playback::new(call.sound, place, interval(call.semitones)))
    }
}
