use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use glam::Vec2;

use super::options::{Hour, Size};
use super::picture;
use crate::render::Studio;
use crate::sim::Game;

/// Save a level's first frame, as the player would see it
#[derive(clap::Args)]
pub struct Args {
    /// A level file
    level: PathBuf,
    /// Where to save the PNG
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    hour: Hour,
    #[command(flatten)]
    size: Size,
    /// The column and row where the player stands, in place of the level's own
    #[arg(long, num_args = 2, value_names = ["X", "Y"])]
    #[arg(allow_negative_numbers = true, action = clap::ArgAction::Set)]
    at: Option<Vec<f32>>,
    /// Leave out the words, the gauges, the cones and the dimming of what is out of sight
    #[arg(long)]
    bare: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut level = args.hour.level(&args.level)?;
    if let Some(at) = args.at.as_deref().map(Vec2::from_slice) {
        level.player = at + 0.5;
        let last = level.land.size() - 1;
        let on_map = at.is_finite() && level.land.heights().holds(level.player.floor().as_ivec2());
        ensure!(
            on_map,
            "--at {} {} is off the map, which runs from 0 0 to {} {}",
            at.x,
            at.y,
            last.x,
            last.y
        );
    }
    let mut scene = picture::scene(&Game::new(&level, 0), &level, args.size.pixels());
    if args.bare {
        (scene.hud, scene.eye, scene.cones) = (None, None, Vec::new());
    }
    picture::save(Studio::new()?.picture(&scene), &args.out)?;
    Ok(ExitCode::SUCCESS)
}
