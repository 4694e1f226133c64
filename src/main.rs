//! The `emberwatch` command, or in a browser the game alone.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    emberwatch::tools::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    emberwatch::app::open_in_page();
}
