//! Talk between two guards, which waits for the player to overhear it.

use std::collections::VecDeque;

use glam::{Vec2, Vec3Swizzles};
use hecs::{Entity, World};

use super::body::Body;
use super::crowd::Crowd;
use super::guard::Guard;
use super::speech::Speech;
use super::stage::Stage;
use super::{Event, Mind};
use crate::content::Thing;
use crate::geometry::Rect;

/// A talk that has begun goes on until the player is this far outside its radius.
pub const CARRY: f32 = 4.0;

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

/// Gives each talk near `listener` its next line once the last has been read. Any alarm ends it.
pub fn converse(world: &mut World, stage: &Stage, listener: Vec2, events: &mut Vec<Event>) {
    let mut over = Vec::new();
    for (number, _) in stage.triggers(listener) {
        let entity = stage.cast.things[number];
        let Ok(mut talk) = world.get::<&mut Talk>(entity) else {
            continue;
        };
        let Some([next, last]) = talk.speakers else {
            continue;
        };
        let mut guards = world.view::<(&Guard, &Body, &mut Speech)>();
        let [Some((guard, body, speech)), Some((other, _, said))] =
            guards.get_disjoint_mut([next, last])
        else {
            continue;
        };
        let at_work = |guard: &Guard| matches!(guard.mind, Mind::Patrolling | Mind::Dozing);
        if !at_work(guard) || !at_work(other) || talk.lines.is_empty() {
            over.push(entity);
        } else if guard.at_ease()
            && other.suspicion == 0.0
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
