//! Random input on random levels: the game stays sound, and repeats exactly.

use emberwatch::content::{Land, Level, campaign};
use emberwatch::sim::{Gait, Game, Input, Mind};
use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::scenario::Scenario;

/// A small level of ledges, pits and pools, with things anywhere, even on top of each other.
fn jumble(rng: &mut Rng) -> Level {
    let mut level = Scenario::meadow().hour(rng.random_range(0.0..24.0));
    for _ in 0..45 {
        let (x, y) = (rng.random_range(0..28), rng.random_range(0..13));
        let (columns, rows) = (
            x..=x + rng.random_range(0..3),
            y..=y + rng.random_range(0..3),
        );
        level = level.block(
            columns,
            rows,
            *['0', '2', '2', '3', '5', '~'].choose(rng).unwrap(),
        );
    }
    for number in 0..36 {
        let mut place = || {
            let halves = (rng.random_range(0..58), rng.random_range(0..28));
            format!("({}, {})", halves.0 as f32 / 2.0, halves.1 as f32 / 2.0)
        };
        let (at, other) = (place(), place());
        let kind = ["axe", "archer", "swordsman"][number / 12];
        level = level.with(&match number % 12 {
            0 => format!(r#"Guard(at: {at}, kind: "{kind}", route: [{at}, {other}])"#),
            1 => format!(r#"Guard(at: {at}, kind: "{kind}")"#),
            2 => format!(r#"Beast(at: {at}, kind: "bear")"#),
            3 => format!("Campfire(at: {at})"),
            4 => format!(r#"Prop(at: {at}, kind: "tent")"#),
            _ => format!("Tree(at: {at})"),
        });
    }
    level.day_seconds(60.0).player(14.0, 7.0).level()
}

/// Keys held for a moment each, for `steps` in all.
fn mashing(rng: &mut Rng, steps: usize) -> Vec<Input> {
    let mut inputs = Vec::new();
    while inputs.len() < steps {
        let mut axis = || rng.random_range(-1..=1) as f32;
        let input = Input {
            direction: Vec2::new(axis(), axis()),
            gait: *[Gait::Sneak, Gait::Walk, Gait::Run].choose(rng).unwrap(),
            ..Input::default()
        };
        inputs.extend(vec![input; rng.random_range(1..70)]);
    }
    inputs
}

#[track_caller]
fn assert_stands_on(land: &Land, at: Vec3) {
    assert!(
        at.is_finite() && land.heights().bounds().contains(at.xy()),
        "{at}"
    );
    // A wader is a little under the surface, and so is one who has just stepped ashore.
    let depth = land.heights().under(at.xy()) - at.z;
    assert!(depth <= 0.51, "{at} is {depth} inside the ground");
}

#[test]
fn random_input_leaves_nobody_in_a_wall_or_off_the_level() {
    let mut rng = Rng::seed_from_u64(7);
    let mut levels = campaign();
    levels.extend((0..24).map(|_| jumble(&mut rng)));
    let mut chases = 0;
    for level in levels {
        let start = Game::new(&level, rng.random());
        let mut game = start.clone();
        for input in mashing(&mut rng, 3000) {
            game.step(&input);
            let guards = game.guards();
            assert!(guards.iter().all(|guard| guard.heading.is_normalized()));
            assert!(guards.iter().all(|it| (0.0..=1.0).contains(&it.suspicion)));
            assert!((0.0..=1.0).contains(&game.exposure()));
            let others = guards.iter().map(|guard| guard.at).chain(game.beasts());
            for at in others.chain([game.focus(1.0)]) {
                assert_stands_on(&level.land, at);
            }
            if game.outcome().is_some() {
                chases += game.times_seen();
                game = start.clone();
            }
        }
    }
    assert!(chases > 20, "only {chases} chases were played");
}

#[test]
fn every_guard_is_back_at_work_a_minute_after_the_run_ends() {
    let mut rng = Rng::seed_from_u64(8);
    let mut ended = 0;
    for _ in 0..16 {
        let mut game = Game::new(&jumble(&mut rng), 0);
        for input in mashing(&mut rng, 1500) {
            game.step(&input);
        }
        if game.outcome().is_some() {
            (0..3600).for_each(|_| drop(game.step(&Input::default())));
            let guards = game.guards();
            assert!(
                guards.iter().all(|it| it.mind == Mind::Patrolling),
                "{guards:#?}"
            );
            ended += 1;
        }
    }
    assert!(ended > 5);
}

#[test]
fn the_same_seed_and_input_give_the_same_game_and_so_does_a_clone() {
    let mut rng = Rng::seed_from_u64(9);
    for _ in 0..6 {
        let level = jumble(&mut rng);
        let (mut game, mut twin) = (Game::new(&level, 3), Game::new(&level, 3));
        for (step, input) in mashing(&mut rng, 1500).iter().enumerate() {
            if step % 100 == 50 {
                twin = twin.clone();
            }
            assert_eq!(game.step(input), twin.step(input));
            assert_eq!(game.guards(), twin.guards());
            assert_eq!(game.beasts(), twin.beasts());
            assert_eq!(game.focus(1.0), twin.focus(1.0));
        }
    }
}

#[test]
fn a_guard_far_from_the_player_holds_still_until_the_player_comes_near() {
    let patrol = r#"Guard(at: (150, 0), kind: "axe", route: [(190, 0), (150, 0)])"#;
    let mut run = Scenario::new(&[&*"1".repeat(200)]).with(patrol).start();
    run.hold(Gait::Run, (1.0, 0.0), 10.0);
    assert_eq!(run.guard().at.x, 150.5);
    run.hold(Gait::Run, (1.0, 0.0), 15.0);
    assert!(run.guard().at.x > 153.0);
}
