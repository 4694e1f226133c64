use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};

use crate::content::{Folder, Manifest, Mod, printable};

/// Write a small, playable mod to start from
///
/// The mod is named after its folder, which must be new or empty: nothing is ever overwritten.
#[derive(clap::Args)]
pub struct Args {
    /// Where to write it
    folder: PathBuf,
    /// Write the game's own campaign instead, with all its levels, rigs and tuning
    #[arg(long)]
    campaign: bool,
}

pub fn run(Args { folder, campaign }: Args) -> anyhow::Result<ExitCode> {
    let shown = printable(&folder.to_string_lossy());
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {shown}"))?;
    let mut entries = fs::read_dir(&folder).with_context(|| format!("cannot read {shown}"))?;
    // A fresh repository counts as empty.
    let hidden = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    ensure!(
        entries.all(|entry| entry.is_ok_and(hidden)),
        "{shown} is not empty, and nothing was written; name a new folder"
    );

    let model = match campaign {
        true => Folder::game(),
        false => &Folder::starter(),
    };
    for path in model.paths() {
        let file = folder.join(&path);
        let contents = match &*path {
            Manifest::FILE => manifest(model, &folder)?.into_bytes().into(),
            _ => model.read(&path)?,
        };
        write(&file, &contents).with_context(|| format!("cannot write {}", file.display()))?;
    }

    let first = Mod::open(&folder)?.manifest().levels[0].clone();
    let level = folder.join("levels").join(format!("{first}.ron"));
    let level = printable(&level.to_string_lossy());
    let quote = if level.contains(' ') { "\"" } else { "" };
    let mut out = io::stdout().lock();
    writeln!(
        out,
        "Wrote a mod in {shown}. Play its level, and edit it while it runs:"
    )?;
    writeln!(out, "    emberwatch play {quote}{level}{quote}")?;
    Ok(ExitCode::SUCCESS)
}

/// The manifest of `model`, named after `folder` so that two new mods can be told apart in the list.
fn manifest(model: &Folder, folder: &Path) -> anyhow::Result<String> {
    let field = |name: &str| ron::to_string(name).map(|name| format!("name: {name}"));
    let old = field(&Mod::new(String::new(), model.clone())?.manifest().name)?;
    let folder = folder.canonicalize()?;
    let new = field(&folder.file_name().unwrap_or_default().to_string_lossy())?;
    Ok(model.source(Manifest::FILE)?.text().replacen(&old, &new, 1))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(bytes)
}
