use std::cell::OnceCell;

use crate::app::backdrop::Vista;
use crate::content::Mod;

/// The game's levels or a mod's.
pub struct Campaign {
    pub source: Mod,
    /// Which level is open.
    pub index: usize,
    /// Each level's title, read when it is first shown.
    titles: Vec<OnceCell<String>>,
    /// The level that was last looked at, by index. One that is broken has no view.
    vista: Option<(usize, Option<Vista>)>,
}

impl Campaign {
    pub fn new(source: Mod) -> Self {
        Self {
            titles: vec![OnceCell::new(); source.manifest().levels.len()],
            source,
            index: 0,
            vista: None,
        }
    }

    /// The names that saves know its levels by.
    pub fn levels(&self) -> &[String] {
        &self.source.manifest().levels
    }

    /// The view of the start of `level`.
    pub fn vista(&mut self, level: usize) -> Option<&Vista> {
        if self.vista.as_ref().is_none_or(|last| last.0 != level) {
            let read = self.source.level(self.levels().get(level)?);
            self.vista = Some((level, read.ok().map(Vista::new)));
        }
        self.vista.as_ref()?.1.as_ref()
    }

    pub fn title(&self, level: usize) -> &str {
        self.titles[level].get_or_init(|| self.source.title(&self.levels()[level]))
    }
}
