//! The figures themselves, and the player's outline where something hides them.

use anyhow::Result;
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use super::{downward, forest};
use crate::geometry::{OBLIQUE, Rect};
use crate::gpu::{Blend, Depth, Floats, Gl, Mesh, Program, Shaders, Target, Uniforms};
use crate::light::Lighting;
use crate::rig::Figure;
use crate::scene::{Camera, Scene};
use crate::shadow::Casters;

/// Floats in a row of the table of lights, as `scene/figure.glsl` expects.
const TABLE_WIDTH: usize = 512;
/// Tiles on a side of the player's mask.
const MASK: f32 = 3.0;

pub struct Bodies {
    lights: Floats,
    forest: (Vec<Figure>, Casters, Floats),
    mask: Target,
    quad: Mesh<[f32; 5]>,
    draw_bodies: Program,
    draw_forest: Program,
    draw_mask: Program,
    draw_depth: Program,
    draw_outline: Program,
}

impl Bodies {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let solid = "scene/figure.glsl SOLID";
        let backdrop = "scene/figure.glsl BACKDROP";
        Ok(Self {
            lights: Floats::new(gl),
            forest: (Vec::new(), Casters::new(gl), Floats::new(gl)),
            mask: Target::colour_only(gl, UVec2::ONE),
            quad: Mesh::default(),
            draw_bodies: shaders.load(gl, "scene/figure.glsl", Blend::Over, Depth::Test)?,
            draw_forest: shaders.load(gl, backdrop, Blend::Over, Depth::Test)?,
            draw_mask: shaders.load(gl, solid, Blend::Replace, Depth::Ignore)?,
            draw_depth: shaders.load(gl, solid, Blend::Nothing, Depth::Write)?,
            draw_outline: shaders.load(gl, "scene/outline.glsl", Blend::Over, Depth::Hidden)?,
        })
    }

    /// Does what must come before the picture's own pass. `casters` holds the scene's figures.
    pub fn prepare(&mut self, gl: &mut Gl, scene: &Scene, casters: &mut Casters, all: &Uniforms) {
        let figures = scene.lighting.figures.iter().enumerate();
        let lights = figures.flat_map(|(number, figure)| match shows(figure, &scene.camera) {
            true => light(&scene.lighting, figure, Some(number)),
            false => [0.0; 8],
        });
        self.lights
            .fill(gl, TABLE_WIDTH, &lights.collect::<Vec<_>>());

        let (trees, forest, forest_lights) = &mut self.forest;
        *trees = forest::trees(scene);
        forest.pose_beside(gl, trees, casters);
        let lights = trees
            .iter()
            .flat_map(|tree| light(&scene.lighting, tree, None));
        forest_lights.fill(gl, TABLE_WIDTH, &lights.collect::<Vec<_>>());

        if let Some(player) = scene.player {
            let root = scene.lighting.figures[player].root;
            let area = mask_area().moved(Camera::view(root));
            let uniforms = all
                .clone()
                .with("u_view", downward(area))
                .with("u_figure_lights", self.lights.id());
            // Twice the picture's resolution, since its edges are cut hard.
            self.mask
                .resize(gl, UVec2::splat((2.0 * MASK * scene.camera.scale) as u32));
            self.mask.redraw(gl, |gl| {
                casters.draw(gl, &self.draw_mask, &uniforms, |number| number == player);
            });
        }
    }

    pub fn draw(&mut self, gl: &mut Gl, scene: &Scene, casters: &mut Casters, all: &Uniforms) {
        let figures = &scene.lighting.figures;
        let uniforms = all.clone().with("u_figure_lights", self.lights.id());
        let (trees, forest, forest_lights) = &mut self.forest;
        let forest_uniforms = all.clone().with("u_figure_lights", forest_lights.id());
        let in_front = |tree: usize| trees[tree].root.y > scene.land.size().y as f32;

        forest.draw(gl, &self.draw_forest, &forest_uniforms, |n| !in_front(n));
        casters.draw(gl, &self.draw_bodies, &uniforms, |n| {
            shows(&figures[n], &scene.camera)
        });
        forest.draw(gl, &self.draw_forest, &forest_uniforms, in_front);

        let Some(player) = scene.player.map(|player| &figures[player]) else {
            return;
        };
        // Bodies leave no depth, so that their edges blend. Those over the player now do.
        let hides = |figure: &Figure| {
            !figure.sided && figure.root.y > player.root.y && card(figure).touches(card(player))
        };
        casters.draw(gl, &self.draw_depth, &uniforms, |n| hides(&figures[n]));
        forest.draw(gl, &self.draw_depth, &forest_uniforms, |n| hides(&trees[n]));
        self.outline(gl, scene, player, uniforms);
    }

    fn outline(&mut self, gl: &mut Gl, scene: &Scene, player: &Figure, uniforms: Uniforms) {
        // It stops at the surface, so that legs under water get none.
        let sunk = scene.land.heights().under(player.root.xy()) - player.root.z;
        let mut shown = player.bounds();
        shown.min.y = shown.min.y.max(sunk.min(0.5));
        self.quad.clear();
        self.quad.fan(shown.corners().map(|card| {
            let point = player.root + Vec3::new(card.x, 0.0, card.y);
            let uv = (Camera::view(point - player.root) - mask_area().min) / MASK;
            [point.x, point.y, point.z, uv.x, 1.0 - uv.y]
        }));
        let uniforms = uniforms
            .with("u_mask", self.mask.texture())
            .with("u_line", Vec2::splat(0.022 / MASK));
        self.quad.draw(gl, &self.draw_outline, &uniforms);
    }
}

/// What the mask shows, in view space from the player's root.
fn mask_area() -> Rect {
    Rect::around(Vec2::new(0.0, -MASK / 3.0), MASK / 2.0)
}

/// The part of view space that `figure` fills.
fn card(figure: &Figure) -> Rect {
    let (bounds, to_view) = (figure.bounds(), Vec2::new(1.0, -OBLIQUE));
    Rect::new(bounds.min * to_view, bounds.max * to_view).moved(Camera::view(figure.root))
}

fn shows(figure: &Figure, camera: &Camera) -> bool {
    figure.shown > 0.0 && card(figure).touches(camera.window())
}

/// A figure's row in the table of lights: the light low down and high up, its height and opacity.
fn light(lighting: &Lighting, figure: &Figure, own: Option<usize>) -> [f32; 8] {
    let height = figure.bounds().max.y.max(0.5);
    let flashes = lighting.flashes(figure.root.xy());
    let [low, high] =
        [0.4, 0.85 * height].map(|up| lighting.steady(figure.root + Vec3::Z * up, own) + flashes);
    [
        low.x,
        low.y,
        low.z,
        high.x,
        high.y,
        high.z,
        height,
        figure.shown,
    ]
}
