//! Hints and news: the words that are for the player alone.

use glam::Vec2;
use hecs::World;

use super::STEP;
use super::clock::during;
use super::speech::reading_seconds;
use super::stage::Stage;
use crate::content::Thing;

/// How long a hint stays once the player has left its place.
const HINT_SECONDS: f32 = 2.5;
/// How long words take to fade.
const FADE_SECONDS: f32 = 0.5;

/// The words that are up.
#[derive(Clone, Debug, Default)]
pub struct Tidings {
    /// The hint that the player last walked into, and the seconds since leaving its place.
    hint: Option<(String, f32)>,
    /// The latest news, and the seconds since it came.
    news: Option<(String, f32)>,
}

impl Tidings {
    /// The hint that is up, and its opacity.
    pub fn hint(&self) -> Option<(String, f32)> {
        let (words, age) = self.hint.clone()?;
        Some((words, opacity(HINT_SECONDS - age)))
    }

    /// The news that is up, and its opacity.
    pub fn news(&self, stage: &Stage) -> Option<(String, f32)> {
        let (words, age) = self.news.clone()?;
        let left = news_seconds(&words, stage) - age;
        Some((words, opacity(left)))
    }

    /// Puts up `news`.
    pub fn tell(&mut self, news: &str) {
        self.news = Some((news.to_owned(), 0.0));
    }

    /// Puts up `news`, unless other news is still being read.
    pub fn mention(&mut self, news: &str) {
        self.news.get_or_insert_with(|| (news.to_owned(), 0.0));
    }
}

/// Takes down words that have been read, and puts up the hint whose place `at` is deepest in.
pub fn prompt(world: &mut World, stage: &Stage, at: Vec2) {
    let depths = stage.triggers(at).filter_map(|(_, thing)| match thing {
        Thing::Hint {
            radius,
            hours,
            text,
            ..
        } if during(*hours, stage.clock.hour(1.0)) => {
            Some((radius - thing.at().distance(at), text))
        }
        _ => None,
    });
    let deepest = depths.max_by(|a, b| a.0.total_cmp(&b.0));
    for Tidings { hint, news } in world.query_mut::<&mut Tidings>() {
        [&mut *hint, &mut *news]
            .into_iter()
            .flatten()
            .for_each(|(_, age)| *age += STEP);
        hint.take_if(|(_, age)| *age > HINT_SECONDS);
        news.take_if(|(words, age)| *age > news_seconds(words, stage));
        if let Some((0.0.., text)) = deepest {
            *hint = Some((text.clone(), 0.0));
        }
    }
}

fn news_seconds(words: &str, stage: &Stage) -> f32 {
    reading_seconds(words, &stage.tuning) + 2.0 * FADE_SECONDS
}

/// That of words which have so many seconds `left`.
fn opacity(left: f32) -> f32 {
    (left / FADE_SECONDS).min(1.0)
}
