use std::path::PathBuf;
use std::process::ExitCode;

use super::frames::Frames;
use crate::content::Route;
use crate::render::{Quality, Studio};
use crate::sim::{Game, Input, Pilot};
use crate::tools::options::{Hour, Size, one_of};
use crate::tools::picture;

/// Time whole frames of a level
///
/// Prints `ms_per_frame: X`, the median of frames that are each one step of the rules and one
/// drawing. They are spread evenly over the level's walkthrough, or are its first if it has none.
#[derive(clap::Args)]
pub struct Args {
    /// A level file
    level: PathBuf,
    #[command(flatten)]
    frames: Frames,
    #[command(flatten)]
    size: Size,
    #[command(flatten)]
    hour: Hour,
    /// How finely to draw
    #[arg(long, value_parser = one_of([Quality::Low, Quality::Normal, Quality::High]))]
    #[arg(default_value = "normal")]
    quality: Quality,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let level = args.hour.level(&args.level)?;
    let path = Route::path_for(&args.level);
    let route = path.exists().then(|| Route::load(&path, &level.land));
    let mut pilot = route.transpose()?.as_ref().map(Pilot::new);
    let mut game = Game::new(&level, 0);
    let steps = pilot.clone().map_or(0, |mut pilot| {
        let mut rehearsal = game.clone();
        (0..).take_while(|_| pilot.play(&mut rehearsal)).count()
    });
    let mut step = |game: &mut Game| {
        let input = pilot
            .as_mut()
            .map_or_else(Input::default, |p| p.input(game));
        game.step(&input);
    };

    let (mut studio, mut stopwatch) = (Studio::new()?, args.frames.stopwatch());
    studio.renderer.quality = args.quality;
    let (frames, pixels) = (args.frames.count as usize, args.size.pixels());
    let mut taken = 0;
    for frame in 0..frames {
        let due = frame * steps / frames;
        if taken < due {
            (taken..due).for_each(|_| step(&mut game));
            // In play the frame before is always drawn, and the view never jumps.
            studio.draw(&picture::scene(&game, &level, pixels));
        }
        stopwatch.time(|| {
            step(&mut game);
            studio.draw(&picture::scene(&game, &level, pixels));
        });
        taken = taken.max(due) + 1;
    }
    stopwatch.report()
}
