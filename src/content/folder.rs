//! The one seam between content and the file system.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::{Fault, Faults, SourceFile};

/// Files by their paths, such as `rigs/oak.svg`. Nothing outside it can be read through it.
#[derive(Clone, Debug)]
pub enum Folder {
    /// A folder on disk.
    Disk(PathBuf),
    /// Files that are part of the program, or that were handed to it.
    Memory(Arc<BTreeMap<String, Cow<'static, [u8]>>>),
}

impl Folder {
    /// The cause when a path leads out of the folder.
    pub(super) const OUTSIDE: &str = "a mod may read nothing outside its own folder";

    /// The game's own files, laid out as a mod's are: `assets/`, with `levels/` in it.
    pub fn game() -> &'static Self {
        static RIGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/rigs");
        static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
        static GAME: LazyLock<Folder> = LazyLock::new(|| {
            let loose: [(String, &[u8]); 2] = [
                ("mod.ron".into(), include_bytes!("../../assets/mod.ron")),
                (
                    "tuning.ron".into(),
                    include_bytes!("../../assets/tuning.ron"),
                ),
            ];
            let folders = [embedded("rigs/", &RIGS), embedded("levels/", &LEVELS)].concat();
            Folder::holding(folders.into_iter().chain(loose))
        });
        &GAME
    }

    /// The small mod that a modder starts from.
    pub fn starter() -> Self {
        static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");
        Self::holding(embedded("", &STARTER))
    }

    /// The path of every file that is held in memory.
    pub fn paths(&self) -> Vec<String> {
        match self {
            Self::Disk(_) => Vec::new(),
            Self::Memory(files) => files.keys().cloned().collect(),
        }
    }

    /// Whether it is [`Folder::game`].
    pub(super) fn is_game(&self) -> bool {
        matches!((self, Self::game()), (Self::Memory(a), Self::Memory(b)) if Arc::ptr_eq(a, b))
    }

    /// Whether `path` only ever goes down.
    pub(super) fn stays_inside(path: &str) -> bool {
        let mut steps = Path::new(path).components();
        steps.all(|step| matches!(step, Component::Normal(_)))
    }

    /// A number that changes when any file at or under one of `paths` does.
    ///
    /// It is taken from contents, since editors save by rewriting, renaming or deleting and
    /// creating, and neither file events nor timestamps catch all of those on every file system.
    pub fn stamp(&self, paths: &[&str]) -> u64 {
        /// A file larger than this is judged by its length and its time instead.
        const LARGE: u64 = 1 << 18;
        /// Links can lead in a circle.
        const DEEPEST: usize = 3;
        let mut hasher = DefaultHasher::new();
        let Self::Disk(root) = self else {
            return 0;
        };
        let mut open: Vec<_> = paths.iter().map(|path| (path.to_string(), 0)).collect();
        while let Some((path, depth)) = open.pop() {
            path.hash(&mut hasher);
            match root.join(&path).metadata() {
                Ok(folder) if folder.is_dir() && depth < DEEPEST => {
                    let names = self.list(&path).into_iter();
                    open.extend(names.map(|name| (format!("{path}/{name}"), depth + 1)));
                }
                Ok(file) if file.len() > LARGE => {
                    (file.len(), file.modified().ok()).hash(&mut hasher)
                }
                _ => self.read(&path).ok().hash(&mut hasher),
            }
        }
        hasher.finish()
    }

    /// A folder that holds `files`, each a path and its contents.
    pub fn holding<B: Into<Cow<'static, [u8]>>>(
        files: impl IntoIterator<Item = (impl Into<String>, B)>,
    ) -> Self {
        let files = files.into_iter();
        let files = files.map(|(path, bytes)| (path.into(), bytes.into()));
        Self::Memory(Arc::new(files.collect()))
    }

    /// The name that the faults of the file at `path` are reported under.
    pub fn name(&self, path: &str) -> String {
        match self {
            Self::Disk(root) => root.join(path).display().to_string(),
            Self::Memory(_) => path.to_owned(),
        }
    }

    /// Whether there is anything at `path`, readable or not.
    pub fn has(&self, path: &str) -> bool {
        match self {
            Self::Disk(root) => {
                Self::stays_inside(path) && root.join(path).symlink_metadata().is_ok()
            }
            Self::Memory(files) => files.contains_key(path),
        }
    }

    /// The names of the files in the folder at `path`, in order. Hidden ones are left out, since
    /// editors keep their locks and backups there.
    pub fn list(&self, path: &str) -> Vec<String> {
        let mut names = match self {
            Self::Disk(root) => inside(root, path).map_or(Vec::new(), |path| entries(&path)),
            Self::Memory(files) => {
                let within =
                    |file: &String| Some(file.strip_prefix(path)?.strip_prefix('/')?.into());
                files.keys().filter_map(within).collect()
            }
        };
        names.retain(|name| !name.starts_with('.') && !name.contains('/'));
        names
    }

    /// Fails if the folder at `path` is a link that leads outside, and so would seem empty.
    pub(super) fn confines(&self, path: &str) -> Result<(), Faults> {
        match self {
            Self::Disk(root) if root.join(path).is_dir() && inside(root, path).is_err() => {
                let cause = format!("this is a link, and {}; copy it in", Self::OUTSIDE);
                Err(Fault::of_file(&self.name(path), &cause).into())
            }
            _ => Ok(()),
        }
    }

    /// The contents of the file at `path`, or why they cannot be had.
    pub fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Self::Disk(root) => match inside(root, path)? {
                // A pipe would never finish.
                path if !path.is_file() => Err(io::Error::other("it is not a file")),
                path => read_file(&path).map(Cow::Owned),
            },
            Self::Memory(files) => match files.get(path) {
                Some(bytes) => Ok(Cow::Borrowed(bytes)),
                None => Err(ErrorKind::NotFound.into()),
            },
        }
    }

    /// The text of the file at `path`.
    pub fn source(&self, path: &str) -> Result<SourceFile, Faults> {
        decode(&self.name(path), self.read(path))
    }
}

impl SourceFile {
    /// The file at `path`.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Faults> {
        let path = path.as_ref();
        decode(&path.display().to_string(), read_file(path))
    }
}

/// Each file in `folder`, however deep, by its path after `prefix`.
fn embedded(prefix: &str, folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let files = folder.files();
    let files = files.map(|file| {
        (
            format!("{prefix}{}", file.path().display()),
            file.contents(),
        )
    });
    files
        .chain(folder.dirs().flat_map(|inner| embedded(prefix, inner)))
        .collect()
}

/// The names in the folder at `path` on disk, in order. One that cannot be read has none.
pub(super) fn entries(path: &Path) -> Vec<String> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

fn decode(name: &str, bytes: io::Result<impl AsRef<[u8]>>) -> Result<SourceFile, Faults> {
    let unread = |error| Fault::of_file(name, &format!("cannot read the file: {error}"));
    SourceFile::decode(name, bytes.map_err(unread)?.as_ref())
}

/// No more of a file than it takes to see that it is over the limit.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = SourceFile::MAX_BYTES as u64 + 1;
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where `path` really leads from `root`, once links are followed, if that is within `root`.
fn inside(root: &Path, path: &str) -> io::Result<PathBuf> {
    let outside = || io::Error::other(Folder::OUTSIDE);
    if !Folder::stays_inside(path) {
        return Err(outside());
    }
    let root = Path::new(".").join(root).canonicalize()?;
    let real = root.join(path).canonicalize()?;
    real.starts_with(root).then_some(real).ok_or_else(outside)
}
