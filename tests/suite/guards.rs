//! What guards see, hear and do.

use emberwatch::content::Tuning;
use emberwatch::sim::Gait::{Run, Sneak, Walk};
use emberwatch::sim::Mind::{Answering, Chasing, Investigating, Noticing, Patrolling, Searching};
use emberwatch::sim::{Event, Outcome, STEP};
use glam::{Vec2, Vec3Swizzles};

use crate::scenario::{EAST, EVENING, NIGHT, Scenario, WEST, assert_near};

/// Whether a guard at (20, 7) who faces west sees, at once, a player who stands at `column`.
fn seen(scenario: Scenario, column: f32) -> bool {
    let scenario = scenario.guard("axe", (20, 7), WEST);
    let mut run = scenario.player(column, 7.0).start();
    run.wait(STEP);
    run.guard().sees
}

#[test]
fn guards_see_three_and_a_half_times_as_far_in_light_as_in_the_dark() {
    let furthest = |hour| {
        let distances = (10..110).map(|tenths| tenths as f32 / 10.0);
        let seen = |distance: &f32| seen(Scenario::meadow().hour(hour), 20.0 - distance);
        distances.take_while(seen).last().unwrap()
    };
    assert_near(furthest(EVENING) / furthest(NIGHT), 3.5, 0.15);
}

#[test]
fn nobody_is_seen_behind_a_guard_or_a_wall() {
    assert!(seen(Scenario::meadow(), 16.0));
    assert!(!seen(Scenario::meadow(), 23.0));
    assert!(!seen(Scenario::meadow().block(18..=18, 6..=8, '3'), 16.0));
}

#[test]
fn the_shade_of_a_cliff_or_of_a_tree_hides_the_player() {
    let evening = || Scenario::meadow().hour(EVENING);
    assert!(seen(evening(), 14.0));
    assert!(!seen(evening().block(11..=12, 5..=10, '5'), 14.0));
    let toward_sun = emberwatch::light::Sky::at(EVENING).sun.toward;
    let tree = Vec2::new(14.0, 7.0) + toward_sun * 2.5;
    let tree = format!(
        r#"Tree(at: {:?}, kind: "pine", scale: 1.3)"#,
        (tree.x, tree.y)
    );
    assert!(!seen(evening().with(&tree), 14.0));
}

#[test]
fn a_fire_or_a_lamp_shows_the_player_at_night_and_the_ember_does_not() {
    let night = || Scenario::meadow().hour(NIGHT);
    assert!(!seen(night(), 16.0));
    assert!(seen(night().with("Campfire(at: (14, 9))"), 14.0));
    let lamp = "Lamp(at: (14, 8), height: 2, radius: 6, size: 0.1)";
    assert!(seen(night().with(lamp), 14.0));
}

#[test]
fn crouching_hides_the_player_behind_a_low_wall() {
    let wall = Scenario::meadow().block(15..=15, 5..=9, '2');
    let mut run = wall.guard("axe", (20, 7), WEST).player(14.0, 7.0).start();
    run.hold(Sneak, (0.0, 0.0), STEP);
    assert!(!run.guard().sees);
    run.wait(STEP);
    assert!(run.guard().sees);
}

#[test]
fn the_cone_that_is_drawn_is_the_cone_that_counts() {
    let yard = Scenario::meadow().hour(EVENING).block(12..=13, 8..=9, '4');
    let mut sightings = 0;
    for tile in 0..17 * 13 {
        let (column, row) = ((tile % 17) as f32 + 8.2, (tile / 17) as f32 + 0.7);
        let mut level = yard.level();
        level.things = Scenario::meadow().guard("axe", (20, 7), 250).level().things;
        level.player = Vec2::new(column, row);
        let mut run = yard.start();
        run.game = emberwatch::sim::Game::new(&level, 1);
        run.wait(STEP);
        let (scene, at) = (run.scene(), run.game.focus(1.0));
        let cone = scene.cones[0];
        let way = (at - cone.eye).xy();
        let inside = way.angle_to(cone.facing).abs() <= cone.half_angle
            && way.length() <= cone.sight.reach(run.game.exposure())
            && level
                .land
                .terrain()
                .sees(cone.eye, at.with_z(at.z + cone.chest));
        assert_eq!(run.guard().sees, inside, "at {at}");
        sightings += u32::from(inside);
    }
    assert!((30..100).contains(&sightings), "{sightings}");
}

#[test]
fn suspicion_takes_about_a_second_when_lit_and_close_and_longer_far_off() {
    let seconds_to_chase = |column| {
        let watched = Scenario::meadow().guard("axe", (20, 7), WEST);
        let mut run = watched.player(column, 7.0).start();
        run.until(9.0, |run| run.guard().mind == Chasing)
    };
    assert_near(seconds_to_chase(18.0), 1.1, 0.35);
    assert!(seconds_to_chase(11.5) > 2.0);
}

