//! Pass 2: terrain and silhouettes go into the sun's height map.

use anyhow::Result;
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Casters, Coverage, Patch};
use crate::geometry::{Rect, Terrain, slabs};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};
use crate::light::{Lighting, Sun};
use crate::rig::Figure;

/// For each ray of the sun, the height of the highest thing on it. See `shadow/sun.glsl`.
pub struct SunMap {
    /// Triangles of the caller's own, which cast as terrain does.
    pub trimmings: Mesh<Vec3>,
    map: Target,
    terrain: Mesh<Vec3>,
    draw_terrain: Program,
    draw_figures: Program,
}

impl SunMap {
    /// Compiles the shaders.
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let mut load = |path| shaders.load(gl, path, Blend::Replace, Depth::Write);
        Ok(Self {
            draw_terrain: load("shadow/sun_terrain.glsl")?,
            draw_figures: load("shadow/sun_figures.glsl")?,
            map: Target::depth_only(gl, UVec2::ONE),
            terrain: Mesh::default(),
            trimmings: Mesh::default(),
        })
    }

    /// Fills the map, and returns the uniforms with which `shadow/sunlight.glsl` reads it.
    /// `casters` holds the figures of `lighting`.
    pub fn bake(
        &mut self,
        gl: &mut Gl,
        lighting: &Lighting,
        casters: &mut Casters,
        coverage: Coverage,
    ) -> Uniforms {
        let (sun, terrain) = (&lighting.sky.sun, &lighting.terrain);
        let patch = Patch::covering(receivers(lighting, coverage.ground), coverage.sun_density);
        self.map.reserve(gl, patch.size());
        self.gather(terrain, sun, patch.area());

        // The depth test keeps the highest, since depth runs from 1 at `low` to 0 at `high`.
        let tallest = lighting.figures.iter().map(|f| f.root.z + f.bounds().max.y);
        let low = terrain.range().0 - 2.0;
        let high = tallest.fold(terrain.range().1, f32::max).ceil() + 2.0;
        let uniforms = Uniforms::new()
            .with("u_sun", sun.toward.extend(sun.stretch))
            .with("u_heights", Vec2::new(-1.0, high) / (high - low));

        self.map.redraw(gl, |gl| {
            let uniforms = uniforms.clone().with("u_to_clip", patch.enter(gl));
            self.terrain.draw(gl, &self.draw_terrain, &uniforms);
            self.trimmings.draw(gl, &self.draw_terrain, &uniforms);
            casters.draw(gl, &self.draw_figures, &uniforms, |number| {
                let figure = &lighting.figures[number];
                figure.casts && footprint(figure, sun).touches(patch.area())
            });
        });
        uniforms
            .with("u_sun_map", self.map.texture())
            .with("u_sun_to_uv", patch.to_uv(self.map.size()))
            .with("u_sun_texels", self.map.size().as_vec2())
    }

    /// Gathers the terrain that can land in `area` of the map: every top above the lowest ground,
    /// the cliffs that face the sun, and shut screens. Together they hide all the rest.
    fn gather(&mut self, terrain: &Terrain, sun: &Sun, area: Rect) {
        let (field, (low, high)) = (terrain.heights(), terrain.range());
        let [below, above] = [low, high].map(|height| area.moved(-sun.shear() * height));
        let source = below.union(above).within(field.bounds());
        let wall = |a: Vec2, b: Vec2, top: f32, foot: f32| {
            [a.extend(top), b.extend(top), b.extend(foot), a.extend(foot)]
        };

        self.terrain.clear();
        let top = |tile: IVec2| Some(field.tile(tile)).filter(|&top| top > low);
        slabs(source, top, |slab, top| {
            let corners = slab.corners();
            self.terrain.fan(corners.map(|corner| corner.extend(top)));
            for (a, b) in (0..4).map(|n| (corners[n], corners[(n + 1) % 4])) {
                let outward = (a - b).perp().normalize();
                let outside = Rect::new(a, b).grown(0.25).moved(outward * 0.5);
                let foot = match field.bounds().contains(outside.centre()) {
                    true => field.range(outside).0,
                    false => low,
                };
                if outward.dot(sun.toward) > 0.0 && foot < top {
                    self.terrain.fan(wall(a, b, top, foot));
                }
            }
        });
        let screens = terrain.occluders().touching(source);
        for screen in screens.filter(|edge| edge.bare && edge.top <= high) {
            self.terrain.fan(wall(screen.a, screen.b, screen.top, low));
        }
    }
}

/// The part of the map that will be read: by the surfaces over `ground`, and the figures on it.
fn receivers(lighting: &Lighting, ground: Rect) -> Rect {
    let (sun, ground) = (&lighting.sky.sun, ground.grown(0.25));
    let field = lighting.terrain.heights();
    let (low, high) = field.range(ground.grown(0.5));
    let mut surfaces = Rect::EMPTY;
    let mut add =
        |top: Rect, height: f32| surfaces = surfaces.union(top.moved(sun.shear() * height));
    match low == high {
        true => add(ground, low),
        // A wall lies between the tops on either side of it.
        false => slabs(ground.grown(0.5), |tile| Some(field.tile(tile)), add),
    }
    // A figure shows above its root on screen, so one south of the ground may still be in view.
    let in_view = lighting.figures.iter().filter(|figure| {
        let (card, root) = (figure.bounds(), figure.root.xy());
        let shown = Rect::new(Vec2::new(card.min.x, -card.max.y), Vec2::X * card.max.x);
        shown.moved(root).touches(ground)
    });
    let figures = in_view.map(|figure| footprint(figure, sun).grown(0.25));
    figures.fold(surfaces, Rect::union)
}

/// The part of the map that `figure` can land in.
fn footprint(figure: &Figure, sun: &Sun) -> Rect {
    let card = figure.bounds();
    let spine = [card.min.y, card.max.y].map(|up| sun.project(figure.root + Vec3::Z * up));
    Rect::holding(spine).grown(figure.half_width())
}
