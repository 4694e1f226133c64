//! Level files. `docs/levels.md` describes the format.

mod outline;
mod read;
mod remark;
mod thing;
mod tiles;

use std::path::Path;
use std::sync::Arc;

use glam::Vec2;

use super::value::Value;
use super::{Faults, Findings, Kit, Land, Mod, Severity, SourceFile};
pub use remark::{Remark, Subject};
pub use thing::{BeastKind, GuardKind, Story, Thing};

/// A well-formed level. Every position is on the land, in world units: the file's plus one half.
#[derive(Clone, Debug)]
pub struct Level {
    /// Its title.
    pub name: String,
    /// The time at which it begins, 0 to 24.
    pub hour: f32,
    /// How long 24 hours take in play. 0 stops the clock.
    pub day_seconds: f32,
    /// Its tiles.
    pub land: Arc<Land>,
    /// Where the player starts.
    pub player: Vec2,
    /// Where the player must get to.
    pub exit: Vec2,
    /// Whether the exit is a beacon, which lights when it is reached, instead of a waystone.
    pub beacon: bool,
    /// The hours from and to which a rest can take the clock.
    pub rest_hours: (f32, f32),
    /// What is told before and after it.
    pub story: Story,
    /// All else that is in it.
    pub things: Vec<Thing>,
    /// The tuning and rigs that it is played with.
    pub kit: Kit,
}

impl Level {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 512;
    /// The most things.
    pub const MAX_THINGS: usize = 20_000;

    /// Whether one of its things is a relic.
    pub fn has_relic(&self) -> bool {
        let mut things = self.things.iter();
        things.any(|thing| matches!(thing, Thing::Relic { .. }))
    }

    /// The level that `text` describes.
    pub fn parse(text: &str) -> Result<Self, Faults> {
        Self::from_source(&SourceFile::new("level", text))
    }

    /// The level in the file at `path`, with the tuning and rigs of the mod that the file is in.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Faults> {
        let source = SourceFile::read(&path)?;
        Self::read(&source, &Mod::around(path.as_ref())?.kit()?)
    }

    /// The level in `source`, as part of no mod.
    pub fn from_source(source: &SourceFile) -> Result<Self, Faults> {
        Self::read(source, &Kit::embedded())
    }

    /// The `name` in `source`, with nothing else read.
    pub(super) fn title(source: &SourceFile) -> Option<String> {
        let findings = Findings::new(source);
        Value::root(source, &findings).field(&["name"])?.string()
    }

    /// The level in `source`, played with `kit`. It need not be one that can be won: see
    /// [`Level::check`].
    pub fn read(source: &SourceFile, kit: &Kit) -> Result<Self, Faults> {
        let findings = Findings::new(source);
        let level = read::salvage(source, &findings, kit)?.map(|reading| reading.level);
        findings.finish()?;
        Ok(level.expect("a level that cannot be read has a fault"))
    }

    /// Every fault in the form of `source`, as part of no mod, together with what `review` makes
    /// of as much of the level as could be read.
    pub fn check(source: &SourceFile, review: impl FnOnce(&Self) -> Vec<Remark>) -> Faults {
        Self::check_with(source, &Kit::embedded(), review)
    }

    /// [`Level::check`] for a level that is played with `kit`.
    pub fn check_with(
        source: &SourceFile,
        kit: &Kit,
        review: impl FnOnce(&Self) -> Vec<Remark>,
    ) -> Faults {
        let findings = Findings::new(source);
        match read::salvage(source, &findings, kit) {
            Ok(Some(reading)) => {
                // What a thing seems to lack, as a key does its gate, may be one that was left out.
                let hasty = |it: &Remark| {
                    reading.partial
                        && it.severity == Severity::Warning
                        && it.subject != Subject::Exit
                };
                for remark in review(&reading.level).into_iter().filter(|it| !hasty(it)) {
                    findings.note(reading.text(remark.subject), remark.severity, remark.cause);
                }
            }
            Ok(None) => {}
            Err(faults) => return faults,
        }
        findings.into_faults()
    }
}

/// The levels that come with the game, all loaded, in the order of play.
pub fn campaign() -> Vec<Level> {
    let game = Mod::game();
    let levels = game.manifest().levels.iter().map(|name| game.level(name));
    levels
        .map(|level| level.expect("the campaign is well formed"))
        .collect()
}
