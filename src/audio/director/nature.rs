//! The valley's own sounds: what lives there at each hour, and the fires and water near by.

use glam::{FloatExt, Vec2, Vec3};
use rand::RngExt;
use serde::Deserialize;

use super::cues::Call;
use super::{Shot, Situation};
use crate::audio::units::{Dice, either_way, gain};
use crate::audio::{Book, Place, Playing};
use crate::sim::Fire;

/// The most flames that are heard at once.
const FLAMES: usize = 4;
/// The seconds in which a lasting sound swells or dies away.
const SWELL: f32 = 2.5;
/// Any dread above this silences the shy.
const HUSH: f32 = 0.15;

/// Something that is heard at certain hours.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nature {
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

impl Nature {
    /// How much of it there is, 0 to 1.
    fn presence(&self, hour: f32, dread: f32) -> f32 {
        let (from, to) = self.hours;
        let span = (to - from).rem_euclid(24.0);
        let since = (hour - from + 0.5).rem_euclid(24.0);
        let awake = since.min(span + 1.0 - since).clamp(0.0, 1.0);
        let bold = 1.0 - f32::from(self.shy) * (dread / HUSH).min(1.0);
        if span == 0.0 { bold } else { awake * bold }
    }
}

/// How loud each of the book's lasting sounds has become.
#[derive(Default)]
pub struct Chorus {
    levels: Vec<f32>,
    /// The seconds that the wind has blown.
    time: f64,
}

impl Chorus {
    /// Lets `seconds` pass at `hour`. Adds what lasts to `loops`, and what calls to `shots`.
    pub fn advance(
        &mut self,
        seconds: f32,
        (hour, dread): (f32, f32),
        dice: &mut Dice,
        (shots, loops): (&mut Vec<Shot>, &mut Vec<(u32, Shot)>),
    ) {
        let book = Book::embedded();
        self.time += f64::from(seconds);
        // Gusts come from here and not from the clips, where the ear would soon learn them.
        let waves = [0.21, 0.47, 0.83].map(|rate: f64| (self.time * rate).sin() as f32);
        let still = 0.5 - waves.iter().sum::<f32>() / 6.0;
        self.levels.resize(book.nature.len(), 0.0);
        for (index, (nature, level)) in book.nature.iter().zip(&mut self.levels).enumerate() {
            let (sound, recipe) = (&*nature.sound, &book.recipes[&nature.sound]);
            *level = level.move_towards(nature.presence(hour, dread), seconds / SWELL);
            let shot = |gain, pan, muffle, pitch| {
                let echo = recipe.echo;
                let playing = Playing::at(Place {
                    gain,
                    pan,
                    muffle,
                    echo,
                });
                Shot {
                    sound,
                    playing: Playing { pitch, ..playing },
                }
            };
            if recipe.looped && *level > 0.0 {
                // One clip in each ear, at different speeds, is wide and takes minutes to repeat.
                let (key, level) = (2 * index as u32, *level * gain(-nature.lull * still));
                loops.push((key, shot(level, -0.85, 0.0, 0.965)));
                loops.push((key + 1, shot(level, 0.85, 0.0, 1.02)));
            } else if dice.random::<f32>() < nature.a_minute * *level * seconds / 60.0 {
                let (far, pan) = (dice.random::<f32>(), 0.8 * either_way(dice));
                shots.push(shot(
                    1.0 - 0.7 * far,
                    pan,
                    0.35 * far,
                    super::varied(recipe, dice),
                ));
            }
        }
    }
}

/// The lasting sounds that have a place, each with a key that stays its own while it stays put.
pub fn sources(situation: &Situation) -> Vec<(u32, Call)> {
    let mut flames = situation.flames.clone();
    let distance = |at: Vec3| at.distance(situation.listener);
    flames.sort_by(|a, b| distance(a.0).total_cmp(&distance(b.0)));
    let mut torches = 0;
    let flames = flames.into_iter().take(FLAMES).map(|(at, fire)| {
        let tile = at.truncate().floor().dot(Vec2::new(1.0, 1024.0)) as u32;
        match fire {
            // A torch moves, so it is known by its rank instead.
            Fire::Torch => {
                torches += 1;
                (110 + torches, Call::at("torch", at))
            }
            Fire::Lamp => (1000 + tile, Call::at("wick", at)),
            Fire::Campfire => (1000 + tile, Call::at("fire", at)),
            Fire::Beacon => (
                1000 + tile,
                Call {
                    db: 9.0,
                    semitones: -4.0,
                    ..Call::at("fire", at)
                },
            ),
        }
    });
    let others = [
        situation.water.map(|at| (100, Call::at("water", at))),
        situation.hollow.map(|at| (101, Call::at("hollow", at))),
        situation.lantern_open.then(|| (102, Call::here("ember"))),
    ];
    flames.chain(others.into_iter().flatten()).collect()
}
