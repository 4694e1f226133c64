//! Mods: a campaign of levels, with the tuning and rigs that it is played with. The game's own
//! campaign is one too. `docs/modding.md` describes the folder.

mod advice;
mod check;
mod creatures;
mod home;
mod kit;
mod layers;
mod manifest;
mod strays;

use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Faults, Folder, Level, folder};
pub use check::{check, check_mod};
pub use creatures::Creature;
pub use kit::Kit;
pub use manifest::Manifest;

/// A mod whose manifest has been read. Its levels and its art are loaded only when asked for.
/// Clones share all that has been loaded.
#[derive(Clone, Debug)]
pub struct Mod(Arc<Loaded>);

#[derive(Clone, Debug)]
struct Loaded {
    id: String,
    folder: Folder,
    manifest: Manifest,
    kit: Arc<Mutex<Option<Stamped>>>,
}

/// A kit, and the [stamp](Folder::stamp) of the files that it was made from.
type Stamped = (u64, Result<Kit, Faults>);

/// One entry of the folder of mods.
#[derive(Clone, Debug)]
pub struct Installed {
    /// The name of its folder.
    pub folder: String,
    /// The mod, or what keeps it from being played.
    pub opened: Result<Mod, Faults>,
}

impl Mod {
    /// The files and folders that all its levels depend on.
    pub const SHARED_FILES: [&str; 3] = [Manifest::FILE, Kit::FILES[0], Kit::FILES[1]];

    /// The game's own campaign.
    pub fn game() -> Self {
        static GAME: LazyLock<Mod> = LazyLock::new(|| {
            Mod::new("emberwatch".into(), Folder::game().clone()).expect("the campaign is sound")
        });
        GAME.clone()
    }

    /// The mod in `folder`, which saves will know as `id`.
    pub fn new(id: String, folder: Folder) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let manifest = Manifest::read(&folder, &mut faults);
        Ok(Self(Arc::new(Loaded {
            id,
            manifest: faults.verdict(manifest)?,
            folder,
            kit: Arc::default(),
        })))
    }

    /// The same mod with its manifest read again. Its art is not, unless that has changed.
    pub fn reopened(&self) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let manifest = Manifest::read(self.folder(), &mut faults);
        Ok(Self(Arc::new(Loaded {
            manifest: faults.verdict(manifest)?,
            ..Loaded::clone(&self.0)
        })))
    }

    /// The mod that the level file at `path` is in, or else the game's own.
    pub fn around(path: &Path) -> Result<Self, Faults> {
        home::of(path).map_or_else(|| Ok(Self::game()), Self::open)
    }

    /// The mod in the folder at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Faults> {
        let path = path.as_ref();
        let named = Path::new(".")
            .join(path)
            .canonicalize()
            .unwrap_or_else(|_| path.into());
        let name = named.file_name().unwrap_or_default().to_string_lossy();
        Self::new(format!("mods/{name}"), Folder::Disk(path.into()))
    }

    /// Every folder in `mods`, by name. If there is no such place, there are none.
    pub fn installed(mods: &Path) -> Vec<Installed> {
        // An archive is listed too, so that whoever put it there learns to unpack it.
        let meant = |name: &str| mods.join(name).is_dir() || name.ends_with(".zip");
        let names = folder::entries(mods).into_iter();
        let folders = names.filter(|name| !name.starts_with('.') && meant(name));
        let open = |folder: String| Installed {
            opened: Self::new(format!("mods/{folder}"), Folder::Disk(mods.join(&folder))),
            folder,
        };
        folders.map(open).collect()
    }

    /// What saves know it by: `emberwatch`, or `mods/` and its folder's name. A level within it is
    /// known by its entry in [`Manifest::levels`].
    pub fn id(&self) -> &str {
        &self.0.id
    }

    /// Its title, its story and the order of its levels.
    pub fn manifest(&self) -> &Manifest {
        &self.0.manifest
    }

    /// Its files.
    pub fn folder(&self) -> &Folder {
        &self.0.folder
    }

    /// Its tuning and rigs, laid over the game's. They are read again if their files have changed.
    pub fn kit(&self) -> Result<Kit, Faults> {
        let stamp = self.folder().stamp(&Kit::FILES);
        let mut held = self.0.kit.lock().unwrap_or_else(PoisonError::into_inner);
        held.take_if(|(made_from, _)| *made_from != stamp);
        let read = || {
            let mut faults = Faults::default();
            let kit = Kit::read(self.folder(), &mut faults);
            (stamp, faults.verdict(kit))
        };
        held.get_or_insert_with(read).1.clone()
    }

    /// The level called `name` in [`Manifest::levels`], read afresh.
    pub fn level(&self, name: &str) -> Result<Level, Faults> {
        let source = self.0.folder.source(&format!("levels/{name}.ron"))?;
        Level::read(&source, &self.kit()?)
    }

    /// The title of the level called `name`, for a menu. It builds no land and loads no art.
    pub fn title(&self, name: &str) -> String {
        let source = self.0.folder.source(&format!("levels/{name}.ron"));
        let title = source.ok().and_then(|source| Level::title(&source));
        title.unwrap_or_else(|| name.to_owned())
    }
}
