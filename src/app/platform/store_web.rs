use std::io;

use super::{Drawer, page};
use crate::content::Installed;

/// The browser's `localStorage`, with a key in place of each file.
#[derive(Clone, Debug)]
pub struct Store;

impl Store {
    /// The storage of the site that the page came from.
    pub fn usual() -> Self {
        Self
    }

    /// A page has nowhere to install mods.
    pub fn mods(&self) -> Vec<Installed> {
        Vec::new()
    }

    /// What `drawer` holds, if anything.
    pub fn read(&self, drawer: Drawer) -> io::Result<Option<Vec<u8>>> {
        page::get(&key(drawer, "ron"))
    }

    /// Replaces what `drawer` holds, or fails and leaves it.
    pub fn write(&self, drawer: Drawer, text: &str) -> io::Result<()> {
        page::set(&key(drawer, "ron"), text.as_bytes())
    }

    /// Moves what `drawer` holds to a key that nothing else has, and says which.
    pub fn set_aside(&self, drawer: Drawer) -> io::Result<String> {
        let mut keys = (1..).map(|number| key(drawer, &format!("kept-{number}.ron")));
        let free = keys.find(|key| !matches!(page::get(key), Ok(Some(_))));
        let free = free.expect("the numbers do not run out");
        page::set(&free, &self.read(drawer)?.unwrap_or_default())?;
        page::remove(&key(drawer, "ron"))?;
        Ok(format!("{free} in this browser’s local storage"))
    }
}

/// Other games may share the site, and so its storage.
fn key(drawer: Drawer, ending: &str) -> String {
    format!("emberwatch/{drawer:?}.{ending}").to_lowercase()
}
