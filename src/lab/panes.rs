//! Each side is drawn to a picture of its own, and the two are then laid on the page.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::Result;
use glam::{UVec2, Vec2};

use super::page::Page;
use super::{Controls, Exhibit, Profile, Side, Swarm, naive};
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
    pub fn prepare(&mut self, gl: &mut Gl, page: &Page, controls: &Controls) -> Result<()> {
        let exhibit = controls.exhibit;
        for side in Side::BOTH {
            let (number, pane) = (side as usize, page.pane(side));
            let picture = &mut self.pictures[number];
            picture.resize(gl, pane.size().as_uvec2());
            if exhibit == Exhibit::Lights {
                self.swarm.draw(gl, controls, side, picture);
                self.swarm.annotate(&mut self.canvas, page, controls, side);
                continue;
            }

            let swaps = [naive::swaps(exhibit), &[]][number];
            let renderer = match self.renderers.entry((number, swaps)) {
                Entry::Occupied(made) => made.into_mut(),
                Entry::Vacant(new) => {
                    new.insert(Renderer::with_shaders(gl, &exhibit.shaders(side))?)
                }
            };
            let scene = controls.scene(side, picture.size());
            (renderer.sun_density, renderer.buffer) = (Some(controls.sun_density), controls.buffer);
            renderer.draw(gl, &scene, Some(picture.pass()));

            if exhibit == Exhibit::Filter && controls.buffer.is_none() {
                let survey = match self.surveys.entry(number) {
                    Entry::Occupied(made) => made.into_mut(),
                    Entry::Vacant(new) => {
                        new.insert(Survey::with_shaders(gl, &exhibit.shaders(side))?)
                    }
                };
                let profile = Profile::measure(gl, survey, &scene, controls.sun_density);
                profile.draw(&mut self.canvas, &scene.camera, pane, page.unit);
            }
        }
        Ok(())
    }

    /// Draws the pictures and the canvas to the current pass.
    pub fn show(&mut self, gl: &mut Gl, page: &Page, controls: &Controls) {
        let program = match controls.exhibit {
            Exhibit::Lights if controls.overdraw => &self.as_count,
            Exhibit::Lights => &self.as_light,
            _ => &self.as_picture,
        };
        let (sky, whole) = (controls.sky(), Rect::new(Vec2::ZERO, page.pixels.as_vec2()));
        self.quad.clear();
        let parts = Side::BOTH.map(|side| {
            let pane = page.pane(side);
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
        self.canvas.draw(gl, page.pixels);
    }
}
