//! Level files. `docs/levels.md` describes the format.

mod outline;
mod read;
mod remark;
mod thing;
mod tiles;

use std::path::Path;
use std::sync::Arc;

use glam::Vec2;
use include_dir::{Dir, include_dir};

use super::{Faults, Findings, Land, Source};
pub use remark::{Part, Remark};
pub use thing::{BeastKind, GuardKind, Thing};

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
    /// All else that is in it.
    pub things: Vec<Thing>,
}

impl Level {
    /// The newest version of the format that this game reads.
    pub const VERSION: u32 = 1;
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 512;
    /// The most things.
    pub const MAX_THINGS: usize = 20_000;

    /// The level that `text` describes.
    pub fn parse(text: &str) -> Result<Self, Faults> {
        Self::from_source(&Source::new("level", text))
    }

    /// The level in the file at `path`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Faults> {
        Self::from_source(&Source::read(path)?)
    }

    /// The level in `source`. It need not be one that can be won: see [`Level::check`].
    pub fn from_source(source: &Source) -> Result<Self, Faults> {
        let findings = Findings::new(source);
        let level = read::draft(source, &findings)?.map(|draft| draft.level);
        findings.finish()?;
        Ok(level.expect("a level that cannot be read has a fault"))
    }

    /// Every fault in the form of `source`, together with what `review` makes of as much of the
    /// level as could be read.
    pub fn check(source: &Source, review: impl FnOnce(&Self) -> Vec<Remark>) -> Faults {
        let findings = Findings::new(source);
        match read::draft(source, &findings) {
            Ok(Some(draft)) => {
                for remark in review(&draft.level) {
                    findings.note(draft.text(remark.part), remark.severity, remark.cause);
                }
            }
            Ok(None) => {}
            Err(faults) => return faults,
        }
        findings.into_faults()
    }
}

/// The levels that come with the game, in the order of play.
pub fn campaign() -> Vec<Level> {
    static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
    let is_level = |path: &Path| path.extension().is_some_and(|ending| ending == "ron");
    let mut files: Vec<_> = LEVELS.files().filter(|f| is_level(f.path())).collect();
    files.sort_by_key(|file| file.path());
    let levels = files.iter().map(|file| {
        Source::decode(&file.path().to_string_lossy(), file.contents())
            .and_then(|source| Level::from_source(&source))
            .expect("the campaign is well formed")
    });
    levels.collect()
}
