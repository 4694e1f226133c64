use glam::{Vec2, Vec3, Vec4};
use miniquad::TextureId;

/// The value of one uniform.
#[derive(Clone, Debug)]
pub enum Value {
    /// A float, a vector, or an array of either.
    Floats(Vec<f32>),
    /// A sampler.
    Texture(TextureId),
}

impl From<f32> for Value {
    fn from(value: f32) -> Self {
        Self::Floats(vec![value])
    }
}

impl From<Vec2> for Value {
    fn from(value: Vec2) -> Self {
        Self::Floats(value.to_array().into())
    }
}

impl From<Vec3> for Value {
    fn from(value: Vec3) -> Self {
        Self::Floats(value.to_array().into())
    }
}

impl From<Vec4> for Value {
    fn from(value: Vec4) -> Self {
        Self::Floats(value.to_array().into())
    }
}

impl From<&[Vec4]> for Value {
    fn from(values: &[Vec4]) -> Self {
        Self::Floats(bytemuck::cast_slice(values).into())
    }
}

impl From<TextureId> for Value {
    fn from(texture: TextureId) -> Self {
        Self::Texture(texture)
    }
}

/// Uniforms by name. A program takes those that it declares and ignores the rest.
#[derive(Clone, Debug, Default)]
pub struct Uniforms(Vec<(&'static str, Value)>);

impl Uniforms {
    /// None yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// With one more. It replaces an earlier one of the same name.
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.push((name, value.into()));
        self
    }

    /// With all of `others`.
    pub fn and(mut self, others: &Self) -> Self {
        self.0.extend_from_slice(&others.0);
        self
    }

    /// The value of `name`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        let found = self.0.iter().rfind(|(key, _)| *key == name);
        found.map(|(_, value)| value)
    }
}
