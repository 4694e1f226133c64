//! Where each part of a menu goes. Drawing and the mouse both read this, so they cannot disagree.

use glam::{UVec2, Vec2};

use super::{Backing, Control, Menu, trimmed};
use crate::geometry::Rect;
use crate::render::Canvas;

/// Sizes of text, in text units.
pub const BODY: f32 = 21.0;
pub const HELP: f32 = 17.0;
/// The distance between lines, over the size of their text.
pub const LEADING: f32 = 1.36;

/// The width of a column of plain buttons, in text units.
const COLUMN: f32 = 404.0;

/// The lengths that menus are measured in, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Units {
    /// The whole picture.
    pub page: Rect,
    /// A pixel of a picture 720 high.
    pub unit: f32,
    /// The same, times the player's text size.
    pub text: f32,
}

impl Units {
    pub fn new(pixels: UVec2, text_scale: f32) -> Self {
        let size = pixels.as_vec2();
        let unit = (size / Vec2::new(960.0, 720.0)).min_element();
        Self {
            page: Rect::new(Vec2::ZERO, size),
            unit,
            text: unit * text_scale,
        }
    }
}

/// What lies under the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit {
    /// A row, and how far along its control: 0 to 1 on it, and less over the label.
    Row(usize, f32),
    /// An entry of the legend.
    Legend(usize),
    /// An arrow to the rows above, -1, or below, 1.
    More(i32),
}

/// The places of a menu's parts, in pixels.
#[derive(Clone, Debug)]
pub struct Layout {
    /// All but the legend lies within this.
    pub sheet: Rect,
    /// The kicker and the heading, with its ornament.
    pub head: [Rect; 2],
    /// The lines of the body that are in sight.
    pub body: Vec<(String, Rect)>,
    /// The medals.
    pub medals: Rect,
    /// The rows in sight: each one's index, its whole strip, and its control.
    pub rows: Vec<(usize, Rect, Rect)>,
    /// The list of reminders.
    pub reminders: Rect,
    /// The chosen row's help.
    pub help: Rect,
    /// The entries of the legend.
    pub legend: Vec<Rect>,
    /// A dot for each page of a body that has several.
    pub pips: Vec<Vec2>,
    /// The arrows to what is out of sight.
    pub more: Vec<(i32, Rect)>,
    /// The scroll nearest to the menu's own that keeps the chosen row in sight.
    pub scroll: usize,
}

