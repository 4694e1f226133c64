//! A whole menu, from its heading to its legend.

use glam::Vec2;

use super::layout::{BODY, HELP, LEADING, Layout};
use super::scissors::{Scissors, cell, trimmed};
use super::{Backing, Control, Medal, Menu};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::palette::{AMBER, GLOW, INK, MIST, PAPER, RUST, VIOLET};
use crate::render::{Align, Canvas};

impl Scissors<'_> {
    pub fn menu(&mut self, menu: &Menu, layout: &Layout) {
        let (unit, text) = (self.units.unit, self.units.text);
        self.backing(menu.backing, layout.sheet);
        let [kicker, heading] = layout.head;
        self.write(&menu.kicker, kicker, Align::Centre, HELP, AMBER);
        match menu.backing {
            Backing::Wing { logo: true } => self.logo(&menu.heading, heading),
            Backing::Footer => {}
            _ => {
                let words = Rect::new(heading.min, heading.max.with_y(heading.min.y + 50.0 * unit));
                self.write(
                    &menu.heading,
                    words,
                    Align::Centre,
                    44.0 * unit / text,
                    PAPER,
                );
                if !menu.has_tabs() {
                    self.ornament(heading.centre() + Vec2::Y * 21.0 * unit, AMBER);
                }
            }
        }
        for (line, place) in &layout.body {
            self.write(line, place.grown(8.0 * unit), Align::Centre, BODY, PAPER);
        }
        for (index, medal) in menu.medals.iter().enumerate() {
            self.medal(medal, cell(layout.medals, index, menu.medals.len()));
        }

        let align = match menu.is_plain() {
            true => Align::Centre,
            false => Align::Left,
        };
        for &(row, strip, control) in &layout.rows {
            self.row(&menu.rows[row], [strip, control], align, row == menu.focus);
        }
        self.columns(menu, layout);
        self.reminders(&menu.reminders, layout.reminders);
        self.whereabouts(layout);
        if let Some(row) = menu.rows.get(menu.focus) {
            let below = Rect::new(layout.help.min + Vec2::Y * 15.0 * text, layout.help.max);
            self.paragraph(&row.help, below, Align::Centre, MIST);
        }
        for ((button, words), &place) in menu.legend.iter().zip(&layout.legend) {
            self.legend(button, words, place);
        }
    }

    /// The heads of the columns, over the first row of keys that is in sight.
    fn columns(&mut self, menu: &Menu, layout: &Layout) {
        let mut rows = layout.rows.iter();
        let keys = rows.find(|row| matches!(menu.rows[row.0].control, Control::Keys(..)));
        let Some(&(.., keys)) = keys else {
            return;
        };
        let above = keys.moved(Vec2::Y * -(keys.size().y / 2.0 + 13.0 * self.units.text));
        for (index, head) in menu.columns.iter().enumerate() {
            let place = cell(above, index, menu.columns.len());
            self.write(head, place, Align::Centre, 15.0, MIST);
        }
    }

    /// A cap for each button, and what it does.
    fn reminders(&mut self, reminders: &[(String, String)], place: Rect) {
        let (size, text) = (place.size(), self.units.text);
        let pitch = Vec2::Y * size.y / reminders.len() as f32;
        let mut line = Rect::new(place.min, place.min + pitch.with_x(size.x));
        for (button, words) in reminders {
            let cap = trimmed(line, 0.0, 0.66 * size.x).grown(-2.0 * text);
            self.scrap(cap, 1.8, VIOLET * 0.8);
            self.write(button, cap.grown(-4.0 * text), Align::Centre, 16.0, PAPER);
            self.write(
                words,
                trimmed(line, 0.38 * size.x, 0.0),
                Align::Left,
                HELP,
                MIST,
            );
            line = line.moved(pitch);
        }
    }

    /// The signs of what is out of sight: a pip for each page, and arrows.
    fn whereabouts(&mut self, layout: &Layout) {
        let unit = self.units.unit;
        for (page, &pip) in layout.pips.iter().enumerate() {
            match page == layout.scroll {
                true => self.emblem(Cutout::Flame, pip - Vec2::Y * unit, 17.0 * unit, AMBER),
                false => self.canvas.disc(pip, 2.8 * unit, MIST * 0.7 * self.opacity),
            }
        }
        let onward = if layout.pips.is_empty() {
            Vec2::Y
        } else {
            Vec2::X
        };
        for &(way, arrow) in &layout.more {
            self.arrow(arrow.centre(), onward * way as f32, 8.0 * unit, AMBER);
        }
    }

    /// The cap of a button, and what it does.
    fn legend(&mut self, button: &str, words: &str, place: Rect) {
        let text = self.units.text;
        let width = Canvas::width(button, HELP * text) + 20.0 * text;
        let cap = Rect::new(place.min, place.max.with_x(place.min.x + width));
        self.scrap(cap, 1.8, VIOLET);
        self.write(button, cap, Align::Centre, HELP, PAPER);
        let beside = trimmed(place, width + 7.0 * text, 0.0);
        self.write(words, beside, Align::Left, HELP, MIST);
    }

    /// As many lines of small `words` as `place` holds.
    pub fn paragraph(&mut self, words: &str, place: Rect, align: Align, colour: glam::Vec4) {
        let (size, leading) = (HELP * self.units.text, HELP * LEADING * self.units.text);
        let mut line = Rect::new(place.min, place.max.with_y(place.min.y + leading));
        let lines = Canvas::wrapped(words, size, place.size().x).into_iter();
        for words in lines.take((place.size().y / leading + 0.01) as usize) {
            self.write(&words, line, align, HELP, colour);
            line = line.moved(Vec2::Y * leading);
        }
    }

    /// The game's name under the ember, each letter with its shadow thrown away from the flame.
    fn logo(&mut self, name: &str, place: Rect) {
        let unit = self.units.unit;
        let flame = Vec2::new(place.centre().x, place.min.y + 38.0 * unit);
        self.glow(
            flame + Vec2::Y * 20.0 * unit,
            Vec2::new(260.0, 170.0),
            GLOW * 0.3,
        );
        self.emblem(
            Cutout::Flame,
            flame + Vec2::Y * 2.0 * unit,
            78.0 * unit,
            RUST,
        );
        self.emblem(
            Cutout::Flame,
            flame + Vec2::Y * 6.0 * unit,
            62.0 * unit,
            AMBER,
        );
        let size = (74.0 * unit).round();
        let mut pen = flame + Vec2::new(-Canvas::width(name, size) / 2.0, 100.0 * unit);
        let mut letters = Vec::new();
        for letter in name.split_inclusive(|_| true) {
            letters.push((letter, pen));
            pen.x += Canvas::width(letter, size);
        }
        for (thrown, colour) in [(7.0, INK), (2.5, RUST), (0.0, PAPER)] {
            for &(letter, pen) in &letters {
                let at = pen + (pen - flame).normalize_or_zero() * thrown * unit;
                self.canvas
                    .text(letter, at, Align::Left, size, colour * self.opacity);
            }
        }
        for side in [-1.0, 1.0] {
            let root = flame + Vec2::new(42.0 * side, 22.0) * unit;
            self.paste(Cutout::Sprig, root, Vec2::Y * 0.5, 21.0 * side, AMBER * 0.8);
        }
    }

    /// An earned medal is a sun with rays, and any other a bare ring.
    fn medal(&mut self, medal: &Medal, place: Rect) {
        let unit = self.units.unit;
        let centre = Vec2::new(place.centre().x, place.min.y + 42.0 * unit);
        let (emblem, words) = match medal.earned {
            true => {
                self.glow(centre, Vec2::splat(80.0), GLOW * 0.4);
                let rays = (0..=32).map(|ray| {
                    let way = Vec2::from_angle(ray as f32 / 32.0 * std::f32::consts::TAU);
                    (centre + way * [39.0, 32.0][ray % 2] * unit, centre)
                });
                self.border(&rays.collect::<Vec<_>>(), AMBER);
                self.canvas
                    .ring(centre, 29.0 * unit, unit, RUST * self.opacity);
                (INK, PAPER)
            }
            false => {
                self.canvas
                    .ring(centre, 33.0 * unit, 2.0 * unit, MIST * 0.35 * self.opacity);
                (MIST * 0.5, MIST)
            }
        };
        self.emblem(medal.emblem, centre, 38.0 * unit, emblem);
        let text = self.units.text;
        let top = place.min + Vec2::Y * 86.0 * unit;
        let line = Rect::new(top, place.max.with_y(top.y + 26.0 * text)).grown(-4.0 * unit);
        self.write(&medal.words, line, Align::Centre, 19.0, words);
        let under = line.moved(Vec2::Y * 22.0 * text);
        self.write(&medal.aim, under, Align::Centre, 15.0, MIST);
    }
}
