//! Pass 1: every figure goes into one mesh, so that any number of them is one draw.

use std::sync::Arc;

use miniquad::{BufferId, BufferType, FilterMode, TextureId, TextureWrap};

use crate::gpu::{Buffer, Floats, Gl, Program, Texture, Uniforms};
use crate::rig::{Atlas, Figure, Skin};

const FLOATS_A_BONE: usize = 8;
const BONES_A_ROW: usize = 256;

/// The attributes of `shadow/skin.glsl`.
type Vertex = [f32; 14];

/// The posed figures on the GPU. The same vertices draw each body and every shadow of it.
pub struct Casters {
    figures: Vec<Entry>,
    vertices: Buffer,
    uploaded: Option<BufferId>,
    /// Every bone of every figure. It grows by rows, so any number of them fit.
    bones: Floats,
    atlas: (Option<Arc<Atlas>>, Texture),
    /// Another's texture of the atlas, which is read in place of that.
    borrowed: Option<TextureId>,
    /// A buffer for each draw since the pose, so that none waits for the one before.
    indices: Vec<Buffer>,
    draws: usize,
}

/// Where one figure lies in the mesh.
struct Entry {
    number: usize,
    skin: Arc<Skin>,
    first_vertex: u32,
}

impl Casters {
    /// No figures yet.
    pub fn new(gl: &mut Gl) -> Self {
        Self {
            figures: Vec::new(),
            vertices: Buffer::default(),
            uploaded: None,
            bones: Floats::new(gl),
            atlas: (
                None,
                Texture::new(gl, FilterMode::Linear, TextureWrap::Clamp),
            ),
            borrowed: None,
            indices: Vec::new(),
            draws: 0,
        }
    }

    /// Gathers `figures` from north to south, which is back to front.
    ///
    /// # Panics
    /// If they do not share one atlas.
    pub fn pose(&mut self, gl: &mut Gl, figures: &[Figure]) {
        self.borrowed = None;
        if let Some(atlas) = atlas_of(figures).filter(|atlas| !self.holds(atlas)) {
            self.atlas.1.fill(gl, atlas.size, &atlas.pixels);
            self.atlas.0 = Some(atlas.clone());
        }
        self.gather(gl, figures);
    }

    /// The same, with no second copy of the atlas if `other`, posed for this frame, has it.
    pub fn pose_beside(&mut self, gl: &mut Gl, figures: &[Figure], other: &Self) {
        if !atlas_of(figures).is_some_and(|atlas| other.holds(atlas)) {
            return self.pose(gl, figures);
        }
        self.borrowed = Some(other.atlas.1.id());
        self.gather(gl, figures);
    }

    fn gather(&mut self, gl: &mut Gl, figures: &[Figure]) {
        let mut order: Vec<(usize, &Figure)> = figures.iter().enumerate().collect();
        order.sort_by(|a, b| a.1.root.y.total_cmp(&b.1.root.y));

        let mut vertices: Vec<Vertex> = Vec::new();
        let mut bones: Vec<[f32; FLOATS_A_BONE]> = Vec::new();
        self.figures.clear();
        for (number, figure) in order {
            self.figures.push(Entry {
                number,
                skin: figure.skin().clone(),
                first_vertex: vertices.len() as u32,
            });
            vertices.extend(mesh(figure, number, bones.len()));
            bones.extend(figure.bones().iter().map(|bone| {
                let [a, b, c, d, x, y] = bone.to_cols_array();
                [a, b, c, d, x, y, 0.0, 0.0]
            }));
        }

        self.uploaded = Some(self.vertices.fill(gl, BufferType::VertexBuffer, &vertices));
        self.bones
            .fill(gl, BONES_A_ROW * FLOATS_A_BONE, bones.as_flattened());
        self.draws = 0;
    }

    /// Draws the figures whose numbers are `wanted`, with a program that includes
    /// `shadow/skin.glsl`, in one call.
    pub fn draw(
        &mut self,
        gl: &mut Gl,
        program: &Program,
        uniforms: &Uniforms,
        wanted: impl Fn(usize) -> bool,
    ) {
        let mut indices: Vec<u32> = Vec::new();
        for entry in self.figures.iter().filter(|entry| wanted(entry.number)) {
            let corners = entry.skin.triangles.as_flattened().iter();
            indices.extend(corners.map(|corner| entry.first_vertex + corner));
        }
        let Some(vertices) = self.uploaded.filter(|_| !indices.is_empty()) else {
            return;
        };
        if self.draws == self.indices.len() {
            self.indices.push(Buffer::default());
        }
        let buffer = self.indices[self.draws].fill(gl, BufferType::IndexBuffer, &indices);
        self.draws += 1;
        let uniforms = uniforms
            .clone()
            .with("u_bones", self.bones.id())
            .with("u_atlas", self.borrowed.unwrap_or(self.atlas.1.id()));
        program.draw(gl, (vertices, buffer), 0..indices.len(), &uniforms);
    }

    fn holds(&self, atlas: &Arc<Atlas>) -> bool {
        let held = self.atlas.0.as_ref();
        held.is_some_and(|held| Arc::ptr_eq(held, atlas))
    }
}

/// The atlas that all of `figures` use, unless there are none.
fn atlas_of(figures: &[Figure]) -> Option<&Arc<Atlas>> {
    let mut atlases = figures.iter().map(|figure| &figure.skin().atlas);
    let atlas = atlases.next()?;
    let shared = atlases.all(|other| Arc::ptr_eq(other, atlas));
    assert!(shared, "figures that are posed together share one atlas");
    Some(atlas)
}

/// The vertices of figure `number`, whose bones start at `first_bone` in the table.
fn mesh(figure: &Figure, number: usize, first_bone: usize) -> impl Iterator<Item = Vertex> {
    let ([x, y, z], sided) = (figure.root.to_array(), f32::from(figure.sided));
    let depth = if figure.casts { figure.depth } else { 0.0 };
    figure.skin().vertices.iter().map(move |vertex| {
        let [a, b] = vertex.bones.map(|n| (first_bone + usize::from(n)) as f32);
        let (rest, uv, glows) = (vertex.rest, vertex.uv, f32::from(vertex.glows));
        let (blend, number) = (vertex.blend, number as f32);
        [
            rest.x, rest.y, uv.x, uv.y, a, b, blend, x, y, z, number, sided, glows, depth,
        ]
    })
}
