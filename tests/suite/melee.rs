//! How several attackers share one player.

use emberwatch::content::{SourceFile, Tuning};
use emberwatch::sim::{Event, Game, Mind, STEP};
use glam::{Vec3, Vec3Swizzles};

use crate::scenario::{NIGHT, Run, Scenario, WEST};

/// `scenario`, with a player who can take many hits.
fn hardy(scenario: Scenario) -> Run {
    let mut run = scenario.start();
    let tuning = Tuning::modded(&SourceFile::new("tuning", "(player: (health: 30))"));
    run.level.kit.tuning = tuning.unwrap().into();
    run.game = Game::new(&run.level, 1);
    run
}

/// `count` guards in a file, who all come at the player from the east.
fn file_of(count: u32, kind: &str) -> Scenario {
    let meadow = Scenario::meadow().player(10.0, 7.0);
    (0..count).fold(meadow, |it, number| it.guard(kind, (15 + number, 7), WEST))
}

fn guards(run: &Run) -> Vec<Vec3> {
    run.game.guards().iter().map(|it| it.at).collect()
}

/// The least distance between any two of `places` and the player.
fn closest(run: &Run, mut places: Vec<Vec3>) -> f32 {
    places.push(run.game.focus(1.0));
    let pairs = (0..places.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let apart = pairs.map(|(a, b)| places[a].xy().distance(places[b].xy()));
    apart.fold(f32::MAX, f32::min)
}

/// Stands still for `seconds`, and returns when each blow fell and where its dealer stood.
fn blows(run: &mut Run, seconds: f32, mut each_step: impl FnMut(&Run)) -> Vec<(f32, Vec3)> {
    let mut blows = Vec::new();
    for _ in 0..(seconds / STEP) as u32 {
        run.events.clear();
        run.wait(STEP);
        each_step(run);
        for event in &run.events {
            if let &Event::Struck(at, _) = event {
                blows.push((run.game.seconds(), at));
            }
        }
    }
    blows
}

#[test]
fn guards_spread_round_the_player_and_strike_in_turn_slowly_enough_to_parry() {
    for (count, kind) in [(2, "axe"), (3, "swordsman"), (5, "axe"), (6, "swordsman")] {
        let mut run = hardy(file_of(count, kind));
        run.wait(7.0);
        let blows = blows(&mut run, 12.0, |run| {
            assert!(closest(run, guards(run)) > 0.75, "{:?}", guards(run));
        });
        assert!(blows.len() >= 8, "{count} {kind}: {blows:?}");
        for [(earlier, first), (later, second)] in blows.array_windows() {
            assert!(later - earlier > Tuning::embedded().parry.cooldown);
            assert!(first.distance(*second) > 0.5, "one struck twice running");
        }
    }
}

#[test]
fn guards_do_not_heap_up_on_a_player_who_has_fallen() {
    let mut run = file_of(5, "axe").start();
    run.until(15.0, |run| run.game.outcome().is_some());
    run.wait(2.0);
    assert!(closest(&run, guards(&run)) > 0.75, "{:?}", guards(&run));
    let searching = |run: &Run| {
        run.game
            .guards()
            .iter()
            .all(|it| it.mind == Mind::Searching)
    };
    run.until(3.0, searching);
}

#[test]
fn waiting_for_a_turn_in_a_passage_or_a_corner_spares_nobody() {
    let passage = file_of(4, "axe")
        .block(5..=20, 0..=6, '3')
        .block(5..=20, 8..=14, '3');
    let corner = file_of(4, "axe")
        .block(0..=9, 0..=14, '3')
        .block(0..=20, 0..=6, '3');
    for scenario in [passage, corner] {
        let mut run = hardy(scenario.with("Lamp(at: (11, 7), height: 4, radius: 12)"));
        run.wait(5.0);
        let blows = blows(&mut run, 12.0, |_| ());
        assert!(blows.len() >= 6, "{blows:?}");
    }
}

#[test]
fn bears_and_hollows_take_turns_too() {
    for kind in ["bear", "hollow"] {
        let beast = |row| format!(r#"Beast(at: (12, {row}), kind: "{kind}", range: 3)"#);
        let pair = Scenario::meadow()
            .hour(NIGHT)
            .with(&beast(7))
            .with(&beast(8));
        let mut run = hardy(pair.player(10.0, 7.0));
        let blows = blows(&mut run, 20.0, |_| ());
        assert!(blows.len() >= 4, "{kind}: {blows:?}");
        assert!(
            blows.array_windows().all(|[a, b]| b.0 - a.0 > 1.0),
            "{kind}"
        );
    }
}

#[test]
fn of_a_crowd_only_he_who_winds_up_is_ringed_and_from_before_his_blow() {
    let mut run = hardy(file_of(4, "axe"));
    let ringed = |run: &Run| -> Vec<Vec3> {
        let marks = run.scene().marks.into_iter();
        marks.filter_map(|mark| mark.blow).collect()
    };
    assert_eq!(ringed(&run), []);
    run.await_event(10.0, |it| matches!(it, Event::WoundUp(..)));
    run.wait(0.1);
    let feet = ringed(&run);
    assert_eq!(feet.len(), 1);
    assert!(guards(&run).iter().any(|at| at.distance(feet[0]) < 0.01));
}
