//! Keys, the mouse and the gamepad in a level: defaults, rebinding, and how hints name them.

use emberwatch::app::{Bindings, Button, Names, Pad, PadEvent, Screen};
use glam::Vec2;
use miniquad::KeyCode::{self, *};
use miniquad::MouseButton;

use crate::sitting::{Sitting, field};

const HINT: &str =
    r#"[Hint(at: (3, 2), radius: 9, text: "{move}, {sneak}, {use}, {pause}, {odd}")]"#;

fn playing(settings: &str) -> Sitting {
    Sitting::playing(field("[]", HINT), settings)
}

/// How far half a second of `buttons` takes the player.
fn moved<B: Into<Button> + Copy>(game: &mut Sitting, buttons: &[B]) -> Vec2 {
    let from = game.place();
    game.hold(buttons, 0.5);
    let to = game.place();
    game.wait(0.5);
    to - from
}

fn way(keys: &[KeyCode]) -> Vec2 {
    moved(&mut playing(""), keys)
}

fn hint(game: &mut Sitting) -> String {
    game.wait(0.2);
    game.frame().scene.unwrap().hud.unwrap().hint.unwrap().0
}

/// From play, binds `button` in `column` of the action called `label`, and goes back to play.
fn rebind(game: &mut Sitting, label: &str, column: usize, button: impl Into<Button>) {
    game.tap(&[Escape]);
    game.choose(&["Settings"]);
    game.tap(&[Tab]);
    game.go_to(label);
    game.tap(&vec![Right; column]);
    game.tap(&[Enter.into(), button.into(), Escape.into(), Escape.into()]);
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn letters_arrows_and_the_d_pad_move_alike_at_three_speeds() {
    let ways = [
        (W, Up, Pad::Up, -Vec2::Y),
        (A, Left, Pad::Left, -Vec2::X),
        (S, Down, Pad::Down, Vec2::Y),
        (D, Right, Pad::Right, Vec2::X),
    ];
    for (letter, arrow, pad, direction) in ways {
        assert!(way(&[letter]).normalize().abs_diff_eq(direction, 1e-3));
        assert_eq!(way(&[letter]), way(&[letter, arrow]));
        assert_eq!(way(&[arrow]), moved(&mut playing(""), &[pad]));
    }
    assert!((way(&[D, S]).length() - way(&[D]).length()).abs() < 0.01);
    assert!(way(&[D, C]).x < way(&[D]).x && way(&[D]).x < way(&[D, RightShift]).x);
    assert_eq!(way(&[D, C]), way(&[D, LeftControl]));
    assert_eq!(way(&[A, D]), Vec2::ZERO);
}

#[test]
fn a_tap_within_one_frame_still_counts() {
    let mut game = playing("");
    game.tap(&[D]);
    game.wait(0.5);
    assert!((3.501..3.6).contains(&game.place().x));
}

#[test]
fn a_stick_has_a_dead_zone_and_half_a_tilt_is_slower() {
    let [worn, half, full] = [0.15, 0.55, 1.0].map(|tilt| {
        let mut game = playing("");
        game.pad(PadEvent::Stick(Vec2::X * tilt));
        moved::<Pad>(&mut game, &[]).x
    });
    assert!(worn == 0.0 && 0.0 < half && half < full && full == way(&[D]).x);
}

#[test]
fn unplugging_the_pad_in_use_pauses_and_stops_the_player() {
    let mut game = playing("");
    game.pad(PadEvent::Stick(Vec2::X));
    game.pad(PadEvent::Gone);
    assert_eq!(game.screen(), Screen::Paused);
    assert_eq!(moved(&mut game, &[Escape]), Vec2::ZERO);
    // One that was only brushed does not pause the game, and does not go on walking either.
    game.pad(PadEvent::Stick(Vec2::X * 0.4));
    game.pad(PadEvent::Gone);
    assert_eq!(moved::<Pad>(&mut game, &[]), Vec2::ZERO);
    assert_eq!(game.screen(), Screen::Playing);
}

#[test]
fn a_toggled_gait_lasts_until_the_next_press() {
    let mut game = playing("toggle_sneak: true, toggle_run: true");
    for (toggle, held) in [(C, C), (LeftShift, LeftShift), (LeftShift, D)] {
        game.hold(&[toggle], 0.1);
        assert!(
            (moved(&mut game, &[D]).x - way(&[D, held]).x).abs() < 0.1,
            "{held:?}"
        );
    }
}

#[test]
fn a_press_acts_once_and_the_one_that_closes_a_menu_not_at_all() {
    let mut game = playing(r#"bindings: {Lantern: ("Enter", "", "Y"), Use: ("E", "", "A")}"#);
    let open = |game: &mut Sitting| game.frame().scene.unwrap().hud.unwrap().lantern_open;
    game.tap(&[Escape]);
    game.hold(&[Enter], 0.5);
    assert!(!open(&mut game));
    game.hold(&[Enter], 0.5);
    assert!(open(&mut game));
}

#[test]
fn a_clicked_stone_flies_toward_the_pointer() {
    let mut game = Sitting::playing(field("[]", "[Stones(at: (3, 2))]"), "");
    game.wait(0.5);
    let camera = game.frame().scene.unwrap().camera;
    let feet = game.game().unwrap().focus(1.0);
    game.point(camera.pixel(feet + glam::Vec3::new(-2.0, 2.0, 0.0)));
    game.hold(&[MouseButton::Left], 0.3);
    let flight = game.frame().scene.unwrap().missiles[0].velocity.truncate();
    assert!(
        flight
            .normalize()
            .abs_diff_eq(Vec2::new(-1.0, 1.0).normalize(), 0.05)
    );
}

#[test]
fn hints_follow_the_bindings_the_device_and_the_layout() {
    let mut game = playing("");
    assert_eq!(hint(&mut game), "WASD, C, E, Esc, {odd}");
    game.tap(&[Pad::LB]);
    assert_eq!(hint(&mut game), "Left stick, LT, A, Start, {odd}");
    game.tap(&[Unknown]);
    assert_eq!(hint(&mut game), "Arrow keys, Ctrl, Enter, Esc, {odd}");
    game.keycaps = [("W".into(), "Z".into()), ("A".into(), "Q".into())].into();
    rebind(&mut game, "Sneak", 0, V);
    assert_eq!(hint(&mut game), "ZQSD, V, E, Esc, {odd}");
}

#[test]
fn a_button_that_is_taken_is_swapped_and_no_action_is_left_without_one() {
    let mut game = playing("");
    rebind(&mut game, "Move right", 0, A);
    assert!(moved(&mut game, &[A]).x > 0.0 && moved(&mut game, &[D]).x < 0.0);
    rebind(&mut game, "Move down", Bindings::PAD, Pad::RS);
    assert!(moved(&mut game, &[Pad::RS]).y > 0.0);

    let before = game.settings().bindings.clone();
    rebind(&mut game, "Run", 1, Space);
    assert!(game.notices()[0].contains("Parry"));
    rebind(&mut game, "Run", 0, Escape);
    rebind(&mut game, "Run", 0, Pad::X);
    game.start_again();
    assert_eq!(game.settings().bindings, before);
    game.choose(&["Settings"]);
    game.tap(&[Tab]);
    game.choose(&["Reset", "Reset"]);
    assert_eq!(game.settings().bindings, Bindings::default());
}

#[test]
fn a_picture_with_no_player_behind_it_names_the_default_keys() {
    let mut game = playing(r#"bindings: {Sneak: ("V", "", "LT")}"#);
    game.wait(0.2);
    let camera = game.frame().scene.unwrap().camera;
    let mut scene = game.game().unwrap().scene(camera, 1.0);
    Names::label_by_default(&mut scene);
    assert_eq!(scene.hud.unwrap().hint.unwrap().0, "WASD, C, E, Esc, {odd}");
}
