//! The shadow theatre that menus are played in: its frame, its sheets and its wing.

use std::f32::consts::PI;

use glam::{Vec2, Vec4};

use super::Backing;
use super::scissors::{Scissors, scatter};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::palette::{AMBER, GLOW, INDIGO, INK, RUST};

/// The pivot of a cut-out that stands on the ground.
pub const FOOT: Vec2 = Vec2::new(0.5, 0.97);

impl Scissors<'_> {
    /// All that lies behind the words on `sheet`.
    pub fn backing(&mut self, backing: Backing, sheet: Rect) {
        let page = self.units.page;
        match backing {
            Backing::Wing { .. } => self.wing(sheet),
            Backing::Valley { way, hour } => self.valley(way, hour, sheet),
            Backing::Footer => {}
            Backing::Aside { .. } => self.wash(page, INK * 0.3, INK * 0.2),
            _ => self.wash(page, INK * 0.62, INK * 0.5),
        }
        match backing {
            Backing::Footer => {}
            Backing::Wing { .. } => self.proscenium(&[]),
            _ => self.proscenium(&[1.0, -1.0]),
        }
        if !matches!(backing, Backing::Wing { .. } | Backing::Valley { .. }) {
            self.sheet(sheet);
        }
    }

    /// Boughs in the top corners of these `sides`, and a bank of grass along the foot.
    fn proscenium(&mut self, sides: &[f32]) {
        let (size, unit) = (self.units.page.size(), self.units.unit);
        let reach = (size.x / unit / 4.4).min(300.0);
        for &side in sides {
            let corner = Vec2::X * size.x * (1.0 - side) / 2.0;
            let behind = corner - Vec2::new(50.0 * side, -46.0) * unit;
            self.paste(Cutout::Bough, behind, Vec2::ZERO, reach * side, INK * 0.4);
            self.paste(Cutout::Bough, corner, Vec2::ZERO, reach * side, INK);
        }
        let bank =
            |x: f32| size.y - 20.0 * unit - 30.0 * self.units.text + wave(x / unit, 9) * unit;
        let tufts = (0..=(size.x / unit / 170.0) as i32).map(|tuft| {
            let x = (tuft as f32 + 0.5 * scatter(tuft, 1)) * 170.0 * unit;
            let height = [44.0, -66.0, -44.0, 66.0][(scatter(tuft, 2) * 4.0) as usize];
            (Vec2::new(x, bank(x) + 3.0 * unit), height)
        });
        let (tufts, edge): (Vec<_>, _) = (tufts.collect(), self.skyline(bank));
        for (foot, height) in tufts {
            self.paste(Cutout::Grass, foot, FOOT, height, INK);
        }
        self.border(&edge, INK);
    }

    /// Indigo paper, with the lamp behind it showing at its edges.
    fn sheet(&mut self, sheet: Rect) {
        let unit = self.units.unit;
        self.scrap(
            sheet.grown(10.0 * unit).moved(Vec2::Y * 7.0 * unit),
            7.0,
            INK * 0.6,
        );
        self.scrap(sheet.grown(4.0 * unit), 4.0, RUST.lerp(AMBER, 0.4));
        self.scrap(sheet.grown(1.0 * unit), 3.0, INK);
        self.scrap(sheet.grown(-5.0 * unit), 3.5, INDIGO);
        let lamp = Vec2::new(sheet.centre().x, sheet.min.y + 70.0 * unit);
        self.glow(
            lamp,
            Vec2::new(sheet.size().x / unit / 2.0, 66.0),
            GLOW * 0.13,
        );
        for (side, x) in [(1.0, sheet.min.x), (-1.0, sheet.max.x)] {
            for (along, height) in [(34.0, 84.0), (64.0, 52.0), (88.0, 34.0)] {
                let foot = Vec2::new(x + side * along * unit, sheet.max.y - 10.0 * unit);
                self.paste(Cutout::Pine, foot, FOOT, side * height, INK * 0.5);
            }
        }
    }

    /// The dark side of the stage, behind `sheet`.
    fn wing(&mut self, sheet: Rect) {
        let (height, unit) = (self.units.page.size().y, self.units.unit);
        for (layer, out, colour) in [
            (3, 52.0, INK * 0.3),
            (4, 16.0, INK * 0.5),
            (5, -20.0, INDIGO.lerp(INK, 0.45)),
        ] {
            let edge = (0..=(height / unit / 24.0) as i32 + 1).map(|cut| {
                let y = cut as f32 * 24.0;
                let bow = 46.0 * (1.0 - (y * unit / height * PI).sin());
                let x = out + bow + 3.0 * wave(y * 1.7, layer) + 7.0 * scatter(cut, layer);
                (
                    Vec2::new(sheet.max.x + x * unit, y * unit),
                    Vec2::Y * y * unit,
                )
            });
            self.border(&edge.collect::<Vec<_>>(), colour);
        }
        // A bough reaches out of the wing, over the scene.
        let root = Vec2::new(sheet.max.x - 10.0 * unit, -30.0 * unit);
        self.paste(
            Cutout::Bough,
            root,
            Vec2::ZERO,
            190.0,
            INDIGO.lerp(INK, 0.45),
        );
        for (tree, height) in [230.0, 150.0, 110.0, 150.0, 110.0, 230.0]
            .into_iter()
            .enumerate()
        {
            let x = sheet.max.x * (tree as f32 + 0.1) / 5.2;
            let foot = Vec2::new(x, self.units.page.max.y - 20.0 * unit);
            self.paste(Cutout::Pine, foot, FOOT, height, INK);
        }
    }

    /// The edge of paper that covers the picture below `ground`.
    pub fn skyline(&self, ground: impl Fn(f32) -> f32) -> Vec<(Vec2, Vec2)> {
        let (size, step) = (self.units.page.size(), 20.0 * self.units.unit);
        let cuts = (0..=(size.x / step) as i32 + 1).map(|cut| cut as f32 * step);
        cuts.map(|x| (Vec2::new(x, ground(x)), size.with_x(x)))
            .collect()
    }

    /// A flame between two sprigs, under a heading.
    pub fn ornament(&mut self, at: Vec2, colour: Vec4) {
        let unit = self.units.unit;
        self.emblem(Cutout::Flame, at - Vec2::Y * unit, 19.0 * unit, colour);
        for side in [-1.0, 1.0] {
            let root = at + Vec2::X * 15.0 * side * unit;
            self.paste(
                Cutout::Sprig,
                root,
                Vec2::Y * 0.5,
                18.0 * side,
                colour * 0.8,
            );
        }
    }
}

/// A slow swell of about 4 either way at `x` units, different for each `layer`.
pub fn wave(x: f32, layer: u64) -> f32 {
    let swell = |index, length: f32| (x / length + scatter(index, layer) * 7.0).sin();
    2.4 * swell(0, 131.0) + 1.2 * swell(1, 57.0) + 0.5 * swell(2, 23.0)
}
