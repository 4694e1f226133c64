//! Guards at their work: bodies, fires, torches, gates, sleep and talk.

use std::collections::BTreeSet;
use std::sync::Arc;

use emberwatch::sim::Mind::{
    Answering, Chasing, Dozing, Noticing, Patrolling, Relighting, Searching,
};
use emberwatch::sim::{Clue, Event, Fire, Gait, Game, STEP, Sound};
use glam::{Vec3, Vec3Swizzles};

use crate::scenario::{EAST, NIGHT, NOON, NORTH, Run, Scenario, WEST};
use crate::verbs::walled;

/// A sentry at (15, 7) is knocked out, and then another comes to look at the place from 6 tiles.
fn body_left(scenario: Scenario) -> Run {
    let relief =
        r#"Guard(at: (29, 0), kind: "axe", route: [(29, 0), (21, 7)], wait: 5, torch: false)"#;
    let mut run = scenario
        .with(relief)
        .guard("axe", (15, 7), EAST)
        .player(13.0, 7.0)
        .start();
    run.play("Sneak(13.5, 7), KnockOut(15, 7), Sneak(5, 7), Until(18)");
    run
}

#[test]
fn a_body_is_found_by_the_light_that_would_show_the_player() {
    let found = |scenario| body_left(scenario).clues().contains(&Clue::Body);
    let night = || Scenario::meadow().hour(NIGHT);
    assert!(found(Scenario::meadow()));
    assert!(!found(night()));
    assert!(found(
        night().with("Lamp(at: (15, 8), height: 4, radius: 6)")
    ));
    assert!(!found(Scenario::meadow().block(14..=16, 6..=8, ';')));
}

#[test]
fn whoever_finds_a_body_runs_to_it_searches_and_is_not_alarmed_by_it_again() {
    let mut run = body_left(Scenario::meadow());
    run.play("Sneak(0, 0), Until(90)");
    assert_eq!(run.minds(), [Answering, Searching, Patrolling]);
}

#[test]
fn the_nearest_guard_relights_a_doused_fire_and_goes_back_to_his_post() {
    let camp = Scenario::meadow().hour(NIGHT).with("Campfire(at: (12, 7))");
    let camp = camp.guard("axe", (16, 7), EAST).guard("axe", (18, 9), EAST);
    let mut run = camp
        .with("Campfire(at: (16, 3), lit: false)")
        .player(9.0, 7.0)
        .start();
    run.play("Sneak(10, 7), Use(12, 7), Sneak(6, 7)");
    assert_eq!(
        (run.guard().mind, run.game.guards()[1].mind),
        (Relighting, Patrolling)
    );
    run.await_event(9.0, |it| {
        matches!(
            it,
            Event::Fire {
                fire: Fire::Campfire,
                lit: true,
                ..
            }
        )
    });
    run.wait(20.0);
    assert_eq!(run.minds(), [Relighting, Patrolling]);
    assert!(run.guard().at.xy().distance((16.5, 7.5).into()) < 0.3);
}

#[test]
fn patrols_take_up_torches_at_night_which_show_the_player_and_sentries_do_so_to_search() {
    let patrol = r#"Guard(at: (15, 7), kind: "axe", route: [(15, 7), (15, 12)], wait: 60)"#;
    let mut run = Scenario::meadow().with(patrol).player(15.0, 5.5).start();
    for (hour, torch) in [(NOON, false), (NIGHT, true)] {
        run.game.set_hour(hour);
        run.wait(0.1);
        assert_eq!(run.guard().torch, torch);
    }
    assert!(run.game.exposure() > 0.7);

    let cliff = Scenario::meadow().hour(NIGHT).block(11..=29, 0..=14, '5');
    let mut run = cliff.guard("axe", (13, 7), WEST).player(11.0, 7.0).start();
    run.until(5.0, |run| run.guard().mind == Chasing);
    assert!(!run.guard().torch);
    run.play("Run(0, 0)");
    assert_eq!((run.guard().mind, run.guard().torch), (Searching, true));
    run.until(30.0, |run| !run.guard().torch);
}

#[test]
fn a_dozing_guard_is_blind_and_hard_of_hearing_and_wakes_in_his_own_time() {
    let post = r#"Guard(at: (15, 7), kind: "axe", facing: 0, dozes: true)"#;
    let mut run = Scenario::meadow().with(post).player(10.0, 9.0).start();
    run.until(8.0, |run| run.guard().mind == Dozing);
    assert!(run.scene().cones.is_empty());
    run.play("Walk(13, 5), Walk(17, 5), Walk(18, 10)");
    run.until(14.0, |run| run.guard().mind == Patrolling);
    run.until(8.0, |run| run.guard().mind == Dozing);
    run.play("Run(17, 8)");
    assert_eq!(run.minds(), [Dozing, Patrolling, Dozing, Noticing]);
}

