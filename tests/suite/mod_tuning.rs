//! A mod's tuning, laid over the game's, and the creatures that it adds.

use emberwatch::content::{Creature, Difficulty, Faults, Folder, Level, Mod, SourceFile, Tuning};
use emberwatch::scene::Camera;
use emberwatch::sim::{Event, Game, Input};

use crate::damaged_levels::assert_plays;
use crate::damaged_mods::{gauntlet, level};
use crate::rig_files::assert_one;

const HERON: &str = r#"creatures: {"heron": (like: "bear")}"#;

fn tuned(fields: &str) -> Result<Level, Faults> {
    level(gauntlet("tuning.ron", format!("({fields})")))
}

#[test]
fn a_mod_changes_only_what_it_writes() {
    let fields = r#"player: (health: 5., run: (speed: 6)), senses: (range: [1, 2]),
        guards: (lines: (chasing: ["Oi"])), footprints: {"heron": 0.5, "oak": 0}"#;
    let mut expected = Tuning::clone(Tuning::embedded());
    (expected.player.health, expected.player.run.speed) = (5, 6.0);
    (expected.senses.range, expected.guards.lines.chasing) = ((1.0, 2.0), vec!["Oi".into()]);
    expected
        .footprints
        .extend([("heron".into(), 0.5), ("oak".into(), 0.0)]);

    let level = tuned(&format!("{fields}, {HERON}")).unwrap();
    let mut found = Tuning::clone(&level.kit.tuning);
    found.creatures.clear();
    assert_eq!(format!("{found:#?}"), format!("{expected:#?}"));
    assert_eq!(Game::new(&level, 0).health(), 5);
}

#[test]
fn a_fault_is_shown_where_it_stands_with_its_cause() {
    #[rustfmt::skip]
    let faults = [
        ("plaeyr: (health: 1)", "plaeyr", "did you mean `player`?"),
        ("player: (run: (sped: 1))", "sped", "did you mean `speed`?"),
        ("player: 3", "3", "expected named fields"),
        ("player: (health: 1.5)", "1.5", "a whole number"),
        ("player: (health: \"3\")", "\"3", "`health` must be a number"),
        ("bear: (scale: NaN)", "NaN", "`scale` must be a number"),
        ("bear: (girth: -1)", "-1", "from 0 to 10"),
        ("guards: (search_seconds: (9, 8))", "(9", "from least to most"),
        ("lights: (lamp: (1, 1))", "(1, 1", "3 numbers"),
        ("trees: []", "[]", "one or more"),
        ("trees: [\"pien\"]", "\"pien", "did you mean `pine`?"),
        ("footprints: {\"herron\": 1}", "\"herron", "did you mean `heron`?"),
        ("lamps: {\"herron\": 1}", "\"herron", "did you mean `heron`?"),
        ("lamps: {\"heron\": 0}", "0}", "from 0.01"),
        ("creatures: {\"herron\": (like: \"bear\")}", "\"herron", "unknown rig `herron`"),
        ("creatures: {\"heron\": (scale: 1)}", "(scale", "`like` is missing"),
        ("creatures: {\"heron\": (like: \"baer\")}", "\"baer", "did you mean `bear`?"),
        ("creatures: {\"heron\": (like: \"axe\", girth: 1)}", "girth", "unknown field"),
        ("creatures: {\"bear\": (like: \"axe\")}", "\"bear", "a kind of this name"),
    ];
    for (fields, place, cause) in faults {
        assert_one(&tuned(fields).unwrap_err(), "tuning.ron", place, cause);
    }
}

