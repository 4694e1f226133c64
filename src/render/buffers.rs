//! What each pass leaves behind, shown alone in place of the picture.

use anyhow::Result;
use glam::{Vec2, Vec3, Vec4};
use miniquad::{PassAction, RenderPass};

use super::palette::MIST;
use super::{AMBER, Align, Canvas, INK, PAPER, downward};
use crate::geometry::Rect;
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms, Value};
use crate::scene::Scene;

/// The result of one pass. `scene/buffer.glsl` numbers them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buffer {
    /// The posed figures, as a wireframe.
    Mesh,
    /// The sun's height map.
    Sun,
    /// The depth map round each fire that has a silhouette pass.
    Silhouettes,
    /// The falloff and terrain shadows of each of those fires.
    Reaches,
    /// Every other light, added together.
    Lamps,
    /// The lamp map with the fires added.
    Ground,
    /// The guards' fields of view.
    Cones,
}

impl Buffer {
    /// Every one, in the order of the passes.
    pub const ALL: [Self; 7] = [
        Self::Mesh,
        Self::Sun,
        Self::Silhouettes,
        Self::Reaches,
        Self::Lamps,
        Self::Ground,
        Self::Cones,
    ];

    /// The next in a round that starts and ends with `None`, the finished picture.
    pub fn after(shown: Option<Self>) -> Option<Self> {
        let next = shown.map_or(0, |buffer| buffer as usize + 1);
        Self::ALL.get(next).copied()
    }

    /// Its name on the command line.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// What it is, and how to read it.
    fn caption(self) -> (&'static str, &'static str) {
        match self {
            Self::Mesh => (
                "The posed mesh",
                "One colour to a bone. These triangles draw each body and every shadow of it.",
            ),
            Self::Sun => (
                "The sun's height map",
                "The highest thing on each ray: indigo is low and white is high.",
            ),
            Self::Silhouettes => (
                "The fires' silhouette maps",
                "One for each fire with a pass. The centre looks down; the diamond is the horizon.",
            ),
            Self::Reaches => (
                "The fires' reaches",
                "Falloff and terrain's shadows, in plan, for each fire with a pass.",
            ),
            Self::Lamps => (
                "The lamp map",
                "Every light that throws no silhouettes, added together in plan.",
            ),
            Self::Ground => (
                "The ground's light map",
                "The lamp map, and each fire's reach less its silhouettes.",
            ),
            Self::Cones => (
                "The guards' cones",
                "In plan: red is where a guard would see you, green is the border, and blue is alarm.",
            ),
        }
    }
}

pub struct Buffers {
    quads: Mesh<[f32; 6]>,
    program: Program,
}

impl Buffers {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            quads: Mesh::default(),
            program: shaders.load(gl, "scene/buffer.glsl", Blend::Replace, Depth::Ignore)?,
        })
    }

    /// Fills `target` with `buffer` and its caption. `maps` has the uniforms of every pass.
    pub fn draw(
        &mut self,
        gl: &mut Gl,
        (buffer, maps): (Buffer, &Uniforms),
        scene: &Scene,
        canvas: &mut Canvas,
        target: Option<RenderPass>,
    ) {
        let page = Rect::new(Vec2::ZERO, scene.camera.pixels.as_vec2());
        let ground = scene.camera.ground(&scene.land);
        let plan = Rect::new(Vec2::ZERO, scene.camera.window().size());
        let plan = plan.moved(ground.centre() - plan.centre());
        let (low, high) = scene.lighting.terrain.heights().range(ground);
        if buffer == Buffer::Mesh {
            wireframe(canvas, scene);
        }
        let above_caption = caption(canvas, buffer, page, scene.hud.is_some());

        self.quads.clear();
        match buffer {
            Buffer::Mesh => {}
            Buffer::Sun => {
                let shift = scene.lighting.sky.sun.shear() * low;
                self.add(buffer, 0, page, plan.moved(shift));
            }
            Buffer::Silhouettes | Buffer::Reaches => {
                let Some(Value::Floats(fires)) = maps.get("u_fires") else {
                    unreachable!("the fire pass names its fires")
                };
                for (fire, square) in
                    squares((fires[0] as u32).count_ones() as usize, above_caption).enumerate()
                {
                    self.add(buffer, fire, square, Rect::new(Vec2::ZERO, Vec2::ONE));
                }
            }
            Buffer::Lamps | Buffer::Ground | Buffer::Cones => self.add(buffer, 0, page, plan),
        }

        let uniforms = maps
            .clone()
            .with("u_to_clip", downward(page))
            .with("u_shown_heights", Vec2::new(low, high + 3.5));
        gl.begin_pass(target, PassAction::clear_color(INK.x, INK.y, INK.z, 1.0));
        self.quads.draw(gl, &self.program, &uniforms);
        canvas.draw(gl, scene.camera.pixels);
        gl.end_render_pass();
    }

    /// Shows the part `source` of a buffer at `pixels`.
    fn add(&mut self, buffer: Buffer, fire: usize, pixels: Rect, source: Rect) {
        let corners = pixels.corners().into_iter().zip(source.corners());
        let (buffer, fire) = (f32::from(buffer as u8), fire as f32);
        self.quads
            .fan(corners.map(|(pixel, at)| [pixel.x, pixel.y, at.x, at.y, buffer, fire]));
    }
}