impl Layout {
    /// `menu` in a picture of `pixels`.
    pub fn new(menu: &Menu, pixels: UVec2, text_scale: f32) -> Self {
        let units = Units::new(pixels, text_scale);
        let (unit, text) = (units.unit, units.text);
        let (room, margin) = room(menu.backing, units);
        let inner = room.size().x - 2.0 * margin.x;
        let when = |wanted: bool, height: f32| if wanted { height } else { 0.0 };

        let kicker = when(!menu.kicker.is_empty(), 24.0 * text);
        let heading = match menu.backing {
            Backing::Wing { logo: true } => 190.0 * unit - 36.0 * (text - unit),
            Backing::Footer => 0.0,
            // The rule under the tabs takes the ornament's place.
            _ if menu.has_tabs() => 62.0 * unit,
            _ => 82.0 * unit,
        };
        let medals = when(!menu.medals.is_empty(), 96.0 * unit + 56.0 * text);
        let help_lines = |help: &str| Canvas::wrapped(help, HELP * text, inner).len().min(3);
        let helps = menu.rows.iter().filter(|row| !row.help.is_empty());
        let help = helps.map(|row| help_lines(&row.help)).max();
        let help = help.map_or(0.0, |lines| (lines as f32 * HELP * LEADING + 16.0) * text);
        let free = room.size().y - 2.0 * margin.y - kicker - heading - medals - help;

        // The body gives way to the first few rows, and the rows close up before they scroll.
        let (leading, tightest) = (BODY * LEADING * text, 33.0 * text);
        let lines = match menu.body.is_empty() {
            true => Vec::new(),
            false => Canvas::balanced(&menu.body, BODY * text, inner),
        };
        let gap = when(!lines.is_empty(), 22.0 * unit);
        let under_ornament = when(heading > 0.0, gap * 0.6);
        let free = free - gap - under_ornament;
        let kept = menu.rows.len().min(3) as f32 * tightest;
        let pages = pages(&lines, ((free - kept) / leading) as usize);
        let lines_shown = pages.iter().map(|page| page.len()).max().unwrap_or(0);
        let free = free - lines_shown as f32 * leading;
        let pinned = usize::from(menu.has_tabs());
        let under_tabs = match menu.columns.is_empty() {
            true => when(pinned > 0, 14.0 * unit),
            false => 6.0 * unit + 26.0 * text,
        };
        let loosest = match menu.backing {
            Backing::Ledger => 56.0 * text,
            // The rows spread out to stand as high as the list beside them.
            _ => (30.0 * menu.reminders.len() as f32 / menu.rows.len() as f32).max(41.0) * text,
        };
        let pitch = ((free - under_tabs) / menu.rows.len() as f32).clamp(tightest, loosest);
        let fitting = ((free - under_tabs) / pitch + 0.01) as usize;
        let rows_shown = fitting.max(pinned + 1).min(menu.rows.len());
        let spare = free - under_tabs - rows_shown as f32 * pitch;

        let hidden = match menu.rows.len() {
            0 => pages.len().saturating_sub(1),
            rows => rows - rows_shown,
        };
        let mut scroll = menu.scroll.min(hidden);
        if (pinned..menu.rows.len()).contains(&menu.focus) {
            let least = (menu.focus + 1).saturating_sub(rows_shown);
            scroll = scroll.clamp(least, menu.focus - pinned);
        }

        let (above, within) = match menu.backing {
            Backing::Ledger => (0.0, spare),
            Backing::Footer => (spare, 0.0),
            _ => (spare / 2.0, 0.0),
        };
        let top = room.min + Vec2::Y * above;
        let mut pen = top + margin;
        let mut strip = |height: f32| {
            pen.y += height;
            Rect::new(pen - Vec2::Y * height, pen + Vec2::X * inner)
        };
        let head = [strip(kicker), strip(heading)];
        strip(under_ornament);
        let turned = if menu.rows.is_empty() { scroll } else { 0 };
        let body = pages.get(turned).copied().unwrap_or_default().iter();
        let body: Vec<_> = body.map(|line| (line.clone(), strip(leading))).collect();
        strip(gap + (lines_shown - body.len()) as f32 * leading);
        let medals = strip(medals);
        let mut rows = Vec::new();
        for row in (0..pinned).chain(pinned + scroll..rows_shown + scroll) {
            // Tabs keep their place whatever the pitch of the rows under them.
            let air = when(row >= pinned, (pitch - 41.0 * text).max(0.0) / 2.0);
            strip(air);
            let place = strip(if row < pinned {
                tightest
            } else {
                pitch - 2.0 * air
            });
            let spare = when(menu.is_plain(), (inner - COLUMN * text).max(0.0) / 2.0);
            let place = match menu.reminders.is_empty() {
                true => trimmed(place, spare, spare),
                false => trimmed(place, 0.0, 0.5 * inner),
            };
            rows.push((row, place, control(&menu.rows[row].control, place)));
            strip(air + when(row < pinned, under_tabs + pitch - tightest));
        }
        let foot = strip(0.0).max;
        let reminders = Rect::new(medals.max - Vec2::X * 0.44 * inner, foot);
        strip(within);
        let help = strip(help);

        // Rows scroll by arrows beside them, and pages turn by arrows at the ends of a row of pips.
        let count = if menu.rows.is_empty() && hidden > 0 {
            pages.len()
        } else {
            0
        };
        let apart = (20.0 * unit).min(inner / (count + 3) as f32);
        let pip = |page: f32| help.centre() + Vec2::X * apart * (page - (count as f32 - 1.0) / 2.0);
        let scrolled = rows
            .iter()
            .skip(pinned)
            .map(|row| row.1)
            .reduce(Rect::union);
        let beside = |y: f32| Vec2::new(help.max.x + 22.0 * unit, y);
        let arrows = match scrolled {
            Some(rows) => [rows.min.y + pitch / 2.0, rows.max.y - pitch / 2.0].map(beside),
            None => [pip(-1.3), pip(count as f32 + 0.3)],
        };
        let [up, down] = arrows.map(|at| Rect::around(at, 14.0 * unit));
        let up = (scroll > 0).then_some((-1, up));
        let down = (scroll < hidden).then_some((1, down));
        Self {
            pips: (0..count).map(|page| pip(page as f32)).collect(),
            sheet: Rect::new(top, help.max + margin),
            head,
            body,
            medals,
            rows,
            reminders,
            help,
            legend: legend(menu, units),
            more: up.into_iter().chain(down).collect(),
            scroll,
        }
    }

