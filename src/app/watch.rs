use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::content::{Faults, Level, Mod, SourceFile};

/// The time between two looks at the files.
const PERIOD: Duration = Duration::from_millis(150);

/// What a save has made of the files that are watched.
#[derive(Debug)]
pub enum Edit {
    /// The one level that is being played.
    Level(Result<Level, Faults>),
    /// The mod that is being played, with its tuning and rigs loaded.
    Mod(Result<Mod, Faults>),
}

/// Reads a level or a mod again whenever one of its files is saved.
#[derive(Debug)]
pub struct Watch {
    edits: Receiver<Edit>,
    /// The thread runs for as long as this is held.
    _alive: Arc<()>,
}

impl Watch {
    /// The level in the file at `path`, and a watch on that file and on the rest of its mod.
    pub fn level(path: PathBuf) -> Result<(Level, Option<Self>), Faults> {
        let home = Mod::around(&path)?;
        let (folder, file) = (home.folder().clone(), path.clone());
        let look = move || (SourceFile::read(&file), folder.stamp(&Mod::SHARED_FILES));
        let first = look();
        let level = Level::read(first.0.as_ref().map_err(Faults::clone)?, &home.kit()?)?;
        let load = move |(source, _): (Result<SourceFile, Faults>, _)| {
            Edit::Level(
                home.reopened()
                    .and_then(|home| Level::read(&source?, &home.kit()?)),
            )
        };
        // A pipe can be read only once.
        Ok((level, path.is_file().then(|| Self::new(first, look, load))))
    }

    /// A watch on every file of `watched`.
    pub fn of_mod(watched: Mod) -> Self {
        let folder = watched.folder().clone();
        let look = move || [&Mod::SHARED_FILES[..], &["levels"]].map(|files| folder.stamp(files));
        let load = move |_| {
            Edit::Mod(
                watched
                    .reopened()
                    .and_then(|saved| saved.kit().map(|_| saved)),
            )
        };
        Self::new(look(), look, load)
    }

    /// Calls `load` whenever `look` has come to give something other than it did.
    fn new<T: Clone + PartialEq + Send + 'static>(
        first: T,
        look: impl Fn() -> T + Send + 'static,
        load: impl Fn(T) -> Edit + Send + 'static,
    ) -> Self {
        let (sender, edits) = mpsc::channel();
        let alive = Arc::new(());
        let owner = Arc::downgrade(&alive);
        thread::spawn(move || {
            let (mut reported, mut last) = (first.clone(), first);
            while owner.strong_count() > 0 {
                thread::sleep(PERIOD);
                let now = look();
                // Two looks must agree, or a file caught half written would flash a fault.
                if now == last && now != reported {
                    reported = now.clone();
                    _ = sender.send(load(last));
                }
                last = now;
            }
        });
        Self {
            edits,
            _alive: alive,
        }
    }

    /// The oldest edit that has not been taken yet.
    pub fn take(&self) -> Option<Edit> {
        self.edits.try_recv().ok()
    }
}
