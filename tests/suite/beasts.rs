//! The bear and the Hollow.

use emberwatch::content::Tuning;
use emberwatch::sim::Mind::{Down, Patrolling};
use emberwatch::sim::{Clue, Event, Gait, Growl, Input, Omen, Outcome, STEP, Who};
use glam::{Vec2, Vec3Swizzles};
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};

use crate::scenario::{EAST, EVENING, NIGHT, Run, Scenario, WEST};
use crate::verbs::walled;

fn den(hour: f32) -> Scenario {
    Scenario::meadow()
        .hour(hour)
        .with(r#"Beast(at: (15, 7), kind: "bear", range: 0.1)"#)
}

fn wood() -> Scenario {
    Scenario::meadow()
        .hour(NIGHT)
        .with(r#"Beast(at: (20, 7), kind: "hollow", range: 30)"#)
}

fn roared(run: &Run) -> bool {
    run.count(|it| matches!(it, Event::Bear(_, Growl::Roar))) > 0
}

fn omens(run: &Run, omen: Omen) -> usize {
    run.count(|event| matches!(event, Event::Hollow(_, it) if *it == omen))
}

#[test]
fn the_bear_sleeps_by_day_through_all_but_a_din_at_its_ear() {
    let woken = |legs| {
        let mut run = den(EVENING).player(10.0, 5.0).start();
        run.play(legs);
        roared(&run)
    };
    assert!(!woken("Walk(20, 5), Wait(5)") && !woken("Walk(10, 1), Run(20, 1)"));
    assert!(woken("Run(20, 5)"));
}

#[test]
fn by_night_the_bear_hunts_what_it_hears_and_cannot_be_outrun_or_parried() {
    let after = |legs| {
        let mut run = den(NIGHT).player(10.0, 3.5).start();
        run.attempt(legs);
        (roared(&run), run.game.health() < 3)
    };
    assert_eq!(after("Sneak(20, 3.5), Wait(5)"), (false, false));
    assert_eq!(after("Run(29, 3.5)"), (true, true));
    assert_eq!(after("Walk(15, 3.5), Parry, Wait(0.3)"), (true, true));
}

#[test]
fn a_bear_hears_as_far_as_a_mod_says() {
    let hears = |hearing| {
        let mut run = den(NIGHT).player(2.0, 7.0).start();
        let bear = &mut std::sync::Arc::make_mut(&mut run.level.kit.tuning).bear;
        (bear.hearing, bear.hearing_limit) = (hearing, 30.0);
        run.game = emberwatch::sim::Game::new(&run.level, 1);
        run.attempt("Walk(2, 1), Walk(2, 13), Walk(2, 7), Wait(2)");
        roared(&run)
    };
    assert!(hears(8.0) && !hears(2.0));
}

#[test]
fn the_bear_sniffs_out_a_silent_player_who_lingers_except_in_water() {
    let mut run = den(NIGHT).player(13.0, 7.0).start();
    run.await_event(0.1, |it| matches!(it, Event::Bear(_, Growl::Sniff)));
    assert!(run.until(3.0, roared) > 1.5);
    let mut run = den(NIGHT)
        .block(13..=13, 7..=7, '~')
        .player(13.0, 7.0)
        .start();
    run.wait(10.0);
    assert!(!roared(&run));
}

#[test]
fn a_stone_lures_the_bear_away() {
    let mut run = den(NIGHT)
        .with("Stones(at: (9, 7))")
        .player(9.0, 7.0)
        .start();
    run.play("Wait(0.1), Throw(15, 1), Wait(4)");
    assert!(!roared(&run) && run.game.bears()[0].xy().distance((15.5, 1.5).into()) < 0.5);
    run.wait(25.0);
    assert!(run.game.bears()[0].y > 6.0);
}

#[test]
fn fire_keeps_the_bear_off_and_a_lamp_does_not() {
    let hurt = |light, legs: &str| {
        let mut run = den(NIGHT).with(light).player(10.0, 7.0).start();
        run.play(&format!(
            "Run(11, 7), Run(6, 7), {legs} Run(6, 6), Run(6, 8), Run(6, 6), Wait(4)"
        ));
        assert!(roared(&run));
        run.game.health() < 3
    };
    assert!(!hurt("Campfire(at: (5, 7))", ""));
    assert!(hurt("Lamp(at: (5, 7))", ""));
    assert!(!hurt("Lamp(at: (5, 7))", "Lantern(true),"));
}

#[test]
fn the_hollow_comes_at_dusk_and_goes_at_dawn() {
    let mut run = wood().hour(EVENING).player(15.0, 7.0).start();
    run.wait(10.0);
    let bodiless = |run: &Run| {
        run.scene()
            .lighting
            .figures
            .iter()
            .any(|it| it.shown == 0.0)
    };
    assert!(!bodiless(&run));
    assert!(run.game.hollows().is_empty() && run.scene().dread == 0.0);
    run.game.set_hour(21.0);
    run.wait(2.0);
    assert_eq!((omens(&run, Omen::Arrival), bodiless(&run)), (1, true));
    assert!(run.scene().dread > 0.3);
    run.game.set_hour(6.1);
    run.wait(10.0);
    assert_eq!(
        (
            omens(&run, Omen::Departure),
            run.game.health(),
            run.scene().dread
        ),
        (1, 3, 0.0)
    );
}

#[test]
fn the_hollow_takes_whoever_stays_in_the_dark_and_cannot_be_outrun() {
    for legs in ["Wait(30)", &"Run(0, 0), Run(28, 0), Run(0, 14), ".repeat(3)] {
        let mut run = wood().player(10.0, 7.0).start();
        run.play(legs);
        assert_eq!(run.game.outcome(), Some(Outcome::Caught), "{legs}");
        assert!(
            (12.0..28.0).contains(&run.game.seconds()),
            "{}",
            run.game.seconds()
        );
        assert!(omens(&run, Omen::Whisper) >= 3);
    }
}

#[test]
fn however_the_player_moves_the_hollow_is_heard_then_read_and_only_then_strikes() {
    let (mut rng, tuning, mut blows) = (Rng::seed_from_u64(3), Tuning::embedded(), 0);
    for _ in 0..12 {
        let mut wood = wood().with("Campfire(at: (3, 3))").player(10.0, 7.0);
        for _ in 0..14 {
            let (x, y) = (
                rng.random_range(5..27),
                rng.random_range(0..6) + rng.random_range(0..2) * 8,
            );
            wood = wood.block(x..=x + 1, y..=y, '5');
        }
        let mut run = wood.start();
        let (mut input, mut heard, mut read, mut wound) =
            (Input::default(), f32::MAX, 0.0, f32::MAX);
        while run.game.outcome().is_none() && run.game.seconds() < 40.0 {
            if rng.random_bool(0.02) {
                let gait = [Gait::Sneak, Gait::Walk, Gait::Run][rng.random_range(0..3)];
                input = Input::going(Vec2::from_angle(rng.random_range(0.0..6.3)), gait);
            }
            let events = run.game.step(&input);
            let (now, player, hollow) = (
                run.game.seconds(),
                run.game.focus(1.0),
                run.game.hollows()[0],
            );
            let within = player.distance(hollow) < tuning.lights.ember.radius
                && run
                    .game
                    .terrain()
                    .clear(player.with_z(1.9), hollow.with_z(2.8));
            read += f32::from(within) * STEP;
            for event in events {
                match event {
                    Event::Hollow(_, Omen::Arrival) => heard = now,
                    Event::WoundUp(..) => {
                        assert!(within && now - heard > 3.0 && read > 1.4);
                        (wound, read) = (now, 0.0);
                    }
                    Event::Hurt(_) => {
                        assert!(now - wound > 0.9 && run.game.danger().dread > 0.8);
                        blows += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    assert!(blows > 15, "{blows}");
}

#[test]
fn the_open_lantern_breaks_the_hollow_s_attack_and_holds_it_off_until_the_ember_is_spent() {
    let mut run = wood().player(12.0, 7.0).start();
    run.await_event(10.0, |it| matches!(it, Event::WoundUp(_, Who::Hollow)));
    run.play("Wait(0.7), Lantern(true)");
    run.await_event(15.0, |it| *it == Event::Guttered);
    assert!(run.game.health() == 3 && omens(&run, Omen::Recoil) > 0);
    assert!(run.await_event(6.0, |it| matches!(it, Event::Hurt(_))) > 2.4);
}

#[test]
fn the_hollow_gives_up_on_a_player_who_keeps_to_the_light_and_returns_with_the_dark() {
    let mut run = wood()
        .with("Lamp(at: (5, 7), radius: 8)")
        .player(12.0, 7.0)
        .start();
    run.play("Wait(1), Walk(6, 7), Wait(20)");
    assert_eq!((omens(&run, Omen::Departure), run.scene().dread), (1, 0.0));
    run.play("Use(5, 7)");
    run.await_event(15.0, |it| matches!(it, Event::Hurt(Who::Hollow)));
    assert_eq!(omens(&run, Omen::Arrival), 2);
}

#[test]
fn dousing_a_sentry_s_fire_gives_him_to_the_hollow_which_then_turns_on_the_player() {
    let camp = wood()
        .with("Campfire(at: (10, 7))")
        .guard("axe", (12, 7), EAST);
    let mut run = camp.player(8.5, 7.0).start();
    run.wait(15.0);
    assert_eq!(run.guard().mind, Patrolling);
    run.play("Sneak(8.8, 7), Use(10, 7), Sneak(6, 7)");
    run.until(6.0, |run| run.game.danger().dread > 0.3);
    assert!(run.until(6.0, |run| run.guard().mind == Down) > 1.0);
    assert_eq!((run.game.score().knockouts, run.game.health()), (0, 3));
    assert!(run.await_event(15.0, |it| matches!(it, Event::Hurt(Who::Hollow))) > 6.0);
}

#[test]
fn running_in_the_dark_draws_the_hollow_from_its_meal() {
    let seconds_spared = |gait| {
        let camp = wood().guard("axe", (12, 7), EAST);
        let mut run = camp.player(6.0, 7.0).start();
        run.until(20.0, |run| run.guard().mind == Down);
        let start = run.game.seconds();
        for lap in (0..40).map(|lap| [1.0, -1.0][lap % 2]) {
            if run.game.health() == 3 {
                run.hold(gait, (0.0, lap), 0.6);
            }
        }
        run.game.seconds() - start
    };
    use emberwatch::sim::Gait;
    assert!(seconds_spared(Gait::Run) + 2.0 < seconds_spared(Gait::Sneak));
}

#[test]
fn the_hollow_keeps_to_its_haunt_and_a_shut_gate_stops_it() {
    let near = r#"Beast(at: (25, 7), kind: "hollow", range: 6)"#;
    let mut run = Scenario::meadow()
        .hour(NIGHT)
        .with(near)
        .player(17.0, 7.0)
        .start();
    run.wait(20.0);
    assert_eq!(omens(&run, Omen::Arrival), 0);
    let gated = walled("")
        .hour(NIGHT)
        .with(r#"Beast(at: (20, 7), kind: "hollow")"#);
    let mut run = gated.player(11.5, 7.0).start();
    run.wait(30.0);
    assert_eq!((omens(&run, Omen::Arrival), run.game.health()), (1, 3));
}

#[test]
fn a_lamp_in_a_passage_delays_the_hollow_but_does_not_strand_it() {
    let passage = wood()
        .block(15..=15, 0..=14, '5')
        .block(15..=15, 7..=7, '1');
    let mut run = passage.with("Lamp(at: (15, 7))").player(2.0, 7.0).start();
    assert!(run.await_event(20.0, |it| matches!(it, Event::WoundUp(..))) > 12.0);
    assert_eq!(
        (omens(&run, Omen::Arrival), omens(&run, Omen::Recoil)),
        (1, 0)
    );
}

#[test]
fn the_hollow_looks_for_a_way_round_a_shut_gate_only_near_its_haunt() {
    let comes_by_a_gap_in = |row| {
        let field = Scenario::new(&[&*"1".repeat(30); 50]).hour(NIGHT);
        let wall = field.block(12..=12, 0..=49, '4').block(12..=12, 7..=7, '1');
        let wall = wall
            .block(12..=12, row..=row, '1')
            .with("Gate(at: (12, 7))");
        let haunted = wall.with(r#"Beast(at: (14, 7), kind: "hollow", range: 14)"#);
        let mut run = haunted.player(3.0, 7.0).start();
        run.wait(30.0);
        run.game.health() < 3
    };
    assert!(comes_by_a_gap_in(20));
    assert!(!comes_by_a_gap_in(48));
}

#[test]
fn the_hollow_that_finds_a_gate_shut_waits_out_its_patience_before_it_looks_again() {
    let passes_the_lamp = |opened_after| {
        let mut passage = Scenario::meadow().hour(NIGHT).player(11.0, 7.0);
        for wall in [12, 21] {
            passage = passage
                .block(wall..=wall, 0..=14, '5')
                .block(wall..=wall, 7..=7, '1');
        }
        let hollow = r#"Beast(at: (28, 7), kind: "hollow", range: 30)"#;
        let mut run = passage
            .with("Gate(at: (12, 7)), Lamp(at: (21, 7))")
            .with(hollow)
            .start();
        run.wait(opened_after);
        run.play("Use(12, 7)");
        run.until(20.0, |run| run.game.hollows()[0].x < 21.0);
        run.game.seconds()
    };
    let patience = Tuning::embedded().hollow.patience;
    let (at_once, later) = (passes_the_lamp(0.0), passes_the_lamp(patience + 2.0));
    assert!(
        at_once < patience + 2.0 && later > 2.0 * patience,
        "{at_once} {later}"
    );
}

#[test]
fn the_hollow_winds_up_two_tiles_off_and_springs_in_to_strike() {
    let mut run = wood().player(12.0, 7.0).start();
    let apart = |run: &Run| run.game.hollows()[0].distance(run.game.focus(1.0));
    run.await_event(20.0, |it| matches!(it, Event::WoundUp(..)));
    run.wait(0.6);
    assert!(apart(&run) > 1.9, "{}", apart(&run));
    run.await_event(0.4, |it| matches!(it, Event::Hurt(_)));
    assert!(apart(&run) < 1.5, "{}", apart(&run));
}

#[test]
fn a_bear_that_a_fire_corners_whines_once_and_bolts_past_it_or_keeps_still() {
    let cornered = |mouth, fire| {
        let rock = den(NIGHT).block(13..=17, 5..=8, '4');
        let nook = rock.block(15..=15, 7..=7, '1').block(15..=15, 8..=8, mouth);
        let mut run = nook.with(fire).start();
        run.wait(6.0);
        let place = run.game.bears()[0];
        run.wait(6.0);
        let whines = run.count(|it| matches!(it, Event::Bear(_, Growl::Cower)));
        (place, place == run.game.bears()[0], whines)
    };
    let (place, _, whines) = cornered('1', "Campfire(at: (15, 10))");
    assert!(place.xy().distance(Vec2::new(15.5, 7.5)) > 2.5, "{place}");
    assert_eq!(whines, 1);
    assert!(matches!(
        cornered('4', "Campfire(at: (15, 6.7))"),
        (_, true, 1)
    ));
}

#[test]
fn a_bear_s_hunt_counts_as_a_chase_and_turns_a_guard_s_head_but_not_his_feet() {
    let mut run = den(NIGHT)
        .guard("axe", (13, 13), EAST)
        .player(13.0, 7.0)
        .start();
    run.until(15.0, |run| run.game.health() == 1);
    assert_eq!((run.clues(), run.game.times_seen()), (vec![Clue::Beast], 1));
    assert!(run.guard().at.xy() == Vec2::splat(13.5) && run.guard().heading.y < -0.8);
}

#[test]
fn guards_know_the_cry_of_a_man_whom_the_hollow_takes() {
    let watch = wood()
        .guard("axe", (18, 7), EAST)
        .guard("axe", (13, 7), WEST);
    let mut run = watch
        .with("Lamp(at: (12, 9), radius: 8)")
        .player(12.0, 11.0)
        .start();
    run.await_event(15.0, |it| matches!(it, Event::Slain(_)));
    run.wait(0.1);
    assert_eq!(run.clues().last(), Some(&Clue::Cry));
}
