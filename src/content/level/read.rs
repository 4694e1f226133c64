//! Reads a level's fields and things, with their defaults and limits.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::outline::Outline;
use super::{BeastKind, GuardKind, Level, Part, Thing, tiles};
use crate::content::value::{Record, Value};
use crate::content::{Faults, Findings, Kit, Source};

/// How a level begins.
pub(super) const EXAMPLE: &str = "(version: 1, name: \"The Ford\", ...)";

const FIELDS: [&str; 9] = [
    "version",
    "name",
    "hour",
    "day_seconds",
    "heights",
    "ground",
    "player",
    "exit",
    "things",
];

/// Each kind of thing, and its fields.
const THINGS: [(&str, &[&str]); 7] = [
    ("Campfire", &["at"]),
    ("Tree", &["at", "kind", "scale"]),
    ("Prop", &["at", "kind", "scale"]),
    ("Lamp", &["at", "height", "radius", "size"]),
    ("Guard", &["at", "kind", "route", "facing", "wait"]),
    ("Beast", &["at", "kind"]),
    ("Hint", &["at", "radius", "text"]),
];

// Work grows with the square of a radius or a scale, so each has a ceiling.
const RADIUS: RangeInclusive<f32> = 0.1..=128.0;
const SCALE: RangeInclusive<f32> = 0.1..=4.0;
/// The most characters in a name or a hint.
const LONGEST_TEXT: usize = 400;
const LONGEST_ROUTE: usize = 256;

/// A level with whatever was faulty left out, and where its parts stand in the file.
pub(super) struct Draft<'a> {
    pub level: Level,
    name: Value<'a>,
    player: Value<'a>,
    exit: Value<'a>,
    /// Each thing, with the points of its route.
    things: Vec<(Value<'a>, Vec<Value<'a>>)>,
}

impl<'a> Draft<'a> {
    /// The text of `part`.
    pub fn text(&self, part: Part) -> &'a str {
        match part {
            Part::Name => self.name.text,
            Part::Player => self.player.text,
            Part::Exit => self.exit.text,
            Part::Thing(thing) => self.things[thing].0.text,
            Part::Stop(thing, stop) => self.things[thing].1[stop].text,
        }
    }
}

/// Reads all that it can of `source`. It fails outright only on a fault of syntax, and gives
/// no draft if the land, the player or the exit is faulty.
pub(super) fn draft<'a>(
    source: &'a Source,
    findings: &'a Findings<'a>,
    kit: &Kit,
) -> Result<Option<Draft<'a>>, Faults> {
    source.parse::<Outline>()?;
    Ok(level(Value::root(source, findings), kit))
}

fn level<'a>(root: Value<'a>, kit: &Kit) -> Option<Draft<'a>> {
    let level = root.record(EXAMPLE)?;
    // A newer format may differ in any way, so its other faults would only mislead.
    if let Some(version) = level.optional("version")
        && let Some(newer) = version.parse::<f32>()
        && newer >= (Level::VERSION + 1) as f32
        && newer.is_finite()
    {
        return version.error(format!(
            "this level is version {newer}, newer than the version {} that this game reads; \
             update the game",
            Level::VERSION
        ));
    }
    if !root.name().is_empty() {
        root.among("kind of file", root.name(), &["Level"]);
    }
    let level = level.limited_to(&FIELDS);
    if let Some(version) = level.required("version")
        && version.parse() != Some(Level::VERSION as f32)
    {
        version.mismatch::<()>(&Level::VERSION.to_string());
    }

    let (size, land) = tiles::read(&level);
    let map = Map(size);
    let name = level.required("name");
    let title = name.and_then(words).unwrap_or_default();
    let hour = level.required("hour").and_then(|v| v.number(0.0..=24.0));
    let day_seconds = level.optional("day_seconds").and_then(day);
    let [player, exit] = ["player", "exit"].map(|field| map.placed(level.required(field)?));
    let listed = level.optional("things").and_then(Value::list);
    let read = listed.into_iter().flatten().filter_map(|value| {
        let mut stops = Vec::new();
        Some((thing(value, map, kit, &mut stops)?, (value, stops)))
    });
    let (things, places) = read.unzip();
    Some(Draft {
        level: Level {
            name: title,
            hour: hour.unwrap_or_default(),
            day_seconds: day_seconds.unwrap_or(1440.0),
            land: Arc::new(land?),
            player: player?.0,
            exit: exit?.0,
            things,
            kit: kit.clone(),
        },
        name: name.unwrap_or(root),
        player: player?.1,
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

fn words(value: Value) -> Option<String> {
    let words = value.string()?;
    match words.chars().count() {
        ..=LONGEST_TEXT => Some(words),
        count => value.error(format!(
            "{count} characters is over the limit of {LONGEST_TEXT}"
        )),
    }
}

/// Every field is read before any is unwrapped, so that each has its say.
fn thing<'a>(value: Value<'a>, map: Map, kit: &Kit, stops: &mut Vec<Value<'a>>) -> Option<Thing> {
    if value.name().is_empty() {
        return value.error("expected a thing, such as Campfire(at: (3, 4))");
    }
    let (name, known) = THINGS[value.among("thing", value.name(), &THINGS.map(|(n, _)| n))?];
    let fields = value.record(&format!("{name}(at: (3, 4))"))?;
    let fields = fields.limited_to(known);
    let at = fields.required("at").and_then(|at| map.position(at));
    let scenery = |kind| scenery(kind, kit);
    Some(match name {
        "Campfire" => Thing::Campfire { at: at? },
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
        "Lamp" => Thing::Lamp {
            height: fields.number("height", 0.0..=20.0).unwrap_or(1.5),
            radius: fields.number("radius", RADIUS).unwrap_or(7.0),
            size: fields.number("size", 0.0..=8.0).unwrap_or(0.2),
            at: at?,
        },
        "Guard" => Thing::Guard {
            route: route(&fields, map, stops),
            facing: fields.number("facing", -360.0..=360.0),
            wait: fields.number("wait", 0.0..=3600.0),
            kind: kind(&fields, GuardKind::ALL, GuardKind::name)?,
            at: at?,
        },
        "Beast" => Thing::Beast {
            kind: kind(&fields, BeastKind::ALL, BeastKind::name)?,
            at: at?,
        },
        _ => Thing::Hint {
            radius: fields.number("radius", RADIUS).unwrap_or(3.0),
            text: fields.required("text").and_then(words)?,
            at: at?,
        },
    })
}

fn route<'a>(guard: &Record<'a>, map: Map, stops: &mut Vec<Value<'a>>) -> Vec<Vec2> {
    let points = guard.optional("route").and_then(Value::list);
    let points = points.unwrap_or_default();
    if let Some(extra) = points.get(LONGEST_ROUTE) {
        let cause = format!("this route is over the limit of {LONGEST_ROUTE} points");
        return extra.error(cause).unwrap_or_default();
    }
    let route;
    (route, *stops) = points.into_iter().filter_map(|p| map.placed(p)).unzip();
    route
}

fn kind<K: Copy, const N: usize>(
    creature: &Record,
    kinds: [K; N],
    name: fn(K) -> &'static str,
) -> Option<K> {
    Some(
        kinds[creature
            .required("kind")?
            .choice("kind", &kinds.map(name))?],
    )
}

/// The name of any rig that is not a creature's.
fn scenery(value: Value, kit: &Kit) -> Option<String> {
    let names: Vec<_> = kit.rigs.scenery().collect();
    Some(names[value.choice("kind", &names)?].to_owned())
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
        let written = value.pair()?;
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
