//! The valley that the story is told over, at its hour.

use glam::{Vec2, Vec4};

use super::scissors::{Scissors, scatter};
use super::theatre::{FOOT, wave};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::render::palette::{AMBER, GLOW, INDIGO, INK, MIST, PAPER, RUST, VIOLET};

/// The sky from its top down, which is dark enough for words, and what hangs in it.
struct Heavens {
    zenith: Vec4,
    middle: Vec4,
    haze: Vec4,
    horizon: Vec4,
    body: Option<Cutout>,
}

impl Heavens {
    fn at(hour: f32, beacon_burns: bool) -> Self {
        let rgb = |red, green, blue| Vec4::new(red, green, blue, 1.0);
        let ([zenith, middle, haze, horizon], body) = match hour {
            _ if beacon_burns => (
                [INDIGO, VIOLET.lerp(RUST, 0.4), RUST, AMBER.lerp(PAPER, 0.5)],
                None,
            ),
            7.0..17.0 => (
                [
                    rgb(0.08, 0.16, 0.31),
                    rgb(0.19, 0.34, 0.48),
                    rgb(0.42, 0.54, 0.52),
                    PAPER,
                ],
                Some(Cutout::Sun),
            ),
            5.0..20.5 => (
                [INK.lerp(INDIGO, 0.5), VIOLET.lerp(RUST, 0.12), RUST, AMBER],
                Some(Cutout::Moon),
            ),
            _ => (
                [
                    INK,
                    INDIGO.lerp(VIOLET, 0.4),
                    rgb(0.2, 0.23, 0.44),
                    rgb(0.44, 0.53, 0.74),
                ],
                Some(Cutout::Moon),
            ),
        };
        Self {
            zenith,
            middle,
            haze,
            horizon,
            body,
        }
    }
}

impl Scissors<'_> {
    /// Hills against a lit screen, with the bearer `way` of the way to the beacon.
    pub fn valley(&mut self, way: f32, hour: f32, words: Rect) {
        let (size, unit, dawn) = (self.units.page.size(), self.units.unit, way >= 1.0);
        let heavens = Heavens::at(hour, dawn);
        self.sky(&heavens, words);

        // Each ridge climbs toward the beacon.
        let ridge = |base: f32, climb: f32, rough: f32, layer| {
            move |x: f32| {
                let height = base + climb * (x / size.x).powi(3) + rough * wave(x / unit, layer);
                size.y - height * unit
            }
        };
        let far = [
            (128.0, 5.0, 30.0, heavens.haze.lerp(heavens.horizon, 0.3)),
            (98.0, 3.0, 48.0, heavens.haze.lerp(VIOLET, 0.45)),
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

    fn sky(&mut self, heavens: &Heavens, words: Rect) {
        let (size, unit) = (self.units.page.size(), self.units.unit);
        let band = |top: f32, bottom: f32| {
            let y = |height: f32| (size.y - height * unit).max(0.0);
            Rect::new(Vec2::Y * y(top), size.with_y(y(bottom)))
        };
        let low = heavens.haze.lerp(heavens.middle, 0.25);
        self.wash(band(f32::MAX, 300.0), heavens.zenith, heavens.middle);
        self.wash(band(300.0, 215.0), heavens.middle, low);
        self.wash(band(215.0, 130.0), low, heavens.horizon);
        self.wash(band(130.0, 0.0), heavens.horizon, heavens.horizon);
        // It stays in the margin, however wide the words are.
        let margin = Vec2::new(0.3 * words.min.x + 30.0 * unit, size.y - 330.0 * unit);
        match heavens.body {
            Some(Cutout::Moon) => {
                for star in 0..70 {
                    let at = Vec2::new(scatter(star, 6), scatter(star, 7))
                        * band(f32::MAX, 290.0).size();
                    let aside = (2.0 * at.x / size.x - 1.0).powi(2);
                    let colour = MIST * aside * scatter(star, 8) * self.opacity;
                    self.canvas.disc(at, 1.3 * unit, colour);
                }
                self.emblem(Cutout::Moon, margin, 58.0 * unit, PAPER * 0.85);
            }
            Some(sun) => {
                self.glow(
                    margin,
                    Vec2::splat(150.0),
                    GLOW.lerp(PAPER.with_w(0.0), 0.6) * 0.4,
                );
                self.emblem(sun, margin, 84.0 * unit, AMBER.lerp(PAPER, 0.5));
            }
            None => {}
        }
    }
}
