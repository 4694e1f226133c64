//! Settings and progress on disk: old formats, damage, full disks and sudden death.
//!
//! `tests/saves` holds a sample of each version of each file. They are never edited.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use emberwatch::app::{Action, Button, Drawer, Flow, Pad, Screen, Settings, Store};
use miniquad::KeyCode::*;
use miniquad::MouseButton;

use crate::sitting::{Sitting, two_levels};

const SETTINGS: &str = include_str!("../saves/settings-1.ron");
const PROGRESS: &str = include_str!("../saves/progress-1.ron");
const SAMPLES: [(&str, &[u8]); 2] = [
    ("settings.ron", SETTINGS.as_bytes()),
    ("progress.ron", PROGRESS.as_bytes()),
];

/// Where a test that is run by another, as a process to be killed or starved, keeps its files.
const VICTIM: &str = "EMBERWATCH_TEST_SAVES";

/// Whether `game` has all that the samples hold.
#[track_caller]
fn assert_has_the_samples(game: &mut Sitting) {
    assert_eq!(game.notices(), [""; 0]);
    assert_eq!(
        (game.settings().speed, game.settings().volumes.music),
        (0.8, 0.1)
    );
    let best = game
        .progress()
        .record("emberwatch", "1-field")
        .unwrap()
        .best;
    assert!(best.is_some_and(|best| best.unseen && !best.relic));
    assert_eq!(game.menu().rows[0].help, "Level 2: Moor, at the campfire");
}

/// The arguments that run `test` alone in this program.
fn alone(test: &str) -> [String; 3] {
    [
        format!("saves::{test}"),
        "--exact".into(),
        "--nocapture".into(),
    ]
}

#[test]
fn the_first_formats_still_open() {
    let mut game = Sitting::at_title(&SAMPLES);
    assert_has_the_samples(&mut game);
    let bound: [(Button, _); 6] = [
        (I.into(), Action::Up),
        (Kp6.into(), Action::Right),
        (Semicolon.into(), Action::Sneak),
        (Pad::LS.into(), Action::Sneak),
        (Backspace.into(), Action::Rest),
        (MouseButton::Middle.into(), Action::Parry),
    ];
    for (button, action) in bound {
        assert_eq!(game.settings().bindings.action(button), Some(action));
    }
    game.tap(&[Enter]);
    assert_eq!(game.take_news(), ["Moor: begun at the campfire"]);
}

#[test]
fn a_file_as_an_editor_saves_it_is_read_and_wild_numbers_are_tamed() {
    let text = "\u{feff}// Mine\r\n(version: 1,\tspeed: 90, text_scale: NaN, brightness: -inf)\r\n";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf_16] {
        let game = Sitting::at_title(&[("settings.ron", bytes)]);
        let settings = game.settings();
        assert_eq!(
            (settings.speed, settings.text_scale, settings.brightness),
            (1.2, 1.0, -1.0)
        );
    }
}

