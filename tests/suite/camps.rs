//! Resting at campfires, and the checkpoints that they make.

use emberwatch::content::Difficulty::Normal;
use emberwatch::content::{Thing, Tuning};
use emberwatch::sim::Mind::Down;
use emberwatch::sim::{Checkpoint, Event, Gait, Game, Input};
use glam::Vec3Swizzles;

use crate::scenario::{EAST, NIGHT, Run, Scenario, WEST, assert_near};
use crate::verbs::walled;

fn camp() -> Scenario {
    Scenario::meadow()
        .with("Campfire(at: (5, 7))")
        .player(4.0, 7.0)
}

fn sit(run: &mut Run) {
    run.press(Input {
        rest: true,
        ..Input::default()
    });
}

#[test]
fn the_shadows_sweep_both_ways_while_the_hour_is_chosen() {
    let mut run = camp().start();
    sit(&mut run);
    let noon = run.scene().lighting.sky;
    run.hold(Gait::Walk, (1.0, 0.0), 2.0);
    assert_near(run.hud().hour, 18.0, 0.01);
    assert!(run.scene().lighting.sky.sun.stretch > 2.0 * noon.sun.stretch);
    run.hold(Gait::Walk, (-1.0, 0.0), 0.4);
    assert_eq!((run.hud().resting_since, run.place().x), (Some(13.0), 4.0));
    sit(&mut run);
    run.hold(Gait::Walk, (-1.0, 0.0), 1.0);
    assert_near(run.game.hour(), 17.0, 0.01);
    assert!(run.place().x < 2.0 && run.game.checkpoint().is_some());
}

#[test]
fn a_level_can_keep_a_rest_within_its_own_hours() {
    let mut run = camp().hour(23.0).start();
    run.level.rest_hours = (21.0, 4.0);
    run.game = Game::new(&run.level, 0);
    for hour in [3.5, 21.5] {
        run.play(&format!("Rest({hour})"));
        assert_near(run.game.hour(), hour, 0.05);
    }
    assert!(run.attempt("Rest(12)").is_some());
    assert_near(run.game.hour(), 4.0, 0.05);
}

#[test]
fn there_is_no_rest_at_a_cold_fire_or_near_a_guard_and_being_noticed_ends_one() {
    let rests = |scenario: Scenario| scenario.start().hud().hearth.is_some();
    assert!(rests(camp()) && !rests(camp().guard("axe", (9, 7), EAST)));
    assert!(!rests(
        Scenario::meadow().with("Campfire(at: (1, 0), lit: false)")
    ));
    let mut run = camp().guard("axe", (12, 7), WEST).start();
    sit(&mut run);
    run.await_event(1.0, |it| *it == Event::Rest { resting: false });
}

