//! Loads the game's own rigs, which takes most of the time to start.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};

use super::Rigs;
use super::draft::{Draft, Shelf};
use crate::content::{Faults, Folder};

/// A rig with its name, or its faults.
type Cut = Result<(String, Draft), Faults>;

/// The cutting out of the rigs, which any number of threads can share.
struct Work {
    /// The rigs that nobody has begun, each with its way into `done`.
    waiting: Mutex<Vec<(String, Sender<Cut>)>>,
    /// Ends when the last rig is handed in.
    done: Mutex<Receiver<Cut>>,
}

impl Work {
    fn new() -> Self {
        let (sender, done) = channel();
        let files = Folder::game().list("rigs");
        let names = files.iter().filter_map(|file| file.strip_suffix(".ron"));
        let waiting = names.map(|name| (name.to_owned(), sender.clone()));
        Self {
            waiting: Mutex::new(waiting.collect()),
            done: Mutex::new(done),
        }
    }

    /// Cuts out rigs until none is left to begin.
    fn help(&self) -> &Self {
        let next = || self.waiting.lock().expect("nothing panics in it").pop();
        while let Some((name, done)) = next() {
            let mut faults = Faults::default();
            let draft = Shelf::new(Folder::game()).draft(&name, &mut faults);
            let cut = faults.verdict(draft).map(|draft| (name, draft));
            done.send(cut).expect("the work outlives it");
        }
        self
    }

    /// Waits for the rigs that others have begun, and takes them all.
    fn take(&self) -> BTreeMap<String, Draft> {
        let done = self.done.lock().expect("nothing panics in it");
        let drafts: Result<_, _> = done.iter().collect();
        drafts.expect("the game's rigs are sound")
    }
}

/// The rigs, loaded on first use. A thread that asks meanwhile helps.
pub fn rigs() -> &'static Arc<Rigs> {
    static WORK: LazyLock<Work> = LazyLock::new(Work::new);
    static RIGS: OnceLock<Arc<Rigs>> = OnceLock::new();
    let work = WORK.help();
    RIGS.get_or_init(|| {
        Arc::new(Rigs::packed(work.take(), Folder::game()).expect("the game's rigs fit"))
    })
}

/// The rigs before they are packed. They are kept only once a mod needs them, for its next reload.
pub fn drafts() -> BTreeMap<String, Draft> {
    static DRAFTS: LazyLock<BTreeMap<String, Draft>> = LazyLock::new(|| Work::new().help().take());
    DRAFTS.clone()
}

#[cfg(test)]
mod tests {
    use std::thread;

    use super::*;

    #[test]
    fn threads_that_share_the_work_make_the_same_atlas_as_one() {
        let (work, alone) = (Work::new(), drafts());
        let shared = thread::scope(|scope| {
            scope.spawn(|| work.help());
            scope.spawn(|| work.help());
            work.help().take()
        });
        let [shared, alone] = [shared, alone].map(|it| Rigs::packed(it, Folder::game()).unwrap());
        assert!(shared.get("boulder").is_some() && shared.names().eq(alone.names()));
        assert!(shared.atlas.pixels == alone.atlas.pixels);
    }
}
