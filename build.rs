//! Rebuilds when an embedded file is edited, added or removed.

fn main() {
    for folder in ["assets", "levels", "shaders"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
