//! Plays the tunes, each as loud as the moment asks.

use std::collections::BTreeMap;

use glam::FloatExt;

use super::{Mood, Plan, Shot, Situation, Tune};
use crate::audio::units::{Dice, either_way, frames, gain};
use crate::audio::{Book, Place, Playing};

/// How early a note is handed to the mixer, in seconds, so that a slow frame does not delay it.
const AHEAD: f32 = 0.8;
/// The most decibels by which a note is louder or softer than written, as with any player.
const TOUCH: f32 = 1.5;

/// The tunes that are sounding.
#[derive(Default)]
pub struct Band {
    playing: BTreeMap<&'static str, Performance>,
}

struct Performance {
    level: f32,
    /// For each part, its next chord and the frame at which that is due.
    next: Vec<(usize, u64)>,
}

/// How much of `tune` the moment asks for, 0 to 1.
fn wanted(tune: &str, mood: Mood, situation: Option<&Situation>) -> f32 {
    let Some(now) = situation.filter(|situation| !situation.over) else {
        return f32::from(matches!(
            (tune, mood),
            ("title", Mood::Title) | ("ending", Mood::Ending)
        ));
    };
    let (chased, dread) = (f32::from(now.chased), (2.0 * now.dread).min(1.0));
    let wary = (2.0 * now.unease - 0.3).clamp(0.0, 1.0).max(chased);
    match tune {
        "calm" => 1.0 - wary.max(dread),
        "wary" => wary,
        "chase" => chased,
        "dread" => dread,
        "terror" => (2.5 * now.dread - 1.25).clamp(0.0, 1.0),
        _ => 0.0,
    }
}

impl Band {
    /// Lets `seconds` pass, and adds to `plan` the faders and the notes that fall due soon after
    /// the mixer's `clock`. Returns the caption of a tune that has just begun.
    pub fn advance(
        &mut self,
        (seconds, clock): (f32, u64),
        (mood, situation): (Mood, Option<&Situation>),
        dice: &mut Dice,
        plan: &mut Plan,
    ) -> Option<&'static str> {
        let mut caption = None;
        for (fader, (name, tune)) in (0..).zip(&Book::embedded().tunes) {
            let wanted = wanted(name, mood, situation);
            if wanted == 0.0 && self.playing.get(&**name).is_none_or(|p| p.level == 0.0) {
                self.playing.remove(&**name);
                continue;
            }
            let performance = self.playing.entry(name).or_insert_with(|| {
                caption = caption.or(tune.caption.as_deref());
                Performance::new(tune, clock)
            });
            let fade = if wanted > performance.level {
                tune.fades.0
            } else {
                tune.fades.1
            };
            performance.level = performance.level.move_towards(wanted, seconds / fade);
            plan.faders.push((fader, performance.level));
            performance.play(tune, fader, clock, dice, &mut plan.shots);
        }
        caption
    }
}

impl Performance {
    /// It comes in on a beat of the mixer's clock, so tunes with the same beat keep time together.
    fn new(tune: &Tune, clock: u64) -> Self {
        let start = (clock + 1).next_multiple_of(frames(tune.beat) as u64);
        Self {
            level: 0.0,
            next: vec![(0, start); tune.parts.len()],
        }
    }

    fn play(
        &mut self,
        tune: &'static Tune,
        fader: u32,
        clock: u64,
        dice: &mut Dice,
        shots: &mut Vec<Shot>,
    ) {
        for (part, (index, due)) in tune.parts.iter().zip(&mut self.next) {
            let (chords, recipe) = (&part.notes.0, &Book::embedded().recipes[&part.instrument]);
            while *due < clock + frames(AHEAD) as u64 {
                let chord = &chords[*index];
                let hold = if part.held {
                    chord.beats * tune.beat
                } else {
                    f32::INFINITY
                };
                // After a stall, the notes that were missed stay missed.
                for hertz in chord.pitches.iter().filter(|_| *due >= clock) {
                    let place = Place {
                        gain: gain(tune.db + part.db + TOUCH * either_way(dice)),
                        pan: part.pan,
                        muffle: 0.0,
                        echo: recipe.echo,
                    };
                    let (pitch, start, fader) = (hertz / recipe.root, *due, Some(fader));
                    shots.push(Shot {
                        sound: &part.instrument,
                        playing: Playing {
                            place,
                            pitch,
                            start,
                            hold,
                            fader,
                        },
                    });
                }
                *index = (*index + 1) % chords.len();
                *due += (chord.beats * frames(tune.beat) as f32) as u64;
            }
        }
    }
}
