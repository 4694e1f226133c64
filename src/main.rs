//! The `emberwatch` command.

fn main() {}
