use std::path::PathBuf;
use std::process::ExitCode;

use crate::app::{self, Flow, Watch};
use crate::content::{Level, Mod, Source};

/// Play one level, reloading it whenever its file is saved
///
/// A reload keeps the player's place and the hour. After a broken save the last good level goes on
/// running, with the fault shown over it.
#[derive(clap::Args)]
pub struct Args {
    /// The level file
    level: PathBuf,
}

pub fn run(Args { level: path }: Args) -> anyhow::Result<ExitCode> {
    let source = Source::read(&path)?;
    let level = Level::from_source(&source)?;
    // A pipe can be read only once.
    let watch = path.is_file().then(|| Watch::new(path, source));
    app::open(|store| Flow::single(level, store), watch)?;
    Ok(ExitCode::SUCCESS)
}

/// The whole game, from its title.
pub fn from_title() -> anyhow::Result<ExitCode> {
    app::open(|store| Flow::title(Mod::game(), store), None)?;
    Ok(ExitCode::SUCCESS)
}