/// A run that has changed one of everything, and then come to a campfire.
fn eventful() -> Run {
    let things = r#"Key(at: (2, 0), name: "iron"), Stones(at: (3, 0)), Relic(at: (4, 0), text: "A"),
        Lamp(at: (6, 0)), Lamp(at: (8, 0), lit: false), Campfire(at: (15, 7)),
        Guard(at: (4, 12), kind: "axe"), Beast(at: (28, 1), kind: "bear"),
        Guard(at: (26, 13), kind: "axe", route: [(26, 9), (29, 9), (26, 13)], torch: false)"#;
    let mut run = walled(r#"key: "iron""#)
        .hour(NIGHT)
        .day_seconds(600.0)
        .with(things)
        .start();
    run.play("Walk(4, 0), Use(6, 0), Use(8, 0), Throw(8, 3), Sneak(4, 9), KnockOut(4, 12), Walk(14, 7), Rest(3)");
    assert_eq!(run.count(|it| *it == Event::Checkpoint), 2);
    run
}

#[test]
fn a_checkpoint_restores_the_whole_world_after_being_written_out() {
    let mut run = eventful();
    let text = ron::to_string(run.game.checkpoint().unwrap()).unwrap();
    let (before, hud, scene) = (run.game.clone(), run.hud(), run.scene());
    let checkpoint: Checkpoint = ron::from_str(&text).unwrap();
    run.game = Game::resume(&run.level, 5, Normal, &checkpoint).unwrap();

    assert_eq!(
        (run.game.score(), run.game.focus(1.0)),
        (before.score(), before.focus(1.0))
    );
    assert_near(run.game.hour(), before.hour(), 1.0e-4);
    assert_eq!((run.hud().keys, run.hud().stones), (hud.keys, (3, 4)));
    assert_eq!((run.game.bears(), run.guard().mind), (before.bears(), Down));
    assert_eq!(run.game.guards()[1].at.xy(), before.guards()[1].at.xy());
    assert_eq!(run.scene().lighting.lights, scene.lighting.lights);
    assert_eq!(
        run.scene().lighting.figures.len(),
        scene.lighting.figures.len()
    );
    run.events.clear();
    run.play("Wait(1), Walk(2, 0), Walk(4, 0)");
    let news = |it: &Event| {
        matches!(
            it,
            Event::Checkpoint | Event::Gate { .. } | Event::Unlocked(_)
        )
    };
    assert_eq!((run.count(news), run.hud().keys.len()), (0, 1));
    assert_eq!(run.game.checkpoint(), Some(&checkpoint));
}

#[test]
fn a_checkpoint_of_another_level_or_a_damaged_one_is_refused_or_harmless() {
    let run = eventful();
    let checkpoint = run.game.checkpoint().unwrap();
    assert!(Game::resume(&camp().level(), 0, Normal, checkpoint).is_none());
    let text = ron::to_string(checkpoint).unwrap();
    let starts = text.match_indices([':', '(', ',']).map(|(at, _)| at + 1);
    let mut refused = 0;
    for at in starts.filter(|&at| text[at..].starts_with(char::is_numeric)) {
        let end = at + text[at..].find([',', ')']).unwrap();
        for number in ["0", "3", "4294967295", "NaN", "-1e30"] {
            let Ok(damaged) = ron::from_str(&[&text[..at], number, &text[end..]].concat()) else {
                continue;
            };
            match Game::resume(&run.level, 0, Normal, &damaged) {
                Some(mut game) => (0..3).for_each(|_| drop(game.step(&Input::default()))),
                None => refused += 1,
            }
        }
    }
    assert!(refused > 20);
}

#[test]
fn a_rest_that_is_refused_says_why() {
    let news = &Tuning::embedded().news;
    let told = |scenario: Scenario| {
        let mut run = scenario.start();
        run.wait(0.5);
        sit(&mut run);
        run.hud().news.map(|(words, _)| words)
    };
    let cold = Scenario::meadow().with("Campfire(at: (1, 0), lit: false)");
    assert_eq!(told(cold).as_ref(), Some(&news.cold));
    assert_eq!(
        told(camp().guard("axe", (9, 7), EAST)).as_ref(),
        Some(&news.overlooked)
    );
    assert_eq!(
        told(camp().guard("axe", (12, 7), WEST)).as_ref(),
        Some(&news.uneasy)
    );
    assert_eq!(told(Scenario::meadow()), None);
}

#[test]
fn a_fire_that_is_clear_of_guards_is_so_from_every_side() {
    for column in [4.0, 7.0] {
        let run = camp()
            .guard("axe", (13, 7), EAST)
            .player(column, 7.0)
            .start();
        assert!(run.hud().hearth.is_some(), "{column}");
    }
}

#[test]
fn a_retry_begins_at_the_fireside_and_keeps_the_chase_that_ended_the_run() {
    let mut run = camp().guard("axe", (25, 9), WEST).player(0.0, 9.0).start();
    run.play("Walk(20, 9)");
    run.until(15.0, |run| run.game.outcome().is_some());
    run.game = Game::resume(&run.level, 0, Normal, run.game.checkpoint().unwrap()).unwrap();
    assert_near(run.place().distance((5.0, 7.0).into()), 1.1, 0.01);
    assert_eq!(run.game.times_seen(), 1);
}

#[test]
fn a_checkpoint_outlasts_things_added_at_the_end_but_not_before() {
    let run = eventful();
    let resumes = |place| {
        let mut level = run.level.clone();
        level
            .things
            .insert(place, Thing::Stones { at: level.player });
        Game::resume(&level, 0, Normal, run.game.checkpoint().unwrap()).is_some()
    };
    assert!(resumes(run.level.things.len()) && !resumes(1));
}

#[test]
fn a_hint_is_shown_only_in_its_hours() {
    let mut run = camp()
        .with(r#"Hint(at: (4, 7), hours: (7, 17), text: "Wait.")"#)
        .start();
    assert!(run.hud().hint.is_some());
    run.play("Rest(18), Wait(3)");
    assert!(run.hud().hint.is_none());
}

#[test]
fn a_running_clock_does_not_carry_a_rest_past_its_last_hour() {
    for start in [23.0, 19.0] {
        let mut run = camp().hour(start).day_seconds(2400.0).start();
        run.level.rest_hours = (21.0, 4.0);
        run.game = Game::new(&run.level, 0);
        sit(&mut run);
        run.hold(Gait::Walk, (1.0, 0.0), 10.0);
        assert_near(run.game.hour(), 4.05, 0.05);
        run.hold(Gait::Walk, (-1.0, 0.0), 10.0);
        assert_near(run.game.hour(), 21.0, 0.1);
    }
}
