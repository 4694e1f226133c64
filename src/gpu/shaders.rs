use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};

use super::{Blend, Depth, Gl, Program, Source};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/shaders");

/// The files in `shaders/`, any of which can be swapped for another to try a different technique.
#[derive(Clone, Debug, Default)]
pub struct Shaders {
    swaps: Vec<(String, String)>,
    counting: bool,
}

impl Shaders {
    /// With the file `by` read wherever `path` is asked for, except within `by` itself.
    pub fn swapping(mut self, path: &str, by: &str) -> Self {
        self.swaps.push((path.to_owned(), by.to_owned()));
        self
    }

    /// With every program made to measure overdraw: each fragment that is rasterised, hidden or
    /// not, adds one step to the target's 8-bit red.
    pub fn counting_fragments(mut self) -> Self {
        self.counting = true;
        self
    }

    /// Compiles the file at `path`. Words after the path are defined first, which picks a variant:
    /// `"scene/figure.glsl SOLID"`.
    pub fn load(&self, gl: &mut Gl, path: &str, blend: Blend, depth: Depth) -> Result<Program> {
        let mut words = path.split(' ');
        let include = format!("#include \"{}\"", words.next().unwrap_or_default());
        let text: String = words.map(|name| format!("#define {name}\n")).collect();
        self.program(gl, path, &(text + &include), (blend, depth))
            .with_context(|| format!("cannot compile shaders/{path}"))
    }

    /// Compiles `text`, which may include these files.
    pub fn compile(&self, gl: &mut Gl, text: &str, blend: Blend, depth: Depth) -> Result<Program> {
        self.program(gl, "other", text, (blend, depth))
    }

    fn program(&self, gl: &mut Gl, name: &str, text: &str, how: (Blend, Depth)) -> Result<Program> {
        if self.counting {
            let counter = "#include \"lab/count.glsl\"";
            let text = format!("#ifdef FRAGMENT\n#define main unused\n#endif\n{text}\n{counter}");
            return Program::new(gl, name, &self.source(&text)?, Blend::Add, Depth::Ignore);
        }
        Program::new(gl, name, &self.source(text)?, how.0, how.1)
    }

    /// `text`, with each `#include "path"` replaced by that file the first time and dropped after.
    pub fn source(&self, text: &str) -> Result<Source> {
        let mut whole = String::new();
        self.append(text, "", &mut whole, &mut Vec::new())?;
        Ok(Source::new(whole))
    }

    fn append<'a>(
        &'a self,
        text: &'a str,
        own_path: &str,
        whole: &mut String,
        included: &mut Vec<&'a str>,
    ) -> Result<()> {
        for line in text.lines() {
            let Some(asked) = line.strip_prefix("#include ") else {
                whole.extend([line, "\n"]);
                continue;
            };
            let asked = asked.trim().trim_matches('"');
            let swap = self
                .swaps
                .iter()
                .find(|(path, by)| path == asked && by != own_path);
            let path = swap.map_or(asked, |(_, by)| by);
            if !included.contains(&path) {
                included.push(path);
                let file = FILES.get_file(path).and_then(|file| file.contents_utf8());
                let text = file.with_context(|| format!("there is no shaders/{path}"))?;
                self.append(text, path, whole, included)?;
            }
        }
        Ok(())
    }
}
