//! The first level and its walkthroughs.

use emberwatch::content::{Leg, Level, Route, Thing};
use emberwatch::sim::{Event, Game, Input, Outcome, Pilot};

const LEVEL: &str = "levels/01-long-shadows.ron";
const NORTH: &str = "levels/routes/01-long-shadows.ron";
const SOUTH: &str = "levels/routes/01-long-shadows-south.ron";

fn level() -> Level {
    Level::load(LEVEL).unwrap()
}

/// Plays to the end, and counts the times that a guard changed its mind.
fn play(level: &Level, pilot: &mut Pilot) -> (Game, usize) {
    let (mut game, mut stirred) = (Game::new(level, 0), 0);
    while game.outcome().is_none() && !pilot.finished() {
        let events = game.step(&pilot.input(&game));
        let minded = |event: &&Event| matches!(event, Event::Minded { .. });
        stirred += events.iter().filter(minded).count();
    }
    (game, stirred)
}

fn walkthrough(path: &str, level: &Level) -> Pilot {
    Pilot::new(&Route::load(path, &level.land).unwrap())
}

#[test]
fn both_ways_escape_unnoticed_and_take_their_time() {
    for path in [NORTH, SOUTH] {
        let mut pilot = walkthrough(path, &level());
        let (game, stirred) = play(&level(), &mut pilot);
        assert_eq!(
            (game.outcome(), stirred),
            (Some(Outcome::Escaped), 0),
            "{path}"
        );
        assert!(
            game.seconds() >= 60.0 && pilot.seconds_moving() >= 45.0,
            "{path}"
        );
    }
}

#[test]
fn the_walkthrough_has_room_for_shifted_shadows_and_loose_timing() {
    for (hours, seconds) in [(-0.15, -0.7), (-0.15, 0.7), (0.3, -0.7), (0.3, 0.7)] {
        let mut level = level();
        level.hour += hours;
        let mut route = Route::load(NORTH, &level.land).unwrap();
        for leg in &mut route.legs {
            if let Leg::Until(time) = leg {
                *time += seconds;
            }
        }
        let (game, _) = play(&level, &mut Pilot::new(&route));
        let result = (game.outcome(), game.times_seen());
        assert_eq!(
            result,
            (Some(Outcome::Escaped), 0),
            "{hours} h, {seconds} s"
        );
    }
}

#[test]
fn the_walkthrough_fails_at_noon_when_there_is_no_shade() {
    let mut level = level();
    level.hour = 13.0;
    let (game, _) = play(&level, &mut walkthrough(NORTH, &level));
    assert_eq!(game.outcome(), Some(Outcome::Caught));
}

#[test]
fn the_straight_way_is_caught_whichever_guard_is_taken_away() {
    let is_guard = |thing: &Thing| matches!(thing, Thing::Guard { .. });
    let outcome = |level: &Level| play(level, &mut Pilot::straight(level)).0.outcome();
    let mut level = level();
    assert_eq!(outcome(&level), Some(Outcome::Caught));
    for number in (0..level.things.len()).filter(|&number| is_guard(&level.things[number])) {
        let mut thinned = level.clone();
        let guard = thinned.things.remove(number);
        assert_eq!(
            outcome(&thinned),
            Some(Outcome::Caught),
            "without {guard:?}"
        );
    }
    level.things.retain(|thing| !is_guard(thing));
    assert_eq!(outcome(&level), Some(Outcome::Escaped));
}

#[test]
fn a_player_who_lingers_on_the_first_screen_is_left_in_peace() {
    let mut game = Game::new(&level(), 0);
    for _ in 0..60 * 90 {
        let mut events = game.step(&Input::default());
        events.retain(|event| matches!(event, Event::Minded { .. } | Event::Hurt(_)));
        assert_eq!(events, []);
    }
}
