//! What follows something in the world: guards' marks and speech, prompts, and the way to the exit.

use glam::Vec2;

use super::board::Board;
use super::words::Note;
use super::{arc, bearing, piece, roundel};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::menu::{Scissors, trimmed};
use crate::render::palette::{AMBER, BACKING, BLOOD, INK, MIST, PAPER, VIOLET};
use crate::render::{Align, Canvas};
use crate::scene::{Camera, Deed, Hud, Mark};

/// The most creatures whose marks show at once. The alarmed come first.
const MOST_MARKS: usize = 12;
/// The height of letters, in text units.
const LETTERS: f32 = 17.0;

/// Signs and then speech, so that words give way to warnings. A creature out of view has its own
/// at the picture's edge, unless it is calm and far off.
pub fn marks(cut: &mut Scissors, board: &mut Board, marks: &[Mark], camera: &Camera) {
    let (unit, text) = (cut.units.unit, cut.units.text);
    let mut marks: Vec<_> = marks
        .iter()
        .map(|mark| (mark, camera.pixel(mark.at)))
        .collect();
    for feet in marks.iter().filter_map(|(mark, _)| mark.blow) {
        thorns(cut, camera.pixel(feet), camera.scale);
    }
    let earshot = cut.units.page.grown(1.5 * camera.scale);
    marks.retain(|&(mark, head)| mark.suspicion > 0.0 || earshot.contains(head));
    marks.sort_by_key(|(mark, _)| !mark.alarmed);
    marks.truncate(MOST_MARKS);
    for &(mark, head) in marks.iter().filter(|(mark, _)| mark.suspicion > 0.0) {
        let radius = 17.0 * text;
        if let Some(place) = board.pin(Rect::around(head - Vec2::Y * radius, radius)) {
            tail(cut, place.grown(-3.0 * text), head, INK);
            sign(cut, mark, place.centre());
        }
    }
    for &(mark, head) in &marks {
        let Some(line) = &mark.line else {
            continue;
        };
        let note = Note::new(cut, line, LETTERS, 280.0 * text);
        let lift = if mark.suspicion > 0.0 {
            35.0 * text
        } else {
            0.0
        } + 7.0 * unit;
        if let Some(place) = board.pin(note.standing_on(head - Vec2::Y * lift)) {
            // Speech is dark on pale, and all that the game itself says is pale on dark.
            let paper = PAPER.lerp(INK, 0.2) * board.clearness(place).max(0.85);
            tail(cut, place, head, paper);
            note.draw(cut, place, paper, INK);
        }
    }
}

/// A ring of thorns on the ground, `tile` pixels across, round whoever is about to strike.
fn thorns(cut: &mut Scissors, centre: Vec2, tile: f32) {
    const THORNS: u32 = 9;
    for (grown, colour) in [(1.0, INK), (0.0, BLOOD.lerp(PAPER, 0.25))] {
        for thorn in 0..THORNS {
            let out = bearing(thorn as f32 / THORNS as f32) * tile;
            let on_ground =
                |(along, aside)| out.rotate(Vec2::new(along, aside)) * Vec2::new(1.0, 0.8);
            let (base, point, half) =
                (0.62 + 0.03 * grown, 0.4 - 0.07 * grown, 0.05 + 0.03 * grown);
            let middle = on_ground((0.56, 0.0));
            let outline = [
                (point, 0.0),
                (base, -half),
                (base + 0.06, 0.0),
                (base, half),
            ];
            piece(
                cut,
                centre + middle,
                outline.map(|corner| on_ground(corner) - middle),
                colour,
            );
        }
    }
}

/// A round question mark whose rim fills with suspicion, or a jagged exclamation mark.
fn sign(cut: &mut Scissors, mark: &Mark, centre: Vec2) {
    let text = cut.units.text;
    let (symbol, colour) = if mark.alarmed {
        for (radius, colour) in [(19.0, INK), (16.0, BLOOD)] {
            let spike = |n: u32| bearing(n as f32 / 18.0) * (radius - (n % 2) as f32 * 5.5) * text;
            piece(cut, centre, (0..18).map(spike), colour);
        }
        ("!", PAPER)
    } else {
        roundel(cut, centre, 14.5 * text, INK);
        cut.canvas.ring(centre, 12.0 * text, text, VIOLET);
        let filled = [0.0, mark.suspicion.min(1.0)];
        arc(cut, centre, [10.8 * text, 12.6 * text], filled, AMBER);
        ("?", AMBER)
    };
    // Twice over and a little apart, since the font has no bold.
    for aside in [-0.5, 0.5] {
        let place = Rect::around(centre + Vec2::new(aside, 0.5) * text, 14.0 * text);
        cut.write(symbol, place, Align::Centre, 21.0, colour);
    }
}

