//! Reads a level's fields and things, with their defaults and limits.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::outline::Outline;
use super::{BeastKind, GuardKind, Level, Story, Subject, Thing, tiles};
use crate::content::record::Record;
use crate::content::value::Value;
use crate::content::{Creature, Faults, Findings, Kit, Look, SourceFile};

/// How a level begins.
pub(super) const EXAMPLE: &str = "(version: 1, name: \"The Ford\", ...)";

const FIELDS: [&str; 13] = [
    "version",
    "name",
    "hour",
    "day_seconds",
    "heights",
    "ground",
    "look",
    "player",
    "exit",
    "beacon",
    "story",
    "rest_hours",
    "things",
];

/// Each kind of thing, and its fields.
const THINGS: [(&str, &[&str]); 12] = [
    ("Campfire", &["at", "lit"]),
    ("Tree", &["at", "kind", "scale"]),
    ("Prop", &["at", "kind", "scale"]),
    ("Lamp", &["at", "kind", "height", "radius", "size", "lit"]),
    (
        "Guard",
        &[
            "at", "kind", "rig", "route", "facing", "wait", "dozes", "torch", "lines", "cries",
        ],
    ),
    ("Beast", &["at", "kind", "range"]),
    ("Gate", &["at", "to", "key", "open"]),
    ("Key", &["at", "name"]),
    ("Stones", &["at"]),
    ("Relic", &["at", "text"]),
    ("Talk", &["at", "radius", "lines"]),
    ("Hint", &["at", "radius", "hours", "text"]),
];

// Work grows with the square of a radius or a scale, so each has a ceiling.
const RADIUS: RangeInclusive<f32> = 0.1..=128.0;
const SCALE: RangeInclusive<f32> = 0.1..=4.0;
/// The most tiles that a gate spans.
const WIDEST_GATE: i32 = 6;
const LONGEST_ROUTE: usize = 256;
const ALL_DAY: (f32, f32) = (0.0, 24.0);

/// A level with whatever was faulty left out, and where its parts stand in the file.
pub(super) struct Reading<'a> {
    pub level: Level,
    /// Whether any thing was left out.
    pub partial: bool,
    exit: Value<'a>,
    /// Each thing, with the points of its route.
    things: Vec<(Value<'a>, Vec<Value<'a>>)>,
}

impl<'a> Reading<'a> {
    /// The text of `subject`.
    pub fn text(&self, subject: Subject) -> &'a str {
        match subject {
            Subject::Exit => self.exit.text,
            Subject::Thing(thing) => self.things[thing].0.text,
            Subject::Stop(thing, stop) => self.things[thing].1[stop].text,
        }
    }
}

/// Reads all that it can of `source`. It fails outright only on a fault of syntax, and gives
/// no reading if the land, the player or the exit is faulty.
pub(super) fn salvage<'a>(
    source: &'a SourceFile,
    findings: &'a Findings<'a>,
    kit: &Kit,
) -> Result<Option<Reading<'a>>, Faults> {
    source.parse::<Outline>()?;
    Ok(level(Value::root(source, findings), kit))
}

fn level<'a>(root: Value<'a>, kit: &Kit) -> Option<Reading<'a>> {
    let level = root.file("Level", EXAMPLE, &FIELDS)?;
    let (size, land) = tiles::read(&level);
    let look = level.optional("look");
    let look = look.and_then(|look| Look::read(look, &kit.rigs));
    let land = land.map(|land| land.with_look(look.unwrap_or_default(), &kit.rigs));
    let map = Map(size);
    let name = level.required("name").and_then(Value::words);
    let hour = level.required("hour").and_then(|v| v.number(0.0..=24.0));
    let day_seconds = level.optional("day_seconds").and_then(day);
    let [player, exit] = ["player", "exit"].map(|field| map.placed(level.required(field)?));
    let rest_hours = level.optional("rest_hours").and_then(hours);
    let beacon = level.flag("beacon").unwrap_or(false);
    let story = level.optional("story").and_then(story).unwrap_or_default();
    let listed = level.optional("things");
    let listed = listed.and_then(|things| things.list(Level::MAX_THINGS, "things"));
    let written = listed.as_ref().map_or(0, Vec::len);
    let read = listed.into_iter().flatten().filter_map(|value| {
        let mut stops = Vec::new();
        Some((thing(value, map, kit, &mut stops)?, (value, stops)))
    });
    let (mut things, places): (Vec<_>, _) = read.unzip();
    Thing::match_keys(&mut things);
    Some(Reading {
        partial: things.len() < written,
        level: Level {
            name: name.unwrap_or_default(),
            hour: hour.unwrap_or_default(),
            day_seconds: day_seconds.unwrap_or(1440.0),
            land: Arc::new(land?),
            player: player?.0,
            exit: exit?.0,
            beacon,
            story,
            rest_hours: rest_hours.unwrap_or(ALL_DAY),
            things,
            kit: kit.clone(),
        },
        exit: exit?.1,
        things: places,
    })
}

