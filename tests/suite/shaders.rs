//! Every shader is valid GLSL for each version that the game asks for. Mesa forgives more than
//! other drivers do, so the reference compiler is the judge.

use std::process::Command;
use std::{fs, path::Path};

use emberwatch::gpu::{Shaders, Stage};

#[test]
fn every_program_and_variant_passes_glslang() {
    let (root, out) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders"),
        tempfile::tempdir().unwrap(),
    );
    let mut files = Vec::new();
    for folder in ["", "lab/", "scene/", "shadow/"] {
        for entry in fs::read_dir(root.join(folder)).unwrap() {
            let name = format!("{folder}{}", entry.unwrap().file_name().to_str().unwrap());
            if !name.ends_with(".glsl") {
                continue;
            }
            let text = fs::read_to_string(root.join(&name)).unwrap();
            let include = format!("#include \"{name}\"");
            // A file short of a stage is a piece of others; the lab's take the place of one.
            let stages = text.matches("void main").count() + text.matches("\"plan.glsl\"").count();
            let (shaders, include) = match stages {
                2.. => (Shaders::default(), include),
                0 if folder == "lab/" && text.contains("shadow/sunlight.glsl") => (
                    Shaders::default().swapping("shadow/sunlight.glsl", &name),
                    "#include \"scene/wall.glsl\"".to_owned(),
                ),
                _ => continue,
            };
            let conditions = text
                .lines()
                .filter(|line| line.starts_with("#if") || line.starts_with("#elif"));
            let words = conditions
                .flat_map(|line| line.split(|c: char| !c.is_ascii_uppercase() && c != '_'));
            let variants = words.filter(|word| !["", "VERTEX", "FRAGMENT"].contains(word));
            for variant in variants.chain(["PLAIN"]) {
                let source = shaders
                    .source(&format!("#define {variant}\n{include}"))
                    .unwrap();
                for version in ["330", "140", "300 es"] {
                    for (stage, ending) in [(Stage::Vertex, "vert"), (Stage::Fragment, "frag")] {
                        let file = format!("{name} {variant} {version}.{ending}").replace('/', " ");
                        fs::write(out.path().join(&file), source.stage(stage, version)).unwrap();
                        files.push(file);
                    }
                }
            }
        }
    }
    assert!(files.len() > 80);
    let run = Command::new("glslangValidator")
        .args(&files)
        .current_dir(&out)
        .output();
    let run = run.expect("glslangValidator is needed: on Debian, install glslang-tools");
    assert!(
        run.status.success(),
        "{}",
        String::from_utf8_lossy(&run.stdout)
    );
}

#[test]
fn no_smoothstep_has_its_edges_reversed_which_glsl_leaves_undefined() {
    let mut left = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("shaders")];
    let mut checked = 0;
    while let Some(path) = left.pop() {
        if path.is_dir() {
            left.extend(fs::read_dir(path).unwrap().map(|it| it.unwrap().path()));
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        for call in text.split("smoothstep(").skip(1) {
            let mut edges = call.split(", ").map(str::parse::<f32>);
            if let (Some(Ok(from)), Some(Ok(to))) = (edges.next(), edges.next()) {
                assert!(from < to, "{path:?}: from {from} to {to}");
                checked += 1;
            }
        }
    }
    assert!(checked > 20);
}
