//! The command line. Each command has a file with its `Args`, and a `run` that carries it out.
//!
//! Commands print with `writeln!(io::stdout(), ..)?`, since `println!` panics on a closed pipe.

mod bench;
mod check;
mod journal;
mod lab;
mod map;
mod new;
mod options;
mod picture;
mod play;
mod recording;
mod shot;
mod walk;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::content::{Faults, Rigs, printable};

/// A stealth horror game played by reading shadows
///
/// With no command, the game opens at its title. Only that, `play` and `lab` open a window.
#[derive(Parser)]
#[command(name = "emberwatch", version)]
struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Lab(lab::Args),
    New(new::Args),
    Check(check::Args),
    Walk(walk::Args),
    Shot(shot::Args),
    Map(map::Args),
    Bench(bench::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Play(args) => play::run(args),
            Self::Lab(args) => lab::run(args),
            Self::New(args) => new::run(args),
            Self::Check(args) => check::run(args),
            Self::Walk(args) => walk::run(args),
            Self::Shot(args) => shot::run(args),
            Self::Map(args) => map::run(args),
            Self::Bench(args) => bench::run(args),
        }
    }
}

/// Carries out the command that the process was started with.
pub fn main() -> ExitCode {
    let command = CommandLine::parse().command;
    if !matches!(command, Some(Command::Bench(_) | Command::New(_))) {
        // A second core starts on the art, while this one opens the window or reads the level.
        std::thread::spawn(Rigs::embedded);
    }
    command
        .map_or_else(play::from_title, Command::run)
        .unwrap_or_else(|error| {
            report(&error);
            ExitCode::FAILURE
        })
}

fn report(error: &anyhow::Error) {
    let message = match (error.downcast_ref(), error.downcast_ref::<io::Error>()) {
        (Some(faults), _) => Faults::to_string(faults),
        // Whoever was reading, such as `head`, has seen enough.
        (_, Some(error)) if error.kind() == io::ErrorKind::BrokenPipe => return,
        _ => printable(&format!("error: {error:#}")),
    };
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{message}");
}