#[test]
fn a_patrol_lets_itself_through_a_locked_gate_and_shuts_it_again() {
    let patrol = r#"Guard(at: (8, 4), kind: "axe", route: [(16, 10), (8, 4)], wait: 1)"#;
    let mut run = walled(r#"key: "iron""#).with(patrol).hour(NIGHT).start();
    for column in [16.5, 8.5] {
        run.until(14.0, |run| (run.guard().at.x - column).abs() < 0.3);
        assert!(
            run.scene()
                .gates
                .iter()
                .all(|gate| gate.open == 0.0 && gate.locked)
        );
    }
    assert_eq!(run.count(|it| matches!(it, Event::Gate { .. })), 4);
}

#[test]
fn an_arrow_takes_time_to_arrive_from_an_archer_who_keeps_his_height() {
    let tower = Scenario::meadow()
        .block(20..=20, 7..=7, '3')
        .block(21..=21, 7..=7, '2');
    let mut run = tower
        .guard("archer", (20, 7), WEST)
        .player(12.0, 7.0)
        .start();
    run.await_event(6.0, |it| matches!(it, Event::Struck(..)));
    run.wait(0.1);
    assert!(run.scene().missiles[0].arrow && run.game.health() == 3);
    run.await_event(0.5, |it| matches!(it, Event::Hurt(_)));
    run.await_event(3.0, |it| matches!(it, Event::Struck(..)));
    run.hold(Gait::Run, (0.0, -1.0), 0.7);
    assert_eq!(run.count(|it| matches!(it, Event::ArrowFell(_))), 1);
    run.play("Run(0, 0), Wait(10)");
    assert_eq!((run.game.health(), run.guard().at.z), (2, 3.0));
}

#[test]
fn a_fire_throws_the_player_s_shadow_past_a_guard_who_has_his_back_to_both() {
    let clues = |fire| {
        let camp = Scenario::meadow()
            .hour(NIGHT)
            .with(fire)
            .guard("axe", (13, 8), NORTH + 45);
        let mut run = camp.player(12.0, 7.0).start();
        run.wait(1.0);
        run.clues()
    };
    assert_eq!(clues("Campfire(at: (10, 7))"), [Clue::Shadow]);
    assert_eq!(clues("Lamp(at: (10, 7))"), []);
}

#[test]
fn guards_talk_in_turn_once_the_player_is_near_and_mutter_their_own_lines() {
    let pair = Scenario::meadow()
        .hour(NIGHT)
        .guard("axe", (20, 7), EAST)
        .guard("archer", (22, 7), EAST);
    let pair =
        pair.with(r#"Talk(at: (20, 7), radius: 6, lines: ["Cold.", "Aye.", "Colder soon."])"#);
    let lone = r#"Guard(at: (3, 14), kind: "axe", lines: ["Hum.", "Ho."])"#;
    let mut run = pair.with(lone).start();
    let listen = |run: &mut Run| {
        let mut heard = Vec::new();
        for _ in 0..30 {
            run.wait(30.0 * STEP);
            let marks = run.scene().marks.into_iter();
            heard.extend(marks.filter_map(|mark| Some((mark.at.x as u32, mark.line?))));
        }
        heard.dedup();
        heard
            .into_iter()
            .map(|(x, line)| format!("{x} {line}"))
            .collect::<Vec<_>>()
    };
    assert!(listen(&mut run).is_empty());
    run.play("Sneak(14.2, 7)");
    assert_eq!(listen(&mut run), ["20 Cold.", "22 Aye.", "20 Colder soon."]);
    run.play("Sneak(3, 4), Sneak(3, 6.3)");
    assert_eq!(listen(&mut run), ["3 Hum.", "3 Ho."]);
}

#[test]
fn a_guard_who_is_answering_a_shout_still_shouts_at_a_body() {
    // The archer's shout brings the axe past a sentry who was knocked out behind his back.
    let camp = Scenario::meadow().guard("axe", (22, 7), EAST);
    let camp = camp
        .guard("axe", (16, 8), EAST)
        .guard("archer", (10, 7), WEST);
    let mut run = camp.player(14.0, 8.0).start();
    run.play("Sneak(14.5, 8), KnockOut(16, 8), Sneak(12, 10), Sneak(6, 8)");
    run.until(9.0, |run| run.clues().contains(&Clue::Body));
    assert!(run.clues().contains(&Clue::Shout));
    let shout = |it: &Event| matches!(it, Event::Noise(it) if matches!(it.sound, Sound::Shout(to) if to.x > 15.0));
    assert_eq!(run.count(shout), 1);
}

#[test]
fn guards_who_answer_one_shout_say_different_things() {
    let mut camp = Scenario::meadow().guard("archer", (12, 7), WEST);
    for row in [6, 7, 8] {
        camp = camp.guard("axe", (15, row), EAST);
    }
    let mut run = camp.player(8.0, 7.0).start();
    run.until(3.0, |run| run.minds().contains(&Answering));
    let lines: BTreeSet<_> = run
        .scene()
        .marks
        .into_iter()
        .flat_map(|it| it.line)
        .collect();
    assert_eq!(lines.len(), 4);
}

#[test]
fn a_talk_waits_for_a_player_who_has_walked_away() {
    let pair = Scenario::meadow()
        .guard("axe", (20, 6), EAST)
        .guard("axe", (20, 8), EAST);
    let talk = r#"Talk(at: (20, 7), radius: 8, lines: ["A", "B", "C", "D", "E"])"#;
    let mut run = pair.with(talk).player(13.0, 7.0).start();
    let spoken = |run: &Run| run.count(|it| matches!(it, Event::Spoke(..)));
    run.play("Walk(2, 7), Wait(15)");
    assert!((1..=2).contains(&spoken(&run)));
    run.play("Walk(13, 7), Wait(15)");
    assert_eq!(spoken(&run), 5);
}

#[test]
fn the_player_steps_out_from_behind_a_beacon_to_light_it_and_the_watch_stands_and_looks() {
    let summit = Scenario::meadow().hour(NIGHT).guard("axe", (20, 4), EAST);
    let mut run = summit.player(15.0, 1.0).start();
    (run.level.beacon, run.level.exit) = (true, (15.5, 7.5).into());
    run.game = Game::new(&run.level, 0);
    run.play("Run(15, 5.4)");
    run.await_event(2.0, |it| {
        matches!(
            it,
            Event::Fire {
                fire: Fire::Beacon,
                ..
            }
        )
    });
    assert!((run.place().x - 15.0).abs() > 1.4, "{}", run.place());
    assert!(run.clues().contains(&Clue::Noise));
    run.events.clear();
    run.wait(8.0);
    let toward = (run.level.exit - run.guard().at.xy()).normalize();
    assert!(run.guard().heading.dot(toward) > 0.99 && run.guard().suspicion == 0.0);
    assert_eq!(
        (run.minds(), run.count(|it| matches!(it, Event::Spoke(..)))),
        (vec![], 1)
    );
}

#[test]
fn a_guard_out_of_sight_lingers_and_then_shows_by_his_steps() {
    let patrol = r#"Guard(at: (12, 2), kind: "axe", route: [(12, 13)])"#;
    let wall = Scenario::meadow().hour(NIGHT).block(10..=10, 5..=14, '4');
    let mut run = wall.with(patrol).player(8.0, 4.0).start();
    run.wait(STEP);
    let hidden = |run: &Run| run.scene().lighting.figures.iter().any(|it| it.shown < 1.0);
    assert!(!hidden(&run) && run.scene().rings.is_empty());
    let (eye, chest) = (run.game.focus(1.0) + Vec3::Z * 1.75, Vec3::Z * 1.2);
    run.until(5.0, |run| {
        !run.game.terrain().sees(eye, run.guard().at + chest)
    });
    assert!(run.until(1.0, hidden) > 0.6);
    run.until(2.0, |run| !run.scene().rings.is_empty());
    assert!(run.scene().rings[0].at.distance(run.guard().at) < 0.1);
}

#[test]
fn a_guard_can_have_a_look_and_cries_of_his_own() {
    let own = r#"Guard(at: (5, 0), kind: "axe", facing: 270, rig: "warden", cries: ["Mine!"])"#;
    let mut run = Scenario::meadow().with(own).start();
    run.until(3.0, |run| run.guard().mind == Chasing);
    let (scene, warden) = (run.scene(), run.level.kit.rigs.get("warden").unwrap());
    assert_eq!(scene.marks[0].line.as_deref(), Some("Mine!"));
    let mut figures = scene.lighting.figures.iter();
    assert!(figures.any(|it| Arc::ptr_eq(it.skin(), &warden.side.skin)));
}
