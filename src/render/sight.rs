//! What the player cannot see, marked in the alpha of the ground's light map. Surfaces read that
//! map anyway, so fading them costs no fetch.

use std::ops::Range;

use anyhow::Result;
use glam::{Vec3, Vec3Swizzles};

use crate::geometry::{Occluder, Rect, Sweep, Terrain};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders};
use crate::light::Flame;
use crate::shadow::{Extrusions, Patch, Shadows, Slice};

/// Ground counts as seen where someone of this height would be.
const CHEST: f32 = 1.2;

pub struct Unseen {
    sweep: Sweep,
    hidden: Extrusions,
    quad: Mesh<Vec3>,
    mark: Program,
}

impl Unseen {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            sweep: Sweep::default(),
            hidden: Extrusions::new(gl, shaders)?,
            quad: Mesh::default(),
            mark: shaders.load(gl, "scene/sight.glsl", Blend::Add, Depth::Hidden)?,
        })
    }

    /// Marks what `eye` cannot see of `patch`, which `shadows` has just baked. The eye is a lamp,
    /// and this draws its shadows.
    pub fn bake(&mut self, gl: &mut Gl, eye: Vec3, shadows: &Shadows, patch: Patch) {
        let terrain: &Terrain = shadows.relief().terrain();
        let Some(eye) = Flame::fit(eye, 0.0, terrain) else {
            return;
        };
        let area = patch.area().union(Rect::around(eye.at.xy(), 0.1));
        let (range, slice) = (area.size().length(), Slice(0));
        self.hidden.clear();
        let (walls, _) = self.sweep.visible_edges(terrain.occluders(), eye.at, area);
        let behind_walls = self.hidden.add_outright(eye.at.xy(), range, walls, slice);
        let dead = dead_ground(&mut self.hidden, eye, CHEST, area, slice);
        self.quad.clear();
        self.quad
            .fan(area.corners().map(|c| c.extend(slice.light())));

        shadows.ground_map().draw_over(gl, |gl| {
            let uniforms = shadows
                .relief()
                .uniforms()
                .with("u_to_clip", patch.enter(gl));
            gl.clear(None, Some(1.0), None);
            self.hidden.draw_outright(gl, behind_walls, &uniforms);
            self.hidden.draw(gl, dead, &uniforms);
            self.quad.draw(gl, &self.mark, &uniforms);
        });
    }
}

/// Adds the ground in `area` on which edges below `eye` hide a chest at height `chest`.
pub fn dead_ground(
    to: &mut Extrusions,
    eye: Flame,
    chest: f32,
    area: Rect,
    slice: Slice,
) -> Range<usize> {
    // An edge hides a chest where it would hide the ground, were eye and edge that much lower.
    let lowered = eye.low_casters(area, eye.at.z).map(|edge| Occluder {
        top: edge.top - chest,
        ..edge
    });
    to.add(
        eye.at - Vec3::Z * chest,
        area.size().length(),
        lowered,
        slice,
    )
}
