//! Plays the tunes, each as loud as the moment asks.

use std::collections::BTreeMap;

use glam::FloatExt;

use super::tune::Tune;
use super::{Mood, Now, Plan, Playback};
use crate::audio::units::{Dice, either_way, frames, gain};
use crate::audio::{Book, Manner, Place, Recipe};
use crate::sim::during;

/// How early a note is handed to the mixer, in seconds, so that a slow frame does not delay it.
const AHEAD: f32 = 0.8;
/// The most decibels by which a note is louder or softer than written, as with any player.
const TOUCH: f32 = 1.5;
/// The hours between which calm gives way to the music of the dark.
const DARK: (f32, f32) = (19.5, 5.5);

/// The tunes that have been played.
#[derive(Default)]
pub struct Consort {
    performances: BTreeMap<&'static str, Performance>,
}

struct Performance {
    level: f32,
    /// For each part, its next chord and the frame at which that is due.
    next: Vec<(usize, u64)>,
    /// The frame at which it fell silent, if it is.
    stopped: Option<u64>,
}

/// How much of `tune` the moment asks for, 0 to 1.
fn wanted(tune: &str, now: Now) -> f32 {
    let Some(situation) = now.situation.filter(|situation| !situation.over) else {
        return f32::from(matches!(
            (tune, now.mood),
            ("title", Mood::Title) | ("ending", Mood::Ending)
        ));
    };
    let chased = f32::from(situation.chased);
    let dread = (2.0 * situation.dread).min(1.0);
    let wary = (2.0 * situation.unease - 0.3).clamp(0.0, 1.0).max(chased);
    let dark = f32::from(during(DARK, situation.hour));
    let quiet = 1.0 - wary.max(dread);
    match tune {
        "calm" => quiet * (1.0 - dark),
        "dark" => quiet * dark,
        "wary" => wary,
        "chase" => chased,
        "dread" => dread,
        "terror" => (2.5 * situation.dread - 1.25).clamp(0.0, 1.0),
        _ => 0.0,
    }
}

impl Consort {
    /// Adds to `plan` the faders, and the notes that fall due soon. Returns the caption of a tune
    /// that has just begun.
    pub fn advance(&mut self, now: Now, dice: &mut Dice, plan: &mut Plan) -> Option<&'static str> {
        let mut caption = None;
        for (fader, (name, tune)) in (0..).zip(&Book::embedded().tunes) {
            let wanted = wanted(name, now);
            let performance = self.performances.entry(name);
            let performance = performance.or_insert_with(|| Performance::new(tune));
            if wanted == 0.0 && performance.level == 0.0 {
                performance.stopped.get_or_insert(now.clock);
                continue;
            }
            if let Some(stopped) = performance.stopped.take() {
                performance.come_in(tune, stopped, now.clock);
                caption = caption.or(tune.caption.as_deref());
            }
            let (rise, fall) = tune.fades;
            let level = &mut performance.level;
            let fade = if wanted > *level { rise } else { fall };
            *level = level.move_towards(wanted, now.seconds / fade);
            plan.faders.push((fader, *level));
            performance.play(tune, fader, now.clock, dice, plan);
        }
        caption
    }
}

impl Performance {
    fn new(tune: &Tune) -> Self {
        Self {
            level: 0.0,
            next: vec![(0, 0); tune.parts.len()],
            stopped: Some(0),
        }
    }

    /// Starts on a beat of the mixer's clock, so that tunes with the same beat keep time together.
    fn come_in(&mut self, tune: &Tune, stopped: u64, clock: u64) {
        let beat = frames(tune.beat) as u64;
        let start = (clock + 1).next_multiple_of(beat);
        for (index, due) in &mut self.next {
            if tune.resumes {
                *due = start + due.saturating_sub(stopped / beat * beat);
            } else {
                (*index, *due) = (0, start);
            }
        }
    }

    fn play(
        &mut self,
        tune: &'static Tune,
        fader: u32,
        clock: u64,
        dice: &mut Dice,
        plan: &mut Plan,
    ) {
        for (part, (index, due)) in tune.parts.iter().zip(&mut self.next) {
            let (chords, recipe) = (&part.notes.0, Recipe::named(&part.instrument));
            while *due < clock + frames(AHEAD) as u64 {
                let chord = &chords[*index];
                // After a stall, the notes that were missed stay missed.
                for hertz in chord.pitches.iter().filter(|_| *due >= clock) {
                    let place = Place {
                        gain: gain(tune.db + part.db + TOUCH * either_way(dice)),
                        pan: part.pan,
                        ..recipe.at_the_ear()
                    };
                    let manner = Manner {
                        pitch: hertz / recipe.root,
                        start: *due,
                        hold: part.held.then_some(chord.beats * tune.beat),
                        fader: Some(fader),
                        ..Manner::new(recipe.bus, place)
                    };
                    let sound = &part.instrument;
                    plan.playbacks.push(Playback { sound, manner });
                }
                *index = (*index + 1) % chords.len();
                *due += (chord.beats * frames(tune.beat) as f32) as u64;
            }
        }
    }
}
