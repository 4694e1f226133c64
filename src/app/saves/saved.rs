use std::ops::Deref;

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::platform::{Drawer, Store};
use crate::content::SourceFile;

/// The contents of a file, which has a field `version`.
pub trait Format: Default + Serialize + DeserializeOwned {
    /// Where it is kept.
    const DRAWER: Drawer;
    /// The newest version that this game reads, and the one that it writes.
    const VERSION: u32;

    /// The same in today's version, with every value within its range.
    fn mended(self) -> Self;
}

/// Something that went wrong with a file, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    /// What happened.
    pub heading: String,
    /// Why, and what was done about it.
    pub words: String,
}

/// A value that is written to its file whenever it changes. No failure stops the game, and no file
/// is replaced unless it has been read and understood.
#[derive(Debug)]
pub struct Saved<T> {
    value: T,
    /// With none, the value lasts only as long as this does.
    store: Option<Store>,
    /// What the file held when it was last read or written.
    seen: Option<Vec<u8>>,
    /// Whether the last save failed. A run of failures is told once.
    failing: bool,
    troubles: Vec<Trouble>,
}

impl<T: Format> Saved<T> {
    /// What `store` holds, or else the default.
    pub fn open(store: Option<Store>) -> Self {
        let mut saved = Self {
            value: T::default(),
            store,
            seen: None,
            failing: false,
            troubles: Vec::new(),
        };
        let read = saved.catch_up();
        saved.report(read);
        saved
    }

    /// Changes the value, and saves it.
    pub fn change<R>(&mut self, change: impl FnOnce(&mut T) -> R) -> R {
        let read = self.catch_up();
        let result = change(&mut self.value);
        let saved = read.and_then(|()| self.write());
        self.report(saved);
        result
    }

    /// What the player has yet to be told.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    /// Takes in whatever has been written to the file by others, such as a second copy of the game.
    fn catch_up(&mut self) -> Result<(), String> {
        let Some(store) = &self.store else {
            return Ok(());
        };
        let read = store.read(T::DRAWER);
        let read = read.map_err(|error| format!("The file cannot be read: {error}."))?;
        let Some(bytes) = read.filter(|bytes| self.seen.as_ref() != Some(bytes)) else {
            return Ok(());
        };
        match parse(&bytes) {
            Ok(value) => (self.value, self.seen) = (value, Some(bytes)),
            Err(cause) => {
                let moved = store.set_aside(T::DRAWER);
                let place = moved.map_err(|e| format!("{cause} It cannot be set aside: {e}."))?;
                self.troubles.push(Trouble {
                    heading: format!("{:?} set aside", T::DRAWER),
                    words: format!("It is kept as {place}\n{cause}"),
                });
            }
        }
        Ok(())
    }

    fn write(&mut self) -> Result<(), String> {
        let Some(store) = &self.store else {
            return Ok(());
        };
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let text = options.to_string_pretty(&self.value, PrettyConfig::new().new_line("\n"));
        let text = text.map_err(|error| error.to_string())? + "\n";
        let written = store.write(T::DRAWER, &text);
        written.map_err(|error| format!("The file cannot be written: {error}."))?;
        self.seen = Some(text.into_bytes());
        Ok(())
    }

    fn report(&mut self, result: Result<(), String>) {
        let was_failing = std::mem::replace(&mut self.failing, result.is_err());
        if let (Err(cause), false) = (result, was_failing) {
            self.troubles.push(Trouble {
                heading: format!("{:?} cannot be saved", T::DRAWER),
                words: format!("{cause} You can play on, but what changes is lost when you quit."),
            });
        }
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

fn parse<T: Format>(bytes: &[u8]) -> Result<T, String> {
    /// What every version has in common.
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let damaged = |faults: crate::content::Faults| {
        let (line, cause) = (faults.0[0].line, faults.0[0].brief());
        format!("The file is damaged (line {line}: {cause}).")
    };
    let source = SourceFile::decode("", bytes).map_err(damaged)?;
    if source.parse::<Versioned>().map_err(damaged)?.version > T::VERSION {
        return Err("The file is from a newer Emberwatch.".into());
    }
    source.parse().map(T::mended).map_err(damaged)
}