#[test]
fn nothing_is_written_until_a_game_starts_and_then_at_once() {
    let mut game = Sitting::at_title(&[]);
    assert_eq!(fs::read_dir(game.path("")).unwrap().count(), 0);
    game.tap(&[Enter]);
    game.start_again();
    assert_eq!(game.menu().rows[0].label, "Continue");
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole_and_the_player_is_told() {
    for (name, sample) in SAMPLES {
        let cases: [(&[u8], _); 5] = [
            (&sample[..sample.len() / 2], "is damaged"),
            (b"", "is damaged"),
            (b"\xff\0\x80", "is damaged"),
            (b"(version: 1, surprise: 3)", "is damaged"),
            (b"(surprise: [Odd(1)], version: 2)", "newer Emberwatch"),
        ];
        let mut game = Sitting::at_title(&[]);
        let path = game.path(name);
        let kept = |number: usize| path.with_extension(format!("kept-{}.ron", number + 1));
        for (number, (bytes, cause)) in cases.iter().enumerate() {
            fs::write(&path, bytes).unwrap();
            game.start_again();
            // The notice waits for someone to come and read it.
            (0..60).for_each(|_| game.advance(0.25));
            let told = game.notices().concat();
            assert!(
                told.contains(cause) && told.contains(kept(number).to_str().unwrap()),
                "{told}"
            );
            game.tap(&[F11, Enter]);
            game.read_on();
            assert!(game.screen() == Screen::Playing && path.exists());
        }
        for (number, (bytes, _)) in cases.iter().enumerate() {
            assert_eq!(fs::read(kept(number)).unwrap(), *bytes);
        }
    }
}

#[test]
fn a_checkpoint_that_no_longer_fits_costs_only_itself() {
    for (from, to) in [
        ("(version:1,level:", "(version:1,level:0,x:"),
        ("(version:1", "(version:7"),
    ] {
        assert!(PROGRESS.contains(from));
        let mut game =
            Sitting::at_title(&[("progress.ron", PROGRESS.replace(from, to).as_bytes())]);
        game.tap(&[Enter]);
        assert!(game.notices()[0].contains("starts from its beginning"));
        assert_eq!(game.level_name(), Some("2-moor"));
        assert!(
            game.progress()
                .record("emberwatch", "1-field")
                .unwrap()
                .best
                .is_some()
        );
    }
}

#[test]
fn what_a_second_copy_of_the_game_saves_is_not_overwritten() {
    let mut game = Sitting::at_title(&[]);
    for (name, bytes) in SAMPLES {
        fs::write(game.path(name), bytes).unwrap();
    }
    game.tap(&[F11, Enter]);
    game.start_again();
    assert!(game.settings().fullscreen && game.settings().captions);
    assert!(
        game.progress()
            .record("emberwatch", "2-moor")
            .unwrap()
            .has_checkpoint()
    );
}

#[test]
fn where_nothing_can_be_written_the_player_is_told_once_and_plays_on() {
    let mut game = Sitting::at_title(&[("progress.ron/in the way", b"")]);
    game.reach_the_campfire();
    let news = game.take_news();
    let told = news
        .iter()
        .filter(|line| line.starts_with("Progress cannot be saved"));
    assert_eq!(told.count(), 1, "{news:?}");
    game.tap(&[Escape]);
    game.choose(&["Title", "Continue"]);
    assert_eq!(game.take_news(), ["Moor: begun at the campfire"]);
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_named_and_leaves_the_earlier_save() {
    if let Ok(folder) = env::var(VICTIM) {
        let mut flow = Flow::title(two_levels(), &Store::within(Path::new(&folder)));
        flow.press(F11);
        flow.advance(0.0);
        assert!(flow.settings().fullscreen);
        return assert!(flow.take_news()[0].starts_with("Settings cannot be saved"));
    }
    let mut game = Sitting::at_title(&SAMPLES);
    // A limit of no bytes on the size of a file fails a write as a full disk does.
    let mut starved = Command::new("sh");
    starved.args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\""]);
    starved.arg(env::current_exe().unwrap());
    starved.args(alone("a_full_disk_is_named_and_leaves_the_earlier_save"));
    let ran = starved.env(VICTIM, game.path("")).output().unwrap();
    assert!(
        String::from_utf8_lossy(&ran.stdout).contains("1 passed"),
        "{ran:?}"
    );
    game.start_again();
    assert_has_the_samples(&mut game);
    assert_eq!(fs::read_dir(game.path("")).unwrap().count(), 2);
    assert_eq!(game.settings().fullscreen, Settings::default().fullscreen);
}

#[test]
fn killing_the_game_in_the_middle_of_a_save_never_loses_the_one_before() {
    if let Ok(folder) = env::var(VICTIM) {
        let store = Store::within(Path::new(&folder));
        let mut flow = Flow::title(two_levels(), &store);
        loop {
            flow.press(F11);
            flow.release(F11);
            store.write(Drawer::Progress, PROGRESS).unwrap();
            println!("saved");
        }
    }
    let mut game = Sitting::at_title(&SAMPLES);
    // A kill in the middle of a save leaves its unfinished file, so those can be counted.
    for kill in 0.. {
        let mut victim = Command::new(env::current_exe().unwrap());
        victim.args(alone(
            "killing_the_game_in_the_middle_of_a_save_never_loses_the_one_before",
        ));
        let mut victim = victim
            .env(VICTIM, game.path(""))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with("saved")));
        thread::sleep(Duration::from_micros(kill * 379 % 3000));
        victim.kill().unwrap();
        victim.wait().unwrap();
        game.start_again();
        assert_has_the_samples(&mut game);
        if fs::read_dir(game.path("")).unwrap().count() >= SAMPLES.len() + 30 {
            break;
        }
        assert!(kill < 2000, "the kills keep missing the saves");
    }
}
