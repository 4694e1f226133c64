//! Passes 3 and 4: any number of lights, blocked by terrain, are added together in plan.

use std::f32::consts::{FRAC_PI_4, FRAC_PI_8};
use std::ops::Range;

use anyhow::Result;
use glam::{Vec2, Vec3, Vec3Swizzles};

use super::penumbra::Penumbras;
use super::{Extrusions, Patch, Relief, Slice};
use crate::geometry::{Occluder, Rect, Sweep, Terrain, triangulate};
use crate::gpu::{self, Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms};
use crate::light::{Flame, Kind, Light};

/// How many lights are sent off at a time, so that they are drawn while the next are worked out.
const CONVOY: usize = 32;

/// How a hard light is kept out of the shadows of edges that tower over all the ground in its
/// reach. Lower edges are always extruded, so both give the same picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Draw the shadows, then the light where they are not.
    Extrude,
    /// Work out on the CPU what the light sees, and draw only that.
    Sweep,
}

/// Draws lights with terrain's shadows.
pub struct Lamps {
    /// A step of no more than this height casts no shadow. It is 0 unless set.
    pub slight: f32,
    hard: Extrusions,
    soft: Penumbras,
    sweep: Sweep,
    glows: Mesh<[f32; 9]>,
    plain_glow: Program,
    hard_glow: Program,
    soft_glow: Program,
}

/// One light's parts of the meshes.
struct Drawing {
    shadows: Shade,
    glow: Range<usize>,
}

enum Shade {
    None,
    Hard {
        towering: Range<usize>,
        low: Range<usize>,
        /// Where the light can fall at all.
        seen: Rect,
    },
    Soft(Range<usize>),
}

