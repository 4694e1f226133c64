//! Notes pinned along the right of the picture: notices from the top, captions from the bottom.

use glam::Vec2;

use super::layout::{HELP, LEADING};
use super::scissors::{Scissors, trimmed};
use super::{Notice, Subtitle};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::palette::{AMBER, INDIGO, INK, PAPER};
use crate::render::{Align, Canvas};

/// The most lines of one notice.
const LINES: usize = 9;

impl Scissors<'_> {
    pub fn notices(&mut self, notices: &[Notice]) {
        let (page, unit, text) = (self.units.page, self.units.unit, self.units.text);
        let mut corner = Vec2::new(page.max.x - 16.0 * unit, 16.0 * unit);
        for notice in notices {
            self.opacity = notice.opacity;
            let (width, lines) = match &*notice.words {
                "" => (Canvas::width(&notice.heading, 20.0 * text), 0),
                words => {
                    let width = (440.0 * text).min(page.max.x - 120.0 * text);
                    (width, Canvas::wrapped(words, HELP * text, width).len())
                }
            };
            let height = (46.0 + lines.min(LINES) as f32 * HELP * LEADING) * text;
            let note = Rect::new(corner, corner + Vec2::new(-width - 64.0 * text, height));
            self.scrap(note.grown(2.0 * unit), 3.0, AMBER * 0.8);
            self.scrap(note, 2.4, INDIGO);
            self.emblem(Cutout::Flame, note.min + 23.0 * text, 22.0 * text, AMBER);
            let inner = trimmed(note, 44.0 * text, 20.0 * text);
            let cut = inner.min.y + 38.0 * text;
            let heading = Rect::new(inner.min + Vec2::Y * 8.0 * text, inner.max.with_y(cut));
            self.write(&notice.heading, heading, Align::Left, 20.0, AMBER);
            let rest = Rect::new(inner.min.with_y(cut - 2.0 * text), inner.max);
            self.paragraph(&notice.words, rest, Align::Left, PAPER);
            corner.y += height + 12.0 * unit;
        }
    }

    /// Where captions go, clear of the hints along the foot. A long one may stand out of it.
    pub fn caption_room(&self) -> Rect {
        let (page, unit, text) = (self.units.page, self.units.unit, self.units.text);
        let corner = page.max - Vec2::new(16.0 * unit, 110.0 * text);
        Rect::new(corner, corner - Vec2::new(230.0, 130.0) * text)
    }

    /// The newest is lowest. An arrow points to each sound; one that is here has a ring.
    pub fn captions(&mut self, captions: &[Subtitle]) {
        let (text, mut corner) = (self.units.text, self.caption_room().max);
        for caption in captions.iter().rev() {
            self.opacity = caption.opacity;
            let width = Canvas::width(&caption.words, HELP * text) + 54.0 * text;
            let strip = Rect::new(corner, corner - Vec2::new(width, 30.0 * text));
            self.scrap(strip, 2.0, INK * 0.82);
            let words = trimmed(strip, 0.0, 38.0 * text);
            self.write(&caption.words, words, Align::Right, HELP, PAPER);
            let sign = strip.centre().with_x(strip.max.x - 20.0 * text);
            match caption.toward {
                Some(toward) => self.arrow(sign, toward, 8.5 * text, AMBER),
                None => self
                    .canvas
                    .ring(sign, 6.0 * text, 2.0 * text, AMBER * self.opacity),
            }
            corner.y -= 33.0 * text;
        }
    }
}