fn day(value: Value) -> Option<f32> {
    match value.number(0.0..=1e6)? {
        seconds if seconds > 0.0 && seconds < 1.0 => value.mismatch("0, or at least 1"),
        seconds => Some(seconds),
    }
}

fn hours(value: Value) -> Option<(f32, f32)> {
    let valid = |(from, to): &(f32, f32)| [from, to].iter().all(|it| (0.0..=24.0).contains(*it));
    let hours = value.parse().filter(valid);
    hours.or_else(|| value.mismatch("two hours from 0 to 24, such as (21, 4)"))
}

fn story(value: Value) -> Option<Story> {
    let story = value.record("(before: [\"...\"], after: [\"...\"])")?;
    let story = story.limited_to(&["before", "after"]);
    Some(Story {
        before: story.lines("before"),
        after: story.lines("after"),
    })
}

/// The last tile of a gate whose first is at `first`.
fn gate_end(value: Value, first: Vec2, map: Map) -> Option<Vec2> {
    let last = map.position(value)?;
    let span = (last.floor() - first.floor()).abs().as_ivec2();
    match span.min_element() == 0 && span.max_element() < WIDEST_GATE {
        true => Some(last),
        false => value.error(format!(
            "a gate runs along one row or one column, for at most {WIDEST_GATE} tiles"
        )),
    }
}

/// Every field is read before any is unwrapped, so that each has its say.
fn thing<'a>(value: Value<'a>, map: Map, kit: &Kit, stops: &mut Vec<Value<'a>>) -> Option<Thing> {
    if value.name().is_empty() {
        return value.error("expected a thing, such as Campfire(at: (3, 4))");
    }
    let (name, known) = THINGS[kit.thing(value, &THINGS.map(|(name, _)| name))?];
    let fields = value.record(&format!("{name}(at: (3, 4))"))?;
    let fields = fields.limited_to(known);
    let at = fields.required("at").and_then(|at| map.position(at));
    let scenery = |kind| scenery(kind, kit);
    Some(match name {
        "Campfire" => Thing::Campfire {
            lit: fields.flag("lit").unwrap_or(true),
            at: at?,
        },
        "Tree" => Thing::Tree {
            kind: fields.optional("kind").and_then(scenery),
            scale: fields.number("scale", SCALE).unwrap_or(1.0),
            at: at?,
        },
        "Prop" => Thing::Prop {
            scale: fields.number("scale", SCALE).unwrap_or(1.0),
            kind: fields.required("kind").and_then(scenery)?,
            at: at?,
        },
        "Lamp" => {
            let kind = fields.optional("kind");
            let kind = kind.and_then(|kind| kind.one_of("kind", kit.lamps()));
            let drawn = kind.as_deref().and_then(|kind| kit.flame(kind));
            Thing::Lamp {
                kind,
                height: fields.number("height", 0.0..=20.0).or(drawn).unwrap_or(1.5),
                radius: fields.number("radius", RADIUS).unwrap_or(7.0),
                size: fields.number("size", 0.0..=8.0).unwrap_or(0.2),
                lit: fields.flag("lit").unwrap_or(true),
                at: at?,
            }
        }
        "Guard" => {
            let own = GuardKind::ALL.map(|kind| (kind.name(), kind));
            let (kind, creature) = kind(&fields, &own, kit, Creature::guard).unzip();
            Thing::Guard {
                route: route(&fields, map, stops),
                facing: fields.number("facing", -360.0..=360.0),
                wait: fields.number("wait", 0.0..=3600.0),
                dozes: fields.flag("dozes").unwrap_or(false),
                torch: fields.flag("torch").unwrap_or(!stops.is_empty()),
                lines: fields.lines("lines"),
                cries: fields.lines("cries"),
                rig: fields
                    .optional("rig")
                    .and_then(|rig| rig.one_of("rig", kit.rigs.creatures())),
                kind: kind?,
                creature: creature?,
                at: at?,
            }
        }
        "Beast" => {
            let own = BeastKind::ALL.map(|kind| (kind.name(), kind));
            let (kind, creature) = kind(&fields, &own, kit, Creature::beast).unzip();
            Thing::Beast {
                range: fields.number("range", RADIUS),
                kind: kind?,
                creature: creature?,
                at: at?,
            }
        }
        "Gate" => Thing::Gate {
            key: fields.optional("key").and_then(Value::words),
            open: fields.flag("open").unwrap_or(false),
            to: fields
                .optional("to")
                .map_or(at, |to| gate_end(to, at?, map))?,
            at: at?,
        },
        "Key" => Thing::Key {
            name: fields.required("name").and_then(Value::words)?,
            at: at?,
        },
        "Stones" => Thing::Stones { at: at? },
        "Relic" => Thing::Relic {
            text: fields.required("text").and_then(Value::words)?,
            at: at?,
        },
        "Talk" => Thing::Talk {
            radius: fields.number("radius", RADIUS).unwrap_or(8.0),
            lines: fields.required("lines").map(|_| fields.lines("lines"))?,
            at: at?,
        },
        _ => Thing::Hint {
            radius: fields.number("radius", RADIUS).unwrap_or(3.0),
            hours: fields.optional("hours").and_then(hours).unwrap_or(ALL_DAY),
            text: fields.required("text").and_then(Value::words)?,
            at: at?,
        },
    })
}

