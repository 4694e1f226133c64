//! Files that were meant for the game, under names that it passes over.

use super::{Kit, Manifest, home};
use crate::content::fault::quoted;
use crate::content::{Fault, Faults, Folder, Severity};

/// The name that `file` was meant to have, if its ending is in capitals, or an editor has added a
/// second one. Backups such as `first.ron.bak` are meant to be passed over.
pub(super) fn meant(file: &str) -> Option<String> {
    let split = |file: &str| {
        let (stem, ending) = file.rsplit_once('.')?;
        Some((stem.to_owned(), ending.to_lowercase()))
    };
    let (stem, ending) = split(file)?;
    let (stem, ending) = match ["txt", "rtf"].contains(&&*ending) {
        true => split(&stem)?,
        false => (stem, ending),
    };
    let meant = format!("{stem}.{ending}");
    (["ron", "svg"].contains(&&*ending) && meant != file).then_some(meant)
}

/// A warning of the file at `path`, which is never read for this `reason`.
pub(super) fn passed_over(folder: &Folder, path: &str, reason: &str) -> Faults {
    let cause = format!("the game passes over this file; {reason}");
    let mut fault = Fault::of_file(&folder.name(path), &cause);
    fault.severity = Severity::Warning;
    fault.into()
}

/// A warning for each misnamed file of the mod in `folder`.
pub(super) fn find(folder: &Folder) -> Faults {
    let mut faults = Faults::default();
    // A folder that is no mod has been told so, which says it all.
    if !folder.has(Manifest::FILE) {
        return faults;
    }
    for place in [""].into_iter().chain(home::FOLDERS.map(|(name, _)| name)) {
        for file in folder.list(place) {
            let known = [Manifest::FILE, Kit::FILES[0]].contains(&&*file);
            let reason = match meant(&file) {
                Some(name) => format!("rename it to {}", quoted(&name)),
                None if place.is_empty() && file.ends_with(".ron") && !known => {
                    "it reads only mod.ron and tuning.ron here, and the rest from levels/ and rigs/"
                        .into()
                }
                None => continue,
            };
            let path = format!("{place}/{file}");
            faults.extend(passed_over(folder, path.trim_start_matches('/'), &reason));
        }
    }
    faults
}
