//! Draws a [`Scene`] to any target, in a window or without one.

mod bodies;
mod buffers;
mod canvas;
mod chance;
mod cones;
mod cover;
mod effects;
mod font;
mod forest;
mod hud;
mod paint;
mod quality;
mod slabs;
mod stamps;
mod studio;
mod surfaces;
mod survey;
mod tiles;

use anyhow::Result;
use glam::{Vec2, Vec3, Vec3Swizzles, Vec4};
use miniquad::{PassAction, RenderPass};

pub use buffers::{AMBER, Buffer, INK, PAPER};
pub use canvas::{Align, Canvas};
pub use quality::Quality;
pub use studio::Studio;
pub use survey::Survey;

use self::bodies::Bodies;
use self::buffers::Buffers;
use self::cones::Cones;
use self::cover::Cover;
use self::paint::Paint;
use self::surfaces::Surfaces;
use self::tiles::Tiles;
use crate::content::Dye;
use crate::geometry::Rect;
use crate::gpu::{Gl, Shaders, Uniforms};
use crate::scene::Scene;
use crate::shadow::{Coverage, Handover, Shadows};

/// Everything that it takes to draw frames.
pub struct Renderer {
    /// How finely it draws.
    pub quality: Quality,
    /// How much dark tones are lifted, from -1 to 1. The rules never see it.
    pub brightness: f32,
    /// Texels to a tile in the sun's map.
    pub sun_density: f32,
    /// A pass's buffer to show in place of the picture.
    pub buffer: Option<Buffer>,
    buffers: Buffers,
    shadows: Shadows,
    handover: Handover,
    tiles: Option<Tiles>,
    paint: Paint,
    cones: Cones,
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
        Ok(Self {
            quality: Quality::default(),
            brightness: 0.0,
            sun_density: Coverage::SUN_DENSITY,
            buffer: None,
            buffers: Buffers::new(gl, shaders)?,
            shadows: Shadows::new(gl, shaders)?,
            handover: Handover::default(),
            tiles: None,
            paint: Paint::new(gl, shaders)?,
            cones: Cones::new(gl, shaders)?,
            surfaces: Surfaces::new(gl, shaders)?,
            cover: Cover::new(gl, shaders)?,
            bodies: Bodies::new(gl, shaders)?,
            canvas: Canvas::new(gl, shaders)?,
        })
    }

    /// Draws one frame to `target`, or to the window. Either has a depth buffer, and is as large
    /// as the scene's camera says.
    pub fn draw(&mut self, gl: &mut Gl, scene: &Scene, target: Option<RenderPass>) {
        let Scene {
            lighting, camera, ..
        } = scene;
        let coverage = Coverage {
            sun_density: self.sun_density,
            ..Coverage::new(camera.ground(&scene.land), camera.scale)
        };
        let focus = scene
            .player
            .map(|player| lighting.figures[player].root.xy());
        let focus = focus.unwrap_or(coverage.ground.centre());
        let passes = self
            .handover
            .passes(&lighting.lights, coverage.ground, focus, scene.time);
        self.tiles.take_if(|tiles| !tiles.are_of(&scene.land));
        let tiles = self.tiles.get_or_insert_with(|| {
            self.paint.forget();
            Tiles::new(&scene.land)
        });

        let light = self.shadows.bake(gl, lighting, coverage, &passes);
        let paint = self.paint.bake(
            gl,
            tiles,
            self.shadows.relief(),
            coverage.ground,
            camera.scale,
        );
        let cones = self
            .cones
            .bake(gl, &scene.cones, &lighting.terrain, &light, coverage);
        let uniforms = light.and(&paint).and(&cones).and(&view(scene));
        if let Some(buffer) = self.buffer {
            let shown = (buffer, &uniforms);
            return self
                .buffers
                .draw(gl, shown, scene, &mut self.canvas, target);
        }
        self.bodies
            .prepare(gl, scene, self.shadows.casters(), &uniforms);

        // The ground covers every pixel, so only depth needs clearing.
        gl.begin_pass(target, PassAction::Nothing);
        gl.clear(None, Some(1.0), None);
        self.surfaces
            .draw(gl, tiles, camera, coverage.ground, &uniforms);
        self.cones.draw(gl, &uniforms);
        effects::footings(&mut self.canvas, scene);
        effects::rings(&mut self.canvas, scene);
        self.canvas.draw(gl, camera.pixels);
        self.cover.draw(gl, scene, tiles, &uniforms);
        self.bodies
            .draw(gl, scene, self.shadows.casters(), &uniforms);
        effects::flames(&mut self.canvas, scene);
        hud::draw(&mut self.canvas, scene);
        self.canvas.draw(gl, camera.pixels);
        gl.end_render_pass();
    }
}

/// For `scene/view.glsl`.
fn view(scene: &Scene) -> Uniforms {
    let sky = &scene.lighting.sky;
    let mist = sky.ambient * Vec3::new(0.26, 0.3, 0.33) + sky.sun.colour * 0.035;
    Uniforms::new()
        .with("u_view", downward(scene.camera.window()))
        .with("u_level", scene.land.size().as_vec2())
        .with("u_mist", mist * scene.land.look.tint(Dye::Haze))
        .with("u_time", scene.time)
}

/// The map that fills clip space with `area`, its least y at the top.
pub fn downward(area: Rect) -> Vec4 {
    let scale = Vec2::new(2.0, -2.0) / area.size();
    (scale, -area.centre() * scale).into()
}
