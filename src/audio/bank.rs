//! The clips, each made when it is first wanted or when there is time.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::synth::Take;
use super::units::{Dice, to_16_bits};
use super::{Book, Recipe};

/// The frames of sound that are made ahead in one frame of the game: a few milliseconds of work.
const WORK: usize = 30_000;

/// The takes that have been made so far, of each sound.
pub struct Bank {
    takes: BTreeMap<&'static str, Vec<Arc<[i16]>>>,
    /// The takes still to be made ahead of need, last first, as a name and a number.
    waiting: Vec<(&'static str, usize)>,
    /// The last of those, part made.
    making: Option<Take<'static>>,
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
            making: None,
            dice: Dice::seed_from_u64(0),
        }
    }
}

impl Bank {
    /// Works a little ahead of need. Called once a frame, it has every take within a quarter of a
    /// minute, with no wait at the start and no thread.
    pub fn prepare(&mut self) {
        let mut done = 0;
        while done < WORK {
            let Some(&(name, number)) = self.waiting.last() else {
                return;
            };
            let begin = || Take::new(Recipe::named(name), number as u64);
            let mut take = self.making.take().unwrap_or_else(begin);
            let takes = self.takes.entry(name).or_default();
            if takes.len() > number {
                self.waiting.pop();
            } else if let Some(frames) = take.work() {
                done += frames;
                self.making = Some(take);
            } else {
                takes.push(packed(take.finish()));
            }
        }
    }

    /// A take of `name`: not the one that was last given, if there is another.
    pub fn clip(&mut self, name: &'static str) -> Arc<[i16]> {
        let takes = self.takes.entry(name).or_default();
        if takes.is_empty() {
            takes.push(packed(Recipe::named(name).render(0)));
        } else if takes.len() > 1 {
            let other = self.dice.random_range(1..takes.len());
            takes.swap(0, other);
        }
        takes[0].clone()
    }
}

/// Sixteen bits hold a clip in half of the memory.
fn packed(samples: Vec<f32>) -> Arc<[i16]> {
    samples.into_iter().map(to_16_bits).collect()
}
