//! Guards think, and make every change of mind known: by a line, an event and sometimes a shout.

use hecs::{Entity, World};
use rand::seq::IndexedRandom;

use super::{Eyes, Guard, Mind};
use crate::content::tuning::Lines;
use crate::sim::body::Body;
use crate::sim::crowd::Lively;
use crate::sim::game::Dice;
use crate::sim::journey::Journey;
use crate::sim::noise::{Ears, Heard};
use crate::sim::quarry::Quarry;
use crate::sim::speech::Speech;
use crate::sim::stage::Stage;
use crate::sim::trace::Shape;
use crate::sim::{Clue, Event, Noise, STEP, Sound, Who};

/// A player this near a guard's centre has walked into it.
const TOUCH: f32 = 0.62;
/// The radius of the ring that shows the player which shadow was seen.
const POINTER: f32 = 1.2;
/// The steps from one snore to the next.
const SNORE_STEPS: u32 = 200;

/// Lets each guard weigh what it sees and hears, and say so if that changes its mind.
pub fn think(
    world: &mut World,
    stage: &Stage,
    quarry: Option<&Quarry>,
    dice: &mut Dice,
    events: &mut Vec<Event>,
) {
    let (guards, terrain) = (&stage.tuning.guards, stage.terrain());
    let mut shadows = Vec::new();
    // Two do not say one line at once, if there is another to say.
    let speakers = world.query_mut::<&Speech>().with::<&Lively>().into_iter();
    let mut said: Vec<String> = speakers.filter_map(|it| it.line.clone()).collect();
    type Thinker<'a> = (&'a mut Guard, &'a mut Speech, &'a mut Journey, &'a Body);
    let thinkers = world.query_mut::<(Entity, Thinker, &mut Eyes, &mut Ears)>();
    for (entity, (guard, speech, journey, body), eyes, ears) in thinkers.with::<&Lively>() {
        guard.held += STEP;
        if guard.mind == Mind::Down {
            continue;
        }
        let (at, kind, was) = (body.at, guard.kind, guard.mind);
        guard.see(eyes, quarry, stage);
        let heard = ears.heard.take().or_else(|| jolt(body, quarry?, stage));
        let called = heard.and_then(|heard| guard.hear(heard, guards));
        let saw_body = eyes.body.is_some();
        let mind = match guard.reasoned(guards) {
            Mind::Chasing => Mind::Chasing,
            reasoned => guard.find(eyes).or(called).unwrap_or(reasoned),
        };
        // A body is news even to one who is already running to a shout.
        if mind != was || saw_body && mind == Mind::Answering {
            guard.adopt(mind, guards, dice);
            journey.abandon();
            ears.keenness = if mind.awake() {
                1.0
            } else {
                guards.dozing_hearing
            };
            let lines = lines(was, guard, &guards.lines);
            let first = lines.choose(dice);
            let mut unsaid = first
                .into_iter()
                .chain(lines)
                .filter(|&it| !said.contains(it));
            if let Some(line) = unsaid.next().or(first) {
                speech.say(line, stage);
                said.push(line.clone());
            }
            let clue = (!matches!(mind, Mind::Patrolling | Mind::Dozing | Mind::Searching))
                .then_some(guard.clue);
            events.push(Event::Minded {
                at,
                kind,
                mind,
                clue,
            });
            if mind == Mind::Chasing || (mind, guard.clue) == (Mind::Answering, Clue::Body) {
                let shout = Sound::Shout(terrain.surface(guard.lead));
                events.push(Noise::event(shout, at, stage.tuning.senses.shout));
            }
            shadows.extend(eyes.shadow.filter(|_| clue == Some(Clue::Shadow)));
        } else if mind == Mind::Dozing && stage.clock.every(SNORE_STEPS, entity.id() * 37) {
            if let Some(snore) = guards.lines.dozing.first() {
                speech.say(snore, stage);
            }
            events.push(Event::Snored(at, Who::Guard(kind)));
        }
        guard.suspicion = guard.suspicion.max(mind.floor(guards)).min(1.0);
    }
    for (_, at) in shadows {
        Shape::Noise(POINTER).leave(world, at);
    }
}

/// What `guard` might say on coming to its state of mind from the one that it `was` in.
fn lines<'a>(was: Mind, guard: &'a Guard, lines: &'a Lines) -> &'a [String] {
    match (was, guard.mind, guard.clue) {
        (_, Mind::Investigating | Mind::Answering | Mind::Chasing | Mind::Searching, _)
            if !guard.cries.is_empty() =>
        {
            &guard.cries
        }
        (Mind::Dozing, Mind::Patrolling, _) => &lines.waking,
        (Mind::Relighting, Mind::Patrolling, _) => &lines.relit,
        (_, Mind::Patrolling, _) => &lines.patrolling,
        (_, Mind::Noticing, Clue::Shadow) => &lines.shadow,
        (_, Mind::Noticing, Clue::Noise) => &lines.hearing,
        (_, Mind::Noticing, Clue::Beast) => &lines.beast,
        (_, Mind::Noticing | Mind::Investigating, Clue::Cry) => &lines.cry,
        (_, Mind::Noticing, _) => &lines.noticing,
        (_, Mind::Investigating, _) => &lines.investigating,
        (_, Mind::Answering, Clue::Body) => &lines.body,
        (_, Mind::Answering, _) => &lines.answering,
        (_, Mind::Chasing, _) => &lines.chasing,
        (_, Mind::Searching, _) => &lines.searching,
        (_, Mind::Relighting, _) => &lines.relighting,
        (_, Mind::Dozing | Mind::Down, _) => &lines.dozing,
    }
}

/// A player who touches a guard is noticed as a step at its heel would be, however quiet.
fn jolt(body: &Body, quarry: &Quarry, stage: &Stage) -> Option<Heard> {
    let distance = body.at.distance(quarry.at);
    let touching = distance < TOUCH
        && !stage
            .gates
            .between(body.at.truncate(), quarry.at.truncate());
    touching.then_some(Heard {
        noise: Noise {
            sound: Sound::Step,
            at: quarry.at,
            range: TOUCH,
        },
        distance,
        nearest: true,
    })
}
