//! The clips, each made when it is first wanted or when there is time.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::Book;
use super::units::Dice;

/// The takes that have been made so far, of each sound.
pub struct Bank {
    takes: BTreeMap<&'static str, Vec<Arc<[f32]>>>,
    /// The takes still to be made ahead of need, last first, as a name and a number.
    waiting: Vec<(&'static str, usize)>,
    dice: Dice,
}

impl Default for Bank {
    fn default() -> Self {
        let recipes = Book::embedded().recipes.iter();
        let all = recipes.flat_map(|(name, recipe)| (0..recipe.takes).map(|take| (&**name, take)));
        let mut waiting: Vec<_> = all.collect();
        waiting.sort_by_key(|&(_, take)| std::cmp::Reverse(take));
        Self {
            takes: BTreeMap::new(),
            waiting,
            dice: Dice::seed_from_u64(0),
        }
    }
}

impl Bank {
    /// Makes one more take ahead of need. Called once a frame, it has them all in a few seconds,
    /// with no wait at the start and no thread.
    pub fn prepare(&mut self) {
        if let Some((name, take)) = self.waiting.pop() {
            self.make(name, take);
        }
    }

    /// A take of `name`: not the one that was last given, if there is another.
    pub fn clip(&mut self, name: &'static str) -> Arc<[f32]> {
        self.make(name, 0);
        let takes = self.takes.entry(name).or_default();
        if takes.len() > 1 {
            let other = self.dice.random_range(1..takes.len());
            takes.swap(0, other);
        }
        takes[0].clone()
    }

    fn make(&mut self, name: &'static str, take: usize) {
        let takes = self.takes.entry(name).or_default();
        if takes.len() == take {
            takes.push(Book::embedded().recipes[name].render(take as u64).into());
        }
    }
}
