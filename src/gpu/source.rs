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
    /// The header for `gl`, which is OpenGL ES in a browser and under Wayland.
    pub(super) fn version(gl: &super::Gl) -> &'static str {
        let es = gl.info().gl_version_string.starts_with("OpenGL ES");
        match es || cfg!(target_arch = "wasm32") {
            true => "300 es",
            false => "330",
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
        let precise = ["float", "int", "sampler2D", "sampler2DShadow"]
            .map(|kind| format!("precision highp {kind};\n"))
            .concat();
        // Desktop GLSL 330 allows no precision for a sampler, and needs none.
        let precise = if version.ends_with("es") {
            &*precise
        } else {
            ""
        };
        format!("#version {version}\n{precise}{header}\n{}", self.text)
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
