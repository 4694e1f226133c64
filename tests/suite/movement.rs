//! How the player moves.

use emberwatch::content::Tuning;
use emberwatch::sim::Gait::{Run, Sneak, Walk};
use emberwatch::sim::{Event, Gait, Outcome, STEP, Sound};
use glam::Vec2;

use crate::scenario::{Scenario, assert_near};

const EAST: (f32, f32) = (1.0, 0.0);

#[test]
fn each_gait_is_faster_and_louder_than_the_last() {
    let [sneak, walk, run] = [Sneak, Walk, Run].map(|gait| {
        let mut run = Scenario::meadow().start();
        run.hold(gait, EAST, 2.0);
        let Some(Event::Noise(noise)) = run.events.first() else {
            panic!("no step was heard");
        };
        (run.place().x, noise.range)
    });
    assert!(sneak.0 < walk.0 && walk.0 < run.0);
    assert!(sneak.1 < walk.1 && walk.1 < run.1);
    assert_near(walk.0, 2.0 * Tuning::embedded().player.walk.speed, 0.1);
}

#[test]
fn the_player_answers_in_one_step_and_stops_within_a_tenth_of_a_second() {
    let mut run = Scenario::meadow().start();
    run.hold(Run, EAST, STEP);
    assert!(run.place().x > 0.0);
    run.hold(Run, EAST, 1.0);
    run.wait(0.1);
    let stopped = run.place();
    run.wait(1.0);
    assert_eq!(run.place(), stopped);
}

#[test]
fn a_diagonal_or_wild_direction_is_no_faster() {
    let covered = |direction| {
        let mut run = Scenario::meadow().start();
        run.hold(Walk, direction, 2.0);
        run.place().length()
    };
    assert_near(covered((1.0, 1.0)), covered(EAST), 1.0e-3);
    assert_near(covered((50.0, 0.0)), covered(EAST), 1.0e-3);
    assert_eq!(covered((f32::NAN, 1.0)), 0.0);
}

#[test]
fn the_player_slides_along_a_wall_without_catching_on_its_seams() {
    let walled = Scenario::meadow().block(0..=29, 0..=0, '4');
    let mut run = walled.player(0.0, 1.0).start();
    run.hold(Walk, (1.0, -1.0), 5.0);
    assert_near(run.place().y, 0.75, 1.0e-3);
    let along = Tuning::embedded().player.walk.speed / 2.0_f32.sqrt();
    assert_near(run.place().x, 5.0 * along, 0.1);
}

#[test]
fn the_player_slips_round_a_corner_but_not_along_a_wall_met_square() {
    let after_walking_east_from = |row| {
        let block = Scenario::meadow().block(4..=5, 4..=8, '4');
        let mut run = block.player(1.0, row).start();
        run.hold(Walk, EAST, 3.0);
        run.place()
    };
    for row in [3.3, 3.5, 3.8, 8.2, 8.6] {
        assert!(after_walking_east_from(row).x > 7.0, "snagged in row {row}");
    }
    assert_eq!(after_walking_east_from(6.0), (3.25, 6.0).into());
}

