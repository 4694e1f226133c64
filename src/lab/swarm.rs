//! A hundred lamps that circle among rings of stones, drawn by each method in turn.

use std::collections::VecDeque;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};
use std::sync::Arc;

use anyhow::Result;
use glam::{Vec2, Vec3, Vec4};

use super::placard::Placard;
use super::{Dials, Exhibit, Side};
use crate::geometry::{Rect, Terrain};
use crate::gpu::{Gl, Shaders, Target};
use crate::light::Light;
use crate::render::{AMBER, Canvas, PAPER};
use crate::shadow::{Lamps, Method, Patch, Relief};

/// Ring `n` has `8 n` stones. With one in the middle, that makes 625 squares and 2,500 segments.
const RINGS: u32 = 12;
const LAMPS: u32 = 100;
/// The frames whose median time is shown.
const FRAMES: usize = 31;

/// The scene of [`Exhibit::Lights`], and what each side of it costs.
pub struct Swarm {
    stones: Vec<Vec<Vec2>>,
    relief: Relief,
    lamps: Lamps,
    counter: Lamps,
    /// For each side, the seconds that its last frames took.
    times: [VecDeque<f64>; 2],
    /// For each side, how many fragments the mean pixel had when they were last counted.
    pub overdraw: [f32; 2],
}

impl Swarm {
    /// Compiles the shaders.
    pub fn new(gl: &mut Gl) -> Result<Self> {
        let stones: Vec<_> = stones().collect();
        let mut relief = Relief::new(gl);
        relief.hold(gl, &Arc::new(Terrain::flat(&stones)));
        Ok(Self {
            stones,
            relief,
            lamps: Lamps::new(gl, &Shaders::default())?,
            counter: Lamps::new(gl, &Shaders::default().counting_fragments())?,
            times: Default::default(),
            overdraw: [0.0; 2],
        })
    }

    /// How many lights and segments there are.
    pub fn census(&self) -> (usize, usize) {
        let lights = lights(&Dials::new(Exhibit::Lights));
        (
            lights.len(),
            self.relief.terrain().occluders().edges().len(),
        )
    }

    /// Fills `target` with the light, by the sweep on the left and by extrusion on the right. For
    /// [`Dials::overdraw`] it counts the fragments in red instead.
    pub fn draw(&mut self, gl: &mut Gl, dials: &Dials, side: Side, target: &Target) {
        let method = [Method::Sweep, Method::Extrude][side as usize];
        let size = target.size().as_vec2();
        let scale = dials.exhibit.diorama().scale(size);
        let corner = -(size / 2.0).floor() / scale;
        let patch = Patch::exactly(Rect::new(corner, corner + size / scale), scale);
        let lights = lights(dials);
        let draw = |gl: &mut Gl, lamps: &mut Lamps| {
            target.redraw(gl, |gl| lamps.add(gl, patch, &self.relief, &lights, method));
        };

        if dials.overdraw {
            draw(gl, &mut self.counter);
            let counts = target.picture(gl);
            let total: u64 = counts.pixels().map(|pixel| u64::from(pixel[0])).sum();
            self.overdraw[side as usize] = total as f32 / size.element_product();
        } else {
            // Waiting before as well keeps earlier drawing out of the time.
            target.finish(gl);
            let start = miniquad::date::now();
            draw(gl, &mut self.lamps);
            target.finish(gl);
            let times = &mut self.times[side as usize];
            times.push_front(miniquad::date::now() - start);
            times.truncate(FRAMES);
        }
    }

    /// Adds the stones, the flames and the cost of one side.
    pub(super) fn annotate(
        &self,
        canvas: &mut Canvas,
        placard: &Placard,
        dials: &Dials,
        side: Side,
    ) {
        let pane = placard.pane(side);
        let scale = dials.exhibit.diorama().scale(pane.size());
        let pixel = |plan: Vec2| pane.min + (pane.size() / 2.0).floor() + plan * scale;
        for stone in &self.stones {
            let slate = Vec4::new(0.1, 0.1, 0.2, 1.0);
            canvas.polygon(stone.iter().map(|&corner| (pixel(corner), slate)));
        }
        let words = if dials.overdraw {
            format!("{:.1} fragments a pixel", self.overdraw[side as usize])
        } else {
            for light in lights(dials) {
                let (at, hue) = (
                    light.at.truncate(),
                    light.colour / light.colour.max_element(),
                );
                canvas.glow(pixel(at), 0.5 * scale, (hue * 0.5).extend(0.0));
                canvas.disc(pixel(at), 0.07 * scale, PAPER);
            }
            let mut times = Vec::from(self.times[side as usize].clone());
            times.sort_by(f64::total_cmp);
            format!("{:.1} ms a frame", 1000.0 * times[times.len() / 2])
        };
        let top = pane.centre().with_y(pane.max.y - 30.0 * placard.unit);
        placard.label(canvas, &words, top, AMBER);
    }
}

/// The outline of each stone. The rings are one unit apart.
fn stones() -> impl Iterator<Item = Vec<Vec2>> {
    (0..=RINGS).flat_map(|ring| {
        let count = (8 * ring).max(1);
        (0..count).map(move |number| {
            let angle = TAU * (number as f32 + 0.37 * ring as f32) / count as f32;
            let centre = Vec2::from_angle(angle) * ring as f32;
            let corner = |n: u8| Vec2::from_angle(angle + FRAC_PI_4 + FRAC_PI_2 * f32::from(n));
            (0..4).map(|n| centre + corner(n) * 0.17).collect()
        })
    })
}

/// One lamp in the hand, and the rest spread evenly along the lanes between the rings.
fn lights(dials: &Dials) -> Vec<Light> {
    const HUES: [Vec3; 3] = [
        Vec3::new(1.0, 0.5, 0.12),
        Vec3::new(0.9, 0.2, 0.16),
        Vec3::new(0.2, 0.36, 0.85),
    ];
    let circling = (1..LAMPS).map(|number| {
        let lane = ((number as f32 / LAMPS as f32).sqrt() * RINGS as f32).floor();
        let speed = (1.0 - 2.0 * (lane % 2.0)) * 0.5 / (lane + 0.5);
        let at = Vec2::from_angle(2.4 * number as f32 + speed * dials.time) * (lane + 0.5);
        let hue = HUES[(lane / 4.0) as usize];
        Light::lamp(at.extend(1.0), 4.5, hue * 0.3)
    });
    let held = Light::lamp(dials.light().extend(1.0), 13.0, Vec3::new(0.6, 0.55, 0.45));
    circling.chain([held]).collect()
}
