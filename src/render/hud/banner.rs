//! Words that dim the picture and stand in the middle of it.

use glam::Vec2;

use super::words::{Note, title};
use super::{BACKING, Board};
use crate::render::menu::{INK, PAPER, Scissors};
use crate::scene::Banner;

pub fn draw(cut: &mut Scissors, board: &mut Board, banner: &Banner) {
    let page = cut.units.page;
    cut.opacity = banner.opacity;
    cut.wash(page, INK * 0.6, INK * 0.6);
    title(cut, board, &banner.heading);
    let note = Note::new(cut, &banner.lines.join("\n"), 22.0, 0.85 * page.max.x);
    let place = note.standing_on(page.centre() + Vec2::Y * note.size.y / 2.0);
    note.draw(cut, place, BACKING, PAPER);
}
