//! The files in `assets/sounds`: every recipe, tune and habit of the valley.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use serde::de::DeserializeOwned;

use super::Recipe;
use super::director::{Habit, Tune};
use crate::content::SourceFile;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/sounds");

/// All that can be heard.
#[derive(Debug)]
pub struct Book {
    /// Each sound, by name.
    pub recipes: BTreeMap<String, Recipe>,
    /// Each piece or layer of music, by name.
    pub tunes: BTreeMap<String, Tune>,
    /// What is heard at each hour.
    pub habits: Vec<Habit>,
}

impl Book {
    /// The game's own.
    pub fn embedded() -> &'static Self {
        static BOOK: LazyLock<Book> = LazyLock::new(|| {
            let file = |name| FILES.get_file(name).expect("it is embedded");
            let pages = FILES.get_dir("recipes").expect("it is embedded").files();
            Book {
                recipes: pages.flat_map(read::<BTreeMap<_, _>>).collect(),
                tunes: read(file("music.ron")),
                habits: read(file("nature.ron")),
            }
        });
        &BOOK
    }
}

impl Recipe {
    /// The game's own recipe of that name, which must exist.
    pub fn named(name: &str) -> &'static Self {
        &Book::embedded().recipes[name]
    }
}

fn read<T: DeserializeOwned>(file: &File) -> T {
    let source = SourceFile::decode(&file.path().to_string_lossy(), file.contents());
    let read = source.and_then(|source| source.parse());
    read.unwrap_or_else(|faults| panic!("{faults}"))
}
