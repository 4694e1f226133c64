use std::fmt;
use std::path::{Path, PathBuf};

use glam::Vec2;
use serde::Deserialize;

use super::value::Value;
use super::{Faults, Land, SourceFile};

/// The longest wait, in seconds.
const LONGEST_WAIT: f32 = 3600.0;

/// How the player moves. Each is faster and louder than the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Gait {
    /// Crouched, and so lower for light and sight, even when still.
    Sneak,
    /// Upright.
    #[default]
    Walk,
    /// Heard from afar.
    Run,
}

/// A walkthrough: one way through a level, as a list of moves, deeds and waits.
///
/// ```
/// use emberwatch::content::{Gait, Leg, Level, Route, SourceFile};
///
/// let level = r#"(version: 1, name: "Yard", hour: 12, heights: ["1111"],
///                 player: (0, 0), exit: (3, 0), things: [])"#;
/// let land = Level::parse(level).unwrap().land;
/// let text = "(legs: [Sneak(1, 0), Wait(2), Walk(2, 0), Until(10), Run(3, 0)])";
/// let route = Route::read(&SourceFile::new("route.ron", text), &land).unwrap();
/// assert_eq!(route.legs[0], Leg::Go(Gait::Sneak, (1.5, 0.5).into()));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// What to do, in order.
    pub legs: Vec<Leg>,
}

/// One part of a [`Route`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leg {
    /// Take the quickest way to a point in world units.
    Go(Gait, Vec2),
    /// Keep still for so many seconds.
    Wait(f32),
    /// Keep still until the level is so many seconds old.
    Until(f32),
    /// Go to the flame or the gate at a point, and use it.
    Use(Vec2),
    /// Creep up on the guard who is nearest to a point, and knock him out.
    KnockOut(Vec2),
    /// Throw a stone at a point.
    Throw(Vec2),
    /// Open the lantern, or shutter it.
    Lantern(bool),
    /// Keep still until a blow comes, and parry it.
    Parry,
    /// Rest until an hour, at a campfire within reach.
    Rest(f32),
}

/// As a file has it.
impl fmt::Display for Leg {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, at) = match *self {
            Self::Go(gait, at) => (format!("{gait:?}"), at),
            Self::Use(at) => ("Use".into(), at),
            Self::KnockOut(at) => ("KnockOut".into(), at),
            Self::Throw(at) => ("Throw".into(), at),
            _ => return write!(f, "{self:?}"),
        };
        let written = ((at - 0.5) * 100.0).round() / 100.0;
        write!(f, "{name}({}, {})", written.x, written.y)
    }
}

/// A [`Leg`] as a file has it, with a column and a row.
#[derive(Deserialize)]
enum Written {
    Sneak(f32, f32),
    Walk(f32, f32),
    Run(f32, f32),
    Wait(f32),
    Until(f32),
    Use(f32, f32),
    KnockOut(f32, f32),
    Throw(f32, f32),
    Lantern(bool),
    Parry,
    Rest(f32),
}

impl Route {
    /// Where the walkthrough of the level file at `level` belongs: in `routes/` beside it.
    pub fn path_for(level: &Path) -> PathBuf {
        let name = level.file_name().unwrap_or_default();
        level.with_file_name("routes").join(name)
    }

    /// The route over `land` in the file at `path`, or all that is wrong with it.
    pub fn load(path: impl AsRef<Path>, land: &Land) -> Result<Self, Faults> {
        Self::read(&SourceFile::read(path)?, land)
    }

    /// The route over `land` in `source`, or all that is wrong with it.
    pub fn read(source: &SourceFile, land: &Land) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let route = source.read_values(&mut faults, |root| {
            let route = root.record("(legs: [Walk(3, 4), Wait(2)])")?;
            let legs = route.limited_to(&["legs"]).required("legs")?;
            let legs = legs.list(10_000, "legs")?.into_iter();
            let legs = legs.filter_map(|value| leg(value, land)).collect();
            Some(Self { legs })
        });
        faults.verdict(route)
    }
}

/// Each leg, and how it is written.
const LEGS: [(&str, &str); 11] = [
    ("Sneak", "a move is written as Walk(3, 4)"),
    ("Walk", "a move is written as Walk(3, 4)"),
    ("Run", "a move is written as Walk(3, 4)"),
    ("Wait", "a wait is written as Wait(2)"),
    ("Until", "a wait is written as Until(12.5)"),
    (
        "Use",
        "write Use(3, 4), with the place of a flame or a gate",
    ),
    (
        "KnockOut",
        "write KnockOut(3, 4), with a place near the guard",
    ),
    ("Throw", "write Throw(3, 4), with the place to aim at"),
    (
        "Lantern",
        "write Lantern(true) to open it, or Lantern(false)",
    ),
    ("Parry", "write Parry, with no brackets"),
    ("Rest", "write Rest(18.5), with an hour from 0 to 24"),
];

fn leg(value: Value, land: &Land) -> Option<Leg> {
    let (_, form) = LEGS[value.among("leg", value.name(), &LEGS.map(|(name, _)| name))?];
    let place = |column, row| {
        let (to, size) = (Vec2::new(column, row) + 0.5, land.size());
        match land.heights().bounds().contains(to) {
            true => Some(to),
            false => value.error(format!(
                "({column}, {row}) is off the level, which has {} columns and {} rows",
                size.x, size.y
            )),
        }
    };
    Some(match value.parse() {
        Some(Written::Sneak(column, row)) => Leg::Go(Gait::Sneak, place(column, row)?),
        Some(Written::Walk(column, row)) => Leg::Go(Gait::Walk, place(column, row)?),
        Some(Written::Run(column, row)) => Leg::Go(Gait::Run, place(column, row)?),
        Some(Written::Use(column, row)) => Leg::Use(place(column, row)?),
        Some(Written::KnockOut(column, row)) => Leg::KnockOut(place(column, row)?),
        Some(Written::Throw(column, row)) => Leg::Throw(place(column, row)?),
        Some(Written::Lantern(open)) => Leg::Lantern(open),
        Some(Written::Parry) => Leg::Parry,
        Some(Written::Rest(hour @ 0.0..=24.0)) => Leg::Rest(hour),
        Some(Written::Wait(seconds @ 0.0..=LONGEST_WAIT)) => Leg::Wait(seconds),
        Some(Written::Until(seconds @ 0.0..=LONGEST_WAIT)) => Leg::Until(seconds),
        Some(Written::Wait(_) | Written::Until(_)) => {
            return value.error(format!("a wait must be from 0 to {LONGEST_WAIT} seconds"));
        }
        Some(Written::Rest(_)) | None => return value.error(form),
    })
}
