//! Seeded damage to a sound level: `check` never panics, and whatever it passes can be played.

use std::collections::HashSet;

use emberwatch::content::{Level, SourceFile};
use emberwatch::render::Studio;
use emberwatch::scene::Camera;
use emberwatch::sim::{self, Game, Pilot};
use glam::UVec2;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::level_files::YARD;

const SCRAPS: &str = "( ) [ ] { } , : \" ' \\ // /* */ \n r#\" #![ .. - . e _ None Some( NaN inf \
                      1e39 99999999999999999999999 é 中 \u{1b} \u{feff} \0 Tree things at";
/// The ends of every range, and their neighbours.
const NUMBERS: &str =
    "0 -0 1e-40 0.1 -0.5 0.4999999 1 2 3 4 4.4999 7.4999 8 20 24 128 -360 3600 1e6";

/// Cuts, repeats, overwrites or inserts a few bytes.
pub fn mangled(text: &str, rng: &mut Dice) -> Vec<u8> {
    let scraps: Vec<_> = SCRAPS.split(' ').collect();
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + rng.random_range(0..12));
        let scrap = scraps.choose(rng).unwrap().bytes().collect();
        let (span, with): (_, Vec<u8>) = match rng.random_range(0..12) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..end, vec![rng.random()]),
            2..4 => (start..end, Vec::new()),
            4..6 => (start..start, bytes[start..end].to_vec()),
            6..8 => (start..end, scrap),
            _ => (start..start, scrap),
        };
        bytes.splice(span, with);
    }
    bytes
}

/// Keeps the syntax, but pushes numbers to their extremes and throws up cliffs.
fn strained(rng: &mut Dice) -> String {
    let numbers: Vec<_> = NUMBERS.split(' ').collect();
    let pieces = YARD
        .split_inclusive(['(', ')', ',', ' ', '"'])
        .map(|piece| {
            let (word, end) = piece.split_at(piece.len() - 1);
            match (word.parse::<f32>(), end) {
                (Ok(_), "\"") => {
                    let cliffs = word.chars().map(|digit| match rng.random_bool(0.1) {
                        true => rng.random_range('0'..='9'),
                        false => digit,
                    });
                    cliffs.collect::<String>() + end
                }
                (Ok(_), _) if rng.random_bool(0.12) => {
                    numbers.choose(rng).unwrap().to_string() + end
                }
                _ => piece.to_owned(),
            }
        });
    pieces.collect()
}

/// The level in `bytes` if `check` passes it. Either way, what `check` says must be sound.
fn checked(bytes: &[u8]) -> Option<Level> {
    let source = SourceFile::decode("damaged.ron", bytes).ok()?;
    let (faults, text) = (Level::check(&source, sim::review), source.text());
    for fault in &faults.0 {
        let line = text.split('\n').nth(fault.line - 1).unwrap();
        assert!(fault.column <= line.chars().count() + 1, "{fault}\n{text}");
        assert!(
            !fault
                .to_string()
                .contains(|c: char| c.is_control() && c != '\n')
        );
    }
    let level = Level::from_source(&source);
    assert!(level.is_ok() || faults.has_errors(), "{text}");
    level.ok().filter(|_| !faults.has_errors())
}

#[test]
fn mangled_text_is_read_or_refused_at_a_real_place() {
    let mut rng = Dice::seed_from_u64(1);
    let passed = (0..4000).filter_map(|_| checked(&mangled(YARD, &mut rng)));
    assert!((100..2000).contains(&passed.count()));
}

#[test]
fn whatever_passes_check_runs_ten_seconds_and_draws() {
    let mut rng = Dice::seed_from_u64(2);
    let texts = std::iter::repeat_with(|| strained(&mut rng)).take(5000);
    let passed = texts.filter_map(|text| Some((checked(text.as_bytes())?, text)));
    let levels: Vec<_> = passed.take(60).collect();
    assert_eq!(levels.len(), 60);
    let mut studio = Studio::new().unwrap();
    for (level, text) in levels {
        assert_plays(&level, Some(&mut studio), &text);
    }
}

/// Asserts that `level`, made from `text`, runs 600 steps, and draws if there is a `studio`.
pub fn assert_plays(level: &Level, studio: Option<&mut Studio>, text: &str) {
    let (mut game, mut pilot) = (Game::new(level, 0), Pilot::straight(level));
    for _ in 0..600 {
        game.step(&pilot.input(&game));
    }
    let camera = Camera::following(game.focus(1.0), UVec2::new(160, 90), &level.land);
    let scene = game.scene(camera, 1.0);
    if let Some(studio) = studio {
        let picture = studio.picture(&scene);
        let shades: HashSet<_> = picture.pixels().collect();
        assert!(shades.len() > 100, "a blank picture of {text}");
    }
    let numbers = format!("{:?}", (camera, game.guards(), game.bears(), &scene.hud));
    assert!(
        !numbers.contains("NaN") && !numbers.contains("inf"),
        "{numbers}\n{text}"
    );
}
