use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use crate::content::{check, printable};
use crate::sim;

/// List every fault in level files or mods
///
/// Each is printed as FILE:LINE:COLUMN: cause, above the line itself. The exit status is 1 if
/// there is any fault, and 0 if there are none or only warnings.
#[derive(clap::Args)]
pub struct Args {
    /// Level files, or the folders of mods
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut out = io::stdout().lock();
    let mut status = ExitCode::SUCCESS;
    for path in &args.levels {
        let faults = check(path, sim::review);
        for fault in &faults.0 {
            writeln!(out, "{fault}")?;
        }
        match faults.has_errors() {
            true => status = ExitCode::FAILURE,
            false => writeln!(out, "{}: ok", printable(&path.to_string_lossy()))?,
        }
    }
    Ok(status)
}
