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
    /// Every version of GLSL that the shaders are compiled as.
    pub const VERSIONS: [&str; 3] = ["330", "300 es", "140"];

    /// Which of those suits a context with this `GL_VERSION`. miniquad chooses the context: OpenGL ES
    /// under Wayland, and on Windows 3.1, which a driver may take at its word.
    pub fn version_for(context: &str) -> &'static str {
        let starts = |names: [&str; 2]| names.iter().any(|name| context.starts_with(name));
        match (starts(["WebGL", "OpenGL ES"]), starts(["3.1", "3.2"])) {
            (true, _) => "300 es",
            (_, true) => "140",
            _ => "330",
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
        let dialect = match version {
            "300 es" => ["float", "int", "sampler2D", "sampler2DShadow"]
                .map(|kind| format!("precision highp {kind};\n"))
                .concat(),
            "140" => "#extension GL_ARB_shader_bit_encoding : enable\n".into(),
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
