//! What `check` says can be reached, held against where the player can really walk.

use emberwatch::content::{Level, Severity, Subject};
use emberwatch::sim::{self, Gait, Game, Input, Outcome};
use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::level_files::{headlines, one_fault, yard_with};

/// A level that runs from its north-west corner to its south-east one.
fn crossing(rows: &[&str], things: &str) -> String {
    let exit = (rows[0].len() - 1, rows.len() - 1);
    format!(
        "(version: 1, name: \"Crossing\", hour: 12, player: (0, 0),\n\
         exit: {exit:?}, heights: {rows:?}, things: [{things}])"
    )
}

/// One `thing` on each tile of column 2 of a level three rows deep.
fn row_of(thing: &str) -> String {
    let things = [0, 1, 2].map(|row| thing.replace('@', &format!("at: (2, {row})")));
    crossing(&["111111"; 3], &things.join(", "))
}

/// Whether a player who runs at random, and mostly toward the exit, ever gets there.
fn rambler_escapes(level: &Level, rng: &mut Xoshiro256PlusPlus) -> bool {
    let mut game = Game::new(level, 0);
    for _ in 0..150 {
        let homeward = (level.exit - game.focus(1.0).truncate()).normalize_or_zero();
        let direction = Vec2::from_angle(rng.random_range(0.0..7.0)) + homeward * 0.7;
        let (direction, gait) = (direction.normalize_or_zero(), Gait::Run);
        (0..20).for_each(|_| drop(game.step(&Input::going(direction, gait))));
    }
    game.outcome() == Some(Outcome::Escaped)
}

#[test]
fn the_player_climbs_one_layer_and_drops_any() {
    for rows in [&["1234"][..], &["9110"], &["121", "992", "993"]] {
        let text = crossing(rows, "");
        assert_eq!(headlines(&text), [""; 0], "{rows:?}");
        let (level, mut rng) = (
            Level::parse(&text).unwrap(),
            Xoshiro256PlusPlus::seed_from_u64(1),
        );
        assert!(rambler_escapes(&level, &mut rng), "{rows:?}");
    }
    for rows in [&["1311"][..], &["1113"], &["2022"], &["113", "113", "331"]] {
        let found = headlines(&crossing(rows, ""));
        let cause = "2:7: the exit cannot be reached: every way to it climbs more than one layer";
        assert!(found.len() == 1 && found[0].starts_with(cause), "{found:?}");
    }
}

#[test]
fn a_fence_bars_the_way_and_reeds_do_not() {
    let cause = "2:7: the exit cannot be reached: trees, props, lamps or fires block every way";
    assert_eq!(headlines(&row_of("Prop(@, kind: \"fence\")")), [cause]);
    assert_eq!(headlines(&row_of("Campfire(@)")), [cause]);
    assert_eq!(headlines(&row_of("Prop(@, kind: \"reeds\")")), [""; 0]);
}

#[test]
fn a_gap_between_trunks_is_only_a_warning_since_the_player_fits() {
    let text = row_of("Tree(@, kind: \"birch\")");
    let found = headlines(&text);
    assert!(found.len() == 1 && found[0].starts_with("2:7: warning: the exit can be reached only"));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    assert!(rambler_escapes(&Level::parse(&text).unwrap(), &mut rng));
}

#[test]
fn an_unreachable_exit_is_reported_with_the_other_faults_and_still_loads() {
    let text = crossing(&["1113"], "");
    assert!(Level::parse(&text).is_ok());
    let found = headlines(&text.replace("12", "99"));
    assert!(
        found.len() == 2 && found[1].contains("cannot be reached"),
        "{found:?}"
    );
}

#[test]
fn a_patrol_needs_a_way_there_and_back() {
    assert_eq!(headlines(&yard_with("(6, 2)", "(5, 1)")), [""; 0]);
    let walled = yard_with("(6, 2)", "(5, 1)").replace("11123311", "11113311");
    let found = headlines(&walled);
    assert!(found.len() == 1 && found[0].starts_with("28:59: this patrol point cannot be reached"));

    let one_way = "Guard(at: (1, 0), kind: \"axe\", route: [(0, 0), (3, 0)])";
    let level = Level::parse(&crossing(&["3311"], one_way)).unwrap();
    let parts: Vec<_> = sim::review(&level).iter().map(|r| r.subject).collect();
    assert_eq!(parts, [Subject::Stop(0, 1)]);
}

