//! Random input on random levels: the game stays sound, and repeats exactly.
//!
//! `EMBERWATCH_SOAK_MINUTES=60` plays that much game time instead of a few minutes.

use emberwatch::content::{Difficulty, Land, Level, Thing, campaign};
use emberwatch::geometry::Rect;
use emberwatch::sim::{Gait, Game, Input, Mind, STEP};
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
            *['0', '2', '2', '3', '5', '~', ';'].choose(rng).unwrap(),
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
            1 => format!(r#"Guard(at: {at}, kind: "{kind}", dozes: true)"#),
            2 => format!(r#"Beast(at: {at}, kind: "bear")"#),
            3 => format!("Campfire(at: {at})"),
            4 => format!(r#"Prop(at: {at}, kind: "tent")"#),
            5 => format!(r#"Gate(at: {at}, key: "{kind}"), Gate(at: {other})"#),
            6 => format!(r#"Key(at: {at}, name: "{kind}"), Relic(at: {other}, text: "It")"#),
            7 => format!(r#"Lamp(at: {at}), Talk(at: {other}, lines: ["A", "B"])"#),
            8 => format!(r#"Beast(at: {at}, kind: "hollow", range: 7), Stones(at: (14, 7))"#),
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
        let aim = Vec2::new(rng.random_range(-9.0..99.0), rng.random_range(-9.0..99.0));
        inputs.push(Input {
            act: rng.random_bool(0.5),
            rest: rng.random_bool(0.2),
            throw: rng.random_bool(0.1),
            aim: *[None, Some(aim), Some(Vec2::NAN)].choose(rng).unwrap(),
            parry: rng.random_bool(0.15),
            shutter: rng.random_bool(0.1),
            ..input
        });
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

/// Everybody who can move, the player first.
fn everybody(game: &Game) -> Vec<Vec3> {
    let guards = game.guards().into_iter().map(|guard| guard.at);
    [game.focus(1.0)]
        .into_iter()
        .chain(guards)
        .chain(game.bears())
        .collect()
}

/// Plays a step, and checks that it leaves the world sound.
fn step_soundly(game: &mut Game, level: &Level, input: &Input) {
    let before = everybody(game);
    game.step(input);
    for guard in game.guards() {
        assert!(guard.heading.is_normalized() && (0.0..=1.0).contains(&guard.suspicion));
    }
    assert!((0.0..=1.0).contains(&game.exposure()) && (0.0..=1.0).contains(&game.danger().dread));
    for (from, to) in before.into_iter().zip(everybody(game)) {
        assert_stands_on(&level.land, to);
        let mut edges = game
            .terrain()
            .occluders()
            .touching(Rect::new(from.xy(), to.xy()));
        let through = edges.any(|edge| edge.bare && edge.blocks(from, to));
        assert!(
            !through,
            "through a gate from {from} to {to} in {}",
            level.name
        );
    }
    game.hollows()
        .into_iter()
        .for_each(|at| assert_stands_on(&level.land, at));
}

/// With the run over, every guard who still stands must get back to work, and if the level is one
/// whose ways are `sound`, to a point of his own round.
fn assert_nobody_is_stuck(mut game: Game, level: &Level, sound: bool) {
    let rounds = level.things.iter().filter_map(|thing| match thing {
        Thing::Guard { at, route, .. } => Some([&[*at], &route[..]].concat()),
        _ => None,
    });
    let mut away: Vec<_> = rounds.enumerate().collect();
    for _ in 0..(150.0 / STEP) as u32 {
        game.step(&Input::default());
        let guards = game.guards();
        away.retain(|(number, round)| {
            let guard = guards[*number];
            let home = !sound || round.iter().any(|at| at.distance(guard.at.xy()) < 1.5);
            let held_still = (guard.at - game.focus(1.0)).abs().max_element() > 60.0;
            let at_work = matches!(guard.mind, Mind::Patrolling | Mind::Dozing) && home;
            !(at_work || held_still || guard.mind == Mind::Down)
        });
        if away.is_empty() {
            return;
        }
    }
    let (number, round) = &away[0];
    panic!(
        "kept from {round:?} in {}: {:?}",
        level.name,
        game.guards()[*number]
    );
}

#[test]
fn random_input_leaves_nobody_in_a_wall_through_a_gate_or_stuck() {
    let minutes = std::env::var("EMBERWATCH_SOAK_MINUTES").map_or(5, |it| it.parse().unwrap());
    let (mut rng, campaign, mut ended) = (Rng::seed_from_u64(7), campaign(), 0);
    for bout in 0..minutes * 4 {
        let ours = bout % 2 == 0;
        let mut level = match ours {
            true => campaign[bout / 2 % campaign.len()].clone(),
            false => jumble(&mut rng),
        };
        // Random keys get nowhere, so each bout starts beside something that can be played with.
        let idle = |it: &&Thing| matches!(it, Thing::Tree { .. } | Thing::Prop { .. });
        let places: Vec<_> = level.things.iter().filter(|it| !idle(it)).collect();
        if ours {
            level.player = places.choose(&mut rng).unwrap().at();
        }
        let difficulty = *Difficulty::ALL.choose(&mut rng).unwrap();
        let mut game = Game::start(&level, rng.random(), difficulty);
        for input in mashing(&mut rng, 900) {
            step_soundly(&mut game, &level, &input);
            if game.outcome().is_some() {
                let resumed = game
                    .checkpoint()
                    .map(|it| Game::resume(&level, 0, difficulty, it));
                let next = resumed.map_or_else(|| Game::new(&level, rng.random()), Option::unwrap);
                assert_nobody_is_stuck(std::mem::replace(&mut game, next), &level, ours);
                ended += 1;
            }
        }
    }
    assert!(ended >= minutes, "only {ended} runs came to an end");
}

#[test]
fn the_same_seed_and_input_give_the_same_game_and_so_does_a_clone() {
    let mut rng = Rng::seed_from_u64(9);
    for _ in 0..4 {
        let level = jumble(&mut rng);
        let (mut game, mut twin) = (Game::new(&level, 3), Game::new(&level, 3));
        for (step, input) in mashing(&mut rng, 900).iter().enumerate() {
            if step % 100 == 50 {
                twin = twin.clone();
            }
            assert_eq!(game.step(input), twin.step(input));
            assert_eq!(game.guards(), twin.guards());
            assert_eq!(game.hollows(), twin.hollows());
            assert_eq!(game.bears(), twin.bears());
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
