use std::ops::Range;

use bytemuck::Pod;
use miniquad::{BufferId, BufferSource, BufferType, BufferUsage};

use super::{Gl, Program, Uniforms};

/// A GPU buffer that is filled anew each frame, and grows to fit.
#[derive(Default)]
pub struct Buffer(Option<BufferId>);

impl Buffer {
    /// Replaces its contents with `data`.
    pub fn fill<T: Pod>(&mut self, gl: &mut Gl, kind: BufferType, data: &[T]) -> BufferId {
        if let Some(small) = self.0.take_if(|id| gl.buffer_size(*id) < size_of_val(data)) {
            gl.delete_buffer(small);
        }
        let id = *self.0.get_or_insert_with(|| {
            let room = BufferSource::empty::<T>(data.len().next_power_of_two());
            gl.new_buffer(kind, BufferUsage::Stream, room)
        });
        gl.buffer_update(id, BufferSource::slice(data));
        id
    }
}

/// Triangles that are gathered on the CPU and uploaded when they are first drawn.
pub struct Mesh<V> {
    vertices: Vec<V>,
    indices: Vec<u32>,
    buffers: [Buffer; 2],
    uploaded: Option<(BufferId, BufferId)>,
}

impl<V> Default for Mesh<V> {
    fn default() -> Self {
        Self {
            vertices: Vec::new(),
            indices: Vec::new(),
            buffers: Default::default(),
            uploaded: None,
        }
    }
}

impl<V: Pod> Mesh<V> {
    /// Forgets every triangle.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
    }

    /// Adds a polygon as a fan from its first corner.
    pub fn fan(&mut self, corners: impl IntoIterator<Item = V>) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners);
        for last in first + 2..self.vertices.len() as u32 {
            self.indices.extend([first, last - 1, last]);
        }
        self.uploaded = None;
    }

    /// Adds `corners`, and returns a function that adds a triangle of them by their numbers.
    pub fn corners(&mut self, corners: impl IntoIterator<Item = V>) -> impl FnMut([usize; 3]) {
        let first = self.vertices.len();
        self.vertices.extend(corners);
        self.uploaded = None;
        move |triangle| self.indices.extend(triangle.map(|n| (first + n) as u32))
    }

    /// Runs `add`, and returns the part of the mesh that it added.
    pub fn part(&mut self, add: impl FnOnce(&mut Self)) -> Range<usize> {
        let start = self.indices.len();
        add(self);
        start..self.indices.len()
    }

    /// Draws all of it.
    pub fn draw(&mut self, gl: &mut Gl, program: &Program, uniforms: &Uniforms) {
        self.draw_part(gl, program, 0..self.indices.len(), uniforms);
    }

    /// Draws one [`part`](Self::part).
    pub fn draw_part(
        &mut self,
        gl: &mut Gl,
        program: &Program,
        part: Range<usize>,
        uniforms: &Uniforms,
    ) {
        if part.is_empty() {
            return;
        }
        let buffers = *self.uploaded.get_or_insert_with(|| {
            let vertices = self.buffers[0].fill(gl, BufferType::VertexBuffer, &self.vertices);
            let indices = self.buffers[1].fill(gl, BufferType::IndexBuffer, &self.indices);
            (vertices, indices)
        });
        program.draw(gl, buffers, part, uniforms);
    }
}
