//! What the player cannot see, marked in the alpha of the ground's light map. Surfaces read that
//! map anyway, so fading them costs no fetch.

use std::ops::Range;

use anyhow::Result;
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles};

use crate::geometry::{Occluder, Rect, Sweep};
use crate::gpu::{Blend, Copier, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};
use crate::light::Flame;
use crate::shadow::{Extrusions, Patch, Relief, Shadows, Slice};

/// Ground counts as seen where someone of this height would be.
const CHEST: f32 = 1.2;
/// Texels to a tile in the eye's shadows, and once they are softened.
const DENSITIES: [f32; 2] = [10.0, 5.0];

pub struct Unseen {
    sweep: Sweep,
    shadows: Extrusions,
    sharp: Target,
    soft: Target,
    quad: Mesh<Vec2>,
    soften: Program,
    mark: Copier,
}

impl Unseen {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            sweep: Sweep::default(),
            shadows: Extrusions::new(gl, shaders)?,
            sharp: Target::depth_only(gl, UVec2::ONE),
            soft: Target::colour_only(gl, UVec2::ONE),
            quad: Mesh::default(),
            soften: shaders.load(gl, "scene/sight.glsl", Blend::Replace, Depth::Ignore)?,
            mark: Copier::new(gl, shaders, Blend::Add)?,
        })
    }

    /// Marks what `eye` cannot see of `patch`, which `shadows` has just baked.
    pub fn bake(&mut self, gl: &mut Gl, eye: Vec3, shadows: &Shadows, patch: Patch) {
        let Some(eye) = Flame::fit(eye, 0.0, shadows.relief().terrain()) else {
            return;
        };
        let sharp = Patch::covering(patch.area().grown(0.75), DENSITIES[0]);
        self.cast(gl, eye, shadows.relief(), sharp);

        let soft = Patch::covering(patch.area(), DENSITIES[1]);
        self.quad.clear();
        self.quad.fan(soft.area().corners());
        self.soft.reserve(gl, soft.size());
        self.soft.draw_over(gl, |gl| {
            let uniforms = Uniforms::new()
                .with("u_hidden", self.sharp.texture())
                .with("u_hidden_to_uv", sharp.to_uv(self.sharp.size()))
                .with("u_to_clip", soft.enter(gl));
            self.quad.draw(gl, &self.soften, &uniforms);
        });
        shadows.ground_map().draw_over(gl, |gl| {
            patch.enter(gl);
            self.mark.draw(gl, &self.soft, soft.texels(patch.area()));
        });
    }

    /// The eye is a lamp, and this draws its shadows.
    fn cast(&mut self, gl: &mut Gl, eye: Flame, relief: &Relief, patch: Patch) {
        let area = patch.area().union(Rect::around(eye.at.xy(), 0.1));
        let (range, slice) = (area.size().length(), Slice(0));
        self.shadows.clear();
        let occluders = relief.terrain().occluders();
        let (walls, _) = self.sweep.visible_edges(occluders, eye.at, area);
        let behind_walls = self.shadows.add_outright(eye.at.xy(), range, walls, slice);
        let dead = dead_ground(&mut self.shadows, eye, CHEST, area, slice);
        self.sharp.reserve(gl, patch.size());
        self.sharp.redraw(gl, |gl| {
            let uniforms = relief.uniforms().with("u_to_clip", patch.enter(gl));
            self.shadows.draw_outright(gl, behind_walls, &uniforms);
            self.shadows.draw(gl, dead, &uniforms);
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
