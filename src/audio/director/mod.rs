//! The director: from the rules' events and the player's situation to what should be heard, and to
//! captions. It deals in names and numbers, and touches no sample.

mod band;
mod captions;
mod cues;
mod nature;
mod situation;
mod tune;

use rand::{RngExt, SeedableRng};

use super::units::{Dice, either_way, frames, gain, interval};
use super::{Book, Place, Playing, Recipe};
use crate::sim::Event;
use band::Band;
pub use captions::Caption;
use captions::Captions;
use cues::Call;
pub use cues::Cue;
use nature::Chorus;
pub use nature::Nature;
pub use situation::Situation;
pub use tune::Tune;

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
pub struct Shot {
    /// The recipe's name.
    pub sound: &'static str,
    /// How it is played.
    pub playing: Playing,
}

/// What the mixer should do next.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The sounds to start.
    pub shots: Vec<Shot>,
    /// All the loops that should be sounding, each with its key.
    pub loops: Vec<(u32, Shot)>,
    /// The level of each tune that is sounding.
    pub faders: Vec<(u32, f32)>,
}

/// Decides what is heard.
pub struct Director {
    situation: Option<Situation>,
    /// What has been called for since the last plan.
    shots: Vec<Shot>,
    captions: Captions,
    chorus: Chorus,
    band: Band,
    dice: Dice,
    /// The mixer's, at the last plan.
    clock: u64,
}

impl Default for Director {
    fn default() -> Self {
        Self {
            situation: None,
            shots: Vec::new(),
            captions: Captions::default(),
            chorus: Chorus::default(),
            band: Band::default(),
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

    /// The sounds of the last few seconds, in words, oldest first.
    pub fn captions(&self) -> &[Caption] {
        &self.captions.shown
    }

    /// Lets `seconds` pass in `mood`, with the mixer at frame `clock`.
    pub fn advance(&mut self, seconds: f32, mood: Mood, clock: u64) -> Plan {
        self.clock = clock;
        if matches!(mood, Mood::Title | Mood::Ending) {
            (self.situation, self.captions) = Default::default();
        }
        let mut plan = Plan {
            shots: std::mem::take(&mut self.shots),
            ..Plan::default()
        };
        for (key, call) in self.situation.as_ref().map_or(Vec::new(), nature::sources) {
            plan.loops.extend(self.shot(call).map(|shot| (key, shot)));
        }
        let (situation, dice) = (self.situation.as_ref(), &mut self.dice);
        let hour_and_dread = match (situation, mood) {
            (Some(now), _) => (now.hour, now.dread),
            (None, Mood::Ending) => (ENDING_HOUR, 0.0),
            (None, _) => (TITLE_HOUR, 0.0),
        };
        self.chorus.advance(
            seconds,
            hour_and_dread,
            dice,
            (&mut plan.shots, &mut plan.loops),
        );
        if let Some(words) = self
            .band
            .advance((seconds, clock), (mood, situation), dice, &mut plan)
        {
            self.captions.show(words, None);
        }
        self.captions.age(seconds);
        plan
    }

    fn start(&mut self, call: Call) {
        if let Some(mut shot) = self.shot(call) {
            let recipe = &Book::embedded().recipes[call.sound];
            shot.playing.pitch *= varied(recipe, &mut self.dice);
            shot.playing.start =
                self.clock + frames(recipe.late * self.dice.random::<f32>()) as u64;
            self.shots.push(shot);
        }
    }

    /// How `call` is heard, if it is. Its caption goes up too.
    fn shot(&mut self, call: Call) -> Option<Shot> {
        let recipe = &Book::embedded().recipes[call.sound];
        let (mut place, toward) = match (call.at, &self.situation) {
            (Some(at), Some(now)) => (now.place(recipe, at)?, now.toward(at)),
            _ => (
                Place {
                    echo: recipe.echo,
                    ..Place::HERE
                },
                None,
            ),
        };
        if let Some(words) = recipe.caption.as_ref().filter(|_| place.gain > AUDIBLE) {
            self.captions.show(words, toward);
        }
        place.muffle = place.muffle.max(call.soft);
        place.gain *= gain(call.db);
        let playing = Playing {
            pitch: interval(call.semitones),
            ..Playing::at(place)
        };
        Some(Shot {
            sound: call.sound,
            playing,
        })
    }
}

/// A pitch for one playing of `recipe`.
fn varied(recipe: &Recipe, dice: &mut Dice) -> f32 {
    interval(recipe.vary * either_way(dice))
}
