use std::sync::Arc;

use glam::{Affine2, Vec2};

use super::Atlas;

/// A corner of a part's mesh, tied to two bones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SkinVertex {
    /// Where it lies on the card in the rest pose.
    pub rest: Vec2,
    /// Where it lies in the atlas, 0 to 1 from the top left.
    pub uv: Vec2,
    /// The two bones that move it.
    pub bones: [u16; 2],
    /// The second bone's share, 0 to 1.
    pub blend: f32,
    /// Whether its part shines by itself, like a flame. Such a part takes no light and casts none
    /// of the shadow.
    pub glows: bool,
}

impl SkinVertex {
    /// Where `bones` put it. `shaders/shadow/skin.glsl` does the same on the GPU.
    pub fn posed(&self, bones: &[Affine2]) -> Vec2 {
        let [first, second] = self
            .bones
            .map(|bone| bones[usize::from(bone)].transform_point2(self.rest));
        first.lerp(second, self.blend)
    }
}

/// All the parts of a rig as one mesh.
#[derive(Debug)]
pub struct Skin {
    /// The corners of every part.
    pub vertices: Vec<SkinVertex>,
    /// Indices into `vertices`, in drawing order from back to front.
    pub triangles: Vec<[u32; 3]>,
    /// The picture that the vertices' `uv` point into.
    pub atlas: Arc<Atlas>,
}

impl Skin {
    /// All of `atlas` as one rigid sprite of `size`, which stands on bone 0.
    pub fn sprite(atlas: Arc<Atlas>, size: Vec2) -> Self {
        let corner = |uv: Vec2| SkinVertex {
            rest: Vec2::new(uv.x - 0.5, 1.0 - uv.y) * size,
            uv,
            bones: [0, 0],
            blend: 0.0,
            glows: false,
        };
        Self {
            vertices: [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(corner).into(),
            triangles: vec![[0, 1, 2], [0, 2, 3]],
            atlas,
        }
    }
}
