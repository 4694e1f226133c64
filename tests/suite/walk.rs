//! The `walk` command and walkthrough files.

use std::fs;
use std::path::Path;
use std::process::Command;

const YARD: &str = r#"(version: 1, name: "Yard", hour: 12, heights: ["1111191"],
    player: (0, 0), exit: (4, 0), things: [])"#;

/// The exit status and all that is printed, for `walk yard.ron` with `flags` in `folder`.
fn walk(folder: &Path, flags: &[&str]) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwatch"));
    command.current_dir(folder).args(["walk", "yard.ron"]);
    let output = command.args(flags).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), printed)
}

fn folder_with(level: &str, route: Option<&str>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("yard.ron"), level).unwrap();
    fs::create_dir(folder.path().join("routes")).unwrap();
    if let Some(route) = route {
        fs::write(folder.path().join("routes/yard.ron"), route).unwrap();
    }
    folder
}

#[test]
fn the_walkthrough_beside_a_level_is_played_unless_another_is_named() {
    let folder = folder_with(YARD, Some("(legs: [Wait(2), Walk(4, 0)])"));
    let escaped = "outcome: escaped\nseconds: 3.2\nmoving: 1.2\nseen: 0\n";
    assert_eq!(walk(folder.path(), &[]), (0, escaped.into()));

    fs::write(folder.path().join("short.ron"), "(legs: [Until(5)])").unwrap();
    let stuck = "outcome: stuck\nseconds: 5.0\nmoving: 0.0\nseen: 0\n   \
                 5.0 s  (0.0, 0.0)     the walkthrough ends short of the exit\n";
    assert_eq!(
        walk(folder.path(), &["--route", "short.ron"]),
        (1, stuck.into())
    );
}

#[test]
fn the_straight_way_escapes_is_caught_or_is_stuck() {
    let archers = r#"[Guard(at: (8, 0), kind: "archer", facing: 270)]"#;
    let shot = YARD.replace("1111191", &"1".repeat(20));
    let shot = shot.replace(
        "heights",
        &format!("ground: [{:?}], heights", "~".repeat(20)),
    );
    let shot = shot
        .replace("(4, 0)", "(19, 0)")
        .replace("[])", &format!("{archers})"));
    let walled = YARD.replace("(4, 0)", "(6, 0)");
    for (level, outcome) in [(YARD, "escaped"), (&shot, "caught"), (&walled, "stuck")] {
        let (status, printed) = walk(folder_with(level, None).path(), &["--straight"]);
        assert!(
            printed.starts_with(&format!("outcome: {outcome}\n")),
            "{printed}"
        );
        assert_eq!(status, i32::from(outcome != "escaped"));
    }
}

#[test]
fn a_missing_or_faulty_walkthrough_is_explained() {
    let (status, printed) = walk(folder_with(YARD, None).path(), &[]);
    assert!(
        status == 1 && printed.contains("no walkthrough at routes"),
        "{printed}"
    );

    let route = "(legs: [\nWlak(1, 0),\nRun(9, 0),\nWait(NaN),\nSneak(1),\n])";
    let (status, printed) = walk(folder_with(YARD, Some(route)).path(), &[]);
    assert_eq!(status, 1);
    for fault in [
        "yard.ron:2:1: unknown leg `Wlak`",
        "yard.ron:3:1: (9, 0) is off the level",
        "yard.ron:4:1: a wait must be from 0 to 3600 seconds",
        "yard.ron:5:1: a move is written as Walk(3, 4)",
    ] {
        assert!(printed.contains(fault), "{printed}");
    }
}

#[test]
fn a_film_has_a_frame_for_each_second_and_one_for_the_end() {
    let folder = folder_with(YARD, Some("(legs: [Walk(4, 0)])"));
    assert_eq!(walk(folder.path(), &["--film", "reel"]).0, 0);
    let reel = folder.path().join("reel");
    let [first, second, end] = ["000", "001", "end"]
        .map(|name| image::open(reel.join(name).with_extension("png")).unwrap());
    assert!(first != second && second != end && first.width() == 1280);
    assert_eq!(fs::read_dir(reel).unwrap().count(), 3);
}

#[test]
fn a_failed_walk_says_on_which_leg_and_by_whom_and_a_log_says_the_rest() {
    let walled = folder_with(YARD, Some("(legs: [Walk(2, 0), Use(1, 0)])"));
    let (_, printed) = walk(walled.path(), &[]);
    assert!(
        printed.contains("stuck on leg 2, Use(1, 0): there is no flame or gate"),
        "{printed}"
    );

    let watched = YARD.replace("[])", r#"[Guard(at: (3, 0), kind: "axe", facing: 270)])"#);
    let watched = folder_with(&watched, Some("(legs: [Wait(20)])"));
    let ((_, brief), (_, log)) = (walk(watched.path(), &[]), walk(watched.path(), &["--log"]));
    for line in [
        "(0.0, 0.0)     axe at (3.0, 0.0) is chasing, seeing the player at exposure",
        "hit by the axe; 0 left",
        "caught on leg 1, Wait(20.0)",
    ] {
        assert!(brief.contains(line) && log.contains(line), "{brief}");
    }
    assert!(log.contains("is noticing") && !brief.contains("is noticing"));
}
