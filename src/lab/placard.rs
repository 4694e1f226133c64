//! The placard round the two panes: where everything lies, and its words and buttons.

use glam::{UVec2, Vec2, Vec4};

use super::dials::Knob;
use super::diorama::Held;
use super::{Dials, Exhibit, Side};
use crate::geometry::Rect;
use crate::light::Sky;
use crate::render::{AMBER, Align, Canvas, INK, PAPER};

/// The placard is laid out in the pixels of this size, and scaled to fit.
const DESIGN: Vec2 = Vec2::new(1280.0, 720.0);
const HEADER: f32 = 56.0;
const FOOTER: f32 = 104.0;
/// The left and right ends of the hour's slider.
const SLIDER: (f32, f32) = (150.0, 342.0);
/// Each knob along the foot, with its key, its button on a gamepad, and its left and right ends.
const KNOBS: [(Knob, [&str; 2], f32, f32); 6] = [
    (Knob::Hour, ["Q E", "LT RT"], 12.0, 356.0),
    (Knob::Nothing, ["Arrows", "D-pad"], 376.0, 620.0),
    (Knob::Map, ["M", "Y"], 630.0, 850.0),
    (Knob::View, ["B", "X"], 860.0, 1030.0),
    (Knob::Pause, ["Space", "A"], 1040.0, 1160.0),
    (Knob::Leave, ["Esc", "B"], 1170.0, 1270.0),
];

pub struct Placard {
    pub pixels: UVec2,
    /// Pixels to one of the design's.
    pub unit: f32,
}

impl Placard {
    pub fn new(pixels: UVec2) -> Self {
        let pixels = pixels.max(UVec2::ONE);
        let unit = (pixels.as_vec2() / DESIGN).min_element();
        Self { pixels, unit }
    }

    /// One half of the exhibit, in whole pixels. Both are the same size.
    pub fn pane(&self, side: Side) -> Rect {
        let placard = self.pixels.as_vec2();
        let size = Vec2::new(
            placard.x / 2.0 - self.unit,
            placard.y - (HEADER + FOOTER) * self.unit,
        );
        let size = size.round().max(Vec2::ONE);
        let left = f32::from(side == Side::Ours) * (placard.x - size.x);
        let corner = Vec2::new(left, (HEADER * self.unit).round());
        Rect::new(corner, corner + size)
    }

    pub fn knob_at(&self, pixel: Vec2) -> Knob {
        let tabs = Exhibit::ALL.map(|exhibit| (Knob::Show(exhibit), self.tab(exhibit)));
        let panes = Side::BOTH.map(|side| (Knob::Light(side), self.pane(side)));
        let knobs = KNOBS.map(|(knob, _, left, right)| {
            let area = Rect::new(self.foot(left, 44.0), self.foot(right, 0.0));
            (knob, area)
        });
        let mut places = tabs.into_iter().chain(panes).chain(knobs);
        let found = places.find(|(_, area)| area.contains(pixel));
        found.map_or(Knob::Nothing, |(knob, _)| knob)
    }

    pub fn hour_at(&self, pixel: Vec2) -> f32 {
        let share = (pixel.x - self.foot(SLIDER.0, 0.0).x) / (self.unit * (SLIDER.1 - SLIDER.0));
        (24.0 * share).clamp(0.0, 23.99)
    }

    pub fn draw(&self, canvas: &mut Canvas, dials: &Dials, on_pad: bool) {
        let (diorama, unit) = (dials.exhibit.diorama(), self.unit);
        let title = Vec2::new(24.0, 37.0) * unit;
        canvas.text(&diorama.title, title, Align::Left, 26.0 * unit, PAPER);
        for exhibit in Exhibit::ALL {
            let (tab, shown) = (self.tab(exhibit), exhibit == dials.exhibit);
            let words = format!("{} {exhibit:?}", exhibit as usize + 1);
            let colour = if shown { AMBER } else { PAPER * 0.55 };
            let at = tab.centre() + Vec2::Y * 7.0 * unit;
            canvas.text(&words, at, Align::Centre, 16.0 * unit, colour);
            if shown {
                let half = Vec2::X * Canvas::width(&words, 16.0 * unit) / 2.0;
                let under = at + Vec2::Y * 8.0 * unit;
                canvas.stroke(under - half, under + half, 1.5 * unit, AMBER);
            }
        }

        let names = [(&diorama.sides.0, PAPER), (&diorama.sides.1, AMBER)];
        for (side, (name, colour)) in Side::BOTH.into_iter().zip(names) {
            let pane = self.pane(side);
            let at = pane.centre().with_y(pane.min.y);
            self.label(canvas, name, at, colour);
        }
        let sentence = self.foot(DESIGN.x / 2.0, 66.0);
        canvas.text(
            &diorama.sentence,
            sentence,
            Align::Centre,
            20.0 * unit,
            PAPER,
        );
        self.knobs(canvas, dials, on_pad);
    }