fn route<'a>(guard: &Record<'a>, map: Map, stops: &mut Vec<Value<'a>>) -> Vec<Vec2> {
    let points = guard.optional("route");
    let points = points.and_then(|route| route.list(LONGEST_ROUTE, "points"));
    let points = points.unwrap_or_default();
    let route;
    (route, *stops) = points.into_iter().filter_map(|p| map.placed(p)).unzip();
    route
}

/// One of the game's `own` kinds, or the name of a mod's creature with the kind that it is `like`.
fn kind<K: Copy>(
    thing: &Record,
    own: &[(&str, K)],
    kit: &Kit,
    like: fn(&Creature) -> Option<K>,
) -> Option<(K, Option<String>)> {
    let added = kit.tuning.creatures.iter();
    let added = added.filter_map(|(name, creature)| Some((name.as_str(), like(creature)?)));
    let (names, kinds): (Vec<_>, Vec<_>) = own.iter().copied().chain(added).unzip();
    let index = kit.kind(thing.required("kind")?, &names, own[0].0)?;
    let creature = (index >= own.len()).then(|| names[index].to_owned());
    Some((kinds[index], creature))
}

/// The name of any rig that is not a creature's.
fn scenery(value: Value, kit: &Kit) -> Option<String> {
    let names: Vec<_> = kit.rigs.scenery().collect();
    Some(names[kit.kind(value, &names, "bear")?].to_owned())
}

/// The size of the map, unless its rows are too broken to show one.
#[derive(Clone, Copy)]
struct Map(Option<IVec2>);

impl Map {
    /// A position, with the place where it is written.
    fn placed(self, value: Value) -> Option<(Vec2, Value)> {
        Some((self.position(value)?, value))
    }

    /// A column and row, as a point in the world.
    fn position(self, value: Value) -> Option<Vec2> {
        let written = value.pair("a column and a row, such as (3, 4)")?;
        let (point, size) = (written + 0.5, self.0?);
        if point.cmpge(Vec2::ZERO).all() && point.cmplt(size.as_vec2()).all() {
            return Some(point);
        }
        let last = size - 1;
        value.error(format!(
            "({}, {}) is off the map, whose columns run from 0 to {} and rows from 0 to {}",
            written.x, written.y, last.x, last.y
        ))
    }
}
