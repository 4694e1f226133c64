//! Rebuilds when an embedded file is edited, added or removed, and evens out the size of the stack.

use std::env;

/// What Linux and macOS give the main thread, and so what the rules and the parsers are tested
/// with. Windows and WebAssembly give as little as 1 MB unless told.
const STACK: usize = 8 << 20;

fn main() {
    for folder in ["assets", "levels", "shaders"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let flag = match (&*target("FAMILY"), &*target("ENV")) {
        ("wasm", _) => "-zstack-size=",
        ("windows", "msvc") => "/STACK:",
        ("windows", _) => "-Wl,--stack,",
        _ => return,
    };
    println!("cargo::rustc-link-arg-bins={flag}{STACK}");
}
