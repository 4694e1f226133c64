//! What the player can do besides move.

use emberwatch::content::Difficulty;
use emberwatch::scene::Deed;
use emberwatch::sim::Gait::Walk;
use emberwatch::sim::Mind::{Chasing, Down, Investigating};
use emberwatch::sim::{Event, Fire, Game, Input, Outcome, Pilot, STEP};
use glam::{Vec2, Vec3Swizzles};

use crate::scenario::{EAST, NIGHT, Run, Scenario, WEST, assert_near};

/// A meadow cut in two by a wall in column 12, with this gate at (12, 7).
pub fn walled(gate: &str) -> Scenario {
    let wall = Scenario::meadow().block(12..=12, 0..=14, '4');
    wall.block(12..=12, 7..=7, '1')
        .with(&format!("Gate(at: (12, 7), {gate})"))
}

fn stone_fell(run: &mut Run) -> Vec2 {
    run.await_event(2.0, |it| matches!(it, Event::StoneFell(..)));
    let mut latest = run.events.iter().rev();
    let fell = latest.find_map(|event| match event {
        Event::StoneFell(at, _) => Some(at.xy() - 0.5),
        _ => None,
    });
    fell.unwrap()
}

#[test]
fn tall_grass_hides_whoever_crouches_in_it_with_the_lantern_shuttered() {
    let seen = |column, legs| {
        let grass = Scenario::meadow().block(14..=19, 6..=8, ';');
        let mut run = grass
            .guard("axe", (20, 7), WEST)
            .player(column, 7.0)
            .start();
        run.play(&format!("{legs}, Wait(0.2)"));
        run.guard().sees
    };
    assert!(!seen(17.0, "Sneak(17, 7)"));
    assert!(seen(17.0, "Walk(17, 7)"));
    assert!(seen(17.0, "Sneak(17, 7), Lantern(true)"));
    assert!(seen(19.0, "Sneak(19, 7)"));
    assert!(seen(13.0, "Sneak(13, 7)"));
}

#[test]
fn stones_come_from_a_pile_land_where_aimed_and_run_out() {
    let yard = Scenario::meadow()
        .block(5..=5, 2..=2, '9')
        .with("Stones(at: (2, 7))");
    let mut run = yard.player(0.0, 7.0).start();
    assert_eq!(
        run.attempt("Throw(5, 7)"),
        Some("there is no stone in hand")
    );
    assert_eq!(run.hud().stones, (0, 0));
    run.play("Walk(5, 7), Throw(9, 10)");
    assert_eq!((run.scene().missiles.len(), run.hud().stones), (1, (3, 4)));
    assert!(stone_fell(&mut run).distance((9.0, 10.0).into()) < 0.2);
    run.play("Throw(29, 7)");
    assert_near(stone_fell(&mut run).x, 14.0, 0.3);
    run.press(Input {
        throw: true,
        ..Input::default()
    });
    assert_near(stone_fell(&mut run).x, 12.0, 0.3);
    run.play("Throw(5, 0)");
    assert_near(stone_fell(&mut run).y, 2.6, 0.2);
    assert!(run.attempt("Throw(5, 0)").is_some());
    assert_eq!(run.hud().stones, (0, 4));
    run.play("Walk(2, 7)");
    assert_eq!(run.hud().stones.0, 4);
}

#[test]
fn a_stone_draws_a_guard_to_where_it_fell_and_not_to_the_thrower() {
    let post = Scenario::meadow().hour(NIGHT).guard("axe", (15, 7), EAST);
    let mut run = post.with("Stones(at: (9, 7))").player(9.0, 7.0).start();
    run.play("Wait(0.1), Throw(15, 2), Wait(6)");
    assert_eq!(run.guard().mind, Investigating);
    assert!(run.guard().at.xy().distance((15.5, 2.5).into()) < 1.2);
}

#[test]
fn campfires_and_lamps_are_doused_and_lit_unless_they_hang_too_high() {
    for flame in ["Campfire(at: (5, 7))", "Lamp(at: (5, 7), height: 2.5)"] {
        let mut run = Scenario::meadow().hour(NIGHT).with(flame).start();
        for lit in [false, true] {
            run.play("Use(5, 7), Wait(1)");
            assert_eq!(run.game.exposure() > 0.8, lit, "{flame}");
            assert_eq!(run.hud().offer.unwrap().0 == Deed::Douse, lit);
        }
    }
    let mut run = Scenario::meadow()
        .with("Lamp(at: (5, 7), height: 4)")
        .start();
    assert!(run.attempt("Use(5, 7)").is_some());
}

#[test]
fn only_a_guard_who_is_unaware_can_be_knocked_out() {
    let post = |bearing| Scenario::meadow().guard("axe", (15, 7), bearing);
    let mut run = post(EAST).player(11.0, 7.0).start();
    run.play("Sneak(12, 7), KnockOut(15, 7), Walk(18, 7), Wait(30)");
    assert_eq!((run.guard().mind, run.game.score().knockouts), (Down, 1));
    assert!(run.game.score().unseen() && run.scene().cones.is_empty());

    let mut run = post(WEST).player(14.0, 7.0).start();
    run.wait(STEP);
    assert_eq!(run.hud().offer, None);
}

#[test]
fn a_parry_turns_sword_axe_and_arrow_and_staggers_the_swordsman_longest() {
    let respite = |kind| {
        let mut run = Scenario::meadow()
            .guard(kind, (20, 7), WEST)
            .player(15.0, 7.0)
            .start();
        run.play("Parry");
        run.await_event(0.4, |it| matches!(it, Event::Parried(..)));
        assert_eq!(run.game.health(), 3);
        run.await_event(5.0, |it| matches!(it, Event::WoundUp(..)))
    };
    assert!(respite("swordsman") > 2.5 && respite("axe") < 1.2 && respite("archer") < 1.0);
}

