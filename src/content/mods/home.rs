//! Finds the mod that a file on disk belongs to.

use std::path::{Path, PathBuf};

use super::Manifest;

/// The folders of a mod, each with how far down it lies.
pub const FOLDERS: [(&str, usize); 4] = [
    ("levels", 1),
    ("levels/routes", 2),
    ("rigs", 1),
    ("rigs/bases", 2),
];

/// The folder of the mod that the file at `path` is in.
pub fn of(path: &Path) -> Option<PathBuf> {
    of_folder(path.parent()?)
}

/// The folder of the mod that `folder` is, or is one of the folders of. It is spelt as `folder`
/// is, so that faults name files as the user does.
pub fn of_folder(folder: &Path) -> Option<PathBuf> {
    let real = Path::new(".").join(folder).canonicalize().ok()?;
    let own = FOLDERS.iter().find(|(name, _)| real.ends_with(name));
    let above = own.map(|&(name, depth)| match folder.ends_with(name) {
        true => folder.ancestors().nth(depth).unwrap_or(folder).to_owned(),
        false => folder.join("../".repeat(depth)),
    });
    let mut roots = [folder.to_owned()].into_iter().chain(above);
    roots.find(|root| root.join(Manifest::FILE).exists())
}

/// Whether the file at `path`, which is in a mod, stands where a level would.
pub fn holds_level(path: &Path) -> bool {
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let mut others = FOLDERS[1..].iter();
    let elsewhere = others.any(|(name, _)| real.parent().is_some_and(|at| at.ends_with(name)));
    !elsewhere && !path.ends_with(Manifest::FILE) && !path.ends_with("tuning.ron")
}
