//! What is said aloud: single lines, and a guard's mutterings.

use std::collections::VecDeque;

use glam::Vec3;
use hecs::World;

use super::body::Body;
use super::crowd::Lively;
use super::guard::Guard;
use super::stage::Stage;
use super::{Event, STEP};
use crate::content::Tuning;

/// How long `words` stay up, so that they can be read.
pub fn reading_seconds(words: &str, tuning: &Tuning) -> f32 {
    let talk = &tuning.talk;
    (words.chars().count() as f32 / talk.letters_a_second + 1.0).max(talk.line_seconds)
}

/// What a creature is saying.
#[derive(Clone, Debug, Default)]
pub struct Speech {
    /// The words.
    pub line: Option<String>,
    /// The lines that it has yet to mutter.
    mutterings: VecDeque<String>,
    /// Below 0, for how long it has been silent.
    seconds_left: f32,
}

impl Speech {
    /// Silent, and with `lines` to mutter as soon as the player is near.
    pub fn new(lines: &[String]) -> Self {
        Self {
            line: None,
            mutterings: lines.iter().cloned().collect(),
            seconds_left: f32::MIN,
        }
    }

    /// Starts saying `line`.
    pub fn say(&mut self, line: &str, stage: &Stage) {
        self.line = Some(line.to_owned());
        self.seconds_left = reading_seconds(line, &stage.tuning);
    }
}

/// Ends the lines that have been up long enough, and has guards at work near `listener` mutter.
pub fn mutter(world: &mut World, stage: &Stage, listener: Vec3, events: &mut Vec<Event>) {
    let talk = &stage.tuning.talk;
    let speakers = world.query_mut::<(&mut Speech, &Body, Option<&Guard>)>();
    for (speech, body, guard) in speakers.with::<&Lively>() {
        speech.seconds_left -= STEP;
        speech.line.take_if(|_| speech.seconds_left <= 0.0);
        if let Some(guard) = guard.filter(|guard| guard.at_ease())
            && speech.seconds_left < -talk.mutter_pause
            && body.at.distance(listener) < talk.earshot
            && let Some(line) = speech.mutterings.pop_front()
        {
            speech.say(&line, stage);
            events.push(Event::Spoke(body.at, guard.kind));
        }
    }
}