#[test]
fn a_glimpse_is_shrugged_off() {
    let screen = Scenario::meadow().block(13..=13, 0..=6, '4');
    let mut run = screen.guard("axe", (20, 7), WEST).player(12.0, 7.0).start();
    run.until(2.0, |run| run.guard().mind == Noticing);
    run.go(Walk, 12.0, 5.0);
    run.wait(8.0);
    assert_eq!(run.minds(), [Noticing, Patrolling]);
    assert_eq!(run.game.times_seen(), 0);
    assert!(run.scene().marks.is_empty());
}

#[test]
fn a_player_who_stands_in_the_open_is_caught_at_the_third_hit() {
    for kind in ["axe", "swordsman", "archer"] {
        let watched = Scenario::meadow().guard(kind, (20, 7), WEST);
        let mut run = watched.player(14.0, 7.0).start();
        run.until(15.0, |run| run.game.outcome() == Some(Outcome::Caught));
        let count = |wanted: fn(&&Event) -> bool| run.events.iter().filter(wanted).count();
        assert_eq!(count(|event| matches!(event, Event::Hurt(_))), 3);
        assert_eq!(count(|event| matches!(event, Event::WoundUp(..))), 3);
        assert_eq!(run.game.times_seen(), 1);
        assert_eq!(run.guard().at.x == 20.5, kind == "archer", "{kind}");
    }
}

#[test]
fn an_arrow_is_escaped_by_breaking_sight_during_the_wind_up() {
    let screen = Scenario::meadow().block(15..=15, 0..=6, '4');
    let mut run = screen
        .guard("archer", (20, 7), WEST)
        .player(14.0, 7.0)
        .start();
    run.until(5.0, |run| {
        matches!(run.events.last(), Some(Event::WoundUp(..)))
    });
    run.go(Run, 14.0, 4.0);
    run.wait(0.5);
    assert_eq!(run.game.health(), 3);
}

#[test]
fn a_guard_who_loses_the_player_searches_and_goes_back_to_work() {
    // The player drops off a cliff that the guard could not climb back up.
    let cliff = Scenario::meadow().block(11..=29, 0..=14, '5');
    let mut run = cliff.guard("axe", (19, 7), WEST).player(11.0, 7.0).start();
    run.until(5.0, |run| run.guard().mind == Chasing);
    assert!(run.scene().marks[0].alarmed);
    run.go(Run, 0.0, 0.0);
    run.until(5.0, |run| run.guard().mind == Searching);
    run.until(26.0, |run| run.guard().mind == Patrolling);
    run.until(20.0, |run| {
        run.guard().at.distance((19.5, 7.5, 5.0).into()) < 0.3
    });
    assert_eq!(run.minds(), [Noticing, Chasing, Searching, Patrolling]);
}

#[test]
fn a_chase_is_survived_by_running_for_the_shade_and_slipping_away_in_it() {
    let cliff = Scenario::meadow().hour(EVENING).block(2..=4, 0..=14, '6');
    let mut run = cliff
        .guard("swordsman", (21, 11), WEST)
        .player(13.0, 11.0)
        .start();
    run.until(5.0, |run| run.guard().mind == Chasing);
    run.go(Run, 7.0, 11.0);
    run.go(Walk, 5.0, 6.0);
    run.go(Sneak, 5.0, 1.0);
    run.until(40.0, |run| run.guard().mind == Patrolling);
    assert_eq!((run.game.health(), run.game.times_seen()), (3, 1));
}

#[test]
fn a_search_lasts_from_10_to_25_seconds() {
    let cliff = Scenario::meadow().block(11..=29, 0..=14, '5');
    let cliff = cliff.guard("axe", (19, 7), WEST).player(11.0, 7.0);
    let lengths = (0..8).map(|seed| {
        let mut run = cliff.start();
        run.game = emberwatch::sim::Game::new(&run.level, seed);
        run.until(5.0, |run| run.guard().mind == Chasing);
        run.hold(Run, (-1.0, 0.0), 1.0);
        while run.guard().mind != Searching {
            run.hold(Run, (-1.0, -1.0), STEP);
        }
        let began = run.game.seconds();
        while run.guard().mind == Searching {
            run.hold(Run, (-1.0, -1.0), STEP);
        }
        assert_eq!(run.guard().mind, Patrolling);
        run.game.seconds() - began
    });
    let lengths: Vec<f32> = lengths.collect();
    assert!(lengths.iter().all(|length| (10.0..=25.1).contains(length)));
    assert!(lengths.iter().any(|&length| length != lengths[0]));
}

#[test]
fn every_change_of_mind_is_said_and_shown() {
    let watched = Scenario::meadow().guard("axe", (20, 7), WEST);
    let mut run = watched.player(14.0, 7.0).start();
    let lines = &Tuning::embedded().guards.lines;
    for (mind, lines) in [(Noticing, &lines.noticing), (Chasing, &lines.chasing)] {
        run.until(5.0, |run| run.guard().mind == mind);
        let mark = run.scene().marks.remove(0);
        assert!(mark.suspicion > 0.0 && lines.contains(&mark.line.unwrap()));
        assert_eq!(mark.alarmed, mind == Chasing);
    }
}

