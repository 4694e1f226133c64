/// One of the two halves of a program.
#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// Compiled with `VERTEX` defined.
    Vertex,
    /// Compiled with `FRAGMENT` defined. It writes to `colour`.
    Fragment,
}

/// The GLSL of one program: both stages in one text, with no `#version`.
///
/// `varying` is an output of the vertex stage and an input of the fragment stage.
#[derive(Clone, Debug)]
pub struct Source {
    text: String,
}

impl Source {
    /// The GLSL version for `gl`. That is OpenGL ES in a browser and under Wayland, and on Windows it
    /// may be 3.1, which is all that miniquad asks for there.
    pub(super) fn version(gl: &super::Gl) -> &'static str {
        let context = gl.info().gl_version_string;
        if context.starts_with("OpenGL ES") || cfg!(target_arch = "wasm32") {
            "300 es"
        } else if context.starts_with("3.1") || context.starts_with("3.2") {
            "140"
        } else {
            "330"
        }
    }

    pub(super) fn new(text: String) -> Self {
        Self { text }
    }

    /// The whole text of one stage, for GLSL of `version`.
    pub fn stage(&self, stage: Stage, version: &str) -> String {
        let header = match stage {
            Stage::Vertex => "#define VERTEX\n#define varying out",
            Stage::Fragment => "#define FRAGMENT\n#define varying in\nout vec4 colour;",
        };
        let precise = |kind| format!("precision highp {kind};\n");
        let dialect = match version {
            "140" => include_str!("../../shaders/glsl140.glsl").to_owned(),
            "300 es" => ["float", "int", "sampler2D", "sampler2DShadow"]
                .map(precise)
                .concat(),
            _ => String::new(),
        };
        format!("#version {version}\n{dialect}{header}\n{}", self.text)
    }

    /// The type, name and array length of each `QUALIFIER TYPE NAME[LENGTH];` that starts a line.
    pub(super) fn declared(&self, qualifier: &str) -> impl Iterator<Item = (&str, &str, usize)> {
        self.text.lines().filter_map(move |line| {
            let declaration = line.strip_prefix(qualifier)?.strip_prefix(' ')?;
            let mut words = declaration.split(';').next()?.split([' ', '[', ']']);
            let (kind, name) = (words.next()?, words.next()?);
            let length = words.next().and_then(|length| length.parse().ok());
            Some((kind, name, length.unwrap_or(1)))
        })
    }
}
