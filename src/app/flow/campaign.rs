use std::cell::OnceCell;

use crate::content::Mod;

/// The game's levels or a mod's.
pub struct Campaign {
    pub source: Mod,
    /// Which level is open.
    pub index: usize,
    /// Each level's title, read when it is first shown.
    titles: Vec<OnceCell<String>>,
}

impl Campaign {
    pub fn new(source: Mod) -> Self {
        Self {
            titles: vec![OnceCell::new(); source.manifest().levels.len()],
            source,
            index: 0,
        }
    }

    /// The names that saves know its levels by.
    pub fn levels(&self) -> &[String] {
        &self.source.manifest().levels
    }

    pub fn title(&self, level: usize) -> &str {
        self.titles[level].get_or_init(|| self.source.title(&self.levels()[level]))
    }
}
