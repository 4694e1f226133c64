//! The game from its title to its last outcome, driven by keys with no window.

use emberwatch::app::{Flow, Pace, Screen};
use emberwatch::content::Level;
use emberwatch::scene::Banner;
use emberwatch::sim::Outcome;
use glam::{UVec2, Vec2};
use miniquad::KeyCode::{self, *};

/// A field with its exit six tiles east of the player.
const FIELD: &str = r#"(
    version: 1, name: "Field", hour: 12, day_seconds: 240, player: (3, 2), exit: (9, 2),
    heights: ["1111111111", "1111111111", "1111111111", "1111111111", "1111111111"],
    things: [],
)"#;

fn field(from: &str, to: &str) -> Level {
    Level::parse(&FIELD.replace(from, to)).unwrap()
}

fn playing() -> Flow {
    Flow::single(field("", ""))
}

/// Lets `seconds` pass at 50 frames a second.
fn wait(flow: &mut Flow, seconds: f32) {
    flow.advance(0.0);
    (0..(seconds * 50.0) as u32).for_each(|_| flow.advance(0.02));
}

fn hold(flow: &mut Flow, keys: &[KeyCode], seconds: f32) {
    keys.iter().for_each(|&key| flow.press(key));
    wait(flow, seconds);
    keys.iter().for_each(|&key| flow.release(key));
}

fn tap(flow: &mut Flow, key: KeyCode) {
    hold(flow, &[key], 0.0);
}

fn place(flow: &Flow) -> Vec2 {
    flow.game().focus(1.0).truncate()
}

fn banner(flow: &Flow) -> Option<Banner> {
    flow.scene(UVec2::new(320, 180)).hud.unwrap().banner
}

/// Where half a second of `keys` takes the player, from the start.
fn way(keys: &[KeyCode]) -> Vec2 {
    let mut flow = playing();
    hold(&mut flow, keys, 0.5);
    place(&flow) - Vec2::new(3.5, 2.5)
}

#[test]
fn letters_and_arrows_move_alike_at_three_speeds() {
    let ways = [
        (W, Up, -Vec2::Y),
        (A, Left, -Vec2::X),
        (S, Down, Vec2::Y),
        (D, Right, Vec2::X),
    ];
    for (letter, arrow, direction) in ways {
        assert!(way(&[letter]).normalize().abs_diff_eq(direction, 1e-3));
        assert_eq!(way(&[letter]), way(&[arrow]));
        assert_eq!(way(&[letter]), way(&[letter, arrow]));
    }
    assert!((way(&[D, S]).length() - way(&[D]).length()).abs() < 0.01);
    assert!(way(&[D, C]).x < way(&[D]).x && way(&[D]).x < way(&[D, LeftShift]).x);
    assert_eq!(way(&[D, C]), way(&[D, LeftControl]));
    assert_eq!(way(&[A, D]), Vec2::ZERO);
}

#[test]
fn a_tap_within_one_frame_still_counts() {
    let mut flow = playing();
    tap(&mut flow, D);
    wait(&mut flow, 0.5);
    assert!((3.501..3.6).contains(&place(&flow).x));
}

#[test]
fn game_time_keeps_up_at_any_frame_rate_but_not_after_a_stall() {
    for rate in [5, 30, 144] {
        let mut flow = playing();
        (0..=2 * rate).for_each(|_| flow.advance(1.0 / rate as f32));
        assert!((flow.game().seconds() - 2.0).abs() < 0.02, "{rate}");
        flow.advance(60.0);
        assert!(flow.game().seconds() < 2.3);
    }
}

#[test]
fn the_pause_stops_time_and_drawing_and_offers_a_way_out() {
    let mut flow = playing();
    tap(&mut flow, Q);
    assert_eq!(flow.screen(), Screen::Playing);
    // The second press is the key repeating.
    hold(&mut flow, &[Escape, Escape, D], 1.0);
    assert_eq!((flow.screen(), flow.pace()), (Screen::Paused, Pace::Still));
    assert_eq!(flow.game().seconds(), 0.0);
    assert_eq!(
        banner(&flow).map(|b| (b.heading, b.opacity)),
        Some(("Paused".into(), 1.0))
    );

    hold(&mut flow, &[Escape], 0.5);
    assert_eq!(
        (flow.screen(), place(&flow).x, banner(&flow)),
        (Screen::Playing, 3.5, None)
    );
    tap(&mut flow, Escape);
    tap(&mut flow, Q);
    assert_eq!(flow.screen(), Screen::Closed);
}

