//! What the benchmarks that draw frames share.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Frames {
    /// How many frames to time
    #[arg(long = "frames", value_name = "N", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: u32,
}

#[derive(Default)]
pub struct Stopwatch(Vec<Duration>);

impl Stopwatch {
    pub fn time(&mut self, frame: impl FnOnce()) {
        let start = Instant::now();
        frame();
        self.0.push(start.elapsed());
    }

    /// Prints the median frame.
    pub fn report(mut self) -> anyhow::Result<ExitCode> {
        self.0.sort();
        let milliseconds = self.0[self.0.len() / 2].as_secs_f64() * 1000.0;
        writeln!(io::stdout(), "ms_per_frame: {milliseconds:.3}")?;
        Ok(ExitCode::SUCCESS)
    }
}
