//! The benchmarks. Each runs the code that the game runs.

mod visibility;

use std::process::ExitCode;

/// Time a part of the game
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    benchmark: Benchmark,
}

#[derive(clap::Subcommand)]
enum Benchmark {
    Visibility(visibility::Args),
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.benchmark {
        Benchmark::Visibility(args) => visibility::run(args),
    }
}
