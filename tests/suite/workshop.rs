//! What `play` does for a modder: it watches a mod's files, shows the overlay and turns the hour.

use std::fs;
use std::time::{Duration, Instant};

use emberwatch::app::{Edit, Flow, Screen, Watch};
use emberwatch::content::Mod;
use glam::{IVec2, Vec2};
use miniquad::KeyCode::{Enter, F1, LeftBracket, RightBracket};

use crate::mod_folders::Starter;
use crate::rig_files::assert_one;
use crate::sitting::{Sitting, field};

fn next(watch: &Watch) -> Edit {
    let began = Instant::now();
    loop {
        match watch.take() {
            Some(save) => return save,
            None => std::thread::sleep(Duration::from_millis(10)),
        }
        assert!(began.elapsed().as_secs() < 60, "no save was noticed");
    }
}

#[test]
fn a_save_of_any_file_of_its_mod_reloads_a_level() {
    let mine = Starter::new();
    let (first, watch) = Watch::level(mine.path("levels/first.ron")).unwrap();
    let watch = watch.unwrap();
    let level = || match next(&watch) {
        Edit::Level(level) => level,
        save => panic!("{save:?}"),
    };
    mine.edit("levels/first.ron", "hour: 18", "hour: 19");
    assert_eq!(level().unwrap().hour, 19.0);

    // As an editor does that saves by renaming.
    mine.write("new", "(player: (health: 7))");
    fs::rename(mine.path("new"), mine.path("tuning.ron")).unwrap();
    assert_eq!(level().unwrap().kit.tuning.player.health, 7);

    mine.edit("rigs/owl.svg", "id=\"body\"", "id=\"bod\"");
    assert_one(
        &level().unwrap_err(),
        "owl.ron",
        "\"body",
        "did you mean `bod`?",
    );
    mine.edit("rigs/owl.svg", "id=\"bod\"", "id=\"body\" opacity=\"0.7\"");
    assert!(level().unwrap().kit.rigs.atlas().pixels != first.kit.rigs.atlas().pixels);
}

#[test]
fn a_mod_that_is_played_whole_takes_new_levels_and_keeps_the_open_one() {
    let mine = Starter::new();
    let opened = Mod::open(mine.path("")).unwrap();
    let watch = Watch::of_mod(opened.clone());
    let mut game = Sitting::new(&[], |store| Flow::trial(opened, store));
    game.choose(&["The Old Road"]);
    for _ in 0..4 {
        if game.screen() != Screen::Playing {
            game.wait(2.0);
            game.tap(&[Enter]);
        }
    }
    assert_eq!(game.screen(), Screen::Playing);

    fs::copy(
        mine.path("levels/first.ron"),
        mine.path("levels/earlier.ron"),
    )
    .unwrap();
    game.take_edit(next(&watch));
    assert_eq!(game.level_name(), Some("first"));

    mine.write("tuning.ron", "(player: (health: 7))");
    game.take_edit(next(&watch));
    assert_eq!(game.game().unwrap().health(), 7);

    mine.edit("mod.ron", "name:", "nmae:");
    game.take_edit(next(&watch));
    assert!(
        game.frame().overlay.notices[0]
            .words
            .contains("did you mean `name`?")
    );
    assert_eq!(
        (game.screen(), game.game().unwrap().health()),
        (Screen::Playing, 7)
    );
}

#[test]
fn the_overlay_shows_routes_and_the_exposure_that_the_rules_judge() {
    let things = r#"[Lamp(at: (5, 2)), Guard(at: (9, 0), kind: "axe", route: [(9, 0), (9, 4)])]"#;
    let mut level = field("[]", things);
    level.hour = 0.0;
    let mut game = Sitting::playing(level.clone(), "");
    assert!(game.frame().blueprint.is_none());
    game.tap(&[F1]);
    let blueprint = game.frame().blueprint.unwrap();
    assert_eq!(
        blueprint.routes,
        [[Vec2::new(9.5, 0.5), Vec2::new(9.5, 4.5)]]
    );
    assert_eq!(blueprint.exposures.len(), 50);
    let exposure = game.game().unwrap().exposure();
    assert!(blueprint.exposures.contains(&(IVec2::new(3, 2), exposure)));
    assert!(blueprint.exposures[0].1 < exposure);
    let legend = blueprint.legend(&level.land);
    assert!(
        legend.starts_with(&format!("(3, 2)  ·  height 1  ·  exposure {exposure:.2}")),
        "{legend}"
    );
    game.tap(&[F1]);
    assert!(game.frame().blueprint.is_none());
}

#[test]
fn the_hour_turns_for_a_modder_and_not_for_a_player() {
    let mut game = Sitting::playing(field("day_seconds: 240", "day_seconds: 0"), "");
    game.hold(&[RightBracket], 2.0);
    assert!((game.game().unwrap().hour() - 15.0).abs() < 0.01);
    game.hold(&[LeftBracket], 12.0);
    assert!((game.game().unwrap().hour() - 21.0).abs() < 0.01);

    let mut game = Sitting::at_title(&[]);
    while game.screen() != Screen::Playing {
        game.wait(2.0);
        game.tap(&[Enter]);
    }
    game.hold(&[RightBracket, F1], 1.0);
    assert!(game.game().unwrap().hour() < 12.2 && game.frame().blueprint.is_none());
}

#[test]
fn a_dropped_level_leaves_no_mark_and_leads_back_to_the_title() {
    let mut sitting = Sitting::at_title(&[]);
    sitting.choose(&["New game"]);
    sitting.read_on();
    let saved = std::fs::read(sitting.path("progress.ron")).unwrap();
    sitting.visit(field("Field", "Dropped"));
    sitting.escape();
    sitting.choose(&["Title"]);
    assert_eq!(sitting.screen(), Screen::Title);
    assert_eq!(std::fs::read(sitting.path("progress.ron")).unwrap(), saved);
    sitting.choose(&["Continue"]);
    assert_eq!(sitting.level_name(), Some("1-field"));
}
