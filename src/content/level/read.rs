//! Reads a level's fields and things, with their defaults and limits.

use std::ops::RangeInclusive;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::outline::Outline;
use super::{BeastKind, GuardKind, Level, Thing, tiles};
use crate::content::value::{Record, Value};
use crate::content::{Faults, Findings, Land, Source};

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

const SCENERY: [&str; 14] = [
    "pine",
    "oak",
    "birch",
    "snag",
    "boulder",
    "bush",
    "reeds",
    "stump",
    "fence",
    "tent",
    "cart",
    "menhir",
    "scarecrow",
    "banner",
];

// Work grows with the square of a radius or a scale, so each has a ceiling.
const RADIUS: RangeInclusive<f32> = 0.1..=128.0;
const SCALE: RangeInclusive<f32> = 0.1..=4.0;
/// The most characters in a name or a hint.
const LONGEST_TEXT: usize = 400;

/// As much of a level as could be read. Each part that is `None` has a fault.
pub(super) struct Draft {
    name: Option<String>,
    hour: Option<f32>,
    day_seconds: f32,
    land: Option<Land>,
    player: Option<Vec2>,
    exit: Option<Vec2>,
    things: Vec<Thing>,
}

impl Draft {
    pub fn into_level(self) -> Option<Level> {
        Some(Level {
            name: self.name?,
            hour: self.hour?,
            day_seconds: self.day_seconds,
            land: Arc::new(self.land?),
            player: self.player?,
            exit: self.exit?,
            things: self.things,
        })
    }
}

/// Reads all that it can of `source`. It fails outright only on a fault of syntax.
pub(super) fn draft<'a>(
    source: &'a Source,
    findings: &'a Findings<'a>,
) -> Result<Option<Draft>, Faults> {
    source.parse::<Outline>()?;
    Ok(level(Value::root(source, findings)))
}

fn level(root: Value) -> Option<Draft> {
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
    let things = level.optional("things").and_then(Value::list);
    let things = things.unwrap_or_default().into_iter();
    Some(Draft {
        name: level.required("name").and_then(words),
        hour: level.required("hour").and_then(|v| v.number(0.0..=24.0)),
        day_seconds: level
            .optional("day_seconds")
            .and_then(day)
            .unwrap_or(1440.0),
        land,
        player: level.required("player").and_then(|v| map.position(v)),
        exit: level.required("exit").and_then(|v| map.position(v)),
        things: things.filter_map(|value| thing(value, map)).collect(),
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
fn thing(value: Value, map: Map) -> Option<Thing> {
    if value.name().is_empty() {
        return value.error("expected a thing, such as Campfire(at: (3, 4))");
    }
    let (name, known) = THINGS[value.among("thing", value.name(), &THINGS.map(|(n, _)| n))?];
    let fields = value.record(&format!("{name}(at: (3, 4))"))?;
    let fields = fields.limited_to(known);
    let at = fields.required("at").and_then(|at| map.position(at));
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
            height: fields.number("height", 0.0..=64.0).unwrap_or(1.5),
            radius: fields.number("radius", RADIUS).unwrap_or(7.0),
            size: fields.number("size", 0.0..=8.0).unwrap_or(0.2),
            at: at?,
        },
        "Guard" => Thing::Guard {
            route: route(&fields, map),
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

fn route(guard: &Record, map: Map) -> Vec<Vec2> {
    let points = guard.optional("route").and_then(Value::list);
    let points = points.unwrap_or_default().into_iter();
    points.filter_map(|point| map.position(point)).collect()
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

fn scenery(value: Value) -> Option<String> {
    Some(SCENERY[value.choice("kind", &SCENERY)?].to_owned())
}

/// The size of the map, unless its rows are too broken to show one.
#[derive(Clone, Copy)]
struct Map(Option<IVec2>);

impl Map {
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
