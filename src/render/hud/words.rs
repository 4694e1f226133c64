//! The level's title, news and hints, and the scraps that any few words are written on.

use glam::{Vec2, Vec4};

use super::board::Board;
use super::satchel;
use crate::geometry::Rect;
use crate::render::menu::Scissors;
use crate::render::palette::{AMBER, BACKING, PAPER};
use crate::render::{Align, Canvas};
use crate::scene::Hud;

/// From one line to the next, in heights of a letter.
const LEADING: f32 = 1.25;

/// Words broken into lines, to go on a scrap of paper.
pub struct Note {
    lines: Vec<String>,
    /// The height of a letter, in text units.
    letters: f32,
    /// The size of the scrap, in pixels.
    pub size: Vec2,
}

impl Note {
    /// On a scrap at most `widest` pixels wide, and never higher than most of the picture.
    pub fn new(cut: &Scissors, words: &str, letters: f32, widest: f32) -> Self {
        let letter = letters * cut.units.text;
        let margins = Vec2::new(1.4, 0.45) * letter;
        let mut lines = Canvas::balanced(words.trim(), letter, widest - margins.x);
        lines.truncate((0.7 * cut.units.page.max.y / (letter * LEADING)) as usize);
        let widths = lines.iter().map(|line| Canvas::width(line, letter.ceil()));
        let block = Vec2::new(
            widths.fold(0.0, f32::max),
            lines.len() as f32 * letter * LEADING,
        );
        let size = block + margins;
        Self {
            lines,
            letters,
            size: size.with_x(size.x.min(widest)),
        }
    }

    /// Its place when the middle of its foot is at `foot`.
    pub fn standing_on(&self, foot: Vec2) -> Rect {
        let half = Vec2::X * self.size.x / 2.0;
        Rect::new(foot - half, foot + half - Vec2::Y * self.size.y)
    }

    pub fn draw(&self, cut: &mut Scissors, place: Rect, paper: Vec4, ink: Vec4) {
        cut.scrap(place, 2.0, paper);
        let leading = self.letters * cut.units.text * LEADING;
        let top = place.centre().y - leading * self.lines.len() as f32 / 2.0;
        let mut line = Rect::new(place.min.with_y(top), place.max.with_y(top + leading));
        for words in &self.lines {
            cut.write(words, line, Align::Centre, self.letters, ink);
            line = line.moved(Vec2::Y * leading);
        }
    }
}

pub fn draw(cut: &mut Scissors, board: &mut Board, hud: &Hud) {
    let (page, unit, text) = (cut.units.page, cut.units.unit, cut.units.text);
    let widest = (page.max.x - 2.0 * satchel::REACH * unit).min(720.0 * text);
    if let Some((name, opacity)) = &hud.title {
        cut.opacity = *opacity;
        title(cut, board, name);
    }
    let foot = Vec2::new(page.centre().x, page.max.y - 31.0 * unit);
    for (words, foot, ink) in [
        (&hud.hint, foot, PAPER),
        (&hud.news, foot.with_y(0.0), AMBER),
    ] {
        let Some((words, opacity)) = words else {
            continue;
        };
        cut.opacity = *opacity;
        let note = Note::new(cut, words, 20.0, widest);
        let foot = foot.with_y(foot.y.max(note.size.y + 40.0 * unit));
        if let Some(place) = board.pin(note.standing_on(foot)) {
            note.draw(cut, place, BACKING * board.clearness(place), ink);
        }
    }
    cut.opacity = 1.0;
}

/// Large words over an ornament, on a scrap of their own.
fn title(cut: &mut Scissors, board: &mut Board, name: &str) {
    let (page, unit, text) = (cut.units.page, cut.units.unit, cut.units.text);
    let half = (Canvas::width(name, 33.0 * unit) / 2.0).clamp(130.0 * unit, 400.0 * unit);
    let half = Vec2::new(half, 21.0 * unit);
    let middle = Vec2::new(page.centre().x, 38.0 * unit);
    let (words, rule) = (
        Rect::new(middle - half, middle + half),
        middle + Vec2::Y * 28.0 * unit,
    );
    let place = words.union(Rect::around(rule, 10.0 * unit));
    let margins = Vec2::new(24.0, 4.0) * unit;
    let place = Rect::new(place.min - margins, place.max + margins);
    cut.scrap(place, 3.0, BACKING * board.clearness(place));
    cut.write(name, words, Align::Centre, 31.0 * unit / text, PAPER);
    cut.ornament(rule, AMBER);
    board.reserve(place);
}
