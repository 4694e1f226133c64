use std::path::PathBuf;
use std::process::ExitCode;

use crate::app::{self, Flow, Watch};
use crate::content::Mod;

/// Play one level or a whole mod, reloading it whenever one of its files is saved
///
/// A reload keeps the player's place and the hour. After a broken save the last good level goes on
/// running, with the fault shown over it. F1 shows positions, heights, routes and light, and
/// the square brackets turn the hour.
#[derive(clap::Args)]
pub struct Args {
    /// A level file, or the folder of a mod
    level: PathBuf,
}

pub fn run(Args { level: path }: Args) -> anyhow::Result<ExitCode> {
    if path.is_dir() {
        let played = Mod::open(path)?;
        let watch = Watch::of_mod(played.clone());
        played.kit()?;
        app::open(|store| Flow::trial(played, store), Some(watch))?;
    } else {
        let (level, watch) = Watch::level(path)?;
        app::open(|store| Flow::single(level, store), watch)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// The whole game, from its title.
pub fn from_title() -> anyhow::Result<ExitCode> {
    app::open(|store| Flow::title(Mod::game(), store), None)?;
    Ok(ExitCode::SUCCESS)
}
