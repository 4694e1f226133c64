//! The `emberwatch` command.

fn main() -> std::process::ExitCode {
    emberwatch::tools::main()
}
