//! Mods: a campaign of levels, with the tuning and rigs that it is played with. The game's own
//! campaign is one too. `docs/modding.md` describes the folder.

mod kit;
mod manifest;

use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::{Faults, Folder, Level, folder};
pub use kit::Kit;
pub use manifest::Manifest;

/// A mod whose manifest has been read. Its levels and its art are loaded only when asked for.
/// Clones share all that has been loaded.
#[derive(Clone, Debug)]
pub struct Mod(Arc<Loaded>);

#[derive(Debug)]
struct Loaded {
    id: String,
    folder: Folder,
    manifest: Manifest,
    kit: OnceLock<Result<Kit, Faults>>,
}

/// One entry of the folder of mods.
#[derive(Clone, Debug)]
pub struct Installed {
    /// The name of its folder.
    pub folder: String,
    /// The mod, or what keeps it from being played.
    pub opened: Result<Mod, Faults>,
}

impl Mod {
    /// The game's own campaign: `assets/` as a mod's folder, with `levels/` in it.
    pub fn game() -> Self {
        static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
        static GAME: LazyLock<Mod> = LazyLock::new(|| {
            let levels = LEVELS.files();
            let levels = levels.map(|f| (format!("levels/{}", f.path().display()), f.contents()));
            let manifest = &include_bytes!("../../../assets/mod.ron")[..];
            let files = levels.chain([(Manifest::FILE.to_owned(), manifest)]);
            Mod::new("emberwatch".into(), Folder::holding(files)).expect("the campaign is sound")
        });
        GAME.clone()
    }

    /// The mod in `folder`, which saves will know as `id`.
    pub fn new(id: String, folder: Folder) -> Result<Self, Faults> {
        Ok(Self(Arc::new(Loaded {
            id,
            manifest: Manifest::read(&folder)?,
            folder,
            kit: OnceLock::new(),
        })))
    }

    /// The mod in the folder at `path`.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Faults> {
        let path = path.as_ref();
        let named = std::path::absolute(path).unwrap_or_else(|_| path.into());
        let name = named.file_name().unwrap_or_default().to_string_lossy();
        Self::new(format!("mods/{name}"), Folder::Disk(path.into()))
    }

    /// Every folder in `mods`, by name. If there is no such place, there are none.
    pub fn installed(mods: &Path) -> Vec<Installed> {
        let names = folder::entries(mods).into_iter();
        let folders = names.filter(|name| !name.starts_with('.') && mods.join(name).is_dir());
        let open = |folder| Installed {
            opened: Self::open(mods.join(&folder)),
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

    /// Its tuning and rigs, laid over the game's.
    pub fn kit(&self) -> Result<Kit, Faults> {
        self.0.kit.get_or_init(|| Ok(Kit::embedded())).clone()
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
