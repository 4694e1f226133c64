//! Every example in the pages for modders, and the example mod, does what is said of it.

use std::fs;

use emberwatch::content::{self, Faults, Level, Rigs, Route, SourceFile, Thing};
use emberwatch::sim::{self, Game, Input, Outcome, Pilot};

use crate::damaged_levels::assert_plays;
use crate::mod_folders::Starter;

/// The blocks of `page` that are in `language`.
pub fn blocks(page: &str, language: &str) -> Vec<String> {
    let path = format!("{}/docs/{page}", env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let opening = format!("```{language}\n");
    let starts = page.split(&opening).skip(1);
    starts
        .map(|rest| rest.split("\n```").next().unwrap().to_owned())
        .collect()
}

/// Asserts that a player whose author is busy typing is left alone for five minutes.
fn assert_safe_at_the_start(level: &Level) {
    for seed in 0..3 {
        let mut game = Game::new(level, seed);
        while game.seconds() < 300.0 && game.outcome().is_none() {
            game.step(&Input::default());
        }
        let unhurt = level.kit.tuning.player.health;
        assert_eq!(
            (game.outcome(), game.times_seen(), game.health()),
            (None, 0, unhurt)
        );
    }
}

#[test]
fn the_tutorial_ends_in_a_level_that_plays_and_the_other_examples_load() {
    let [guard, rig, creatures, beast, manifest, tuning, guard_kind] =
        &blocks("modding.md", "ron")[..]
    else {
        panic!("the guide has an example that is not tested");
    };
    let mine = Starter::new();
    let is_sound = || assert_eq!(mine.check(), Faults::default());
    assert_safe_at_the_start(&mine.level().unwrap());
    mine.place(guard);
    mine.write("rigs/hound.svg", &blocks("modding.md", "xml")[0]);
    mine.write("rigs/hound.ron", rig);
    mine.edit(
        "tuning.ron",
        "footprints:",
        &format!("{creatures}\nfootprints:"),
    );
    mine.place(beast);
    is_sound();
    let level = mine.level().unwrap();
    assert!(
        matches!(&level.things[0], Thing::Beast { creature: Some(name), .. } if name == "hound")
    );
    assert_plays(&level, None, "the tutorial");
    assert_safe_at_the_start(&level);
    let mut in_its_place = level.clone();
    in_its_place.player = level.things[0].at();
    in_its_place
        .things
        .retain(|thing| !matches!(thing, Thing::Beast { .. }));
    let mut game = Game::new(&in_its_place, 0);
    game.step(&Input::default());
    assert!(game.exposure() > 0.9, "the hound starts in the shade");

    mine.write("mod.ron", manifest);
    mine.write("tuning.ron", guard_kind);
    mine.edit("levels/first.ron", "Beast(", "Guard(");
    is_sound();
    mine.write("tuning.ron", tuning);
    mine.edit("levels/first.ron", "\"hound\"", "\"axe\"");
    is_sound();
}

#[test]
fn the_levels_of_the_reference_check_as_it_says() {
    let [first, full, faulty] = &blocks("levels.md", "ron")[..] else {
        panic!("the page has an example that is not tested");
    };
    let check = |text| Level::check(&SourceFile::new("pit.ron", text), sim::review).to_string();
    assert_eq!([check(first), check(full)], ["", ""]);
    assert_eq!(check(faulty), blocks("levels.md", "text")[0]);
}

#[test]
fn the_rigs_of_the_reference_load() {
    let svg = &blocks("rigs.md", "xml")[0];
    let rigs = blocks("rigs.md", "ron");
    assert!(!rigs.is_empty());
    for rig in rigs {
        Rigs::from_files([("a.ron", rig.as_bytes()), ("a.svg", svg.as_bytes())]).unwrap();
    }
}

#[test]
fn the_example_mod_is_won_unseen_by_its_walkthroughs_and_not_by_running() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("mods/heronry");
    assert_eq!(content::check(&folder, sim::review), Faults::default());
    let level = Level::load(folder.join("levels/heronry.ron")).unwrap();
    let play = |mut pilot: Pilot| {
        let mut game = Game::new(&level, 0);
        while pilot.play(&mut game) {}
        game
    };
    for file in fs::read_dir(folder.join("levels/routes")).unwrap() {
        let game = play(Pilot::new(
            &Route::load(file.unwrap().path(), &level.land).unwrap(),
        ));
        assert_eq!(
            (game.outcome(), game.times_seen()),
            (Some(Outcome::Escaped), 0)
        );
        assert_eq!(game.health(), level.kit.tuning.player.health);
    }
    assert_eq!(
        play(Pilot::straight(&level)).outcome(),
        Some(Outcome::Caught)
    );
}
