//! Loads rig files and their art. `docs/rigs.md` describes the format.

mod bones;
mod cost;
mod cutter;
mod doubts;
mod draft;
mod file;
mod game;
mod piece;
mod sprite;
mod strip;
mod svg;
mod track;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;

use self::draft::{Draft, Shelf};
use self::piece::LARGEST_ATLAS;
use super::{Fault, Faults, Folder, spelling};
use crate::rig::{Atlas, Rig};

/// A set of rigs that share one atlas.
pub struct Rigs {
    rigs: BTreeMap<String, Arc<Rig>>,
    atlas: Arc<Atlas>,
}

impl Rigs {
    /// The game's own rigs, loaded on first use. Threads that ask at once share the work.
    pub fn embedded() -> &'static Arc<Self> {
        game::rigs()
    }

    /// Only the rigs among `files`, each a path within `rigs/` and its contents. Every `NAME.ron`
    /// at the top is a rig.
    pub fn from_files<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a [u8])>,
    ) -> Result<Self, Faults> {
        let files = files.into_iter();
        let folder =
            Folder::holding(files.map(|(path, bytes)| (format!("rigs/{path}"), bytes.to_vec())));
        let mut faults = Faults::default();
        let drafts = drafts(&folder, BTreeMap::new(), &mut faults);
        Self::packed(faults.verdict(Some(drafts))?, &folder)
    }

    /// The game's rigs, with those of a mod's `folder` laid over them. All that is wrong is added
    /// to `faults`.
    pub(super) fn modded(folder: &Folder, faults: &mut Faults) -> Option<Arc<Self>> {
        if folder.is_game() || folder.list("rigs").is_empty() {
            return Some(Self::embedded().clone());
        }
        let drafts = drafts(folder, game::drafts(), faults);
        faults.absorb(Self::packed(drafts, folder)).map(Arc::new)
    }

    fn packed(mut drafts: BTreeMap<String, Draft>, folder: &Folder) -> Result<Self, Faults> {
        let pieces = drafts.values_mut().flat_map(Draft::pieces).collect();
        let atlas = Arc::new(piece::pack(pieces).ok_or_else(|| overflow(folder))?);
        let finished = |(name, draft): (_, Draft)| (name, Arc::new(draft.finish(&atlas)));
        let rigs = drafts.into_iter().map(finished).collect();
        Ok(Self { rigs, atlas })
    }

    /// The rig from `NAME.ron`.
    pub fn get(&self, name: &str) -> Option<&Arc<Rig>> {
        self.rigs.get(name)
    }

    /// The name of the rig that `name` stands for, whatever its letter case.
    pub(super) fn spelt(&self, name: &str) -> Option<&str> {
        let names: Vec<_> = self.names().collect();
        Some(names[spelling::position(name, &names)?])
    }

    /// The name of every rig, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.rigs.keys().map(String::as_str)
    }

    /// The name of every rig that is not a creature's, in alphabetical order.
    pub fn scenery(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|&name| !self.rigs[name].sided)
    }

    /// The name of every other rig, in alphabetical order.
    pub fn creatures(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|&name| self.rigs[name].sided)
    }

    /// The picture that all of them use.
    pub fn atlas(&self) -> &Arc<Atlas> {
        &self.atlas
    }
}

/// Without their megabytes of pixels, so that a level can be printed.
impl fmt::Debug for Rigs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}

/// The rigs of `folder` laid over `under`. A faulty one is replaced by any scenery, so that the
/// levels which use it can still be checked.
fn drafts(
    folder: &Folder,
    mut under: BTreeMap<String, Draft>,
    faults: &mut Faults,
) -> BTreeMap<String, Draft> {
    let files = folder.list("rigs");
    let games: Vec<String> = under.keys().cloned().collect();
    let replaced = |name: &str| Some(games[spelling::position(name, &games)?].as_str());
    // A picture alone gives one of the game's rigs a new look.
    let redrawn = |file| str::strip_suffix(file, ".svg").and_then(replaced);
    let names = files
        .iter()
        .filter_map(|file| file.strip_suffix(".ron").or_else(|| redrawn(file)));
    let names: BTreeSet<&str> = names.collect();
    let (shelf, stand_in) = (Shelf::new(folder), under.get("boulder").cloned());
    for name in names {
        let draft = (!shelf.overflows()).then(|| shelf.draft(name, faults));
        let draft = draft.flatten().or_else(|| stand_in.clone());
        let name = replaced(name).unwrap_or(name);
        under.extend(draft.map(|draft| (name.to_owned(), draft)));
    }
    if shelf.overflows() {
        faults.extend(overflow(folder));
    }
    under
}

fn overflow(folder: &Folder) -> Faults {
    let cause = format!(
        "the parts of all the rigs, with the game's, do not fit in {LARGEST_ATLAS} × \
         {LARGEST_ATLAS} pixels; use fewer or smaller ones"
    );
    Fault::of_file(&folder.name("rigs"), &cause).into()
}
