//! The eight levels and their walkthroughs.

use std::collections::BTreeMap;
use std::fs;

use emberwatch::content::{Difficulty, Leg, Level, Mod, Route, Thing};
use emberwatch::sim::{Checkpoint, Event, Game, Input, Outcome, Pilot};

/// Each level's name and the level.
fn levels() -> Vec<(String, Level)> {
    let names = Mod::game().manifest().levels.clone();
    assert_eq!(names.len(), 8);
    names
        .into_iter()
        .map(|name| (name.clone(), level(&name)))
        .collect()
}

fn level(name: &str) -> Level {
    Mod::game().level(name).unwrap()
}

fn route(name: &str, level: &Level) -> Route {
    Route::load(format!("levels/routes/{name}.ron"), &level.land).unwrap()
}

/// Plays to the end, and returns every tile that the player stood on.
fn play(level: &Level, pilot: &mut Pilot) -> (Game, Vec<glam::Vec3>) {
    let (mut game, mut trail) = (Game::new(level, 0), Vec::new());
    while pilot.play(&mut game) {
        trail.push(game.focus(1.0).floor());
        trail.dedup();
    }
    (game, trail)
}

fn outcome(level: &Level, mut pilot: Pilot) -> Option<Outcome> {
    play(level, &mut pilot).0.outcome()
}

#[test]
fn each_level_has_two_ways_through_that_take_their_time_and_one_is_never_seen() {
    for (name, level) in levels() {
        let files = fs::read_dir("levels/routes")
            .unwrap()
            .map(|file| file.unwrap().path());
        let ways = files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
        let (mut trails, mut relic) = (Vec::new(), false);
        for way in ways.filter(|way| way.starts_with(&name)) {
            let mut pilot = Pilot::new(&route(&way, &level));
            let (game, trail) = play(&level, &mut pilot);
            assert_eq!(game.outcome(), Some(Outcome::Escaped), "{way}");
            assert!(
                game.seconds() >= 60.0 && pilot.seconds_moving() >= 45.0,
                "{way}"
            );
            assert!(way != name || game.score().unseen(), "{way} is seen");
            assert!(way != name || game.health() == 3, "{way} takes a hit");
            relic |= game.score().relic;
            trails.push(trail);
        }
        assert!(trails.len() >= 2 && relic, "{name}");
        let apart = trails[0]
            .iter()
            .filter(|a| trails[1].iter().all(|b| a.distance(*b) > 3.0));
        assert!(
            apart.count() * 5 > trails[0].len(),
            "the ways through {name} are alike"
        );
    }
}

#[test]
fn the_straight_way_is_caught_by_danger_and_not_by_a_guard_in_a_doorway() {
    for (name, mut level) in levels() {
        let (game, _) = play(&level, &mut Pilot::straight(&level));
        assert_eq!(game.outcome(), Some(Outcome::Caught), "{name}");

        let end = game.focus(1.0).truncate();
        let guards = level
            .things
            .iter()
            .enumerate()
            .filter(|(_, it)| matches!(it, Thing::Guard { .. }));
        if let Some((nearest, _)) =
            guards.min_by(|a, b| a.1.at().distance(end).total_cmp(&b.1.at().distance(end)))
        {
            level.things.remove(nearest);
        }
        assert_eq!(
            outcome(&level, Pilot::straight(&level)),
            Some(Outcome::Caught),
            "{name}, less a guard"
        );

        level
            .things
            .retain(|it| !matches!(it, Thing::Guard { .. } | Thing::Beast { .. }));
        assert_eq!(
            outcome(&level, Pilot::straight(&level)),
            Some(Outcome::Escaped),
            "{name}, empty"
        );
    }
}

#[test]
fn a_player_who_lingers_at_the_start_is_left_in_peace() {
    for (name, level) in levels() {
        let mut game = Game::new(&level, 0);
        for _ in 0..60 * 45 {
            let events = game.step(&Input::default());
            assert!(
                !events.iter().any(|event| matches!(event, Event::Hurt(_))),
                "{name}"
            );
        }
        assert!(game.score().unseen(), "{name}");
    }
}

/// How the main walkthrough of `name` ends with only the legs that are `kept`.
fn outcome_with(name: &str, kept: impl Fn(&Leg) -> bool) -> Option<Outcome> {
    let level = level(name);
    let mut route = route(name, &level);
    route.legs.retain(kept);
    outcome(&level, Pilot::new(&route))
}

#[test]
fn long_shadows_fails_at_noon_when_there_is_no_shade() {
    let level = Level {
        hour: 13.0,
        ..level("01-long-shadows")
    };
    let pilot = Pilot::new(&route("01-long-shadows", &level));
    assert_eq!(outcome(&level, pilot), Some(Outcome::Caught));
}

#[test]
fn high_sun_fails_without_the_rest() {
    let kept = |leg: &Leg| !matches!(leg, Leg::Rest(_));
    assert_eq!(outcome_with("03-high-sun", kept), Some(Outcome::Caught));
}

#[test]
fn hollow_wood_fails_without_light() {
    let kept = |leg: &Leg| !matches!(leg, Leg::Lantern(_) | Leg::Use(_));
    assert_eq!(outcome_with("06-hollow-wood", kept), Some(Outcome::Caught));
}

#[test]
fn a_campfire_that_the_first_release_saved_is_still_there_in_every_level() {
    let saved = include_str!("../saves/campfires-1.ron");
    let saved: BTreeMap<String, Checkpoint> = ron::from_str(saved).unwrap();
    for (name, level) in levels() {
        let game = Game::resume(&level, 0, Difficulty::Normal, &saved[&name]);
        let mut game = game.unwrap_or_else(|| panic!("{name} has changed under its saves"));
        (0..60).for_each(|_| drop(game.step(&Input::default())));
        assert_eq!(game.outcome(), None, "{name}");
    }
}