#[test]
fn a_start_on_the_exit_is_a_warning() {
    one_fault(
        "(7, 0)",
        "(0, 2)",
        "22:11: warning: the player starts at the exit",
    );
}

/// What `check` says of these things in a passage that is one tile wide.
fn remarks(heights: &str, things: &str) -> Vec<(Subject, Severity)> {
    let remarks = sim::review(&Level::parse(&crossing(&[heights], things)).unwrap());
    remarks.iter().map(|it| (it.subject, it.severity)).collect()
}

#[test]
fn a_key_must_lie_before_its_own_gate() {
    let with_keys = |iron: u32, brass: u32| {
        let things = format!(
            r#"Key(at: ({iron}, 0), name: "iron"), Key(at: ({brass}, 0), name: "brass"),
               Gate(at: (4, 0), key: "iron"), Gate(at: (9, 0), key: "brass")"#
        );
        remarks("1111111111111", &things)
    };
    assert_eq!(with_keys(2, 7), []);
    assert_eq!(
        with_keys(7, 2),
        [
            (Subject::Exit, Severity::Error),
            (Subject::Thing(0), Severity::Warning)
        ]
    );
    assert_eq!(with_keys(2, 11)[0], (Subject::Exit, Severity::Error));
}

#[test]
fn a_key_at_the_bottom_of_a_pit_opens_nothing() {
    let things = r#"Key(at: (1, 2), name: "iron"), Gate(at: (4, 0), key: "iron")"#;
    let errors = |floor: &str| {
        let rows = ["3333333", floor, floor, floor];
        let remarks = sim::review(&Level::parse(&crossing(&rows, things)).unwrap());
        remarks
            .iter()
            .filter(|it| it.severity == Severity::Error)
            .count()
    };
    assert_eq!((errors("2222933"), errors("1111933")), (0, 1));
}

#[test]
fn things_that_cannot_do_their_part_are_warnings() {
    for thing in [
        r#"Key(at: (1, 0), name: "spare")"#,
        r#"Relic(at: (3, 0), text: "Too high")"#,
        r#"Talk(at: (1, 0), lines: ["Anybody?"])"#,
        "Gate(at: (0, 2))",
    ] {
        let level = Level::parse(&crossing(
            &["1199999", "1199999", "1111111", "1111111"],
            thing,
        ));
        let remarks = sim::review(&level.unwrap());
        let found: Vec<_> = remarks.iter().map(|it| (it.subject, it.severity)).collect();
        assert_eq!(found, [(Subject::Thing(0), Severity::Warning)], "{thing}");
    }
}

#[test]
fn a_misplaced_gate_is_told_its_own_fault_and_no_other() {
    let on_top = "this gate stands on top of a wall";
    let off_map = r#"Gate(at: (9, 1), key: "a"), Key(at: (1, 0), name: "a")"#;
    for (wall, things, cause) in [
        ("114111", "Gate(at: (2, 1))", on_top),
        ("114411", "Gate(at: (2, 1), to: (2, 0))", on_top),
        ("114111", off_map, "is off the map"),
    ] {
        let found = headlines(&crossing(&[wall, wall, wall, "111111"], things));
        assert!(found.len() == 1 && found[0].contains(cause), "{found:?}");
    }
}

#[test]
fn a_hint_whose_hours_never_come_is_a_warning() {
    let fire = "Campfire(at: (0, 2))";
    for (clock, camp, hours, warnings) in [
        ("", "", (20, 4), 0),
        ("", "", (12, 12), 1),
        ("day_seconds: 0,", "", (7, 17), 0),
        ("day_seconds: 0,", "", (20, 4), 1),
        ("day_seconds: 0,", fire, (20, 4), 0),
        ("day_seconds: 0, rest_hours: (7, 17),", fire, (20, 4), 1),
        ("day_seconds: 0, rest_hours: (21, 4),", fire, (14, 15), 0),
    ] {
        let things = format!(r#"Hint(at: (1, 0), hours: {hours:?}, text: "Now"), {camp}"#);
        let text = crossing(&["111111"; 3], &things);
        let found = headlines(&text.replace("player:", &format!("{clock} player:")));
        assert_eq!(found.len(), warnings, "{clock} {hours:?}: {found:?}");
        assert!(found.iter().all(|it| it.contains("will never show")));
    }
}
