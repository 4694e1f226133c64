//! The shadow theatre that menus are played in: its frame, its sheets and its valley.

use std::f32::consts::PI;

use glam::{Vec2, Vec4};

use super::Backing;
use super::scissors::{Scissors, scatter};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::palette::{AMBER, GLOW, INDIGO, INK, MIST, PAPER, RUST, VIOLET};

/// The pivot of a cut-out that stands on the ground.
const FOOT: Vec2 = Vec2::new(0.5, 0.97);

impl Scissors<'_> {
    /// All that lies behind the words on `sheet`.
    pub fn backing(&mut self, backing: Backing, sheet: Rect) {
        let page = self.units.page;
        match backing {
            Backing::Wing { .. } => self.wing(sheet),
            Backing::Valley { way } => self.valley(way, sheet),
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

    /// Hills against a lit screen, with the bearer `way` of the way to the beacon.
    fn valley(&mut self, way: f32, words: Rect) {
        let (page, unit) = (self.units.page, self.units.unit);
        let (size, dawn) = (page.size(), way >= 1.0);
        let band = |top: f32, bottom: f32| {
            let y = |height: f32| (size.y - height * unit).max(0.0);
            Rect::new(Vec2::Y * y(top), size.with_y(y(bottom)))
        };
        let (night, dusk, horizon) = match dawn {
            true => (INDIGO, VIOLET.lerp(RUST, 0.4), AMBER.lerp(PAPER, 0.5)),
            false => (INK.lerp(INDIGO, 0.5), VIOLET.lerp(RUST, 0.12), AMBER),
        };
        self.wash(band(f32::MAX, 300.0), night, dusk);
        self.wash(band(300.0, 215.0), dusk, RUST.lerp(dusk, 0.25));
        self.wash(band(215.0, 130.0), RUST.lerp(dusk, 0.25), horizon);
        self.wash(band(130.0, 0.0), horizon, horizon);
        if !dawn {
            for star in 0..70 {
                let at =
                    Vec2::new(scatter(star, 6), scatter(star, 7)) * band(f32::MAX, 290.0).size();
                let aside = (2.0 * at.x / size.x - 1.0).powi(2);
                self.canvas.disc(
                    at,
                    1.3 * unit,
                    MIST * aside * scatter(star, 8) * self.opacity,
                );
            }
            // It stays in the margin, however wide the words are.
            let moon = Vec2::new(0.3 * words.min.x + 30.0 * unit, size.y - 330.0 * unit);
            self.emblem(Cutout::Moon, moon, 58.0 * unit, PAPER * 0.85);
        }

        // Each ridge climbs toward the beacon.
        let ridge = |base: f32, climb: f32, rough: f32, layer| {
            move |x: f32| {
                let height = base + climb * (x / size.x).powi(3) + rough * wave(x / unit, layer);
                size.y - height * unit
            }
        };
        let far = [
            (128.0, 5.0, 30.0, RUST.lerp(horizon, 0.3)),
            (98.0, 3.0, 48.0, RUST.lerp(VIOLET, 0.45)),
        ];
        for (layer, (base, rough, pines, colour)) in (10..).zip(far) {
            let ground = ridge(base, 70.0, rough, layer);
            self.border(&self.skyline(ground), colour);
            for pine in 0..(size.x / unit / 14.0) as i32 {
                let x = (pine as f32 + scatter(pine, layer)) * 14.0 * unit;
                let height = pines * [0.6, 0.8, 1.0][pine as usize % 3];
                if wave(2.0 * x / unit, layer + 5) > 0.4 {
                    self.paste(
                        Cutout::Pine,
                        Vec2::new(x, ground(x) + 5.0 * unit),
                        FOOT,
                        height,
                        colour,
                    );
                }
            }
        }
        let (ground, near) = (ridge(78.0, 84.0, 2.0, 12), INDIGO.lerp(INK, 0.4));
        let at = |share: f32| Vec2::new(share * size.x, ground(share * size.x) + 2.0 * unit);
        let (bearer, beacon) = (at(0.26 + 0.57 * way), at(0.915) + Vec2::Y * 6.0 * unit);
        self.glow(
            bearer + Vec2::new(28.0, -40.0) * unit,
            Vec2::splat(80.0),
            GLOW.lerp(PAPER.with_w(0.0), 0.4) * 0.8,
        );
        if dawn {
            let fire = beacon - Vec2::Y * 156.0 * unit;
            self.glow(fire, Vec2::splat(260.0), GLOW * 0.8);
            self.emblem(Cutout::Flame, fire, 92.0 * unit, AMBER.lerp(PAPER, 0.5));
        } else if way > 0.3 {
            self.paste(Cutout::Hollow, at(0.1 + 0.5 * way), FOOT, 160.0, near * way);
        }
        self.paste(Cutout::Beacon, beacon, FOOT, 160.0, near);
        self.paste(Cutout::Bearer, bearer, FOOT, 100.0, near);
        for (share, height) in [
            (0.01, 190.0),
            (0.05, -130.0),
            (0.1, 190.0),
            (0.14, 100.0),
            (0.985, -130.0),
        ] {
            self.paste(
                Cutout::Pine,
                at(share) + Vec2::Y * 8.0 * unit,
                FOOT,
                height,
                near,
            );
        }
        self.border(&self.skyline(ground), near);
    }

    /// The edge of paper that covers the picture below `ground`.
    fn skyline(&self, ground: impl Fn(f32) -> f32) -> Vec<(Vec2, Vec2)> {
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
fn wave(x: f32, layer: u64) -> f32 {
    let swell = |index, length: f32| (x / length + scatter(index, layer) * 7.0).sin();
    2.4 * swell(0, 131.0) + 1.2 * swell(1, 57.0) + 0.5 * swell(2, 23.0)
}
