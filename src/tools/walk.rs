use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use glam::UVec2;

use super::journal::Journal;
use super::{picture, recording};
use crate::content::{Level, Route};
use crate::render::Studio;
use crate::sim::{Game, Outcome, Pilot, STEP};

/// The size of a frame of film.
const FRAME: UVec2 = UVec2::new(1280, 720);

/// Play a level's walkthrough through the player's own input
///
/// Prints `outcome: escaped`, `caught` or `stuck`, then the seconds of game time, how many of them
/// were spent moving, and the times seen. Then come each sighting and hit, and the leg at which a
/// walkthrough failed. The exit status is 0 only for `escaped`.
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
    /// Save a frame of each second in this folder, as 000.png and on, and the last as end.png
    #[arg(long, value_name = "DIR")]
    film: Option<PathBuf>,
    /// Also print what happens, with times and places
    #[arg(long)]
    log: bool,
    /// Save what the player would hear, as a WAV file
    #[arg(long, value_name = "F")]
    sound: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let level = Level::load(&args.level)?;
    let mut game = Game::new(&level, 0);
    let mut pilot = pilot(&args, &level)?;
    if let Some(path) = &args.sound {
        recording::save(game.clone(), pilot.clone(), path)?;
    }
    let mut journal = Journal::new(args.log);
    let mut play = |game: &mut Game| journal.play(&mut pilot, game);
    match &args.film {
        Some(folder) => film(&mut game, play, &level, folder)?,
        None => while play(&mut game) {},
    }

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
    write!(out, "{}", journal.close(&pilot, &game))?;
    Ok(status)
}

fn film(
    game: &mut Game,
    mut play: impl FnMut(&mut Game) -> bool,
    level: &Level,
    folder: &Path,
) -> anyhow::Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut studio = Studio::new()?;
    let mut save = |game: &Game, name: &str| {
        let frame = studio.picture(&picture::scene(game, level, FRAME));
        picture::save(frame, &folder.join(name))
    };
    let steps_a_second = STEP.recip().round() as u32;
    for second in 0.. {
        save(game, &format!("{second:03}.png"))?;
        if !(0..steps_a_second).all(|_| play(game)) {
            break;
        }
    }
    save(game, "end.png")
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