#[test]
fn steps_are_heard_by_path_and_not_through_rock() {
    let heard = |gait, scenario: Scenario| {
        let mut run = scenario
            .guard("axe", (15, 7), EAST)
            .player(11.0, 6.0)
            .start();
        run.go(gait, 11.0, 8.0);
        run.guard().mind != Patrolling
    };
    assert!(heard(Run, Scenario::meadow()));
    assert!(!heard(Walk, Scenario::meadow()));
    assert!(!heard(Run, Scenario::meadow().block(13..=13, 1..=13, '4')));
    assert!(heard(Run, Scenario::meadow().block(13..=13, 6..=8, '4')));
}

#[test]
fn a_sneak_passes_behind_a_guard_who_hears_a_walk_or_feels_a_bump() {
    let noticed = |gait, column| {
        let post = Scenario::meadow().guard("axe", (15, 7), EAST);
        let mut run = post.player(column, 4.0).start();
        run.hold(gait, (0.0, 1.0), 4.0);
        !run.minds().is_empty()
    };
    assert!(!noticed(Sneak, 13.8));
    assert!(noticed(Walk, 13.8));
    assert!(noticed(Sneak, 14.6));
}

#[test]
fn only_the_nearest_guard_leaves_his_post_for_a_noise() {
    let pair = Scenario::meadow().hour(NIGHT).guard("axe", (15, 7), EAST);
    let mut run = pair.guard("axe", (16, 5), EAST).player(10.0, 7.0).start();
    run.go(Run, 11.0, 7.0);
    run.go(Sneak, 4.0, 7.0);
    let guards = run.game.guards();
    assert_eq!(
        (guards[0].mind, guards[1].mind),
        (Investigating, Patrolling)
    );
    assert_eq!(guards[1].at.xy(), (16.5, 5.5).into());
    run.until(20.0, |run| run.guard().mind == Patrolling);
    assert!(run.guard().at.x < 13.0);
}

#[test]
fn a_shout_brings_the_others_and_they_do_not_stack() {
    let mut camp = Scenario::meadow().guard("archer", (12, 7), WEST);
    for row in [5, 6, 7, 8, 9] {
        camp = camp.guard("axe", (20, row), EAST);
    }
    let mut run = camp.player(8.0, 7.0).start();
    run.until(3.0, |run| {
        run.game.guards()[1..].iter().all(|it| it.mind == Answering)
    });
    run.wait(4.0);
    let guards = run.game.guards();
    for (number, guard) in guards.iter().enumerate() {
        assert!(guard.at.x < 13.0);
        let apart = |other: &emberwatch::sim::Sentry| other.at.distance(guard.at) > 0.45;
        assert!(guards[..number].iter().all(apart), "{guards:?}");
    }
    assert_eq!(run.game.times_seen(), 1);
}

#[test]
fn a_patrol_crosses_layers_goes_round_obstacles_pauses_and_turns_smoothly() {
    let ridge = Scenario::meadow().block(10..=12, 0..=14, '3');
    let steps = ridge.block(9..=9, 2..=2, '2').block(13..=13, 9..=9, '2');
    let route = r#"Guard(at: (5, 7), kind: "axe", route: [(18, 7), (5, 7)], wait: 2)"#;
    let scenario = steps.with(route).with("Tree(at: (16, 8))");
    let mut run = scenario.hour(NIGHT).player(28.0, 0.0).start();
    let at = |column: f32| Vec2::new(column, 7.0) + 0.5;
    for goal in [at(18.0), at(5.0), at(18.0)] {
        run.until(30.0, |run| run.guard().at.xy().distance(goal) < 0.2);
        let arrival = run.guard().heading;
        let mut looked: f32 = 0.0;
        for _ in 0..120 {
            let before = run.guard().heading;
            run.wait(STEP);
            assert!(before.angle_to(run.guard().heading).abs() < 0.06);
            looked = looked.max(arrival.angle_to(run.guard().heading).abs());
        }
        assert!(run.guard().at.xy().distance(goal) < 0.2 && looked > 0.5);
    }
}

#[test]
fn two_guards_pass_each_other_in_a_narrow_passage() {
    let passage = Scenario::new(&[
        "111444444111",
        "111111111111",
        "111444444111",
        "999999999999",
    ]);
    let east = r#"Guard(at: (1, 1), kind: "axe", route: [(10, 1)])"#;
    let west = r#"Guard(at: (10, 1), kind: "axe", route: [(1, 1)])"#;
    let mut run = passage.with(east).with(west).player(0.0, 3.0).start();
    run.until(10.0, |run| {
        let guards = run.game.guards();
        guards[0].at.x > 10.0 && guards[1].at.x < 2.0
    });
}
