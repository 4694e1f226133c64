//! Holds each module to what it may use, so that the rules never come to need a window and the
//! shadow renderer never comes to know the game.

use std::collections::BTreeSet;
use std::path::Path;

use include_dir::{Dir, include_dir};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");

/// Each module, with the modules and the [`GUARDED`] libraries that it may use.
const LAYERS: [(&str, &str); 13] = [
    ("geometry", ""),
    ("rig", "geometry"),
    ("light", "geometry rig"),
    ("scene", "geometry rig light content"),
    ("gpu", "miniquad image std::time"),
    ("shadow", "geometry rig light gpu miniquad"),
    ("content", "geometry rig light ron image resvg std::fs"),
    ("sim", "geometry rig light content scene hecs rand"),
    ("audio", "geometry content sim rand std::thread std::time"),
    (
        "render",
        "geometry rig light content scene gpu shadow miniquad image rand",
    ),
    (
        "lab",
        "geometry rig light content scene gpu shadow render miniquad ron",
    ),
    (
        "app",
        "geometry rig light content scene gpu shadow sim render lab audio macroquad miniquad ron std::env std::fs std::thread std::time",
    ),
    (
        "tools",
        "geometry rig light content scene gpu shadow sim render lab audio app clap image miniquad ron std::env std::fs std::process std::thread std::time",
    ),
];

/// Libraries that bring in a window, a GPU, a file, a clock or chance.
const GUARDED: &str = "macroquad miniquad hecs rand ron image resvg clap \
                       std::env std::fs std::process std::thread std::time";

/// The first two segments of every path in `code`, such as `crate::light` and `std::fs`.
/// Comments are left out, and so are the unit tests at the end of a file.
fn paths(code: &str) -> BTreeSet<(String, String)> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<_> = code.lines().filter_map(|l| l.split("//").next()).collect();
    let code = code.join(" ");
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let word = |text: &str| text.trim().chars().take_while(|&c| in_word(c)).collect();

    let mut paths = BTreeSet::new();
    for (at, _) in code.match_indices("::") {
        let before = code[..at].trim_end_matches(in_word);
        let (root, rest) = (&code[before.len()..at], &code[at + 2..]);
        if before.ends_with("::") && root != "super" {
            continue;
        }
        let Some(group) = rest.strip_prefix('{') else {
            paths.insert((root.to_owned(), word(rest)));
            continue;
        };
        let mut depth = 0;
        let members = group.split([';']).next().unwrap().split(|c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            c == ',' && depth == 0
        });
        paths.extend(members.map(|member| (root.to_owned(), word(member))));
    }
    paths
}

/// What the file at `path` uses that its module may not.
fn trespasses(path: &Path, code: &str) -> Vec<String> {
    let module = Path::new(path.iter().next().unwrap()).file_stem().unwrap();
    let layer = LAYERS.iter().find(|(name, _)| module == *name);
    let (module, allowed) = layer.unwrap_or_else(|| panic!("{module:?} is missing from LAYERS"));
    let is_top = path.iter().count() == 1 || *path == Path::new(module).join("mod.rs");

    let used = paths(code).into_iter().map(|(root, next)| match &*root {
        "crate" => next,
        "super" if is_top => next,
        "std" => format!("std::{next}"),
        _ if LAYERS.iter().any(|(name, _)| root == *name) => String::new(),
        _ => root,
    });
    let modules = LAYERS.map(|(name, _)| name).into_iter();
    let ruled: Vec<_> = modules.chain(GUARDED.split_whitespace()).collect();
    let forbidden = used.filter(|name| {
        ruled.contains(&&**name) && name != module && !allowed.split(' ').any(|ok| ok == name)
    });
    forbidden.collect()
}

#[test]
fn each_module_uses_only_what_it_may() {
    let (mut folders, mut faults) = (vec![&SOURCES], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            let path = file.path();
            if path != "lib.rs" && path != "main.rs" {
                let names = trespasses(path, file.contents_utf8().unwrap());
                faults.extend(names.iter().map(|n| format!("{} uses {n}", path.display())));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_trespass_is_noticed_however_it_is_written() {
    let cases = [
        ("use crate::render::Renderer;", "render"),
        ("use crate::{light::{Light, Sky}, shadow};", "shadow"),
        ("let now = std::time::Instant::now();", "std::time"),
        ("use std::{fmt, fs};", "std::fs"),
        ("fn f(gl: &dyn miniquad::RenderingBackend) {}", "miniquad"),
        ("use super::app;", "app"),
    ];
    for (code, name) in cases {
        assert_eq!(trespasses(Path::new("sim/mod.rs"), code), [name], "{code}");
    }
    let harmless = "use crate::light::Light; // crate::render::Renderer draws it";
    assert!(trespasses(Path::new("sim/mod.rs"), harmless).is_empty());
}
