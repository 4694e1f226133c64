//! The benchmarks. Each runs the code that the game runs.

mod frames;
mod level;
mod lights;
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
    Lights(lights::Args),
    Visibility(visibility::Args),
    Level(level::Args),
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    match args.benchmark {
        Benchmark::Lights(args) => lights::run(args),
        Benchmark::Visibility(args) => visibility::run(args),
        Benchmark::Level(args) => level::run(args),
    }
}
