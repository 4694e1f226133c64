//! Draws a [`Scene`] to any target, in a window or without one.

mod blueprint;
mod bodies;
mod buffers;
mod canvas;
mod chance;
mod cones;
mod cover;
mod effects;
mod font;
mod forest;
mod fringe;
mod gates;
mod grade;
mod hud;
pub mod menu;
mod paint;
mod palette;
mod quality;
mod sight;
mod stamps;
#[cfg(not(target_arch = "wasm32"))]
mod studio;
mod surfaces;
mod survey;
mod tiles;

use anyhow::Result;
use glam::{UVec2, Vec2, Vec3Swizzles, Vec4};
use miniquad::{PassAction, RenderPass};

pub use blueprint::Blueprint;
pub use buffers::Buffer;
pub use canvas::{Align, Canvas};
pub use palette::{AMBER, INK, PAPER};
pub use quality::Quality;
#[cfg(not(target_arch = "wasm32"))]
pub use studio::Studio;
pub use survey::Survey;

use self::bodies::Bodies;
use self::buffers::Buffers;
use self::cones::Cones;
use self::cover::Cover;
use self::gates::Gates;
use self::paint::Paint;
use self::sight::Unseen;
use self::surfaces::Surfaces;
use self::tiles::Tiles;
use crate::geometry::Rect;
use crate::gpu::{Blend, Copier, Gl, Shaders, Target, Uniforms};
use crate::light::Light;
use crate::scene::Scene;
use crate::shadow::{Coverage, Handover, Shadows};

/// Everything that it takes to draw frames.
pub struct Renderer {
    /// How finely it draws.
    pub quality: Quality,
    /// How much dark tones are lifted, from -1 to 1. The rules never see it.
    pub brightness: f32,
    /// Texels to a tile in the sun's map, in place of those that suit the picture.
    pub sun_density: Option<f32>,
    /// A pass's buffer to show in place of the picture.
    pub buffer: Option<Buffer>,
    buffers: Buffers,
    shadows: Shadows,
    handover: Handover,
    tiles: Option<Tiles>,
    paint: Paint,
    unseen: Unseen,
    cones: Cones,
    gates: Gates,
    /// A smaller picture to draw the world in, for low quality.
    reduced: Target,
    enlarge: Copier,
    surfaces: Surfaces,
    cover: Cover,
    bodies: Bodies,
    canvas: Canvas,
}

impl Renderer {
    /// Compiles the shaders.
    pub fn new(gl: &mut Gl) -> Result<Self> {
        Self::with_shaders(gl, &Shaders::default())
    }

    /// Compiles `shaders`, in which the lab swaps in its naive techniques.
    pub fn with_shaders(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let mut shadows = Shadows::new(gl, shaders)?;
        shadows.overlook_steps(Tiles::BANK);
        Ok(Self {
            quality: Quality::default(),
            brightness: 0.0,
            sun_density: None,
            buffer: None,
            buffers: Buffers::new(gl, shaders)?,
            shadows,
            handover: Handover::default(),
            tiles: None,
            paint: Paint::new(gl, shaders)?,
            unseen: Unseen::new(gl, shaders)?,
            cones: Cones::new(gl, shaders)?,
            gates: Gates::new(gl, shaders)?,
            reduced: Target::new(gl, UVec2::ONE),
            enlarge: Copier::new(gl, shaders, Blend::Replace)?,
            surfaces: Surfaces::new(gl, shaders)?,
            cover: Cover::new(gl, shaders)?,
            bodies: Bodies::new(gl, shaders)?,
            canvas: Canvas::new(gl, shaders)?,
        })
    }

