//! The dial on which the player chooses an hour to rest until. Noon is at the top, so the hand
//! stands as the sun does. It keeps to a corner, since the shadows are what is being chosen.

use glam::Vec2;

use super::board::Board;
use super::{arc, bearing, piece, roundel, signs};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::light::Sky;
use crate::render::Align;
use crate::render::menu::Scissors;
use crate::render::palette::{AMBER, INK, MIST, PAPER, RUST, VIOLET};
use crate::scene::Hud;

/// The hand is at a stop within this many hours, which is more than one step turns it.
const AT_A_STOP: f32 = 0.1;

/// `since` is the hour at which the rest began.
pub fn draw(cut: &mut Scissors, board: &mut Board, hud: &Hud, since: f32) {
    let text = cut.units.text;
    let wanted = Rect::around(Vec2::new(112.0, 96.0) * text, 80.0 * text);
    let Some(place) = board.pin(wanted) else {
        return;
    };
    let centre = place.centre();
    let turns = |hour: f32| hour / 24.0 - 0.5;
    let radii = |inner: f32, outer: f32| [inner * text, outer * text];
    let (sunrise, sunset) = (Sky::DAY.start, Sky::DAY.end);
    roundel(cut, centre, 70.0 * text, INK);
    arc(
        cut,
        centre,
        radii(55.0, 65.0),
        [sunrise, sunset].map(turns),
        AMBER,
    );
    arc(
        cut,
        centre,
        radii(59.0, 65.0),
        [sunset, sunrise + 24.0].map(turns),
        VIOLET,
    );
    for hour in 0..24 {
        let out = bearing(turns(hour as f32)) * text;
        let inner = if hour % 6 == 0 { 54.0 } else { 61.0 };
        cut.canvas
            .stroke(centre + out * inner, centre + out * 66.0, 1.2 * text, INK);
    }
    let (first, last) = hud.rest_hours;
    let barred = (first - last).rem_euclid(24.0);
    if barred > 0.0 {
        // The hours that no rest reaches are all but blotted out, between two stops.
        let ends = [last, last + barred].map(turns);
        arc(cut, centre, radii(53.0, 67.0), ends, INK * 0.86);
        for out in ends.map(|end| bearing(end) * text) {
            cut.canvas
                .stroke(centre + out * 50.0, centre + out * 70.0, 3.0 * text, PAPER);
        }
    }
    let rested = (hud.hour - since).rem_euclid(24.0);
    arc(
        cut,
        centre,
        radii(47.0, 49.0),
        [since, since + rested].map(turns),
        RUST,
    );
    cut.canvas.disc(
        centre + bearing(turns(since)) * 48.0 * text,
        3.0 * text,
        RUST,
    );

    let out = bearing(turns(hud.hour)) * text;
    let hand = [(-12.0, 0.0), (3.0, -6.0), (3.0, 6.0)];
    piece(
        cut,
        centre + out * 48.0,
        hand.map(|at| out.rotate(at.into())),
        PAPER,
    );
    let (emblem, colour) = match Sky::DAY.contains(&hud.hour) {
        true => (Cutout::Sun, AMBER),
        false => (Cutout::Moon, MIST),
    };
    roundel(cut, centre + out * 63.0, 16.0 * text, INK);
    cut.emblem(emblem, centre + out * 63.0, 26.0 * text, colour);
    cut.write(
        &clock(hud.hour),
        Rect::around(centre, 34.0 * text),
        Align::Centre,
        25.0,
        PAPER,
    );

    let [back, on] = &hud.lettering.turn_keys;
    let prompts = [
        (back, first, "Earlier", "No earlier here"),
        (on, last, "Later", "No later here"),
    ];
    let prompts = prompts.map(|(key, stop, free, stopped)| {
        match barred > 0.0 && (hud.hour - stop).abs() < AT_A_STOP {
            true => (None, stopped),
            false => (Some(&**key), free),
        }
    });
    let get_up = (Some(&*hud.lettering.rest_key), "Get up");
    for (line, (key, words)) in (1u8..).zip(prompts.into_iter().chain([get_up])) {
        let foot = Vec2::new(centre.x, place.max.y + 33.0 * text * f32::from(line));
        signs::prompt(cut, board, key, words, foot);
    }
}

/// To the ten minutes, so that the figures can be read while they turn.
fn clock(hour: f32) -> String {
    let minutes = (hour * 6.0) as u32 * 10;
    format!("{}:{:02}", minutes / 60 % 24, minutes % 60)
}
