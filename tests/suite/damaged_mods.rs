//! Seeded damage to the example mod: `check` never panics, and whatever it passes can be played.

use emberwatch::content::{Faults, Folder, Level, Mod, Rigs, check_mod};
use emberwatch::render::Studio;
use emberwatch::sim;
use rand::rngs::Xoshiro256PlusPlus as Dice;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::damaged_levels::{assert_plays, mangled};

const RIG: &str = include_str!("../../mods/heronry/rigs/heron.ron");
const ART: &str = include_str!("../../mods/heronry/rigs/heron.svg");
const TUNING: &str = include_str!("../../mods/heronry/tuning.ron");
const MANIFEST: &str = include_str!("../../mods/heronry/mod.ron");
/// The way to the exit leads past every kind of creature and of light, at dusk.
const GAUNTLET: &str = r#"(version: 1, name: "Gauntlet", hour: 20.5, player: (0, 1), exit: (19, 1),
    heights: ["11111111111111111111", "11122111111111111111", "11122111111111111111"],
    ground: [".~......;;;.........", ".~......;;;.........", ".~......;;;........."],
    things: [
        Beast(at: (6, 0), kind: "heron"), Beast(at: (12, 2), kind: "bear"), Beast(at: (9, 0), kind: "hollow"),
        Guard(at: (8, 2), kind: "axe", facing: 270, torch: true), Guard(at: (14, 0), kind: "archer", facing: 270),
        Guard(at: (11, 1), kind: "swordsman", route: [(5, 1), (11, 1)]),
        Campfire(at: (2, 0)), Lamp(at: (16, 0)), Tree(at: (17, 2)), Stones(at: (2, 1)), Gate(at: (18, 0), to: (18, 2)),
    ])"#;

/// The example mod's creature in [`GAUNTLET`], with one file replaced.
pub fn gauntlet(path: &str, contents: impl Into<Vec<u8>>) -> Folder {
    let sound = [
        ("mod.ron", MANIFEST),
        ("tuning.ron", TUNING),
        ("rigs/heron.ron", RIG),
        ("rigs/heron.svg", ART),
        ("levels/gauntlet.ron", GAUNTLET),
    ];
    let sound = sound.map(|(path, text)| (path, Vec::from(text)));
    Folder::holding(sound.into_iter().chain([(path, contents.into())]))
}

/// The level of `folder`.
pub fn level(folder: Folder) -> Result<Level, Faults> {
    Mod::new("test".into(), folder)?.level("gauntlet")
}

/// Keeps the syntax, but swaps about `count` numbers for some of `extremes`.
fn strained(text: &str, extremes: &[&str], count: f64, rng: &mut Dice) -> String {
    let pieces: Vec<_> = text
        .split_inclusive(['(', ')', '[', ']', ',', ' ', '"'])
        .collect();
    let is_number = |piece: &str| piece[..piece.len() - 1].parse::<f32>().is_ok();
    let share = count / pieces.iter().filter(|piece| is_number(piece)).count() as f64;
    let swap = |piece: &&str| match is_number(piece) && rng.random_bool(share) {
        true => extremes.choose(rng).unwrap().to_string() + &piece[piece.len() - 1..],
        false => piece.to_string(),
    };
    pieces.iter().map(swap).collect()
}

#[test]
fn a_mangled_rig_or_picture_is_read_or_refused_at_a_real_place() {
    let mut rng = Dice::seed_from_u64(3);
    let mut passed = 0;
    for round in 0..240 {
        let mut files = [("heron.ron", Vec::from(RIG)), ("heron.svg", ART.into())];
        files[round % 2].1 = mangled([RIG, ART][round % 2], &mut rng);
        let Err(faults) = Rigs::from_files(files.iter().map(|(name, bytes)| (*name, &bytes[..])))
        else {
            passed += 1;
            continue;
        };
        assert!(faults.has_errors());
        for fault in &faults.0 {
            let (_, bytes) = &files[usize::from(fault.file.ends_with("svg"))];
            assert!(
                fault.line <= bytes.split(|b| b"\r\n".contains(b)).count(),
                "{fault}"
            );
        }
    }
    assert!((10..200).contains(&passed), "{passed}");
}

#[test]
fn a_mangled_manifest_is_read_or_refused_with_a_cause() {
    let mut rng = Dice::seed_from_u64(4);
    for _ in 0..500 {
        if let Err(faults) = Mod::new(
            "test".into(),
            gauntlet("mod.ron", mangled(MANIFEST, &mut rng)),
        ) {
            assert!(faults.has_errors());
        }
    }
}

#[test]
fn whatever_mod_passes_check_runs_ten_seconds_and_draws() {
    let mut rng = Dice::seed_from_u64(5);
    let mut studio = Studio::new().unwrap();
    let extremes = [
        "0", "-0", "1e-40", "0.01", "1", "-1", "10", "100", "2000", "-2000",
    ];
    let mut passed = 0;
    for round in 0..36 {
        let (path, bytes) = match round % 3 {
            0 => (
                "rigs/heron.ron",
                strained(RIG, &extremes, 10.0, &mut rng).into_bytes(),
            ),
            1 => (
                "rigs/heron.svg",
                strained(ART, &extremes, 3.0, &mut rng).into_bytes(),
            ),
            _ => ("tuning.ron", mangled(TUNING, &mut rng)),
        };
        let folder = gauntlet(path, bytes.clone());
        if !check_mod(&folder, sim::review).has_errors() {
            assert_plays(
                &level(folder).unwrap(),
                Some(&mut studio),
                &String::from_utf8_lossy(&bytes),
            );
            passed += 1;
        }
    }
    assert!((8..36).contains(&passed), "{passed}");
}
