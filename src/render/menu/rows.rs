//! A menu's rows. The chosen one lies on an amber strip behind a flame, so colour is not its only sign.

use glam::{Vec2, Vec4};

use super::scissors::{Scissors, cell, trimmed};
use super::{Control, Row};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::Align;
use crate::render::palette::{AMBER, GLOW, INK, MIST, PAPER, RUST, VIOLET};

/// The sizes of a label and of a value, in text units.
const LABEL: f32 = 23.0;
const VALUE: f32 = 19.0;

/// The colours of a row.
#[derive(Clone, Copy)]
struct Inks {
    words: Vec4,
    accent: Vec4,
    /// What has not been reached or earned.
    faint: Vec4,
}

impl Scissors<'_> {
    /// `row` on `strip`, with its control in `place`.
    pub fn row(&mut self, row: &Row, [strip, place]: [Rect; 2], align: Align, chosen: bool) {
        let text = self.units.text;
        if let Control::Tabs(names, open) = &row.control {
            return self.tabs(names, *open, place, chosen);
        }
        let (words, accent, faint) = match chosen {
            true => (INK, INK, RUST.lerp(AMBER, 0.3)),
            false => (PAPER, AMBER, VIOLET),
        };
        if chosen {
            let radii = strip.size() / self.units.unit * Vec2::new(0.6, 1.4);
            self.glow(strip.centre(), radii, GLOW * 0.35);
            self.scrap(strip.moved(Vec2::splat(3.0 * text)).grown(-text), 3.0, RUST);
            self.scrap(strip, 2.6, AMBER);
            let flame = Vec2::new(strip.min.x + 21.0 * text, strip.centre().y - text);
            self.emblem(Cutout::Flame, flame, 21.0 * text, INK);
        }
        let right = match row.control {
            Control::Button => 40.0 * text,
            _ => strip.max.x - place.min.x + 12.0 * text,
        };
        let label = match row.control {
            Control::Locked if !chosen => MIST * 0.7,
            _ => words,
        };
        self.write(
            &row.label,
            trimmed(strip, 40.0 * text, right),
            align,
            LABEL,
            label,
        );
        // Among other controls, a button has an arrow to show that it leads on.
        if !matches!(align, Align::Centre) {
            let inks = Inks {
                words,
                accent,
                faint,
            };
            self.control(&row.control, place, inks, chosen);
        }
    }

    fn control(&mut self, control: &Control, place: Rect, inks: Inks, chosen: bool) {
        let text = self.units.text;
        let at = |x: f32| place.centre().with_x(x);
        let (left, right) = (at(place.min.x), at(place.max.x));
        let step = Vec2::X * text;
        match control {
            Control::Tabs(..) => {}
            Control::Button => self.arrow(right - step * 14.0, Vec2::X, 6.5 * text, inks.accent),
            Control::Locked => {
                let colour = if chosen { INK } else { MIST * 0.5 };
                self.emblem(Cutout::Lock, right - step * 20.0, 21.0 * text, colour);
            }
            Control::Choice(value) => {
                self.arrow(left + step * 10.0, -Vec2::X, 6.5 * text, inks.accent);
                self.arrow(right - step * 14.0, Vec2::X, 6.5 * text, inks.accent);
                let between = trimmed(place, 22.0 * text, 26.0 * text);
                self.write(value, between, Align::Centre, VALUE, inks.words);
            }
            Control::Switch(on) => {
                let (side, colour, value) = match on {
                    true => (1.0, inks.accent, "On"),
                    false => (-1.0, inks.words * 0.6, "Off"),
                };
                let middle = place.centre() - step * 26.0;
                self.line(
                    [middle - step * 11.0, middle + step * 11.0],
                    20.0,
                    inks.faint,
                );
                let knob = middle + step * 11.0 * side;
                self.canvas.disc(knob, 7.5 * text, colour * self.opacity);
                let beside = trimmed(place, place.size().x / 2.0 + 8.0 * text, 0.0);
                self.write(value, beside, Align::Left, VALUE, inks.words);
            }
            Control::Slider(share, value) => {
                let knob = left.lerp(right, *share);
                self.line([left, right], 4.0, inks.faint);
                self.line([left, knob], 4.0, inks.accent);
                self.emblem(Cutout::Relic, knob, 24.0 * text, inks.words);
                let beside = Rect::new(right, right + Vec2::X * place.size().x * 0.44);
                self.write(value, beside, Align::Right, VALUE, inks.words);
            }
            Control::Keys(names, column) => {
                for (index, name) in names.iter().enumerate() {
                    let cap = cell(place, index, names.len()).grown(-4.0 * text);
                    let (paper, words) = match (chosen, index == *column) {
                        (true, true) => (INK, AMBER),
                        (true, false) => (inks.faint * 0.45, INK),
                        (false, _) => (VIOLET * 0.8, PAPER),
                    };
                    self.scrap(cap, 1.8, paper);
                    self.write(name, cap.grown(-5.0 * text), Align::Centre, 17.0, words);
                }
            }
            Control::Marks(words, marks) => {
                let apart = (place.size().x / marks.len() as f32).min(32.0 * text);
                for (index, &(emblem, earned)) in marks.iter().rev().enumerate() {
                    let at = right - Vec2::X * apart * (0.6 + index as f32);
                    match earned {
                        true => self.emblem(emblem, at, 0.75 * apart, inks.accent),
                        false => self.canvas.disc(at, 3.0 * text, inks.faint * self.opacity),
                    }
                }
                let before = trimmed(place, 0.0, 16.0 * text + apart * marks.len() as f32);
                self.write(words, before, Align::Right, VALUE, inks.words);
            }
        }
    }

    fn tabs(&mut self, names: &[String], open: usize, place: Rect, chosen: bool) {
        let text = self.units.text;
        let foot = Rect::new(place.min.with_y(place.max.y), place.max);
        self.line([foot.min, foot.max], 1.5, VIOLET);
        for (index, name) in names.iter().enumerate() {
            let tab = cell(place, index, names.len());
            let words = match (index == open, chosen) {
                (true, true) => INK,
                (true, false) => AMBER,
                (false, _) => MIST,
            };
            if index == open {
                self.scrap(tab, 2.6, if chosen { AMBER } else { VIOLET });
            }
            self.write(name, tab.grown(-8.0 * text), Align::Centre, 21.0, words);
        }
    }

    /// A stroke `width` text units wide.
    fn line(&mut self, [from, to]: [Vec2; 2], width: f32, colour: Vec4) {
        self.canvas
            .stroke(from, to, width * self.units.text, colour * self.opacity);
    }
}