#[test]
fn losing_focus_pauses_and_lets_go_of_the_keys() {
    let mut flow = playing();
    flow.press(D);
    flow.lose_focus();
    assert_eq!(flow.screen(), Screen::Paused);
    hold(&mut flow, &[Enter], 1.0);
    assert_eq!((flow.screen(), place(&flow).x), (Screen::Playing, 3.5));
}

#[test]
fn the_campaign_runs_from_the_title_through_each_level_and_back() {
    let mut flow = Flow::campaign(vec![field("", ""), field("Field", "Moor")]);
    hold(&mut flow, &[D], 1.0);
    assert_eq!(banner(&flow).unwrap().heading, "Emberwatch");
    assert!(flow.game().seconds() > 0.9 && place(&flow).x == 3.5);
    wait(&mut flow, 30.0);
    assert_eq!(flow.pace(), Pace::Still);

    for name in ["Field", "Moor"] {
        tap(&mut flow, Enter);
        assert_eq!(
            (flow.screen(), flow.game().seconds()),
            (Screen::Playing, 0.0)
        );
        hold(&mut flow, &[D], 6.0);
        assert_eq!(flow.screen(), Screen::Over(Outcome::Escaped));
        let score = format!("{} s, never seen", flow.game().seconds().floor());
        assert_eq!(flow.take_news(), [format!("{name}: escaped after {score}")]);
        assert_eq!(banner(&flow).unwrap().lines[0], score);
    }
    tap(&mut flow, Enter);
    assert_eq!(flow.screen(), Screen::Title);
}

#[test]
fn being_caught_is_said_and_enter_or_r_starts_again() {
    let guard = "[Guard(at: (5, 2), kind: \"swordsman\", facing: 270)]";
    let mut flow = Flow::campaign(vec![field("[]", guard), field("", "")]);
    for key in [Enter, Enter, R] {
        tap(&mut flow, key);
        assert_eq!((flow.screen(), flow.game().health()), (Screen::Playing, 3));
        wait(&mut flow, 15.0);
        let banner = banner(&flow).unwrap();
        assert!(banner.heading == "Caught" && banner.lines[0].ends_with("seen once"));
        assert_eq!(flow.scene(UVec2::new(320, 180)).marks, []);
    }
}

#[test]
fn a_reload_keeps_the_place_and_the_hour_unless_it_changes_them() {
    let mut flow = playing();
    hold(&mut flow, &[S, D], 1.0);
    let (at, hour) = (place(&flow), flow.game().hour());
    assert!(hour > 12.05);
    flow.reload(Ok(field("[]", "[Beast(at: (0, 0), kind: \"bear\")]")));
    assert_eq!((place(&flow), flow.game().beasts().len()), (at, 1));
    assert!((flow.game().hour() - hour).abs() < 1e-4);

    flow.reload(Ok(field("hour: 12", "hour: 22")));
    assert_eq!((place(&flow), flow.game().hour()), (at, 22.0));
    tap(&mut flow, R);
    assert_eq!(place(&flow), Vec2::new(3.5, 2.5));
    flow.reload(Ok(field("(3, 2)", "(1, 1)")));
    assert_eq!(place(&flow), Vec2::splat(1.5));
}

#[test]
fn a_reload_that_cuts_away_the_players_ground_uses_the_start() {
    let mut flow = playing();
    hold(&mut flow, &[S], 2.0);
    flow.reload(Ok(field("\"1111111111\", \"1111111111\"]", "]")));
    assert_eq!(place(&flow), Vec2::new(3.5, 2.5));
}

#[test]
fn a_broken_save_is_shown_over_the_running_level_until_it_is_mended() {
    let mut flow = playing();
    flow.reload(Level::parse(&FIELD.replace("hour", "huor")));
    hold(&mut flow, &[D], 0.5);
    assert!(place(&flow).x > 4.0);
    let fault = "Line 2, column 32: unknown field `huor`; did you mean `hour`?";
    assert_eq!(banner(&flow).unwrap().lines[0], fault);
    hold(&mut flow, &[Escape], 0.5);
    assert!(banner(&flow).unwrap().lines[2].contains("Esc: resume"));
    tap(&mut flow, Escape);
    flow.reload(Ok(field("", "")));
    assert_eq!(banner(&flow), None);
}