    /// What lies at `pixel`.
    pub fn hit(&self, pixel: Vec2) -> Option<Hit> {
        let row = self.rows.iter().find(|(_, strip, _)| strip.contains(pixel));
        let row = row.map(|&(row, ..)| Hit::Row(row, self.along(row, pixel)));
        let entry = self.legend.iter().position(|entry| entry.contains(pixel));
        let arrow = self.more.iter().find(|(_, arrow)| arrow.contains(pixel));
        row.or(entry.map(Hit::Legend))
            .or(arrow.map(|&(way, _)| Hit::More(way)))
    }

    /// How far along the control of `row` `pixel` is, whether or not it is level with it.
    pub fn along(&self, row: usize, pixel: Vec2) -> f32 {
        let place = self.rows.iter().find(|place| place.0 == row);
        place.map_or(0.0, |(.., control)| {
            (pixel.x - control.min.x) / control.size().x
        })
    }
}

/// `lines` in pages of at most `most`. Only a paragraph that is longer than a page is broken.
fn pages(mut lines: &[String], most: usize) -> Vec<&[String]> {
    let mut pages = Vec::new();
    while let Some(first) = lines.iter().position(|line| !line.is_empty()) {
        lines = &lines[first..];
        let length = match lines.get(..=most.max(1)) {
            Some(over) => over.iter().rposition(String::is_empty),
            None => Some(lines.len()),
        };
        let page;
        (page, lines) = lines.split_at(length.unwrap_or(most.max(1)));
        pages.push(page);
    }
    pages
}

/// How far [`Backing::Wing`] reaches from the left of a picture of `pixels`.
pub fn wing_width(pixels: UVec2) -> f32 {
    let unit = Units::new(pixels, 1.0).unit;
    (pixels.x as f32 / 2.0 - 100.0 * unit).max(500.0 * unit)
}

/// The most that the sheet may take up, and its margins.
fn room(backing: Backing, Units { page, unit, text }: Units) -> (Rect, Vec2) {
    let size = page.size();
    let foot = size.y - 22.0 * unit - 30.0 * text;
    let centred = |width: f32, foot: f32| {
        let half = (width * text).min(size.x - 56.0 * unit) / 2.0;
        let corner = |side: f32, y| Vec2::new(size.x / 2.0 + side * half, y);
        Rect::new(corner(-1.0, 22.0 * unit), corner(1.0, foot))
    };
    let room = match backing {
        Backing::Wing { .. } => {
            let right = wing_width(size.as_uvec2());
            let left = right - 500.0 * unit;
            Rect::new(Vec2::new(left, 10.0 * unit), Vec2::new(right, foot))
        }
        Backing::Slip => centred(500.0, foot),
        Backing::Aside { right } => {
            let width = (440.0 * text).min(size.x / 2.0 - 84.0 * unit);
            let aside = (size.x / 4.0 + 16.0 * unit) * if right { 1.0 } else { -1.0 };
            let room = centred(width / text, foot).moved(Vec2::X * aside);
            return (room, Vec2::splat(26.0 * unit));
        }
        Backing::Sheet | Backing::Ledger | Backing::Footer => centred(780.0, foot),
        Backing::Valley { .. } => centred(780.0, size.y - 230.0 * unit),
    };
    (room, Vec2::new(48.0, 26.0) * unit)
}

/// The part of `strip` that `control` takes.
fn control(control: &Control, strip: Rect) -> Rect {
    let (from, to) = match control {
        Control::Tabs(..) => (0.0, 1.0),
        Control::Keys(..) => (0.3, 0.99),
        Control::Slider(..) => (0.53, 0.84),
        Control::Marks(words, _) if words.is_empty() => (0.74, 0.98),
        _ => (0.53, 0.98),
    };
    let x = |share: f32| strip.min.x + strip.size().x * share;
    Rect::new(strip.min.with_x(x(from)), strip.max.with_x(x(to)))
}

fn legend(menu: &Menu, Units { page, unit, text }: Units) -> Vec<Rect> {
    let width = |words: &str| Canvas::width(words, HELP * text);
    let mut pen = page.max - Vec2::new(20.0, 9.0) * unit;
    let entries = menu.legend.iter().rev().map(|(button, words)| {
        let size = Vec2::new(width(button) + width(words) + 48.0 * text, 28.0 * text);
        pen.x -= size.x;
        Rect::new(pen - size.with_x(0.0), pen + size.with_y(0.0))
    });
    let mut entries: Vec<_> = entries.collect();
    entries.reverse();
    entries
}
