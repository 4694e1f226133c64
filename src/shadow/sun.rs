//! Pass 2: terrain and silhouettes go into the sun's height map.

use anyhow::Result;
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};

use super::{Casters, Coverage, Patch};
use crate::geometry::{Rect, Terrain};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};
use crate::light::{Lighting, Sun};
use crate::rig::Figure;

/// For each ray of the sun, the height of the highest thing on it. See `shadow/sun.glsl`.
pub struct SunMap {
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
            casters.draw(gl, &self.draw_figures, &uniforms, |number| {
                footprint(&lighting.figures[number], sun).touches(patch.area())
            });
        });
        uniforms
            .with("u_sun_map", self.map.texture())
            .with("u_sun_to_uv", patch.to_uv(self.map.size()))
            .with("u_sun_texels", self.map.size().as_vec2())
    }

    /// Gathers the terrain that can land in `area` of the map, as boxes: one for each run of tiles
    /// along a row that stands above the lowest ground. Shut screens cast too.
    fn gather(&mut self, terrain: &Terrain, sun: &Sun, area: Rect) {
        let (field, (low, high)) = (terrain.heights(), terrain.range());
        let source = area
            .moved(-sun.shear() * low)
            .union(area.moved(-sun.shear() * high));
        let first = source.min.floor().as_ivec2().max(IVec2::ZERO);
        let end = source.max.ceil().as_ivec2().min(field.size());
        // The two sides of a box that face the sun, and with its top hide the rest of it.
        let sunward = sun.toward.cmpgt(Vec2::ZERO);

        let wall = |a: Vec2, b: Vec2, top: f32| {
            [a.extend(top), b.extend(top), b.extend(low), a.extend(low)]
        };

        self.terrain.clear();
        for row in first.y..end.y {
            let height = |column: i32| field.tile(IVec2::new(column, row));
            let mut column = first.x;
            while column < end.x {
                let (start, top) = (column, height(column));
                column = (start..end.x).find(|&c| height(c) != top).unwrap_or(end.x);
                if top == low {
                    continue;
                }
                let run = Rect::new(
                    IVec2::new(start, row).as_vec2(),
                    IVec2::new(column, row + 1).as_vec2(),
                );
                self.terrain
                    .fan(run.corners().map(|corner| corner.extend(top)));

                let near = Vec2::select(sunward, run.max, run.min);
                let far = Vec2::select(sunward, run.min, run.max);
                for end in [near.with_x(far.x), near.with_y(far.y)] {
                    self.terrain.fan(wall(near, end, top));
                }
            }
        }
        let screens = terrain.occluders().touching(source);
        for screen in screens.filter(|edge| edge.bare && edge.top <= high) {
            self.terrain.fan(wall(screen.a, screen.b, screen.top));
        }
    }
}

/// The part of the map that will be read: by the surfaces over `ground`, and the figures on it.
fn receivers(lighting: &Lighting, ground: Rect) -> Rect {
    let (sun, ground) = (&lighting.sky.sun, ground.grown(0.25));
    let (low, high) = lighting.terrain.heights().range(ground);
    let surfaces = [low, high].map(|height| ground.moved(sun.shear() * height));
    // A figure shows above its root on screen, so one south of the ground may still be in view.
    let in_view = lighting.figures.iter().filter(|figure| {
        let (card, root) = (figure.bounds(), figure.root.xy());
        let shown = Rect::new(Vec2::new(card.min.x, -card.max.y), Vec2::X * card.max.x);
        shown.moved(root).touches(ground)
    });
    let figures = in_view.map(|figure| footprint(figure, sun).grown(0.25));
    figures.chain(surfaces).fold(Rect::EMPTY, Rect::union)
}

/// The part of the map that `figure` can land in.
fn footprint(figure: &Figure, sun: &Sun) -> Rect {
    let card = figure.bounds();
    let spine = [card.min.y, card.max.y].map(|up| sun.project(figure.root + Vec3::Z * up));
    Rect::holding(spine).grown(figure.half_width())
}
