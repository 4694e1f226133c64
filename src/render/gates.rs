//! Gates, built of boxes: two posts, two leaves and a lock.

use anyhow::Result;
use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};

use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms};
use crate::light::Lighting;
use crate::scene::{Gate, Scene};

/// How far an open leaf has turned, in radians.
const SWING: f32 = 1.4;
/// The view meets a gate that runs north and south edge on. So that its boards show, its foot lies
/// this far east of its line and its top as far west, as the flank of a cliff leans.
const LEAN: f32 = 0.3;

pub struct Gates {
    mesh: Mesh<[f32; 15]>,
    program: Program,
}

#[derive(Clone, Copy, PartialEq)]
enum Finish {
    Timber,
    Planks,
    Brass,
}

/// An upright box round the line between two `ends` in plan.
struct Block {
    ends: [Vec2; 2],
    thickness: f32,
    heights: [f32; 2],
    /// How far east its foot and its top are moved.
    leans: [f32; 2],
    finish: Finish,
}

impl Gates {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            mesh: Mesh::default(),
            program: shaders.load(gl, "scene/gate.glsl", Blend::Replace, Depth::Write)?,
        })
    }

    pub fn draw(&mut self, gl: &mut Gl, scene: &Scene, uniforms: &Uniforms) {
        self.mesh.clear();
        for gate in &scene.gates {
            let middle = gate.screen.a.midpoint(gate.screen.b);
            for block in blocks(gate, scene.land.heights().under(middle)) {
                self.add(&block, &scene.lighting);
            }
        }
        self.mesh.draw(gl, &self.program, uniforms);
    }

    /// Adds the top of `block`, and those of its sides that face the viewer.
    fn add(&mut self, block: &Block, lighting: &Lighting) {
        let [a, b] = block.ends;
        let [at_foot, at_top] = [0, 1]
            .map(|n| move |plan: Vec2| (plan + Vec2::X * block.leans[n]).extend(block.heights[n]));
        let side = (b - a).normalize().perp() * block.thickness / 2.0;
        let plan = [a + side, b + side, b - side, a - side];
        let mut face = |corners: [Vec3; 4], normal: Vec3| {
            let size = Vec2::from([1, 3].map(|n| corners[0].distance(corners[n])));
            let on_face = [Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)];
            let [planks, brass] =
                [Finish::Planks, Finish::Brass].map(|f| f32::from(block.finish == f));
            let middle = corners[0].midpoint(corners[2]);
            self.mesh
                .fan(corners.into_iter().zip(on_face).map(|(point, at)| {
                    let outside = point.lerp(middle, 0.3) + normal * 0.1;
                    let lamps = lighting.steady(outside, None) + lighting.flashes(point.xy());
                    let (n, l) = (normal, lamps);
                    [
                        point.x, point.y, point.z, n.x, n.y, n.z, l.x, l.y, l.z, at.x, at.y,
                        size.x, size.y, planks, brass,
                    ]
                }));
        };
        face(plan.map(at_top), Vec3::Z);
        for (from, to) in (0..4).map(|n| (plan[n], plan[(n + 1) % 4])) {
            let normal = (to - from).normalize().perp();
            if normal.y + normal.x * (block.leans[0] - block.leans[1]) > 0.0 {
                face(
                    [at_foot(from), at_foot(to), at_top(to), at_top(from)],
                    normal.extend(0.0),
                );
            }
        }
    }
}

/// The parts of `gate`, on ground at height `foot`.
fn blocks(gate: &Gate, foot: f32) -> Vec<Block> {
    let (a, b, top) = (gate.screen.a, gate.screen.b, gate.screen.top);
    let (along, middle) = ((b - a).normalize(), a.midpoint(b));
    let (edge_on, open) = (along.x.abs() < 0.5, gate.open.smoothstep(0.0, 1.0));
    let lean = if edge_on { LEAN } else { 0.0 };
    let block = |ends, thickness, heights: [f32; 2], finish| Block {
        ends,
        thickness,
        heights,
        leans: heights
            .map(|height| lean * (1.0 - 2.0 * (height - foot) / (top - foot).max(1.0e-3))),
        finish,
    };
    // Leaves swing north. Edge on, an open one would hide the way through, so there they slide aside.
    let north = -along.perp() * along.perp().y.signum();
    let swung = Vec2::from_angle(SWING * open);
    let mut blocks = Vec::new();
    for (end, inward) in [(a, along), (b, -along)] {
        let hinge = end + inward * 0.14;
        let leaf = match edge_on {
            true => inward * (1.0 - 0.9 * open),
            false => inward * swung.x + north * swung.y,
        };
        let tip = hinge + leaf * hinge.distance(middle);
        let [thickness, post] = if edge_on { [0.12, 0.24] } else { [0.22, 0.36] };
        blocks.push(block([hinge, tip], thickness, [foot, top], Finish::Planks));
        blocks.push(block(
            [end, end + inward * 0.2],
            post,
            [foot, top + 0.3],
            Finish::Timber,
        ));
    }
    if gate.locked {
        let height = foot.lerp(top, if edge_on { 0.7 } else { 0.5 });
        let ends = [middle - Vec2::X * 0.19, middle + Vec2::X * 0.19];
        let lock = block(ends, 0.38, [height - 0.28, height + 0.28], Finish::Brass);
        blocks.push(Block {
            leans: [0.0; 2],
            ..lock
        });
    }
    blocks
}