#[test]
fn a_parry_that_comes_too_early_or_is_mashed_lets_blows_through() {
    let mut run = Scenario::meadow()
        .guard("axe", (20, 7), WEST)
        .player(17.0, 7.0)
        .start();
    run.await_event(5.0, |it| matches!(it, Event::WoundUp(..)));
    for _ in 0..40 {
        run.press(Input {
            parry: true,
            ..Input::default()
        });
    }
    assert_eq!(run.game.health(), 2);
}

#[test]
fn a_locked_gate_stops_the_player_until_its_key_is_found() {
    let yard = walled(r#"key: "iron""#).with(r#"Key(at: (3, 2), name: "iron")"#);
    let mut run = yard
        .with(r#"Key(at: (9, 7), name: "brass")"#)
        .player(8.0, 7.0)
        .start();
    run.hold(emberwatch::sim::Gait::Run, (1.0, 0.0), 3.0);
    assert_near(run.place().x, 11.75, 0.01);
    run.press(Input {
        act: true,
        ..Input::default()
    });
    assert_eq!(run.hud().news.unwrap().0, "It needs the iron key.");
    assert!(run.attempt("Walk(20, 7)").is_some());
    run.play("Walk(3, 2), Walk(20, 7)");
    assert_eq!(run.hud().keys, ["brass", "iron"]);
    assert_eq!(run.count(|it| matches!(it, Event::Unlocked(_))), 1);
}

#[test]
fn the_straight_way_fetches_the_keys_that_it_needs_and_no_other() {
    let yard = walled(r#"key: "iron""#)
        .block(20..=20, 0..=14, '4')
        .block(20..=20, 2..=3, '1');
    let yard = yard.with(r#"Gate(at: (20, 2), to: (20, 3), key: "brass")"#);
    let yard = yard.with(r#"Key(at: (2, 13), name: "iron"), Key(at: (15, 13), name: "brass")"#);
    let mut run = yard.with(r#"Key(at: (6, 0), name: "tin")"#).start();
    let mut pilot = Pilot::straight(&run.level);
    while pilot.play(&mut run.game) {}
    assert_eq!(run.game.outcome(), Some(Outcome::Escaped));
    assert_eq!(run.hud().keys, ["iron", "brass"]);
}

#[test]
fn a_shut_gate_muffles_noise() {
    let heard = |gate| {
        let mut run = walled(gate)
            .guard("axe", (15, 7), EAST)
            .player(10.0, 5.0)
            .start();
        run.play("Run(10, 9)");
        !run.minds().is_empty()
    };
    assert!(heard("open: true") && !heard("open: false"));
}

#[test]
fn the_open_ember_is_spent_in_time_and_recovers_slowly_or_at_a_fire() {
    let mut run = Scenario::meadow().with("Campfire(at: (9, 0))").start();
    run.play("Lantern(true)");
    assert_near(
        run.await_event(20.0, |it| *it == Event::Guttered),
        14.1,
        0.2,
    );
    assert!(run.attempt("Lantern(true)").is_some());
    run.wait(9.0);
    assert_near(run.hud().ember, 0.2, 0.01);
    run.play("Walk(8, 0), Wait(2)");
    assert_eq!(run.hud().ember, 1.0);
}

#[test]
fn the_relic_is_read_and_scored_and_a_beacon_lights_when_it_is_reached() {
    let mut level = Scenario::meadow()
        .hour(NIGHT)
        .with(r#"Relic(at: (4, 0), text: "A comb."), Lamp(at: (28, 7), lit: false)"#)
        .level();
    (level.beacon, level.exit) = (true, Vec2::new(15.5, 7.5));
    let (game, events) = (Game::new(&level, 0), Vec::new());
    let mut run = Run {
        level,
        game,
        events,
    };
    assert_eq!(run.hud().relic, Some(false));
    run.go(Walk, 4.0, 0.0);
    assert_eq!(run.hud().news.unwrap().0, "A comb.");
    run.play("Walk(15, 7)");
    assert!(run.game.score().relic && run.game.exposure() < 0.4);
    let lights =
        |kind| move |it: &Event| matches!(*it, Event::Fire { fire, lit: true, .. } if fire == kind);
    assert_near(run.await_event(6.0, lights(Fire::Lamp)), 4.2, 0.3);
    assert_eq!(run.count(lights(Fire::Beacon)), 1);
    assert_eq!(
        (run.game.outcome(), run.game.exposure()),
        (Some(Outcome::Escaped), 1.0)
    );
}

#[test]
fn each_difficulty_gives_less_time_and_fewer_hits_than_the_last() {
    let [gentle, normal, harsh] = Difficulty::ALL.map(|difficulty| {
        let mut run = Scenario::meadow()
            .guard("axe", (20, 7), WEST)
            .player(15.0, 7.0)
            .start();
        run.game = Game::start(&run.level, 0, difficulty);
        (
            run.until(5.0, |run| run.guard().mind == Chasing),
            run.game.health(),
        )
    });
    assert!(gentle.0 > normal.0 && normal.0 > harsh.0);
    assert_eq!((gentle.1, normal.1, harsh.1), (5, 3, 2));
}

#[test]
fn a_cold_fire_is_lit_from_further_off_than_a_burning_one_is_doused() {
    let offer = |lit| {
        let fire = format!("Campfire(at: (1.8, 0), lit: {lit})");
        Scenario::meadow().with(&fire).start().hud().offer
    };
    assert!(matches!(offer(false), Some((Deed::Light, _))) && offer(true).is_none());
}