    /// Draws one frame to `target`, or to the window. Either has a depth buffer, and is as large
    /// as the scene's camera says.
    pub fn draw(&mut self, gl: &mut Gl, scene: &Scene, target: Option<RenderPass>) {
        let ground = scene.camera.ground(&scene.land);
        let (uniforms, fires) = self.bake(gl, scene, ground);
        if let Some(buffer) = self.buffer {
            let shown = (buffer, &uniforms);
            return self
                .buffers
                .draw(gl, shown, scene, &mut self.canvas, target);
        }
        let (pixels, resolution) = (scene.camera.pixels, self.quality.resolution());
        if resolution < 1.0 {
            let small = (pixels.as_vec2() * resolution).ceil().as_uvec2();
            self.reduced.resize(gl, small);
            gl.begin_pass(Some(self.reduced.pass()), PassAction::Nothing);
            self.draw_world(gl, scene, ground, &fires, &uniforms);
            gl.end_render_pass();
            gl.begin_pass(target, PassAction::Nothing);
            self.enlarge
                .draw(gl, &self.reduced, [Vec2::ZERO, small.as_vec2()]);
        } else {
            gl.begin_pass(target, PassAction::Nothing);
            self.draw_world(gl, scene, ground, &fires, &uniforms);
        }
        hud::draw(&mut self.canvas, scene);
        self.canvas.draw(gl, pixels);
        gl.end_render_pass();
    }

    /// Fills every map over `ground`. Returns the uniforms that read them, and the fires that have a pass.
    fn bake(&mut self, gl: &mut Gl, scene: &Scene, ground: Rect) -> (Uniforms, Vec<Light>) {
        let (lighting, camera, fineness) =
            (&scene.lighting, &scene.camera, self.quality.fineness());
        let usual = Coverage::new(ground, camera.scale).sun_density;
        let coverage = Coverage {
            sun_density: self.sun_density.unwrap_or((usual * fineness).ceil()),
            ..Coverage::new(ground, camera.scale * fineness)
        };
        let player = scene.player.map(|player| &lighting.figures[player]);
        let focus = player.map_or(ground.centre(), |player| player.root.xy());
        let passes = self
            .handover
            .passes(&lighting.lights, ground, focus, scene.time);
        self.tiles.take_if(|tiles| !tiles.are_of(&scene.land));
        let tiles = self.tiles.get_or_insert_with(|| {
            self.paint.forget();
            Tiles::new(&scene.land)
        });

        fringe::gather(self.shadows.trimmings(), tiles, lighting, ground);
        let light = self.shadows.bake(gl, lighting, coverage, &passes);
        if let Some(eye) = scene.eye {
            self.unseen
                .bake(gl, eye, &self.shadows, coverage.lamp_patch());
        }
        let cones = self.cones.bake(gl, scene, tiles, &passes, &light, coverage);
        let scale = camera.scale * self.quality.resolution();
        let paint = self
            .paint
            .bake(gl, tiles, self.shadows.relief(), ground, scale);
        let grade = grade::uniforms(scene, self.brightness);
        let uniforms = light.and(&cones).and(&paint).and(&grade);
        self.bodies
            .prepare(gl, scene, self.shadows.casters(), &uniforms);
        let fires = passes.iter().map(|pass| lighting.lights[pass.light]);
        (uniforms, fires.collect())
    }

    /// Draws all but the words into the current pass, from back to front.
    fn draw_world(
        &mut self,
        gl: &mut Gl,
        scene: &Scene,
        ground: Rect,
        fires: &[Light],
        uniforms: &Uniforms,
    ) {
        let (camera, tiles) = (
            &scene.camera,
            self.tiles.as_ref().expect("a bake comes first"),
        );
        // Where the ragged ends of two walls meet, a thread of this shows between them.
        gl.clear(Some(INK.into()), Some(1.0), None);
        self.surfaces
            .draw(gl, tiles, camera, ground, fires, uniforms);
        self.cones.draw(gl, uniforms);
        effects::below(&mut self.canvas, scene);
        self.canvas.draw(gl, camera.pixels);
        self.cover.draw(gl, scene, tiles, uniforms);
        self.gates.draw(gl, scene, uniforms);
        self.bodies
            .draw(gl, scene, self.shadows.casters(), uniforms);
        effects::above(&mut self.canvas, scene);
        self.canvas.draw(gl, camera.pixels);
    }
}

/// The map that fills clip space with `area`, its least y at the top.
pub fn downward(area: Rect) -> Vec4 {
    let scale = Vec2::new(2.0, -2.0) / area.size();
    (scale, -area.centre() * scale).into()
}
