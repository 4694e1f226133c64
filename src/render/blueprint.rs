//! What a modder sees over a level: positions, heights, patrol routes and exposure.

use glam::{IVec2, Vec2, Vec3, Vec4};
use miniquad::{PassAction, RenderPass};

use super::{AMBER, Align, Canvas, INK, PAPER, Renderer};
use crate::content::Land;
use crate::geometry::{OBLIQUE, Rect};
use crate::gpu::Gl;
use crate::scene::{Camera, Scene, Sight};

/// The colour of a tile where guards see least.
const DARK: Vec4 = Vec4::new(0.25, 0.5, 1.0, 1.0);
const ROUTE: Vec4 = Vec4::new(1.0, 0.36, 0.42, 1.0);

/// What the overlay shows besides the land.
#[derive(Clone, Debug)]
pub struct Blueprint {
    /// Each tile in view, and how lit the player would be, standing on it.
    pub exposures: Vec<(IVec2, f32)>,
    /// What guards make of that.
    pub sight: Sight,
    /// The points of each patrol.
    pub routes: Vec<Vec<Vec2>>,
    /// The tile whose particulars are written out.
    pub chosen: IVec2,
    /// The time of day.
    pub hour: f32,
}

impl Renderer {
    /// Draws `blueprint` over the picture of `scene` that `target` holds.
    pub fn blueprint(
        &mut self,
        gl: &mut Gl,
        scene: &Scene,
        blueprint: &Blueprint,
        target: Option<RenderPass>,
    ) {
        let mut pen = Pen {
            canvas: &mut self.canvas,
            camera: scene.camera,
            land: &scene.land,
        };
        for &(tile, exposure) in &blueprint.exposures {
            pen.tile(
                tile,
                blueprint.sight.lit(exposure),
                tile == blueprint.chosen,
            );
        }
        blueprint.routes.iter().for_each(|route| pen.route(route));
        pen.legend(&blueprint.legend(&scene.land));
        gl.begin_pass(target, PassAction::Nothing);
        self.canvas.draw(gl, scene.camera.pixels);
        gl.end_render_pass();
    }
}

impl Blueprint {
    /// The line at the foot of the picture.
    pub fn legend(&self, land: &Land) -> String {
        let minutes = (self.hour * 60.0) as u32;
        let clock = format!(
            "hour {:.2} ({}:{:02})",
            self.hour,
            minutes / 60,
            minutes % 60
        );
        let chosen = self.exposures.iter().find(|(tile, _)| *tile == self.chosen);
        let tile = chosen.map_or(String::new(), |&(tile, exposure)| {
            let (layers, reach) = (land.layers(tile), self.sight.reach(exposure));
            let (column, row) = tile.into();
            format!("({column}, {row})  ·  height {layers}  ·  exposure {exposure:.2}, seen from {reach:.1} tiles  ·  ")
        });
        format!("{tile}{clock}")
    }
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    camera: Camera,
    land: &'a Land,
}

impl Pen<'_> {
    /// The top of `tile`: its outline, its height in a disc coloured by how `lit` it is, and on
    /// every other row and column its position.
    fn tile(&mut self, tile: IVec2, lit: f32, chosen: bool) {
        let (heights, unit) = (self.land.heights(), self.camera.scale);
        let height = heights.tile(tile);
        let covers = |south: i32| {
            let over = tile + IVec2::Y * south;
            heights.holds(over) && (heights.tile(over) - height) * OBLIQUE > south as f32 - 0.5
        };
        if (1..=6).any(covers) {
            return;
        }
        let corner = self.camera.pixel(tile.as_vec2().extend(height));
        let line = (unit / 48.0).round().max(1.0);
        for size in [Vec2::new(unit, line), Vec2::new(line, unit)] {
            self.canvas
                .rect(Rect::new(corner, corner + size), PAPER * 0.22);
        }
        if chosen {
            self.canvas
                .rect(Rect::new(corner, corner + unit), PAPER * 0.3);
        }
        let (middle, digit) = (corner + unit / 2.0, self.land.layers(tile).to_string());
        self.canvas
            .disc(middle, 0.17 * unit, DARK.lerp(AMBER, lit) * 0.85);
        self.canvas.text(
            &digit,
            middle + Vec2::Y * 0.08 * unit,
            Align::Centre,
            0.3 * unit,
            INK,
        );
        if tile % 2 == IVec2::ZERO {
            let position = format!("{}, {}", tile.x, tile.y);
            self.words(&position, middle - Vec2::Y * 0.25 * unit, 0.28 * unit);
        }
    }

    /// A patrol's round, with its points numbered.
    fn route(&mut self, points: &[Vec2]) {
        let unit = self.camera.scale;
        let surface = |point: &Vec2| -> Vec3 { self.land.terrain().surface(*point) };
        let pixels: Vec<_> = points
            .iter()
            .map(|point| self.camera.pixel(surface(point)))
            .collect();
        for (from, to) in pixels.iter().zip(pixels.iter().cycle().skip(1)) {
            self.canvas.stroke(*from, *to, 0.07 * unit, ROUTE);
        }
        for (number, &pixel) in (1..).zip(&pixels) {
            let corner = Vec2::splat(0.2 * unit);
            self.canvas
                .rect(Rect::new(pixel - corner, pixel + corner), ROUTE);
            self.words(
                &format!("{number}"),
                pixel + Vec2::Y * 0.09 * unit,
                0.34 * unit,
            );
        }
    }

    fn legend(&mut self, line: &str) {
        let (pixels, size) = (self.camera.pixels.as_vec2(), 0.4 * self.camera.scale);
        let middle = Vec2::new(pixels.x / 2.0, pixels.y - 1.1 * size);
        let half = Vec2::new(Canvas::width(line, size) / 2.0 + size, 0.85 * size);
        self.canvas
            .rect(Rect::new(middle - half, middle + half), INK * 0.9);
        self.words(line, middle + Vec2::Y * 0.3 * size, size);
    }

    fn words(&mut self, words: &str, anchor: Vec2, size: f32) {
        self.canvas
            .text(words, anchor + 1.0, Align::Centre, size, INK);
        self.canvas.text(words, anchor, Align::Centre, size, PAPER);
    }
}
