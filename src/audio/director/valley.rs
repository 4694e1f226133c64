//! The valley's own sounds: its weather, and what lives there at each hour.

use glam::FloatExt;
use rand::RngExt;
use serde::Deserialize;

use super::{Now, Plan, Playback};
use crate::audio::units::{Dice, either_way, gain};
use crate::audio::{Book, Place, Recipe};

/// The seconds in which a lasting sound swells or dies away.
const SWELL: f32 = 2.5;
/// Any dread above this silences the shy.
const HUSH: f32 = 0.15;
/// The share of the rest that it leaves: even the wind drops.
const HUSHED: f32 = 0.45;
/// A loop's pan and pitch in each ear. At two speeds it is wide, and takes minutes to repeat.
const EARS: [(f32, f32); 2] = [(-0.85, 0.965), (0.85, 1.02)];

/// Something that is heard at certain hours.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habit {
    /// Its recipe. A loop sounds all round, and anything else from here and there.
    pub sound: String,
    /// When it starts and stops, each over about an hour. The same hour twice means always.
    hours: (f32, f32),
    /// How often it calls, unless it is a loop.
    #[serde(default)]
    a_minute: f32,
    /// Whether it falls silent when the Hollow is about.
    #[serde(default)]
    shy: bool,
    /// The dB by which it drops in a lull of the wind.
    #[serde(default)]
    lull: f32,
}

impl Habit {
    /// How much of it there is, 0 to 1.
    fn presence(&self, now: Now) -> f32 {
        let (from, to) = self.hours;
        let span = (to - from).rem_euclid(24.0);
        let since = (now.hour() - from + 0.5).rem_euclid(24.0);
        let awake = since.min(span + 1.0 - since).clamp(0.0, 1.0);
        let hushed = if self.shy { 0.0 } else { HUSHED };
        let bold = 1.0 - (1.0 - hushed) * (now.dread() / HUSH).min(1.0);
        if span == 0.0 { bold } else { awake * bold }
    }
}

/// How much there is of each of the book's habits.
#[derive(Default)]
pub struct Valley {
    levels: Vec<f32>,
    /// The seconds that the wind has blown.
    time: f64,
}

impl Valley {
    /// Adds to `plan` what lasts, with keys below 100, and what calls.
    pub fn advance(&mut self, now: Now, dice: &mut Dice, plan: &mut Plan) {
        let habits = &Book::embedded().habits;
        self.time += f64::from(now.seconds);
        // Gusts come from here and not from the clips, where the ear would soon learn them.
        let waves = [0.21, 0.47, 0.83].map(|rate: f64| (self.time * rate).sin() as f32);
        let still = 0.5 - waves.iter().sum::<f32>() / 6.0;
        self.levels.resize(habits.len(), 0.0);
        for (index, (habit, level)) in (0..).zip(habits.iter().zip(&mut self.levels)) {
            let recipe = Recipe::named(&habit.sound);
            *level = level.move_towards(habit.presence(now), now.seconds / SWELL);
            let mut place = recipe.at_the_ear();
            if recipe.looped && *level > 0.0 {
                place.gain = *level * gain(-habit.lull * still);
                for (key, (pan, pitch)) in (2 * index..).zip(EARS) {
                    let playback = Playback::new(&habit.sound, Place { pan, ..place }, pitch);
                    plan.loops.push((key, playback));
                }
            } else if now.happens(habit.a_minute * *level, dice) {
                let far = dice.random::<f32>();
                (place.gain, place.muffle) = (1.0 - 0.7 * far, 0.35 * far);
                place.pan = 0.8 * either_way(dice);
                let playback = Playback::new(&habit.sound, place, 1.0);
                plan.playbacks.push(playback.varied(now.clock, dice));
            }
        }
    }
}
