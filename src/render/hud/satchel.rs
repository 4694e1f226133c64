//! What the player has: the lantern, lives, stones, keys and the relic.

use glam::{Vec2, Vec4};

use super::board::Board;
use super::gauge;
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::menu::{Scissors, trimmed};
use crate::render::palette::{AMBER, BACKING, BLOOD, GLOW, MIST, PAPER, RUST, VIOLET};
use crate::render::{Align, Canvas};
use crate::scene::Hud;

/// More than this many of a thing are shown as one and a number.
const LONGEST_ROW: u32 = 5;
/// The most tags for keys.
const TAGS: usize = 5;
/// How far from the left of the picture it can reach, in units.
pub const REACH: f32 = 256.0;

/// Draws a strip in the bottom left corner, and returns the place at its end for the gauge.
pub fn draw(cut: &mut Scissors, board: &mut Board, hud: &Hud) -> Vec2 {
    let unit = cut.units.unit;
    let gauge = Vec2::new(58.0 * unit, cut.units.page.max.y - 58.0 * unit);
    let at = |x: f32, y: f32| gauge + Vec2::new(x, y) * unit;
    let across = |most: u32| if most > LONGEST_ROW { 3.0 } else { most as f32 };
    let width = (21.0 * across(hud.health.1)).max(16.0 * across(hud.stones.1));
    let strip = Rect::new(at(0.0, -25.0), at(92.0 + width, 27.0));
    cut.scrap(strip, 2.4, BACKING);
    board.reserve(strip.union(Rect::around(gauge, gauge::RADIUS * unit)));

    lantern(cut, hud, at(62.0, -2.0));
    let beat = 18.0 + (8.0 * hud.hurt).round();
    let hearts = at(93.0, if hud.stones.1 > 0 { -9.0 } else { 1.0 });
    row(cut, Cutout::Heart, hud.health, hearts, [beat, 21.0], BLOOD);
    row(
        cut,
        Cutout::Stone,
        hud.stones,
        at(91.0, 13.0),
        [14.0, 16.0],
        MIST,
    );

    let keys = hud
        .keys
        .iter()
        .rev()
        .take(TAGS)
        .map(|name| (Cutout::Key, name.as_str()));
    let relic = (hud.relic == Some(true)).then_some((Cutout::Relic, "Relic"));
    let mut corner = at(-44.0, -gauge::RADIUS - 6.0);
    for (emblem, name) in relic.into_iter().chain(keys) {
        let text = cut.units.text;
        let width = (Canvas::width(name, 17.0 * text) + 2.0).min(150.0 * text) + 46.0 * text;
        let tag = Rect::new(corner, corner + Vec2::new(width, -27.0 * text));
        cut.scrap(tag, 1.8, BACKING);
        cut.emblem(
            emblem,
            tag.centre().with_x(tag.min.x + 19.0 * text),
            21.0 * text,
            AMBER,
        );
        cut.write(
            name,
            trimmed(tag, 36.0 * text, 10.0 * text),
            Align::Left,
            17.0,
            PAPER,
        );
        board.reserve(tag);
        corner.y -= 30.0 * text;
    }
    gauge
}

/// A flame if it is open and slats if it is not, over a wick as long as the time that is left.
fn lantern(cut: &mut Scissors, hud: &Hud, centre: Vec2) {
    let unit = cut.units.unit;
    let flame = centre + Vec2::Y * 4.5 * unit;
    if hud.lantern_open {
        cut.glow(flame, Vec2::splat(26.0), GLOW * 0.8);
        cut.emblem(Cutout::Flame, flame, 15.0 * unit, PAPER);
        cut.emblem(Cutout::Lantern, centre, 36.0 * unit, AMBER);
    } else {
        cut.glow(flame, Vec2::splat(11.0), GLOW * 1.2);
        cut.emblem(Cutout::Shutter, centre, 36.0 * unit, VIOLET);
        cut.emblem(Cutout::Lantern, centre, 36.0 * unit, MIST);
    }
    let [start, length] = [
        centre + Vec2::new(-11.0, 22.0) * unit,
        Vec2::X * 22.0 * unit,
    ];
    cut.canvas.stroke(start, start + length, unit, VIOLET);
    let colour = if hud.lantern_open { AMBER } else { RUST };
    cut.canvas
        .stroke(start, start + length * hud.ember, 2.6 * unit, colour);
}

/// An emblem `height` high for each that the player has, and an outline or a speck for each that
/// is missing.
fn row(
    cut: &mut Scissors,
    emblem: Cutout,
    (held, most): (u32, u32),
    first: Vec2,
    [height, step]: [f32; 2],
    colour: Vec4,
) {
    let unit = cut.units.unit;
    let at = |number: f32| first + Vec2::X * number * step * unit;
    if most > LONGEST_ROW {
        cut.emblem(emblem, first, height * unit, colour);
        let (count, anchor) = (format!("× {held}"), at(0.7) + Vec2::Y * 5.0 * unit);
        return cut
            .canvas
            .text(&count, anchor, Align::Left, 16.0 * unit, PAPER);
    }
    for number in 0..most {
        match number < held {
            true => cut.emblem(emblem, at(number as f32), height * unit, colour),
            false if emblem == Cutout::Heart => {
                cut.emblem(Cutout::EmptyHeart, at(number as f32), height * unit, MIST)
            }
            false => cut
                .canvas
                .disc(at(number as f32), 2.2 * unit, VIOLET.lerp(MIST, 0.3)),
        }
    }
}
