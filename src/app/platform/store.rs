use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Drawer;
use crate::content::{Installed, Mod, SourceFile};

/// The folders that hold the player's files. Nothing is made until something is written.
#[derive(Clone, Debug)]
pub struct Store {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
}

impl Store {
    /// The platform's usual folders.
    pub fn usual() -> Self {
        let ours = |folder: PathBuf| folder.join("emberwatch");
        Self {
            config: dirs::config_dir().map(ours),
            data: dirs::data_dir().map(ours),
        }
    }

    /// Everything in `folder`.
    pub fn within(folder: &Path) -> Self {
        Self {
            config: Some(folder.into()),
            data: Some(folder.into()),
        }
    }

    /// The folder that mods are installed in, unless the user has no home.
    pub fn mods_folder(&self) -> Option<PathBuf> {
        self.data.as_ref().map(|data| data.join("mods"))
    }

    /// What is installed there.
    pub fn mods(&self) -> Vec<Installed> {
        let folder = self.mods_folder();
        folder.map_or_else(Vec::new, |folder| Mod::installed(&folder))
    }

    /// What `drawer` holds, if anything.
    pub fn read(&self, drawer: Drawer) -> io::Result<Option<Vec<u8>>> {
        match self.path(drawer).and_then(File::open) {
            Err(e) if matches!(e.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            opened => {
                let mut bytes = Vec::new();
                let most = SourceFile::MAX_BYTES as u64 + 1;
                opened?.take(most).read_to_end(&mut bytes)?;
                Ok(Some(bytes))
            }
        }
    }

    /// Replaces what `drawer` holds. Whenever the process or the power is cut, it holds either the
    /// old text or the new.
    pub fn write(&self, drawer: Drawer, text: &str) -> io::Result<()> {
        let path = self.path(drawer)?;
        fs::create_dir_all(path.with_file_name(""))?;
        // A link, as into a folder that is backed up, stays a link.
        let mut file = AtomicWriteFile::open(fs::canonicalize(&path).unwrap_or(path))?;
        file.write_all(text.as_bytes())?;
        file.commit()
    }

    /// Moves what `drawer` holds to a name that nothing else has, and says where that is.
    pub fn set_aside(&self, drawer: Drawer) -> io::Result<String> {
        let path = self.path(drawer)?;
        let mut names = (1..).map(|number| path.with_extension(format!("kept-{number}.ron")));
        let free = names.find(|name| name.symlink_metadata().is_err());
        let free = free.expect("the numbers do not run out");
        fs::rename(&path, &free)?;
        Ok(free.display().to_string())
    }

    fn path(&self, drawer: Drawer) -> io::Result<PathBuf> {
        let (folder, name) = match drawer {
            Drawer::Settings => (&self.config, "settings.ron"),
            Drawer::Progress => (&self.data, "progress.ron"),
        };
        let homeless = || io::Error::new(ErrorKind::NotFound, "this user has no home folder");
        Ok(folder.as_ref().ok_or_else(homeless)?.join(name))
    }
}
