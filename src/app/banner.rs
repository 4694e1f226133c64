//! The words that stand over the game.

use crate::content::Faults;
use crate::scene::Banner;
use crate::sim::{Game, Outcome};

const CONTROLS: &str = "WASD or arrows: move     Shift: run     Ctrl or C: sneak";
/// How many faults of a broken save fit over the picture.
const FAULTS_SHOWN: usize = 3;

fn banner(heading: &str, lines: &[&str]) -> Banner {
    Banner {
        heading: heading.into(),
        lines: lines.iter().map(|&line| line.into()).collect(),
        opacity: 1.0,
    }
}

pub fn title() -> Banner {
    let story = "Carry the last ember up the valley. Guards see you in the light.";
    banner(
        "Emberwatch",
        &[story, "", CONTROLS, "", "Enter: begin     Q: quit"],
    )
}

pub fn pause() -> Banner {
    banner(
        "Paused",
        &[CONTROLS, "", "Esc: resume     R: start again     Q: quit"],
    )
}

/// `onward` is what Enter does after an escape.
pub fn outcome(outcome: Outcome, game: &Game, onward: &str) -> Banner {
    let (heading, keys) = match outcome {
        Outcome::Escaped => ("Escaped", format!("Enter: {onward}     R: start again")),
        Outcome::Caught => ("Caught", "Enter: try again".into()),
    };
    banner(heading, &[&score(game), "", &format!("{keys}     Q: quit")])
}

/// How long `game` has lasted, and how often the player was seen.
pub fn score(game: &Game) -> String {
    let seconds = game.seconds() as u32;
    let seen = match game.times_seen() {
        0 => "never seen".into(),
        1 => "seen once".into(),
        times => format!("seen {times} times"),
    };
    match seconds / 60 {
        0 => format!("{seconds} s, {seen}"),
        minutes => format!("{minutes} min {} s, {seen}", seconds % 60),
    }
}

/// It takes the place of `covered`, and keeps that banner's heading and keys as its last line.
pub fn broken_save(faults: &Faults, covered: Option<Banner>) -> Banner {
    let mut banner = banner("This save has a fault", &[]);
    for fault in faults.0.iter().take(FAULTS_SHOWN) {
        let place = format!("Line {}, column {}", fault.line, fault.column);
        banner.lines.push(format!("{place}: {}", fault.cause));
    }
    if let more @ 1.. = faults.0.len().saturating_sub(FAULTS_SHOWN) {
        banner.lines.push(format!("and {more} more"));
    }
    let keys = covered.and_then(|mut b| Some(format!("{}.     {}", b.heading, b.lines.pop()?)));
    let state = keys.unwrap_or_else(|| "The last good level is still running.".into());
    banner.lines.extend([String::new(), state]);
    banner
}