#[test]
fn trunks_fires_and_solid_props_are_walked_round_and_bushes_through() {
    let nearest_to = |thing| {
        let mut run = Scenario::meadow().player(1.0, 5.0).with(thing).start();
        let mut nearest = f32::MAX;
        for _ in 0..180 {
            run.hold(Walk, EAST, STEP);
            nearest = nearest.min(run.place().distance((4.0, 5.0).into()));
        }
        assert!(run.place().x > 7.0, "snagged on {thing}");
        nearest
    };
    assert!(nearest_to("Tree(at: (4, 5))") > 0.4);
    assert!(nearest_to("Campfire(at: (4, 5))") > 0.6);
    assert!(nearest_to(r#"Prop(at: (4, 5), kind: "boulder")"#) > 0.6);
    assert!(nearest_to(r#"Prop(at: (4, 5), kind: "bush")"#) < 0.05);
}

#[test]
fn one_layer_takes_a_moment_to_climb_and_two_cannot_be_climbed() {
    let after_running_at = |row| {
        let mut run = Scenario::new(&[row, "999999999999"]).start();
        run.hold(Run, EAST, 2.0);
        run.game.focus(1.0)
    };
    let (flat, ledge) = (
        after_running_at("111111111111"),
        after_running_at("111222222222"),
    );
    assert_eq!(ledge.z, 2.0);
    assert_near(flat.x - ledge.x, 1.7, 0.5);
    assert_eq!(after_running_at("111333333333"), (2.75, 0.5, 1.0).into());
}

#[test]
fn any_drop_can_be_taken_and_a_long_one_is_heard() {
    let mut run = Scenario::new(&["881111111", "999999999"]).start();
    run.hold(Sneak, EAST, 3.0);
    assert_eq!(run.game.focus(1.0).z, 1.0);
    let landing = |event: &&Event| matches!(event, Event::Noise(n) if n.sound == Sound::Landing);
    assert_eq!(run.events.iter().filter(landing).count(), 1);
}

#[test]
fn nobody_slips_between_two_blocks_that_touch_at_a_corner() {
    let mut run = Scenario::new(&["1411", "4111", "1111"]).start();
    run.hold(Run, (1.0, 1.0), 2.0);
    assert!(run.place().max_element() < 0.5);
}

#[test]
fn wading_is_slow_and_leaves_rings() {
    let mut run = Scenario::new(&["~~~~~~~~~~", "1111111111"]).start();
    run.hold(Walk, EAST, 2.0);
    let tuning = Tuning::embedded();
    let speed = tuning.player.walk.speed * tuning.movement.wading;
    assert_near(run.place().x, 2.0 * speed, 0.1);
    assert_eq!(run.game.focus(1.0).z, 0.5);
    let rings = run.scene().rings;
    assert!(!rings.is_empty() && rings.iter().all(|ring| ring.at.z == 0.75));
    run.wait(2.0);
    assert!(run.scene().rings.is_empty());
}

#[test]
fn reaching_the_exit_ends_the_run_and_stops_its_clock() {
    let mut run = Scenario::new(&["111111"]).start();
    run.hold(Walk, EAST, 5.0);
    assert_eq!(run.game.outcome(), Some(Outcome::Escaped));
    assert_near(run.game.seconds(), 1.6, 0.1);
    assert_eq!(run.events.last(), Some(&Event::Ended(Outcome::Escaped)));
}

#[test]
fn the_pilot_finds_its_way_up_steps_round_trees_and_off_a_cliff() {
    let hill = Scenario::new(&[
        "1111114111",
        "1111114111",
        "1123333111",
        "1111114111",
        "1111114111",
    ]);
    let mut run = hill.with("Tree(at: (1, 1))").start();
    run.go(Walk, 9.0, 0.0);
    assert!(run.place().distance((9.0, 0.0).into()) < 0.25);
}

/// The eight directions of a keyboard.
fn compass() -> impl Iterator<Item = Vec2> {
    let ways = (0..9).map(|it| Vec2::new((it % 3) as f32, (it / 3) as f32) - 1.0);
    ways.filter_map(Vec2::try_normalize)
}

/// How far past the tile (14, 7) a player gets who holds `way` from five tiles before it and
/// `aside` of it, how far it still moves in the last half second, and where it ends.
fn pressing(scenario: Scenario, way: Vec2, aside: f32, gait: Gait) -> (f32, f32, Vec2) {
    let middle = Vec2::new(14.0, 7.0);
    let start = middle - way * 5.0 + way.perp() * aside;
    let mut run = scenario.player(start.x, start.y).start();
    let (mut steps, mut moved) = (0..480, 0.0);
    while let Some(step) = steps
        .next()
        .filter(|_| (run.place() - middle).dot(way) < 1.0)
    {
        let before = run.place();
        run.hold(gait, way.into(), STEP);
        moved += f32::from(step >= 450) * run.place().distance(before);
    }
    ((run.place() - middle).dot(way), moved, run.place())
}

#[test]
fn no_lone_obstacle_holds_a_player_who_walks_straight_at_it() {
    let boulder = |scale| format!(r#"Prop(at: (14, 7), kind: "boulder", scale: {scale})"#);
    for way in compass() {
        for (aside, gait) in [(0.0, Sneak), (0.0, Run), (0.05, Walk), (-0.3, Walk)] {
            let boulders =
                [0.3, 1.0, 1.6, 2.5, 4.0].map(|it| Scenario::meadow().with(&boulder(it)));
            let pillar = Scenario::meadow().block(14..=14, 7..=7, '4');
            let gate = Scenario::meadow().with("Gate(at: (14, 7))");
            for (number, obstacle) in boulders.into_iter().chain([pillar, gate]).enumerate() {
                let (past, ..) = pressing(obstacle, way, aside, gait);
                assert!(past >= 1.0, "{number}: {way} {aside} {gait:?}");
            }
        }
    }
}

#[test]
fn a_gap_of_one_tile_is_found_from_well_to_the_side_and_on_a_slant() {
    let wall = |gate| {
        let wall = Scenario::meadow().block(14..=14, 0..=14, '4');
        wall.block(14..=14, 7..=7, '1').with(gate)
    };
    for way in compass().filter(|way| way.x != 0.0) {
        // On a slant, only a player who meets the wall before the gap slides to it.
        let early = -(way.x * way.y).signum();
        for aside in [0.0, 0.3, 0.6, 0.9] {
            for gait in [Sneak, Run] {
                let open = wall("Gate(at: (14, 7), open: true)");
                let (past, ..) = pressing(open, way, aside * early, gait);
                assert!(past >= 1.0, "{way} {aside} {gait:?}");
                let (past, moved, end) =
                    pressing(wall("Gate(at: (14, 7))"), way, aside * early, gait);
                assert!((end.x - 14.0) * way.x < 0.0, "{way} {aside} {end}");
                assert!(way.y != 0.0 || past < 0.0 && moved < 0.01, "{way} {aside}");
            }
        }
    }
}

#[test]
fn a_player_wedged_among_obstacles_gets_past_or_comes_to_rest() {
    let mut bad = vec![];
    for way in compass() {
        for tenths in [3, 5, 7, 9, 11, 13, 15] {
            for (aside, count) in [(0.0, 2), (0.3, 2), (0.0, 7), (0.45, 7), (0.2, 3)] {
                let row = (0..count).fold(Scenario::meadow(), |row, number| {
                    let along = (number as f32 - (count - 1) as f32 / 2.0) * tenths as f32 / 10.0;
                    let at = Vec2::new(14.0, 7.0) + way.perp() * along;
                    row.with(&format!(r#"Prop(at: {at}, kind: "boulder")"#))
                });
                let (past, moved, _) = pressing(row, way, aside, Walk);
                if past < 1.0 && moved > 0.05 {
                    bad.push(format!("{way} {tenths} {aside} {count} {moved}"));
                }
            }
        }
    }
    assert!(bad.is_empty(), "{bad:#?}");
}
