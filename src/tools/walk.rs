use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;

use crate::content::{Level, Route};
use crate::sim::{Game, Outcome, Pilot};

/// Play a level's walkthrough through the player's own input
///
/// Prints `outcome: escaped`, `caught` or `stuck`, then the seconds of game time, how many of them
/// were spent moving, and the times seen. The exit status is 0 only for `escaped`.
#[derive(clap::Args)]
pub struct Args {
    /// The level file
    level: PathBuf,
    /// The walkthrough [default: the file of the same name in routes/ beside the level]
    #[arg(long, value_name = "F")]
    route: Option<PathBuf>,
    /// Run by the shortest way instead, ignoring danger
    #[arg(long, conflicts_with = "route")]
    straight: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let level = Level::load(&args.level)?;
    let mut game = Game::new(&level, 0);
    let mut pilot = pilot(&args, &level)?;
    while pilot.play(&mut game) {}

    let (outcome, status) = match game.outcome() {
        Some(Outcome::Escaped) => ("escaped", ExitCode::SUCCESS),
        Some(Outcome::Caught) => ("caught", ExitCode::FAILURE),
        None => ("stuck", ExitCode::FAILURE),
    };
    let mut out = io::stdout().lock();
    writeln!(out, "outcome: {outcome}")?;
    writeln!(out, "seconds: {:.1}", game.seconds())?;
    writeln!(out, "moving: {:.1}", pilot.seconds_moving())?;
    writeln!(out, "seen: {}", game.times_seen())?;
    Ok(status)
}

fn pilot(args: &Args, level: &Level) -> anyhow::Result<Pilot> {
    if args.straight {
        return Ok(Pilot::straight(level));
    }
    let beside = Route::path_for(&args.level);
    ensure!(
        args.route.is_some() || beside.exists(),
        "there is no walkthrough at {}; write one, name one with --route, or use --straight",
        beside.display()
    );
    let path = args.route.as_ref().unwrap_or(&beside);
    Ok(Pilot::new(&Route::load(path, &level.land)?))
}