#[test]
fn a_new_creature_has_its_own_rig_and_numbers_whatever_it_is_like() {
    for (thing, like, weapon) in [
        ("Guard", "axe", "weapon: (windup: 1.5)"),
        ("Beast", "bear", "fighter: (weapon: (windup: 1.5))"),
        ("Beast", "hollow", "fighter: (weapon: (windup: 1.5))"),
    ] {
        let tuning = format!(r#"(creatures: {{"crow": (like: "{like}", {weapon})}})"#);
        let text = format!(
            r#"(version: 1, name: "", hour: 1, heights: ["111111111111111"], player: (0, 0),
                exit: (14, 0), things: [{thing}(at: (1.4, 0), kind: "Crow"{})])"#,
            if like == "axe" { ", facing: 270" } else { "" }
        );
        let files = [
            ("mod.ron", r#"(version: 1, name: "")"#),
            (
                "rigs/crow.ron",
                r#"(version: 1, sided: true, side: (parts: [(art: "a")]))"#,
            ),
            (
                "rigs/crow.svg",
                r#"<svg><g id="a"><path d="M-9 0H9V-99H-9Z"/></g></svg>"#,
            ),
            ("tuning.ron", &tuning),
            ("levels/a.ron", &text),
        ];
        let folder = Folder::holding(files.map(|(path, text)| (path, Vec::from(text))));
        let level = Mod::new("test".into(), folder).unwrap().level("a").unwrap();

        let mut game = Game::new(&level, 0);
        let camera = Camera::following(game.focus(1.0), (320, 180).into(), &level.land);
        let crow = &level.kit.rigs.get("crow").unwrap().side.skin;
        let figures = game.scene(camera, 1.0).lighting.figures;
        assert!(
            figures.iter().any(|it| std::ptr::eq(&**it.skin(), &**crow)),
            "{like}"
        );
        let mut until = |wanted: fn(&Event) -> bool| {
            (1..3600).find(|_| game.step(&Input::default()).iter().any(wanted))
        };
        until(|event| matches!(event, Event::WoundUp(..))).expect(like);
        let steps = until(|event| matches!(event, Event::Struck(..))).expect(like);
        assert!((89..=91).contains(&steps), "{like}: {steps}");

        let mut harsh = level.kit.tuning.at(Difficulty::Harsh);
        let crow: &mut Creature = harsh.creatures.get_mut("crow").unwrap();
        assert_eq!(crow.fighter_mut().weapon.windup, 1.5 * harsh.harsh.warning);
    }
}

/// Each number of the game's own tuning is set to 0 in turn, and then all to their ceilings at once.
#[test]
fn no_number_that_is_allowed_breaks_the_rules() {
    let text = Folder::game().source("tuning.ron").unwrap();
    let lines = text
        .text()
        .lines()
        .map(|line| line.split("//").next().unwrap());
    let text = lines
        .collect::<String>()
        .replacen('(', &format!("({HERON},"), 1);
    let text = text.split("footprints").next().unwrap().to_owned() + ")";
    let pieces: Vec<_> = text.split_inclusive(['(', ')', ',', ' ']).collect();
    let edited = |edit: &dyn Fn(usize, f32) -> f32| {
        let piece = |(index, piece): (usize, &&str)| {
            let number = piece.trim_end_matches([')', ',']);
            let new = number.parse().map(|usual| edit(index, usual).to_string());
            new.map_or(piece.to_string(), |new| piece.replace(number, &new))
        };
        pieces.iter().enumerate().map(piece).collect::<String>()
    };
    let mut level = tuned(HERON).unwrap();
    let mut plays = |text: &str| {
        let tuning = Tuning::modded(&SourceFile::new("tuning.ron", text));
        tuning.map(|tuning| {
            level.kit.tuning = tuning.into();
            assert_plays(&level, None, text);
        })
    };
    let is_number = |at: &usize| {
        pieces[*at]
            .trim_end_matches([')', ','])
            .parse::<f32>()
            .is_ok()
    };
    let zeroed = (0..pieces.len()).filter(is_number);
    let zeroed = zeroed.map(|at| edited(&|index, usual| if index == at { 0.0 } else { usual }));
    assert!(zeroed.filter(|text| plays(text).is_ok()).count() > 100);
    plays(&edited(&|_, usual| 10.0 * usual.max(1.0))).unwrap();
}
