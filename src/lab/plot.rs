//! The sunlight across one edge of a shadow, read back from the real shaders.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3, Vec4};

use crate::geometry::Rect;
use crate::gpu::Gl;
use crate::light::{Lighting, Sky, Sun};
use crate::render::{AMBER, Align, Canvas, INK, PAPER, Survey};
use crate::scene::{Camera, Scene};

/// The side of the square that is measured, in texels of the sun's map and in samples.
const TEXELS: f32 = 5.0;
const SAMPLES: u32 = 144;

/// A line across the edge of the shadow of a scene's terrain.
pub struct EdgePlot {
    /// Its ends, in plan.
    pub ends: [Vec2; 2],
    /// The sunlight along it, from 0 to 255.
    pub values: Vec<u8>,
    /// How many different greys there are in the square round it.
    pub greys: usize,
}

impl EdgePlot {
    /// Measures the shadow of the outermost upright edge of the terrain, near its middle.
    pub fn measure(gl: &mut Gl, survey: &mut Survey, scene: &Scene, sun_density: f32) -> Self {
        let (terrain, sun) = (&scene.lighting.terrain, scene.lighting.sky.sun);
        let edges = terrain.occluders().edges().iter();
        let corners = edges.map(|edge| edge.a.extend(0.6 * edge.top));
        let aside = |corner: &Vec3| sun.toward.perp_dot(corner.truncate());
        let corner = corners.min_by(|a, b| aside(a).total_cmp(&aside(b)));
        let area = Rect::around(
            sun.project(corner.unwrap_or_default()),
            TEXELS / sun_density / 2.0,
        );

        let colour = Vec3::ONE;
        let sun_alone = Lighting {
            terrain: terrain.clone(),
            sky: Sky {
                sun: Sun { colour, ..sun },
                ..Sky::DARK
            },
            lights: Vec::new(),
            figures: Vec::new(),
        };
        survey.sun_density = sun_density;
        let square = survey.draw(gl, &sun_alone, area, SAMPLES as f32 / area.size().x);

        // Whichever of the middle row and the middle column crosses the edge more squarely.
        let by_row = sun.toward.y.abs() > sun.toward.x.abs();
        let half = area.size() / 2.0 * if by_row { Vec2::X } else { Vec2::Y };
        let value = |along| match by_row {
            true => square[(along, SAMPLES / 2)][0],
            false => square[(SAMPLES / 2, along)][0],
        };
        Self {
            ends: [area.centre() - half, area.centre() + half],
            values: (0..SAMPLES).map(value).collect(),
            greys: square.iter().collect::<BTreeSet<_>>().len(),
        }
    }

    /// Marks the line on the picture in `pane`, and plots it in a corner.
    pub(super) fn draw(&self, canvas: &mut Canvas, camera: &Camera, pane: Rect, unit: f32) {
        let ends = self
            .ends
            .map(|end| pane.min + camera.pixel(end.extend(0.0)));
        if ends.iter().all(|&end| pane.contains(end)) {
            canvas.stroke(ends[0], ends[1], unit, PAPER * 0.7);
            for end in ends {
                canvas.disc(end, 4.5 * unit, INK);
                canvas.disc(end, 3.0 * unit, PAPER);
            }
        }

        let corner = Vec2::new(pane.min.x, pane.max.y) + Vec2::new(12.0, -12.0) * unit;
        let card = Rect::new(corner, corner + Vec2::new(290.0, -190.0) * unit);
        canvas.rect(card, INK * 0.93);
        let plot = Rect::new(card.min + Vec2::Y * 26.0 * unit, card.max).grown(-12.0 * unit);
        let point = |along: f32, light: f32| plot.min + plot.size() * Vec2::new(along, 1.0 - light);
        for level in 0..=13 {
            let (light, faint) = (level as f32 / 13.0, Vec4::new(0.1, 0.1, 0.17, 0.2));
            canvas.stroke(point(0.0, light), point(1.0, light), 0.6 * unit, faint);
        }
        let sample = |n: usize| point(n as f32 / SAMPLES as f32, f32::from(self.values[n]) / 255.0);
        for n in 1..self.values.len() {
            canvas.stroke(sample(n - 1), sample(n), 1.6 * unit, AMBER);
        }
        let words = format!("Sunlight across the edge: {} greys", self.greys);
        let at = card.min + Vec2::new(12.0, 24.0) * unit;
        canvas.text(&words, at, Align::Left, 16.0 * unit, PAPER);
    }
}
