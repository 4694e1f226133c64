//! Soft shadows: each edge adds the share of the flame that it hides to the light map's alpha.

use std::ops::Range;

use anyhow::Result;
use glam::{Vec2, Vec3Swizzles};

use crate::geometry::{HalfPlane, Occluder};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms};
use crate::light::Flame;

/// The soft shadows of many lights, in one mesh. See `shadow/penumbra.glsl`.
pub struct Penumbras {
    mesh: Mesh<[f32; 11]>,
    program: Program,
}

impl Penumbras {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            mesh: Mesh::default(),
            program: shaders.load(gl, "shadow/penumbra.glsl", Blend::Add, Depth::Ignore)?,
        })
    }

    pub fn clear(&mut self) {
        self.mesh.clear();
    }

    /// Adds the shadows that `edges` throw from `flame` within the convex outline `within`, and
    /// returns their part of the mesh. `lowest` is the height of the lowest ground there.
    pub fn add(
        &mut self,
        flame: Flame,
        within: &[Vec2],
        lowest: f32,
        edges: impl Iterator<Item = Occluder>,
    ) -> Range<usize> {
        let [x, y, z] = flame.at.to_array();
        self.mesh.part(|mesh| {
            for edge in edges {
                let bounds = bounds(flame, &edge, lowest);
                let shadow = bounds.fold(within.to_vec(), |polygon, bound| bound.cut(&polygon));
                let Occluder { a, b, top, .. } = edge;
                let corner = |p: Vec2| [p.x, p.y, x, y, z, flame.size, a.x, a.y, b.x, b.y, top];
                mesh.fan(shadow.into_iter().map(corner));
            }
        })
    }

    pub fn draw(&mut self, gl: &mut Gl, part: Range<usize>, uniforms: &Uniforms) {
        self.mesh.draw_part(gl, &self.program, part, uniforms);
    }
}

/// The half-planes within which `edge` hides some of `flame`.
fn bounds(flame: Flame, edge: &Occluder, lowest: f32) -> impl Iterator<Item = HalfPlane> {
    let away = -(edge.b - edge.a).perp().normalize();
    let behind = HalfPlane {
        through: edge.a,
        inward: away,
    };
    // The shader's bar is seen square on, so it can reach a little beyond the round flame.
    let size = flame.size * 1.1;
    // Each side is the ray past one end from the flame's far rim. It bounds the shadow only while
    // the flame is wholly in front of the edge.
    let distance = (edge.a - flame.at.xy()).dot(away);
    let sides = [(edge.a, -1.0), (edge.b, 1.0)].map(|(end, turn): (Vec2, f32)| {
        let ray = end - flame.at.xy();
        let sine = size / ray.length();
        let rim = Vec2::new((1.0 - sine * sine).sqrt(), turn * sine);
        (distance > size).then(|| HalfPlane {
            through: end,
            inward: -turn * rim.rotate(ray).perp(),
        })
    });
    // Under the flame, the shadow ends where even the flame's lowest ray has met the ground.
    let fall = flame.at.z - flame.size - edge.top;
    let tip = (fall > 0.0).then(|| HalfPlane {
        through: edge.a + away * (distance + size) * (edge.top - lowest) / fall,
        inward: -away,
    });
    [Some(behind), sides[0], sides[1], tip]
        .into_iter()
        .flatten()
}
