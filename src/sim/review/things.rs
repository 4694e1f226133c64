//! Whether a level's keys, gates, finds, talks and hints can do what they are there for.

use glam::{Vec2, Vec3Swizzles};

use crate::content::{Level, Remark, Subject, Thing};
use crate::sim::clock::during;
use crate::sim::errands::errands;
use crate::sim::footing::tile;
use crate::sim::gate::Gate;
use crate::sim::stage::Stage;

/// Only so many finds are searched for, so that a file full of them is still checked quickly.
const MOST_SEARCHES: usize = 24;

/// The fault of a level whose exit could be reached but for its locked gates.
pub fn locked_out(stage: &Stage) -> Option<Remark> {
    let locked = stage.gates.all().iter().any(|gate| gate.lock.is_some());
    let cause = "the exit cannot be reached: a locked gate bars every way, and its key is \
                 missing, behind a locked gate itself, or below a drop with no way on";
    (locked && errands(stage, stage.level.exit).is_none()).then(|| Subject::Exit.error(cause))
}

/// A warning for each thing that will not work as its author must have meant.
pub fn review(stage: &Stage) -> Vec<Remark> {
    let things = &stage.level.things;
    let keys = things.iter().filter_map(|thing| match thing {
        Thing::Key { name, .. } => Some(name.clone()),
        _ => None,
    });
    let keys: Vec<String> = keys.collect();
    let fireside = things.iter().any(|it| matches!(it, Thing::Campfire { .. }));
    let mut gates = stage.gates.all().iter();
    let mut searches = 0..MOST_SEARCHES;
    let mut lost = |at| searches.next().is_some() && errands(stage, at).is_none();
    let remarks = things.iter().enumerate().filter_map(|(number, thing)| {
        let cause = match thing {
            Thing::Gate { .. } => match gates.next()? {
                gate if !gate.yields_to(&keys) => "no Key has this gate's `key` as its name, so only guards can open it",
                gate if on_a_wall(stage, gate) => {
                    "this gate stands on top of a wall: lower its tiles in `heights` to make a gap for it"
                }
                gate if !walled(stage, gate) => {
                    "this gate can be walked round: it needs a wall or a cliff at each end"
                }
                _ => return None,
            },
            Thing::Key { name, .. } if !opens(stage, name) => "no Gate has this key's name as its `key`",
            &Thing::Key { at, .. } | &Thing::Relic { at, .. } if lost(at) => {
                "this cannot be reached from the start, by a clear way one tile wide"
            }
            &Thing::Talk { at, .. } if talkers(stage, at) < 2 => {
                "this talk will never be heard: it needs two guards with a post or a patrol point near it"
            }
            &Thing::Hint { hours, .. } if !during(hours, hours.0) => {
                "this hint will never show: its `hours` end as they begin; leave them out for any hour"
            }
            &Thing::Hint { hours, .. } if !comes(&stage.level, hours, fireside) => {
                "this hint will never show: the clock is stopped outside its `hours`, and no rest at a campfire reaches them"
            }
            _ => return None,
        };
        Some(Subject::Thing(number).warning(cause))
    });
    remarks.collect()
}

fn opens(stage: &Stage, key: &str) -> bool {
    let mut gates = stage.gates.all().iter();
    gates.any(|gate| gate.lock.as_deref() == Some(key))
}

/// Whether something that is not level, open ground lies just beyond both ends of a gate.
fn walled(stage: &Stage, gate: &Gate) -> bool {
    let (land, middle) = (&stage.level.land, gate.at.xy());
    [gate.screen.a, gate.screen.b].into_iter().all(|end| {
        let beyond = end + (end - middle).normalize() / 2.0;
        !land.heights().holds(tile(beyond))
            || land.layers(tile(beyond)) != land.layers(tile(middle))
            || !stage.footing.unobstructed(beyond, beyond)
            || stage.gates.near(beyond, 0.1).next().is_some()
    })
}

/// Whether a gate is too high to step up to from either side, or from one and is in no gap.
fn on_a_wall(stage: &Stage, gate: &Gate) -> bool {
    let (land, middle) = (&stage.level.land, gate.at.xy());
    let across = (gate.screen.b - gate.screen.a).perp().normalize();
    let [front, back] = [across, -across].map(|way| {
        let beside = tile(middle + way);
        land.heights().holds(beside) && !land.passable(beside, tile(middle))
    });
    front && back || (front || back) && !walled(stage, gate)
}

/// Whether the clock can show any of `hours`, by running or through a rest at a `fireside`.
fn comes(level: &Level, hours: (f32, f32), fireside: bool) -> bool {
    let meets = |span: (f32, f32)| during(hours, span.0) || during(span, hours.0);
    let (start, rest) = (level.hour, level.rest_hours);
    // A rest that begins outside its hours passes through those that lead up to them.
    let rested = meets(rest) || !during(rest, start) && meets((start, rest.0));
    level.day_seconds > 0.0 || during(hours, start) || fireside && rested
}

/// How many guards stop near enough to `at` to talk there, up to two.
fn talkers(stage: &Stage, at: Vec2) -> usize {
    let near = |place: &Vec2| place.distance(at) < stage.tuning.talk.reach;
    let talks = |thing: &&Thing| match thing {
        Thing::Guard { at, route, .. } => near(at) || route.iter().any(near),
        _ => false,
    };
    stage.level.things.iter().filter(talks).take(2).count()
}
