//! Passes 3 and 4: any number of lights, blocked by terrain, are added together in plan.

use std::f32::consts::FRAC_PI_4;
use std::ops::Range;

use anyhow::Result;
use glam::{Vec2, Vec3Swizzles};

use super::extrusion::RIM;
use super::penumbra::Penumbras;
use super::{Extrusions, Patch, Relief, Slice};
use crate::geometry::{Sweep, Terrain};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders};
use crate::light::{Flame, Kind, Light};

/// How a hard light is kept out of its shadows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Draw the shadows, then the light where they are not.
    Extrude,
    /// Work out on the CPU what the light sees, and draw only that. It takes every edge above the
    /// light to be endlessly high, so it is exact where the ground behind is no higher.
    Sweep,
}

/// Draws lights with terrain's shadows.
pub struct Lamps {
    hard: Extrusions,
    soft: Penumbras,
    sweep: Sweep,
    glows: Mesh<[f32; 9]>,
    hard_glow: Program,
    soft_glow: Program,
}

/// One light's parts of the meshes: its shadows, and its glow.
type Drawing = (Shadow, Range<usize>);

enum Shadow {
    Hard {
        towering: Range<usize>,
        low: Range<usize>,
    },
    Soft(Range<usize>),
}

impl Lamps {
    /// Compiles the shaders.
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let glow = "shadow/glow.glsl";
        Ok(Self {
            hard: Extrusions::new(gl, shaders)?,
            soft: Penumbras::new(gl, shaders)?,
            sweep: Sweep::default(),
            glows: Mesh::default(),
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
        self.hard.clear();
        self.soft.clear();
        self.glows.clear();
        let in_view = lights
            .iter()
            .filter(|l| l.radius > 0.0 && l.reach().touches(patch.area()));
        let drawings: Vec<Drawing> = (0..)
            .zip(in_view)
            .filter_map(|(n, light)| self.gather(light, relief.terrain(), method, Slice(n)))
            .collect();

        let uniforms = relief.uniforms().with("u_to_clip", patch.enter(gl));
        for (shadows, glow) in drawings {
            let program = match shadows {
                Shadow::Hard { towering, low } => {
                    self.hard.draw_outright(gl, towering, &uniforms);
                    self.hard.draw(gl, low, &uniforms);
                    &self.hard_glow
                }
                Shadow::Soft(part) => {
                    self.soft.draw(gl, part, &uniforms);
                    &self.soft_glow
                }
            };
            self.glows.draw_part(gl, program, glow, &uniforms);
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
        let ([r, g, b], depth) = (light.colour.to_array(), slice.light());
        let corner = |p: Vec2| {
            let offset = (p - light.at.xy()) / light.radius;
            [p.x, p.y, offset.x, offset.y, r, g, b, light.focus, depth]
        };
        let mut disc = |scale| {
            self.glows
                .part(|mesh| mesh.fan(octagon(light, scale).map(corner)))
        };
        if light.kind == Kind::Flash {
            return Some((
                Shadow::Hard {
                    towering: 0..0,
                    low: 0..0,
                },
                disc(1.0),
            ));
        }
        let flame = Flame::fit(light.at, light.size, terrain)?;
        Some(if flame.size > 0.0 {
            // The glow clears the alpha that the shadows leave, so it must cover more than they do.
            let glow = disc(1.01);
            (self.penumbras(light, flame, terrain), glow)
        } else if method == Method::Extrude {
            let glow = disc(1.0);
            (self.extrusions(light, flame, terrain, slice), glow)
        } else {
            let low = flame.low_casters(light.reach(), flame.at.z);
            let low = self.hard.add(flame.at, light.radius, low, slice);
            let seen = self
                .sweep
                .visible(terrain.occluders(), flame.at, light.reach());
            let glow = self
                .glows
                .part(|mesh| mesh.star(flame.at.xy(), seen, corner));
            (
                Shadow::Hard {
                    towering: 0..0,
                    low,
                },
                glow,
            )
        })
    }

    /// Most of the area that extruded shadows cover is dark already. An edge above both the flame
    /// and all the ground hides everything behind it, so of those only the visible are drawn.
    fn extrusions(
        &mut self,
        light: &Light,
        flame: Flame,
        terrain: &Terrain,
        slice: Slice,
    ) -> Shadow {
        let over_all = flame.at.with_z(flame.at.z.max(terrain.range().1 - 1.0e-3));
        let visible = self
            .sweep
            .visible_edges(terrain.occluders(), over_all, light.reach());
        let low = flame.low_casters(light.reach(), over_all.z);
        Shadow::Hard {
            towering: self
                .hard
                .add(flame.at, light.radius, visible.iter().copied(), slice),
            low: self.hard.add(flame.at, light.radius, low, slice),
        }
    }

    fn penumbras(&mut self, light: &Light, flame: Flame, terrain: &Terrain) -> Shadow {
        let lowest = terrain.heights().range(light.reach()).0;
        let edges = flame.casters(light.reach());
        let edges = edges.filter(|edge| edge.distance(flame.at.xy()) < light.radius);
        Shadow::Soft(self.soft.add(flame, &octagon(light, 1.0), lowest, edges))
    }
}

/// The octagon round `scale` times the light's circle. It has a sixth less to fill than a square.
pub(super) fn octagon(light: &Light, scale: f32) -> [Vec2; 8] {
    std::array::from_fn(|corner| {
        let direction = Vec2::from_angle((corner as f32 + 0.5) * FRAC_PI_4);
        light.at.xy() + direction * light.radius * RIM * scale
    })
}