    /// Words on a dark tag that hangs from `top`.
    pub fn label(&self, canvas: &mut Canvas, words: &str, top: Vec2, colour: Vec4) {
        let size = 20.0 * self.unit;
        let half = Canvas::width(words, size) / 2.0 + size;
        let corners = [(-half - 0.5 * size, 0.0), (half + 0.5 * size, 0.0)];
        let corners = corners
            .into_iter()
            .chain([(half, 1.6 * size), (-half, 1.6 * size)]);
        canvas.polygon(corners.map(|corner| (top + Vec2::from(corner), INK)));
        canvas.text(
            words,
            top + Vec2::Y * 1.05 * size,
            Align::Centre,
            size,
            colour,
        );
    }

    fn knobs(&self, canvas: &mut Canvas, dials: &Dials, on_pad: bool) {
        let (unit, flat) = (self.unit, dials.exhibit == Exhibit::Lights);
        let minutes = (dials.hour * 60.0).round() as u32 % (24 * 60);
        let light = match dials.exhibit.diorama().held {
            Held::Sun => "sun",
            Held::Fire => "fire",
            Held::Flash => "flash",
            Held::Lamp => "white lamp",
        };
        let view = match (dials.overdraw, dials.buffer) {
            (true, _) => "overdraw".into(),
            (_, buffer) => buffer.map_or("picture".into(), |buffer| buffer.name()),
        };
        let words = [
            format!("{:02}:{:02}", minutes / 60, minutes % 60),
            format!("{} the {light}", if on_pad { "Move" } else { "or drag" }),
            format!("Map: {} texels a tile", dials.sun_density),
            format!("View: {view}"),
            if dials.paused { "Play" } else { "Pause" }.into(),
            "Leave".into(),
        ];
        for ((knob, buttons, left, _), words) in KNOBS.into_iter().zip(words) {
            if flat && knob == Knob::Map {
                continue;
            }
            let (at, size) = (self.foot(left + 7.0, 19.0), 15.0 * unit);
            let key = buttons[usize::from(on_pad)];
            let width = Canvas::width(key, size);
            let cap = Rect::new(at - Vec2::Y * 0.7 * size, at + Vec2::X * width);
            canvas.rect(cap.grown(6.0 * unit), PAPER * 0.14);
            canvas.text(key, at, Align::Left, size, AMBER);
            let after = at + Vec2::X * (width + 14.0 * unit);
            canvas.text(&words, after, Align::Left, size, PAPER * 0.8);
        }

        // The slider wears the light of each hour.
        let at = |hour: f32| self.foot(SLIDER.0 + (SLIDER.1 - SLIDER.0) * hour / 24.0, 24.0);
        for step in 0..48 {
            let hour = step as f32 / 2.0;
            let sky = Sky::at(hour);
            let colour = (sky.ambient + 0.7 * sky.sun.colour).extend(1.0);
            canvas.stroke(at(hour), at(hour + 0.5), 6.0 * unit, colour);
        }
        canvas.disc(at(dials.hour), 9.0 * unit, INK);
        canvas.disc(at(dials.hour), 6.5 * unit, PAPER);
    }

    fn tab(&self, exhibit: Exhibit) -> Rect {
        let from_right = (Exhibit::ALL.len() - exhibit as usize) as f32;
        let size = Vec2::new(98.0, HEADER) * self.unit;
        let corner = Vec2::X * (self.pixels.x as f32 - 8.0 * self.unit - from_right * size.x);
        Rect::new(corner, corner + size)
    }

    /// The pixel at `x` across the design, and `up` from the foot of the placard.
    fn foot(&self, x: f32, up: f32) -> Vec2 {
        self.pixels.as_vec2() * Vec2::new(0.5, 1.0) + Vec2::new(x - DESIGN.x / 2.0, -up) * self.unit
    }
}