/// The `count` largest equal squares that fit in rows in `area`.
fn squares(count: usize, area: Rect) -> impl Iterator<Item = Rect> {
    let grid = move |columns: usize| Vec2::new(columns as f32, count.div_ceil(columns) as f32);
    let side = move |columns| (area.size() / grid(columns)).min_element();
    let columns = (1..=count).max_by(|&a, &b| side(a).total_cmp(&side(b)));
    let columns = columns.unwrap_or(1);
    (0..count).map(move |n| {
        let cell = Vec2::new((n % columns) as f32, (n / columns) as f32) + 0.5;
        let centre = area.centre() + (cell - grid(columns) / 2.0) * side(columns);
        Rect::around(centre, 0.49 * side(columns))
    })
}

fn wireframe(canvas: &mut Canvas, scene: &Scene) {
    for figure in &scene.lighting.figures {
        let skin = figure.skin();
        for triangle in &skin.triangles {
            let corners = triangle.map(|corner| skin.vertices[corner as usize]);
            let [a, b, c] = corners.map(|vertex| {
                let card = vertex.posed(figure.bones());
                let point = figure.root + Vec3::new(card.x, 0.0, card.y);
                scene.camera.pixel(point)
            });
            // Steps of the golden angle keep the hues of neighbouring bones apart.
            let hue = 2.4 * f32::from(corners[0].bones[0]);
            let colour = (Vec3::new(0.0, 2.1, 4.2) + hue).map(f32::cos) * 0.35 + 0.65;
            let colour: Vec4 = colour.extend(1.0);
            canvas.polygon([a, b, c].map(|corner| (corner, colour * 0.16)));
            for (from, to) in [(a, b), (b, c), (c, a)] {
                canvas.stroke(from, to, 0.5, colour * 0.8);
            }
        }
    }
}

/// Adds the caption at the foot of `page`, and returns the part above it. In play it names
/// the keys, since nothing else is left to say how to get back.
fn caption(canvas: &mut Canvas, buffer: Buffer, page: Rect, in_play: bool) -> Rect {
    let size = page.size();
    let unit = (size.y / 600.0).min(size.x / 640.0);
    let (title, legend) = buffer.caption();
    let above = Rect::new(page.min, page.max - Vec2::Y * 54.0 * unit);
    canvas.rect(Rect::new(Vec2::Y * above.max.y, page.max), INK * 0.9);
    for (text, down, size, colour) in [(title, 22.0, 19.0, AMBER), (legend, 43.0, 15.0, PAPER)] {
        let at = Vec2::new(page.centre().x, above.max.y + down * unit);
        canvas.text(text, at, Align::Centre, size * unit, colour);
    }
    if in_play {
        for (keys, x, align) in [
            ("F3: the next pass", 14.0 * unit, Align::Left),
            ("Esc: back to the game", size.x - 14.0 * unit, Align::Right),
        ] {
            let at = Vec2::new(x, above.max.y + 22.0 * unit);
            canvas.text(keys, at, align, 15.0 * unit, MIST);
        }
    }
    above
}
