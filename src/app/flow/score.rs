//! A level's score, in words and medals.

use crate::app::Marks;
use crate::app::run::Run;
use crate::content::Cutout;
use crate::render::menu::{Control, Medal};

/// What `run` has earned. `best` already counts it, where progress is kept.
pub fn medals(run: &Run, best: Option<Marks>) -> Vec<Medal> {
    let score = run.game.score();
    let knockouts = match score.knockouts {
        0 => "No knock-outs".into(),
        some => count(some as usize, "knock-out"),
    };
    let relic = if score.relic {
        "Relic found"
    } else {
        "Relic missed"
    };
    let quickest = best.is_none_or(|best| score.seconds <= best.seconds);
    let record = best.map_or(String::new(), |best| match quickest {
        true => "Your best time".into(),
        false => format!("Best: {}", time(best.seconds)),
    });
    let mark = |emblem, words, earned, aim: &str| Medal {
        emblem,
        words,
        aim: if earned { "" } else { aim }.into(),
        earned,
    };
    let medals = [
        Medal {
            aim: record,
            ..mark(Cutout::Hourglass, time(score.seconds), quickest, "")
        },
        mark(
            Cutout::Eye,
            sightings(score.times_seen),
            score.unseen(),
            "Try for never",
        ),
        mark(
            Cutout::Feather,
            knockouts,
            score.knockouts == 0,
            "Try for none",
        ),
        mark(
            Cutout::Relic,
            relic.into(),
            score.relic,
            "Look off the path",
        ),
    ];
    medals[..3 + usize::from(run.level.has_relic())].to_vec()
}

/// The `bests` of a campaign's levels together. A mark is earned if every level has it.
pub fn tally(bests: &[Marks]) -> Vec<Medal> {
    let share = |emblem, name: &str, mark: fn(&Marks) -> bool| {
        let earned = bests.iter().filter(|best| mark(best)).count();
        Medal {
            emblem,
            words: format!("{earned} of {}", bests.len()),
            aim: name.into(),
            earned: earned == bests.len(),
        }
    };
    vec![
        Medal {
            words: time(bests.iter().map(|best| best.seconds).sum()),
            ..share(Cutout::Hourglass, "Best times", |_| true)
        },
        share(Cutout::Eye, "Never seen", |best| best.unseen),
        share(Cutout::Feather, "No knock-outs", |best| best.gentle),
        share(Cutout::Relic, "Relics", |best| best.relic),
    ]
}

/// A level's best marks as a row's control, and in words.
pub fn best_marks(best: Option<Marks>) -> (Control, String) {
    let Some(best) = best else {
        return (
            Control::Marks(String::new(), Vec::new()),
            "Not yet escaped.".into(),
        );
    };
    let marks = [
        (Cutout::Eye, best.unseen, ", never seen"),
        (Cutout::Feather, best.gentle, ", no knock-outs"),
        (Cutout::Relic, best.relic, ", relic found"),
    ];
    let earned: String = marks
        .iter()
        .filter(|mark| mark.1)
        .map(|mark| mark.2)
        .collect();
    let emblems = marks.map(|(emblem, earned, _)| (emblem, earned));
    let time = time(best.seconds);
    let help = format!("At best: {time}{earned}.");
    (Control::Marks(String::new(), emblems.into()), help)
}

/// `seconds`, in minutes and seconds.
pub fn time(seconds: f32) -> String {
    match (seconds as u32 / 60, seconds as u32 % 60) {
        (0, seconds) => format!("{seconds} s"),
        (minutes, seconds) => format!("{minutes} min {seconds} s"),
    }
}

/// How often the player was seen.
pub fn sightings(times: u32) -> String {
    match times {
        0 => "Never seen".into(),
        1 => "Seen once".into(),
        times => format!("Seen {times} times"),
    }
}

/// So many of `noun`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
