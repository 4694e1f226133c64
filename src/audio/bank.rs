//! The clips, each made when it is first wanted or when there is time.

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::synth::Take;
use super::units::{Dice, to_16_bits};
use super::{Book, Recipe};

/// The frames of sound that are made ahead in one frame of the game: a few milliseconds of work.
const WORK: usize = 30_000;
/// The same, while a loop is waited for.
const HURRIED_WORK: usize = 120_000;

/// A sound's name, the number of a take, and as much of it as is made.
type Making = (&'static str, usize, Take<'static>);

/// The takes that have been made so far, of each sound.
pub struct Bank {
    takes: BTreeMap<&'static str, Vec<Arc<[i16]>>>,
    /// The takes still to be made ahead of need, last first, as a name and a number.
    waiting: Vec<(&'static str, usize)>,
    /// The take that is part made.
    making: Option<Making>,
    /// Whether a loop was missed since the last work.
    hurried: bool,
    dice: Dice,
}

impl Default for Bank {
    fn default() -> Self {
        let names = Book::embedded().recipes.keys();
        Self {
            takes: BTreeMap::new(),
            waiting: names.map(|name| (&**name, 0)).collect(),
            making: None,
            hurried: false,
            dice: Dice::seed_from_u64(0),
        }
    }
}

impl Bank {
    /// Works a little ahead of need, once a frame, so that there is no wait at the start and no thread.
    pub fn prepare(&mut self) {
        let hurried = std::mem::take(&mut self.hurried);
        let (mut done, work) = (0, if hurried { HURRIED_WORK } else { WORK });
        while done < work {
            let Some((name, number, mut take)) = self.making.take().or_else(|| self.begin()) else {
                return;
            };
            match take.work() {
                Some(frames) => (done, self.making) = (done + frames, Some((name, number, take))),
                // Unless it was wanted meanwhile, and made at once.
                None if self.count(name) > number => {}
                None => self
                    .takes
                    .entry(name)
                    .or_default()
                    .push(packed(take.finish())),
            }
        }
    }

    /// The same as `clip` for a loop, which is too long to make at once. If it is not made yet, it
    /// is made next.
    pub fn loop_clip(&mut self, name: &'static str) -> Option<Arc<[i16]>> {
        if self.count(name) > 0 {
            return Some(self.clip(name));
        }
        self.waiting.sort_by_key(|&take| take == (name, 0));
        self.hurried = true;
        None
    }

    /// A take of `name`: not the one that was last given, if there is another. Each use asks for
    /// one more, so a sound that a level lacks holds only its first.
    pub fn clip(&mut self, name: &'static str) -> Arc<[i16]> {
        let (recipe, takes) = (Recipe::named(name), self.takes.entry(name).or_default());
        if takes.is_empty() {
            takes.push(packed(recipe.render(0)));
        } else if takes.len() > 1 {
            let other = self.dice.random_range(1..takes.len());
            takes.swap(0, other);
        }
        if takes.len() < recipe.takes {
            self.waiting.push((name, takes.len()));
        }
        takes[0].clone()
    }

    fn count(&self, name: &str) -> usize {
        self.takes.get(name).map_or(0, Vec::len)
    }

    /// Starts on the next take that is still missing.
    fn begin(&mut self) -> Option<Making> {
        loop {
            let (name, number) = self.waiting.pop()?;
            if self.count(name) <= number {
                return Some((name, number, Take::new(Recipe::named(name), number as u64)));
            }
        }
    }
}

/// Sixteen bits hold a clip in half of the memory.
fn packed(samples: Vec<f32>) -> Arc<[i16]> {
    samples.into_iter().map(to_16_bits).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_that_is_wanted_is_made_next_over_several_frames() {
        let (mut bank, mut frames) = (Bank::default(), 0);
        let clip = loop {
            match bank.loop_clip("water") {
                Some(clip) => break clip,
                None => bank.prepare(),
            }
            frames += 1;
        };
        assert!((2..30).contains(&frames), "{frames}");
        assert!(clip == packed(Recipe::named("water").render(0)));
    }

    #[test]
    fn further_takes_are_made_only_of_what_is_played_and_none_plays_twice_running() {
        let (mut bank, name) = (Bank::default(), "step grass");
        let mut last = bank.clip(name);
        for _ in 0..20 {
            (0..5).for_each(|_| bank.prepare());
            let next = bank.clip(name);
            assert!(next != last);
            last = next;
        }
        assert_eq!(bank.count(name), Recipe::named(name).takes);
        assert!(
            bank.takes
                .iter()
                .all(|(&other, takes)| other == name || takes.len() <= 1)
        );
    }
}
