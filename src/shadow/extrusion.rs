//! Hard shadows: each edge is stretched away from the light, and drawn into the depth buffer.

use std::ops::Range;

use anyhow::Result;
use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::geometry::Occluder;
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms};

/// The cosine of the widest angle that one quad spans: 23°.
const WIDEST: f32 = 0.92;
/// How many radii out a chord of that angle must end to clear a light's circle. It is the same for
/// every quad, so that neighbours share their sides exactly and no needle of light gets between.
const RIM: f32 = 1.021;

/// One light's place in the depth buffer. Each light lies in front of all before it, so their
/// shadows do not touch it and nothing is cleared in between.
#[derive(Clone, Copy, Debug)]
pub struct Slice(pub usize);

impl Slice {
    /// Eight steps of a 24-bit buffer, in clip space. That leaves room for a million lights.
    const THICKNESS: f32 = 1.0 / (1 << 20) as f32;

    /// The depth at which the light itself is drawn.
    pub fn light(self) -> f32 {
        1.0 - (2 * self.0 + 1) as f32 * Self::THICKNESS
    }

    /// The depth of its shadows, just in front.
    pub fn shadow(self) -> f32 {
        self.light() - Self::THICKNESS
    }
}

/// The hard shadows of many lights, in one mesh. See `shadow/extrusion.glsl`.
pub struct Extrusions {
    mesh: Mesh<[f32; 4]>,
    by_height: Program,
    outright: Program,
}

impl Extrusions {
    /// Compiles the shader.
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let mut load = |path| shaders.load(gl, path, Blend::Nothing, Depth::Write);
        Ok(Self {
            mesh: Mesh::default(),
            outright: load("shadow/extrusion.glsl OUTRIGHT")?,
            by_height: load("shadow/extrusion.glsl")?,
        })
    }

    /// Forgets every shadow.
    pub fn clear(&mut self) {
        self.mesh.clear();
    }

    /// Adds the shadows that `edges` throw from a light at `from`, out to `radius`, and returns
    /// their part of the mesh.
    pub fn add(
        &mut self,
        from: Vec3,
        radius: f32,
        edges: impl Iterator<Item = Occluder>,
        slice: Slice,
    ) -> Range<usize> {
        self.mesh.part(|mesh| {
            for edge in edges.filter(|edge| edge.distance(from.xy()) < radius) {
                let wedge = Wedge {
                    from,
                    radius,
                    top: edge.top,
                    depth: slice.shadow(),
                };
                wedge.extrude(mesh, [edge.a, edge.b].map(|end| end - from.xy()), 4);
            }
        })
    }

    /// The same for `edges` that no ground rises above, given in order of angle.
    ///
    /// Edges that bend round one solid are extruded as one, from the chord behind them. That halves
    /// the long sides, which are most of what a narrow shadow costs.
    pub fn add_outright(
        &mut self,
        from: Vec2,
        radius: f32,
        edges: &[Occluder],
        slice: Slice,
    ) -> Range<usize> {
        let wedge = Wedge {
            from: from.extend(0.0),
            radius,
            top: Occluder::ENDLESS,
            depth: slice.shadow(),
        };
        let near = edges.iter().filter(|edge| edge.distance(from) < radius);
        let mut by_angle = near
            .map(|edge| match edge.side(from) > 0.0 {
                true => [edge.a - from, edge.b - from],
                false => [edge.b - from, edge.a - from],
            })
            .peekable();
        self.mesh.part(|mesh| {
            while let Some([a, mut b]) = by_angle.next() {
                while let Some([_, c]) =
                    by_angle.next_if(|&[start, c]| start == b && (b - a).perp_dot(c - b) < 0.0)
                {
                    mesh.fan([a, b, c].map(|end| wedge.corner(end, 1.0)));
                    b = c;
                }
                wedge.extrude(mesh, [a, b], 4);
            }
        })
    }

    /// Draws one light's shadows. `uniforms` has a [`Relief`](super::Relief)'s, and `u_to_clip`.
    pub fn draw(&mut self, gl: &mut Gl, part: Range<usize>, uniforms: &Uniforms) {
        self.mesh.draw_part(gl, &self.by_height, part, uniforms);
    }

    /// Draws those of [`add_outright`](Self::add_outright), which need not look up the ground's height.
    pub fn draw_outright(&mut self, gl: &mut Gl, part: Range<usize>, uniforms: &Uniforms) {
        self.mesh.draw_part(gl, &self.outright, part, uniforms);
    }
}

/// The shadow of one edge.
struct Wedge {
    from: Vec3,
    radius: f32,
    top: f32,
    depth: f32,
}

impl Wedge {
    /// Stretches the edge between `a` and `b`, both measured from the light, out to the rim.
    ///
    /// A fixed length would not do: an edge close to the light spans almost 180°, and the far side
    /// of its quad would pass just behind it. So an edge that spans more than [`WIDEST`] is halved.
    fn extrude(&self, mesh: &mut Mesh<[f32; 4]>, [a, b]: [Vec2; 2], halvings: u32) {
        let (to_a, to_b) = (a.length(), b.length());
        if halvings > 0 && a.dot(b) < WIDEST * to_a * to_b {
            let bisector = (a / to_a - b / to_b).perp();
            let middle = bisector * a.perp_dot(b) / bisector.perp_dot(b - a);
            self.extrude(mesh, [a, middle], halvings - 1);
            self.extrude(mesh, [middle, b], halvings - 1);
        } else {
            let stretch = |distance: f32| (self.radius * RIM / distance).max(1.0);
            let corners = [(a, 1.0), (b, 1.0), (b, stretch(to_b)), (a, stretch(to_a))];
            mesh.fan(corners.map(|(end, t)| self.corner(end, t)));
        }
    }

    /// The point `t` times as far from the light as `end` is. The ray that grazes the edge's top
    /// has reached `light + (top - light) * t` there, and whatever is lower lies in shadow.
    fn corner(&self, end: Vec2, t: f32) -> [f32; 4] {
        let plan = self.from.xy() + end * t;
        let ceiling = self.from.z + (self.top - self.from.z) * t;
        [plan.x, plan.y, ceiling - 1.0e-3, self.depth]
    }
}
