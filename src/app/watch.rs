use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::content::{Faults, Level, Source};

/// The time between two looks at the file.
const PERIOD: Duration = Duration::from_millis(150);

/// Reads a level again whenever its file is saved.
///
/// It compares contents, since editors save by rewriting, renaming or deleting and creating, and
/// neither file events nor timestamps catch all of those on every file system.
#[derive(Debug)]
pub struct Watch {
    saves: Receiver<Result<Level, Faults>>,
    /// The thread runs for as long as this is held.
    _alive: Arc<()>,
}

impl Watch {
    /// Watches `path`, which last held `loaded`.
    pub fn new(path: PathBuf, loaded: Source) -> Self {
        let (sender, saves) = mpsc::channel();
        let alive = Arc::new(());
        let owner = Arc::downgrade(&alive);
        thread::spawn(move || {
            let mut reported = Ok(loaded);
            let mut last = reported.clone();
            while owner.strong_count() > 0 {
                thread::sleep(PERIOD);
                let now = Source::read(&path);
                // Two looks must agree, or a file caught half written would flash a fault.
                if now == last && now != reported {
                    reported = now.clone();
                    let level = last.and_then(|source| Level::from_source(&source));
                    _ = sender.send(level);
                }
                last = now;
            }
        });
        Self {
            saves,
            _alive: alive,
        }
    }

    /// The oldest save that has not been taken yet.
    pub fn take(&self) -> Option<Result<Level, Faults>> {
        self.saves.try_recv().ok()
    }
}