/// A point on the edge of `place` that shows whose it is.
fn tail(cut: &mut Scissors, place: Rect, owner: Vec2, colour: glam::Vec4) {
    let unit = cut.units.unit;
    let core = place.grown(-7.0 * unit);
    let root = owner.clamp(core.min, core.max);
    let out = (owner - root).normalize_or(Vec2::Y) * unit;
    let outline = [(14.0, 0.0), (-1.0, 6.5), (-1.0, -6.5)];
    piece(
        cut,
        root,
        outline.map(|corner| out.rotate(corner.into())),
        colour,
    );
}

/// What the use and rest keys would do, over what they would do it to.
pub fn prompts(cut: &mut Scissors, board: &mut Board, hud: &Hud, camera: &Camera) {
    if let Some(at) = hud.hearth {
        // Two prompts, with the player over the fire, would otherwise settle on the flame.
        let flame = Rect::new(
            Vec2::new(-0.45, 0.1) * camera.scale,
            Vec2::new(0.45, 1.0) * camera.scale,
        );
        board.reserve(flame.moved(camera.pixel(at)));
    }
    if let Some((deed, at)) = hud.offer {
        let key = (deed != Deed::Rattle).then_some(hud.lettering.use_key.as_str());
        prompt(cut, board, key, deed.words(), camera.pixel(at));
    }
    if let Some(at) = hud.hearth {
        prompt(
            cut,
            board,
            Some(&hud.lettering.rest_key),
            "Rest",
            camera.pixel(at),
        );
    }
}

/// The cap of `key`, or a padlock if no key will do, and then `words`.
pub fn prompt(cut: &mut Scissors, board: &mut Board, key: Option<&str>, words: &str, foot: Vec2) {
    let text = cut.units.text;
    let width = |words| Canvas::width(words, (LETTERS * text).ceil());
    let cap_width = (key.map_or(0.0, width) + 13.0 * text).max(23.0 * text);
    let size = Vec2::new(cap_width + width(words) + 22.0 * text, 31.0 * text);
    let corner = foot - size * Vec2::new(0.5, 1.0);
    let Some(place) = board.pin(Rect::new(corner, corner + size)) else {
        return;
    };
    cut.scrap(place, 1.8, BACKING * board.clearness(place));
    let inner = place.grown(-4.5 * text);
    let cap = trimmed(inner, 0.0, inner.size().x - cap_width);
    match key {
        Some(key) => {
            cut.scrap(cap, 1.2, AMBER);
            cut.write(key, cap, Align::Centre, LETTERS, INK);
        }
        None => cut.emblem(Cutout::Lock, cap.centre(), 20.0 * text, MIST),
    }
    cut.write(
        words,
        trimmed(inner, cap_width + 7.0 * text, 0.0),
        Align::Left,
        LETTERS,
        PAPER,
    );
}

/// A small beacon at the picture's edge, pointing to an exit that is out of view.
pub fn pointer(cut: &mut Scissors, board: &mut Board, exit: Vec2) {
    let (middle, unit) = (cut.units.page.centre(), cut.units.unit);
    let beyond = ((exit - middle) / middle).abs().max_element();
    let wanted = Rect::around(middle + (exit - middle) / beyond, 31.0 * unit);
    if beyond > 1.0
        && let Some(place) = board.pin(wanted)
    {
        let (centre, ahead) = (place.centre(), (exit - middle).normalize());
        cut.opacity = ((beyond - 1.0) * 8.0).min(board.clearness(place));
        let point = centre + ahead * 23.0 * unit;
        for (radius, arrow, colour) in [(19.5, 12.5, INK), (17.5, 8.0, AMBER)] {
            cut.arrow(point, ahead, arrow * unit, colour);
            roundel(cut, centre, radius * unit, colour);
        }
        roundel(cut, centre, 14.5 * unit, INK);
        cut.emblem(Cutout::Beacon, centre, 23.0 * unit, PAPER);
    }
}
