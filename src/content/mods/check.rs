//! Finds every fault of a mod in one run.

use std::path::Path;

use super::manifest::level_names;
use super::{Kit, Manifest, home, strays};
use crate::content::{Faults, Folder, Level, Remark, Route, SourceFile};

/// What the rules make of a well-formed level.
type Review = fn(&Level) -> Vec<Remark>;

/// Every fault of what is at `path`. For a level, those are its own and those of the manifest,
/// tuning and rigs of its mod. A mod's folder, or any other file in it, stands for the whole mod.
pub fn check(path: &Path, review: Review) -> Faults {
    if path.is_dir() {
        let root = home::of_folder(path).unwrap_or_else(|| path.into());
        return check_mod(&Folder::Disk(root), review);
    }
    let mut faults = Faults::default();
    let kit = match home::of(path) {
        Some(root) if path.exists() && !home::holds_level(path) => {
            return check_mod(&Folder::Disk(root), review);
        }
        Some(root) => {
            let folder = Folder::Disk(root);
            Manifest::read(&folder, &mut faults);
            faults.extend(strays::find(&folder));
            Kit::read(&folder, &mut faults)
        }
        None => Some(Kit::embedded()),
    };
    if let Some((source, kit)) = faults.absorb(SourceFile::read(path)).zip(kit) {
        faults.extend(Level::check_with(&source, &kit, review));
    }
    faults
}

/// Every fault of the mod in `folder`: its manifest, tuning, rigs, levels and walkthroughs.
pub fn check_mod(folder: &Folder, review: Review) -> Faults {
    let mut faults = Faults::default();
    Manifest::read(folder, &mut faults);
    faults.extend(strays::find(folder));
    // Without the tuning, the kinds that it adds would all seem misspelt.
    let Some(kit) = Kit::read(folder, &mut faults) else {
        return faults;
    };
    let routes = folder.list("levels/routes");
    let names = level_names(folder);
    // `ford-south.ron` is a second way through `ford`, unless it belongs to a level of that name.
    let level_of = |route: &str| {
        let stem = route.strip_suffix(".ron")?;
        names
            .iter()
            .filter(|name| stem.starts_with(*name))
            .max_by_key(|name| name.len())
    };
    for route in routes.iter().filter(|route| route.ends_with(".ron")) {
        if level_of(route).is_none() && !faults.has_errors() {
            let reason = "a walkthrough's name must start with its level's";
            faults.extend(strays::passed_over(
                folder,
                &format!("levels/routes/{route}"),
                reason,
            ));
        }
    }
    for name in &names {
        let Some(source) = faults.absorb(folder.source(&format!("levels/{name}.ron"))) else {
            continue;
        };
        let mut land = None;
        faults.extend(Level::check_with(&source, &kit, |level| {
            land = Some(level.land.clone());
            review(level)
        }));
        let own = routes.iter().filter(|route| level_of(route) == Some(name));
        for (route, land) in own.filter_map(|route| Some((route, land.as_ref()?))) {
            let source = folder.source(&format!("levels/routes/{route}"));
            faults.absorb(source.and_then(|source| Route::read(&source, land)));
        }
    }
    faults
}
