//! Signs over guards, the light gauge, and words.

use std::f32::consts::TAU;

use glam::{Vec2, Vec4};

use super::{Align, Canvas};
use crate::geometry::Rect;
use crate::scene::{Banner, Hud, Mark, Scene};

const INK: Vec4 = Vec4::new(0.045, 0.04, 0.09, 1.0);
const PAPER: Vec4 = Vec4::new(0.96, 0.9, 0.77, 1.0);
const AMBER: Vec4 = Vec4::new(1.0, 0.72, 0.28, 1.0);
const BLOOD: Vec4 = Vec4::new(0.9, 0.22, 0.14, 1.0);
const DUSK: Vec4 = Vec4::new(0.42, 0.46, 0.72, 1.0);

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    let size = scene.camera.pixels.as_vec2();
    let unit = (size.y / 720.0).min(size.x / 900.0);
    let mut page = Page { canvas, size, unit };
    for mark in &scene.marks {
        page.mark(mark, scene.camera.pixel(mark.at));
    }
    let Some(hud) = &scene.hud else {
        return;
    };
    page.wound(hud.hurt);
    if hud
        .banner
        .as_ref()
        .is_none_or(|banner| banner.opacity < 1.0)
    {
        page.gauge(hud);
        page.pointer(scene.camera.pixel(hud.exit));
        if let Some((title, opacity)) = &hud.title {
            page.heading(title, 74.0 * unit, 38.0, *opacity);
        }
        if let Some((hint, opacity)) = &hud.hint {
            page.hint(hint, *opacity);
        }
    }
    if let Some(banner) = &hud.banner {
        page.banner(banner);
    }
}

/// The canvas with its size. Lengths are given as at 720 pixels high, and scaled by `unit`.
struct Page<'a> {
    canvas: &'a mut Canvas,
    size: Vec2,
    unit: f32,
}

