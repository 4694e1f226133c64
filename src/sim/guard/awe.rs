//! What guards do once the beacon is reached.

use glam::{Vec2, Vec3Swizzles};
use hecs::World;

use super::{Guard, Mind};
use crate::sim::Event;
use crate::sim::crowd::Lively;
use crate::sim::limbs::{Limbs, Parts};
use crate::sim::speech::Speech;
use crate::sim::stage::Stage;

/// The seconds until the first of them speaks, and from each to the next.
const PAUSE: (f32, f32) = (2.0, 2.5);

/// Has every guard drop what he is about and face the beacon, which was reached so many `seconds`
/// ago. The nearest say what they have to say, in turn.
pub fn behold(world: &mut World, stage: &Stage, seconds: f32, events: &mut Vec<Event>) {
    let beacon = stage.level.exit;
    let mut watch = Vec::new();
    let guards = world.query_mut::<(&mut Guard, &mut Speech, Parts)>();
    for (guard, speech, parts) in guards.with::<&Lively>() {
        if guard.mind == Mind::Down {
            continue;
        }
        let Limbs {
            body,
            attack,
            puppet,
            ..
        } = Limbs::new(parts);
        speech.line.take_if(|_| !guard.at_ease());
        (guard.mind, guard.suspicion) = (Mind::Patrolling, 0.0);
        (puppet.resting, puppet.gesture) = ("idle", None);
        attack.abandon();
        body.face(beacon);
        watch.push((body.at, guard.kind, speech));
    }
    let distance = |at: Vec2| at.distance(beacon);
    watch.sort_by(|a, b| distance(a.0.xy()).total_cmp(&distance(b.0.xy())));
    let lines = stage.tuning.guards.lines.beacon.iter().zip(0_u16..);
    for ((at, kind, speech), (line, turn)) in watch.into_iter().zip(lines) {
        let due = PAUSE.0 + PAUSE.1 * f32::from(turn);
        if (due..due + 1.0).contains(&seconds) && speech.line.as_ref() != Some(line) {
            speech.say(line, stage);
            events.push(Event::Spoke(at, kind));
        }
    }
}