impl Lamps {
    /// Compiles the shaders.
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let glow = "shadow/glow.glsl";
        Ok(Self {
            slight: 0.0,
            hard: Extrusions::new(gl, shaders)?,
            soft: Penumbras::new(gl, shaders)?,
            sweep: Sweep::default(),
            glows: Mesh::default(),
            plain_glow: shaders.load(gl, glow, Blend::Add, Depth::Ignore)?,
            hard_glow: shaders.load(gl, glow, Blend::Add, Depth::Test)?,
            soft_glow: shaders.load(gl, glow, Blend::AddUncovered, Depth::Ignore)?,
        })
    }

    /// Adds `lights` to `patch` of the current target, whose depth and alpha there are clear.
    pub fn add(
        &mut self,
        gl: &mut Gl,
        patch: Patch,
        relief: &Relief,
        lights: &[Light],
        method: Method,
    ) {
        let uniforms = relief.uniforms().with("u_to_clip", patch.enter(gl));
        let shines = |light: &&Light| light.radius > 0.0 && light.reach().touches(patch.area());
        let in_view: Vec<_> = lights.iter().filter(shines).zip((0..).map(Slice)).collect();
        for (number, convoy) in in_view.chunks(CONVOY).enumerate() {
            if number > 0 {
                gpu::flush(gl);
            }
            self.hard.clear();
            self.soft.clear();
            self.glows.clear();
            let gather = |&(light, slice)| self.gather(light, relief.terrain(), method, slice);
            let drawings: Vec<Drawing> = convoy.iter().filter_map(gather).collect();
            for drawing in drawings {
                self.draw(gl, drawing, patch, &uniforms);
            }
        }
    }

    fn draw(&mut self, gl: &mut Gl, drawing: Drawing, patch: Patch, uniforms: &Uniforms) {
        let Drawing { shadows, glow } = drawing;
        match shadows {
            Shade::None => self.glows.draw_part(gl, &self.plain_glow, glow, uniforms),
            Shade::Hard {
                towering,
                low,
                seen,
            } => patch.confined(gl, seen, |gl| {
                self.hard.draw_outright(gl, towering, uniforms);
                self.hard.draw(gl, low, uniforms);
                self.glows.draw_part(gl, &self.hard_glow, glow, uniforms);
            }),
            Shade::Soft(part) => {
                self.soft.draw(gl, part, uniforms);
                self.glows.draw_part(gl, &self.soft_glow, glow, uniforms);
            }
        }
    }

    /// Builds the geometry of one light, unless it is buried.
    fn gather(
        &mut self,
        light: &Light,
        terrain: &Terrain,
        method: Method,
        slice: Slice,
    ) -> Option<Drawing> {
        if light.kind == Kind::Flash {
            let (shadows, glow) = (Shade::None, self.disc(light, 1.0, slice));
            return Some(Drawing { shadows, glow });
        }
        let flame = Flame::fit(light.at, light.size, terrain)?;
        Some(match method {
            _ if flame.size > 0.0 => self.softened(light, flame, terrain, slice),
            Method::Extrude => self.extruded(light, flame, terrain, slice),
            Method::Sweep => self.swept(light, flame, terrain, slice),
        })
    }

    /// Most of the area that extruded shadows cover is dark already. So of the towering edges only
    /// the visible are extruded, and nothing is drawn beyond the bounds of what the light sees.
    fn extruded(
        &mut self,
        light: &Light,
        flame: Flame,
        terrain: &Terrain,
        slice: Slice,
    ) -> Drawing {
        let (eye, low) = self.low_shadows(light, flame, terrain, slice);
        let (edges, seen) = self
            .sweep
            .visible_edges(terrain.occluders(), eye, light.reach());
        let towering = self
            .hard
            .add_outright(flame.at.xy(), light.radius, edges, slice);
        Drawing {
            shadows: Shade::Hard {
                towering,
                low,
                seen,
            },
            glow: self.disc(light, 1.0, slice),
        }
    }

    fn swept(&mut self, light: &Light, flame: Flame, terrain: &Terrain, slice: Slice) -> Drawing {
        let (eye, low) = self.low_shadows(light, flame, terrain, slice);
        let outline = self.sweep.visible(terrain.occluders(), eye, light.reach());
        let glow = self.glows.part(|mesh| {
            let corners = outline.iter().copied().chain([eye.xy()]);
            let mut triangle = mesh.corners(corners.map(|at| glow_corner(light, at, slice)));
            triangulate(eye.xy(), outline, &mut triangle);
        });
        let shadows = match low.is_empty() {
            true => Shade::None,
            false => Shade::Hard {
                towering: 0..0,
                low,
                seen: Rect::holding(outline.iter().copied()),
            },
        };
        Drawing { shadows, glow }
    }

    /// The eye to sweep from, and the extruded shadows of the edges below it.
    ///
    /// The eye is the flame, raised to just under the highest ground in its reach. An edge above it
    /// towers: it hides all the ground behind, so heights no longer matter and the sweep is exact.
    fn low_shadows(
        &mut self,
        light: &Light,
        flame: Flame,
        terrain: &Terrain,
        slice: Slice,
    ) -> (Vec3, Range<usize>) {
        let highest = terrain.heights().range(light.reach()).1;
        let eye = flame.at.with_z(flame.at.z.max(highest - 1.0e-3));
        let low = flame.low_casters(light.reach(), eye.z);
        let low = low.filter(|edge| steps_more_than(self.slight, edge, terrain));
        (eye, self.hard.add(flame.at, light.radius, low, slice))
    }

    fn softened(
        &mut self,
        light: &Light,
        flame: Flame,
        terrain: &Terrain,
        slice: Slice,
    ) -> Drawing {
        let lowest = terrain.heights().range(light.reach()).0;
        let edges = flame.casters(light.reach());
        let edges = edges.filter(|edge| {
            edge.distance(flame.at.xy()) < light.radius
                && steps_more_than(self.slight, edge, terrain)
        });
        Drawing {
            shadows: Shade::Soft(self.soft.add(flame, &octagon(light, 1.0), lowest, edges)),
            // The glow clears the alpha that the shadows leave, so it must cover more than they do.
            glow: self.disc(light, 1.01, slice),
        }
    }

    fn disc(&mut self, light: &Light, scale: f32, slice: Slice) -> Range<usize> {
        let corners = octagon(light, scale).map(|at| glow_corner(light, at, slice));
        self.glows.part(|mesh| mesh.fan(corners))
    }
}

/// Whether `edge` stands more than `height` above the ground beside it, anywhere along it.
fn steps_more_than(height: f32, edge: &Occluder, terrain: &Terrain) -> bool {
    let beside = || {
        let across = (edge.b - edge.a).normalize_or_zero().perp().abs();
        let (bounds, margin) = (edge.bounds(), across - 0.5);
        Rect::new(bounds.min - margin, bounds.max + margin)
    };
    height == 0.0 || edge.top - terrain.heights().range(beside()).0 > height
}

/// A vertex for `shadow/glow.glsl`.
fn glow_corner(light: &Light, at: Vec2, slice: Slice) -> [f32; 9] {
    let (offset, [r, g, b]) = ((at - light.at.xy()) / light.radius, light.colour.to_array());
    [
        at.x,
        at.y,
        offset.x,
        offset.y,
        r,
        g,
        b,
        light.focus,
        slice.light(),
    ]
}

/// The octagon round `scale` times the light's circle. It has a sixth less to fill than a square.
pub(super) fn octagon(light: &Light, scale: f32) -> [Vec2; 8] {
    std::array::from_fn(|corner| {
        let direction = Vec2::from_angle((corner as f32 + 0.5) * FRAC_PI_4);
        light.at.xy() + direction * light.radius * scale / FRAC_PI_8.cos()
    })
}
