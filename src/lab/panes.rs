//! Each side is drawn to a picture of its own, and the two are then laid on the placard.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use glam::{UVec2, Vec2};

use super::placard::Placard;
use super::{Dials, EdgePlot, Exhibit, Side, Swarm, naive};
use crate::geometry::Rect;
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};
use crate::render::{Canvas, Renderer, Survey, downward};

pub struct Panes {
    pub canvas: Canvas,
    pictures: [Target; 2],
    /// By side and swapped shaders, so that exhibits share what they can.
    renderers: HashMap<(usize, naive::Swaps), Renderer>,
    surveys: HashMap<usize, Survey>,
    swarm: Swarm,
    quad: Mesh<[f32; 4]>,
    as_picture: Program,
    as_light: Program,
    as_count: Program,
}

impl Panes {
    pub fn new(gl: &mut Gl) -> Result<Self> {
        let shaders = Shaders::default();
        let mut load = |path| shaders.load(gl, path, Blend::Replace, Depth::Ignore);
        Ok(Self {
            as_picture: load("lab/pane.glsl PICTURE")?,
            as_light: load("lab/pane.glsl LIGHT")?,
            as_count: load("lab/pane.glsl COUNT")?,
            canvas: Canvas::new(gl, &shaders)?,
            pictures: Side::BOTH.map(|_| Target::new(gl, UVec2::ONE)),
            renderers: HashMap::new(),
            surveys: HashMap::new(),
            swarm: Swarm::new(gl)?,
            quad: Mesh::default(),
        })
    }

    /// Draws both pictures, and adds what lies over them to the canvas.
    pub fn prepare(&mut self, gl: &mut Gl, placard: &Placard, dials: &Dials) -> Result<()> {
        let exhibit = dials.exhibit;
        for side in Side::BOTH {
            let (number, pane) = (side as usize, placard.pane(side));
            let picture = &mut self.pictures[number];
            picture.resize(gl, pane.size().as_uvec2());
            if exhibit == Exhibit::Lights {
                self.swarm.draw(gl, dials, side, picture);
                self.swarm.annotate(&mut self.canvas, placard, dials, side);
                continue;
            }

            let swaps = [naive::swaps(exhibit), &[]][number];
            let renderer = match self.renderers.entry((number, swaps)) {
                Entry::Occupied(made) => made.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(Renderer::with_shaders(gl, &exhibit.shaders(side))?)
                }
            };
            let scene = dials.scene(side, picture.size());
            (renderer.sun_density, renderer.buffer) = (Some(dials.sun_density), dials.buffer);
            renderer.draw(gl, &scene, Some(picture.pass()));

            if exhibit == Exhibit::Filter && dials.buffer.is_none() {
                let survey = match self.surveys.entry(number) {
                    Entry::Occupied(made) => made.into_mut(),
                    Entry::Vacant(new) => {
                        new.insert(Survey::with_shaders(gl, &exhibit.shaders(side))?)
                    }
                };
                let plot = EdgePlot::measure(gl, survey, &scene, dials.sun_density);
                plot.draw(&mut self.canvas, &scene.camera, pane, placard.unit);
            }
        }
        Ok(())
    }

    /// Draws the pictures and the canvas to the current pass.
    pub fn show(&mut self, gl: &mut Gl, placard: &Placard, dials: &Dials) {
        let program = match dials.exhibit {
            Exhibit::Lights if dials.overdraw => &self.as_count,
            Exhibit::Lights => &self.as_light,
            _ => &self.as_picture,
        };
        let (sky, whole) = (dials.sky(), Rect::new(Vec2::ZERO, placard.pixels.as_vec2()));
        self.quad.clear();
        let parts = Side::BOTH.map(|side| {
            let pane = placard.pane(side);
            let corners = pane.corners().map(|pixel| {
                let uv = (pixel - pane.min) / pane.size();
                [pixel.x, pixel.y, uv.x, uv.y]
            });
            self.quad.part(|quad| quad.fan(corners))
        });
        for (picture, part) in self.pictures.iter().zip(parts) {
            let uniforms = Uniforms::new()
                .with("u_to_clip", downward(whole))
                .with("u_picture", picture.texture())
                .with("u_ambient", sky.ambient)
                .with("u_firelight", sky.firelight);
            self.quad.draw_part(gl, program, part, &uniforms);
        }
        self.canvas.draw(gl, placard.pixels);
    }
}
