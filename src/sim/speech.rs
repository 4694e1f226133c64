//! What is said aloud: single lines, a guard's mutterings, and talk between two guards.

use std::collections::VecDeque;

use glam::{Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::crowd::{Crowd, Lively};
use super::guard::Guard;
use super::stage::Stage;
use super::{Event, Mind, STEP};
use crate::content::{Thing, Tuning};
use crate::geometry::Rect;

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

/// A conversation that is not over.
#[derive(Clone, Debug)]
pub struct Talk {
    lines: VecDeque<String>,
    /// Once it has begun, who speaks next and who spoke last.
    speakers: Option<[Entity; 2]>,
}

impl Talk {
    /// One that waits for the player to come near.
    pub fn new(lines: &[String]) -> Self {
        Self {
            lines: lines.iter().cloned().collect(),
            speakers: None,
        }
    }
}

/// Ends the lines that have been up long enough, and has guards at work near `listener` mutter.
pub fn mutter(world: &mut World, stage: &Stage, listener: Vec3, events: &mut Vec<Event>) {
    let talk = &stage.tuning.talk;
    let speakers = world.query_mut::<(&mut Speech, &Body, Option<&Guard>)>();
    for (speech, body, guard) in speakers.with::<&Lively>() {
        speech.seconds_left -= STEP;
        speech.line.take_if(|_| speech.seconds_left <= 0.0);
        if let Some(guard) = guard.filter(|guard| guard.mind == Mind::Patrolling)
            && speech.seconds_left < -talk.mutter_pause
            && body.at.distance(listener) < talk.earshot
            && let Some(line) = speech.mutterings.pop_front()
        {
            speech.say(&line, stage);
            events.push(Event::Spoke(body.at, guard.kind));
        }
    }
}

/// Begins the talks that `listener` has come to, if two guards are at work there.
pub fn overhear(world: &World, stage: &Stage, crowd: &Crowd, listener: Vec2) {
    for (number, thing) in stage.triggers(listener) {
        if let &Thing::Talk { at, radius, .. } = thing
            && at.distance(listener) < radius
            && let Ok(mut talk) = world.get::<&mut Talk>(stage.cast.things[number])
            && talk.speakers.is_none()
        {
            let (guards, reach) = (world.view::<(&Guard, &Body)>(), stage.tuning.talk.reach);
            let near = crowd
                .touching(Rect::around(at, reach))
                .filter_map(|entity| {
                    let (guard, body) = guards.get(entity)?;
                    let distance = body.at.xy().distance(at);
                    (guard.mind == Mind::Patrolling && distance < reach)
                        .then_some((distance, entity))
                });
            let mut near: Vec<_> = near.collect();
            near.sort_by(|a, b| a.0.total_cmp(&b.0));
            talk.speakers = near.first_chunk().map(|two| two.map(|(_, entity)| entity));
        }
    }
}

/// Gives each talk its next line once the last has been read. Any alarm ends it.
pub fn converse(world: &mut World, stage: &Stage, events: &mut Vec<Event>) {
    let mut over = Vec::new();
    for (entity, talk) in world.query::<(Entity, &mut Talk)>().iter() {
        let Some([next, last]) = talk.speakers else {
            continue;
        };
        let mut guards = world.view::<(&Guard, &Body, &mut Speech)>();
        let [Some((guard, body, speech)), Some((other, _, said))] =
            guards.get_disjoint_mut([next, last])
        else {
            continue;
        };
        let at_ease = |guard: &Guard| matches!(guard.mind, Mind::Patrolling | Mind::Dozing);
        if !at_ease(guard) || !at_ease(other) || talk.lines.is_empty() {
            over.push(entity);
        } else if guard.mind == Mind::Patrolling
            && said.line.is_none()
            && let Some(line) = talk.lines.pop_front()
        {
            speech.say(&line, stage);
            events.push(Event::Spoke(body.at, guard.kind));
            talk.speakers = Some([last, next]);
        }
    }
    for entity in over {
        world.despawn(entity).expect("it is alive");
    }
}
