use std::ops::Range;

use anyhow::{Result, anyhow, bail};
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, Comparison, Equation, Pipeline,
    PipelineParams, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat,
};

use super::{Gl, Source, Stage, Uniforms, Value, raw, tally};

/// How a fragment's colour joins the target's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    /// It is not written.
    Nothing,
    /// It replaces it.
    Replace,
    /// It is added.
    Add,
    /// It multiplies it. The target keeps its own alpha.
    Multiply,
    /// The greater is kept, channel by channel.
    Max,
    /// It is laid over, with premultiplied alpha. The target keeps its own alpha.
    Over,
    /// It is added as far as the target's alpha lets it through, and that alpha is cleared.
    AddUncovered,
}

/// How a fragment's depth is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// It is not.
    Ignore,
    /// The nearest fragment wins and leaves its depth.
    Write,
    /// Only what is nearer than the target is drawn, and it leaves no depth.
    Test,
    /// Only what is further than the target is drawn, and it leaves no depth.
    Hidden,
}

/// A compiled shader with its blending and depth test.
///
/// Its attributes and uniforms are read from the GLSL, so they are declared once. A vertex is the
/// floats of each `in`, in order.
pub struct Program {
    name: String,
    pipeline: Pipeline,
    /// Each uniform's name and its length in floats; 0 for a sampler.
    uniforms: Vec<(String, usize)>,
    blend: Blend,
    depth: Depth,
}

impl Program {
    pub(super) fn new(
        gl: &mut Gl,
        name: &str,
        source: &Source,
        blend: Blend,
        depth: Depth,
    ) -> Result<Self> {
        let (mut uniforms, mut floats, mut images) = (Vec::new(), Vec::new(), Vec::new());
        for (kind, name, length) in source.declared("uniform") {
            if kind.starts_with("sampler") {
                images.push(name.to_owned());
                uniforms.push((name.to_owned(), 0));
            } else {
                let kind = float_type(kind)?.0;
                floats.push(UniformDesc::new(name, kind).array(length));
                uniforms.push((name.to_owned(), kind.size() / 4 * length));
            }
        }
        let mut attributes = Vec::new();
        for (kind, name, _) in source.declared("in") {
            // miniquad wants a static name: a few bytes for each program.
            let name = String::leak(name.to_owned());
            attributes.push(VertexAttribute::new(name, float_type(kind)?.1));
        }

        let glsl = ShaderSource::Glsl {
            vertex: &source.stage(Stage::Vertex, Source::version(gl)),
            fragment: &source.stage(Stage::Fragment, Source::version(gl)),
        };
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms: floats },
            images,
        };
        let shader = gl.new_shader(glsl, meta).map_err(|e| anyhow!("{e}"))?;
        let layout = [BufferLayout::default()];
        Ok(Self {
            name: name.to_owned(),
            pipeline: gl.new_pipeline(&layout, &attributes, shader, params(blend, depth)),
            uniforms,
            blend,
            depth,
        })
    }

    /// Draws the triangles that `range` of `indices` lists.
    ///
    /// # Panics
    /// If a uniform that the program declares is missing from `uniforms` or has the wrong size,
    /// which miniquad would pass over in silence.
    pub fn draw(
        &self,
        gl: &mut Gl,
        (vertices, indices): (BufferId, BufferId),
        range: Range<usize>,
        uniforms: &Uniforms,
    ) {
        if range.is_empty() {
            return;
        }
        let (mut floats, mut textures) = (Vec::new(), Vec::new());
        for (name, length) in &self.uniforms {
            match uniforms.get(name) {
                Some(Value::Texture(texture)) if *length == 0 => textures.push(*texture),
                Some(Value::Floats(values)) if values.len() == *length => floats.extend(values),
                found => panic!("uniform {name} needs {length} floats, and got {found:?}"),
            }
        }
        let floats: &[u8] = bytemuck::cast_slice::<f32, _>(&floats);
        gl.apply_pipeline(&self.pipeline);
        gl.apply_bindings_from_slice(&[vertices], indices, &textures);
        gl.apply_uniforms_from_bytes(floats.as_ptr(), floats.len());
        self.set_raw_state(gl, true);
        tally::count(gl, &self.name, |gl| {
            gl.draw(range.start as i32, range.len() as i32, 1)
        });
        self.set_raw_state(gl, false);
    }

    /// Sets, or puts back, the state that miniquad does not know of.
    fn set_raw_state(&self, gl: &mut Gl, set: bool) {
        if matches!(self.depth, Depth::Test | Depth::Hidden) {
            raw::write_depth(gl, !set);
        }
        match self.blend {
            Blend::Nothing => raw::write_colour(gl, !set),
            Blend::Max => raw::blend_max(gl, set),
            _ => {}
        }
    }
}

fn float_type(glsl: &str) -> Result<(UniformType, VertexFormat)> {
    Ok(match glsl {
        "float" => (UniformType::Float1, VertexFormat::Float1),
        "vec2" => (UniformType::Float2, VertexFormat::Float2),
        "vec3" => (UniformType::Float3, VertexFormat::Float3),
        "vec4" => (UniformType::Float4, VertexFormat::Float4),
        _ => bail!("a uniform or attribute is a float, a vector or a sampler, not {glsl}"),
    })
}

fn params(blend: Blend, depth: Depth) -> PipelineParams {
    use BlendFactor::{One, OneMinusValue, Zero};
    use BlendValue::{DestinationAlpha, SourceAlpha, SourceColor};
    let factors = match blend {
        Blend::Nothing | Blend::Replace => None,
        Blend::Add | Blend::Max => Some([(One, One), (One, One)]),
        Blend::Multiply => Some([(Zero, BlendFactor::Value(SourceColor)), (Zero, One)]),
        Blend::Over => Some([(One, OneMinusValue(SourceAlpha)), (Zero, One)]),
        Blend::AddUncovered => Some([(OneMinusValue(DestinationAlpha), One), (Zero, Zero)]),
    };
    let states = factors.map(|both| both.map(|(s, d)| BlendState::new(Equation::Add, s, d)));
    PipelineParams {
        color_blend: states.map(|both| both[0]),
        alpha_blend: states.map(|both| both[1]),
        depth_write: depth != Depth::Ignore,
        depth_test: match depth {
            Depth::Hidden => Comparison::Greater,
            _ => Comparison::Less,
        },
        ..PipelineParams::default()
    }
}