impl Page<'_> {
    /// A centred line with a shadow under it, which keeps it readable on any ground.
    fn words(&mut self, text: &str, at: Vec2, size: f32, colour: Vec4) {
        let size = size * self.unit;
        let under = at + Vec2::splat(size / 18.0).ceil();
        self.canvas
            .text(text, under, Align::Centre, size, INK * 0.8 * colour.w);
        self.canvas.text(text, at, Align::Centre, size, colour);
    }

    /// A dark strip behind text, which fades out at both ends.
    fn ribbon(&mut self, strip: Rect, opacity: f32) {
        let (dark, fade) = (INK * 0.7 * opacity, Vec2::X * strip.size().y * 1.2);
        let [a, b, c, d] = strip.corners();
        self.canvas.rect(strip, dark);
        for (top, bottom, out) in [(a, d, -fade), (b, c, fade)] {
            let ends = [(top + out, Vec4::ZERO), (bottom + out, Vec4::ZERO)];
            self.canvas
                .polygon([(top, dark), ends[0], ends[1], (bottom, dark)]);
        }
    }

    /// Part of a circle, clockwise from the top.
    fn arc(&mut self, centre: Vec2, radius: f32, share: f32, colour: Vec4) {
        let steps = (share * 32.0).ceil() as u32;
        let at = |step: u32| {
            let turned = share * step as f32 / steps as f32;
            centre + Vec2::from_angle((turned - 0.25) * TAU) * radius * self.unit
        };
        for step in 0..steps {
            self.canvas
                .stroke(at(step), at(step + 1), 3.0 * self.unit, colour);
        }
    }

    fn mark(&mut self, mark: &Mark, head: Vec2) {
        let unit = self.unit;
        let mut at = head - Vec2::Y * 14.0 * unit;
        if mark.suspicion > 0.0 {
            // A guard who stirs out of view shows at the picture's edge.
            let margin = Vec2::splat(20.0 * unit).min(self.size / 2.0);
            let sign = at.clamp(margin, self.size - margin);
            let (symbol, colour) = if mark.alarmed {
                ("!", BLOOD)
            } else {
                ("?", AMBER)
            };
            self.canvas.disc(sign, 14.0 * unit, INK * 0.8);
            self.arc(sign, 12.5, mark.suspicion.min(1.0), colour);
            self.words(symbol, sign + Vec2::Y * 7.0 * unit, 21.0, colour);
            at.y -= 28.0 * unit;
        }
        if let Some(line) = &mark.line {
            let half = Vec2::new(Canvas::width(line, 17.0 * unit) / 2.0, 11.0 * unit);
            self.ribbon(Rect::new(at - half, at + half), 0.8);
            self.words(line, at + Vec2::Y * 5.0 * unit, 17.0, PAPER);
        }
    }

    /// An eye that opens as the light on the player grows, and an ember for each hit that is left.
    fn gauge(&mut self, hud: &Hud) {
        let unit = self.unit;
        let centre = Vec2::new(62.0 * unit, self.size.y - 62.0 * unit);
        let colour = DUSK.lerp(AMBER, hud.lit);
        self.canvas
            .glow(centre, 70.0 * unit, AMBER.with_w(0.0) * 0.5 * hud.lit);
        self.canvas.disc(centre, 38.0 * unit, INK * 0.88);
        self.canvas.ring(centre, 34.5 * unit, unit, DUSK * 0.6);
        self.arc(centre, 34.0, hud.lit, AMBER);

        let lid = |across: f32, bow: f32| {
            centre + Vec2::new(23.0 * across, bow * (1.0 - across * across)) * unit
        };
        let (lower, upper) = (6.0 + 6.0 * hud.lit, 6.0 - 19.0 * hud.lit);
        for bow in [lower, upper] {
            for step in -6..6 {
                let [from, to] = [step, step + 1].map(|step| lid(step as f32 / 6.0, bow));
                self.canvas.stroke(from, to, 2.2 * unit, colour);
            }
        }
        for across in [-0.6, -0.2, 0.2, 0.6] {
            let (from, out) = (lid(across, upper), Vec2::new(across, 1.0 - 2.0 * hud.lit));
            self.canvas
                .stroke(from, from + out * 6.0 * unit, 1.6 * unit, colour);
        }
        let iris = lid(0.0, (lower + upper) / 2.0);
        self.canvas.disc(iris, 8.5 * hud.lit * unit, colour);
        self.canvas.disc(iris, 3.5 * hud.lit * unit, INK * hud.lit);

        for hit in 0..hud.health.1 {
            let at = centre + Vec2::new(56.0 + 22.0 * hit as f32, 22.0) * unit;
            self.canvas.disc(at, 8.5 * unit, INK * 0.88);
            if hit < hud.health.0 {
                self.canvas.disc(at, 5.5 * unit, BLOOD);
                self.canvas.glow(at, 9.0 * unit, AMBER.with_w(0.0));
            }
        }
    }

    /// An arrowhead at the picture's edge, toward an exit that is out of view.
    fn pointer(&mut self, exit: Vec2) {
        let (middle, unit) = (self.size / 2.0, self.unit);
        let beyond = ((exit - middle) / middle).abs().max_element();
        if beyond > 1.0 {
            let ahead = (exit - middle).normalize();
            let tip = middle + (exit - middle) / beyond - ahead * 18.0 * unit;
            for (width, colour) in [(7.0, INK * 0.5), (2.5, PAPER * 0.85)] {
                for aside in [-9.0, 9.0] {
                    let barb = tip + ahead.rotate(Vec2::new(-10.0, aside)) * unit;
                    self.canvas.stroke(tip, barb, width * unit, colour);
                }
            }
        }
    }

    /// Red that closes in from the edges.
    fn wound(&mut self, hurt: f32) {
        if hurt > 0.0 {
            let page = Rect::new(Vec2::ZERO, self.size);
            let (outer, inner) = (page.corners(), page.grown(-130.0 * self.unit).corners());
            let red = Vec4::new(0.5, 0.03, 0.03, 1.0) * 0.7 * hurt;
            for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                let clear = [(inner[b], Vec4::ZERO), (inner[a], Vec4::ZERO)];
                self.canvas
                    .polygon([(outer[a], red), (outer[b], red), clear[0], clear[1]]);
            }
        }
    }

    /// Large words on `baseline`, over a rule with a bead in it.
    fn heading(&mut self, text: &str, baseline: f32, size: f32, opacity: f32) {
        let (unit, at) = (self.unit, Vec2::new(self.size.x / 2.0, baseline));
        let text = Canvas::wrapped(text, 1.0, f32::MAX).join(" ");
        let size = size * (0.9 * self.size.x / Canvas::width(&text, size * unit)).min(1.0);
        self.words(&text, at, size, PAPER * opacity);
        let bead = at + Vec2::Y * 22.0 * unit;
        self.canvas.disc(bead, 3.0 * unit, AMBER * opacity);
        for side in [-unit, unit] {
            let [near, far] = [12.0, 130.0].map(|out| bead + Vec2::X * out * side);
            let (half, amber) = (Vec2::Y * 0.8 * unit, AMBER * opacity);
            let far = [(far + half, Vec4::ZERO), (far - half, Vec4::ZERO)];
            self.canvas
                .polygon([(near - half, amber), (near + half, amber), far[0], far[1]]);
        }
    }

    fn hint(&mut self, hint: &str, opacity: f32) {
        let unit = self.unit;
        let lines = Canvas::wrapped(hint, 22.0 * unit, self.size.x - 440.0 * unit);
        let widths = lines.iter().map(|line| Canvas::width(line, 22.0 * unit));
        let half = Vec2::new(widths.fold(0.0, f32::max) / 2.0, 0.0);
        let foot = Vec2::new(self.size.x / 2.0, self.size.y - 34.0 * unit);
        let head = foot - Vec2::Y * (28.0 * lines.len() as f32 + 12.0) * unit;
        self.ribbon(Rect::new(head - half, foot + half), opacity);
        self.lines(&lines, head.y + 27.0 * unit, 28.0, opacity);
    }

    fn banner(&mut self, banner: &Banner) {
        let (unit, opacity) = (self.unit, banner.opacity);
        let lines = Canvas::wrapped(&banner.lines.join("\n"), 22.0 * unit, 0.85 * self.size.x);
        let top = (self.size.y / 2.0 - (10.0 + 16.0 * lines.len() as f32) * unit).max(80.0 * unit);
        self.canvas
            .rect(Rect::new(Vec2::ZERO, self.size), INK * 0.6 * opacity);
        self.heading(&banner.heading, top, 62.0, opacity);
        self.lines(&lines, top + 68.0 * unit, 32.0, opacity);
    }

    /// Small centred lines from `baseline` down, as far as the page goes.
    fn lines(&mut self, lines: &[String], mut baseline: f32, leading: f32, opacity: f32) {
        for line in lines {
            if baseline < self.size.y {
                self.words(
                    line,
                    Vec2::new(self.size.x / 2.0, baseline),
                    22.0,
                    PAPER * opacity,
                );
            }
            baseline += leading * self.unit;
        }
    }
}
