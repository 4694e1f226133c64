//! The one seam between content and the file system.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::{Fault, Faults, Source};

/// Files by their paths, such as `rigs/oak.svg`. Nothing outside it can be read through it.
#[derive(Clone, Debug)]
pub enum Folder {
    /// A folder on disk.
    Disk(PathBuf),
    /// Files that are part of the program, or that were handed to it.
    Memory(Arc<BTreeMap<String, Cow<'static, [u8]>>>),
}

impl Folder {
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
            Self::Disk(root) => stays_inside(path) && root.join(path).symlink_metadata().is_ok(),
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
    pub fn source(&self, path: &str) -> Result<Source, Faults> {
        decode(&self.name(path), self.read(path))
    }
}

impl Source {
    /// The file at `path`.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Faults> {
        let path = path.as_ref();
        decode(&path.display().to_string(), read_file(path))
    }
}

/// The names in the folder at `path` on disk, in order. One that cannot be read has none.
pub(super) fn entries(path: &Path) -> Vec<String> {
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut names: Vec<_> = names.collect();
    names.sort();
    names
}

fn decode(name: &str, bytes: io::Result<impl AsRef<[u8]>>) -> Result<Source, Faults> {
    let unread = |error| Fault::of_file(name, &format!("cannot read the file: {error}"));
    Source::decode(name, bytes.map_err(unread)?.as_ref())
}

/// No more of a file than it takes to see that it is over the limit.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let most = Source::MAX_BYTES as u64 + 1;
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether `path` only ever goes down.
fn stays_inside(path: &str) -> bool {
    let mut steps = Path::new(path).components();
    steps.all(|step| matches!(step, Component::Normal(_)))
}

/// Where `path` really leads from `root`, once links are followed, if that is within `root`.
fn inside(root: &Path, path: &str) -> io::Result<PathBuf> {
    let outside = || io::Error::other("a mod may read nothing outside its own folder");
    if !stays_inside(path) {
        return Err(outside());
    }
    let root = Path::new(".").join(root).canonicalize()?;
    let real = root.join(path).canonicalize()?;
    real.starts_with(root).then_some(real).ok_or_else(outside)
}
