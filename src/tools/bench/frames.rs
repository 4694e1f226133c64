//! What the benchmarks that draw frames share.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use crate::gpu::{self, Costs};

#[derive(clap::Args)]
pub struct Frames {
    /// How many frames to time
    #[arg(long = "frames", value_name = "N", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub count: u32,
    /// Also print the mean milliseconds of each shader, which makes the frames slower
    #[arg(long)]
    passes: bool,
}

impl Frames {
    pub fn stopwatch(&self) -> Stopwatch {
        Stopwatch {
            frames: Vec::new(),
            passes: self.passes.then(Costs::new),
        }
    }
}

pub struct Stopwatch {
    frames: Vec<Duration>,
    passes: Option<Costs>,
}

impl Stopwatch {
    pub fn time(&mut self, frame: impl FnOnce()) {
        let start = Instant::now();
        match &mut self.passes {
            // In the first frame the driver is still compiling.
            Some(passes) if !self.frames.is_empty() => {
                for (name, cost) in gpu::profile(frame) {
                    *passes.entry(name).or_default() += cost;
                }
            }
            _ => frame(),
        }
        self.frames.push(start.elapsed());
    }

    /// Prints the median frame, and the slowest but for the first.
    pub fn report(mut self) -> anyhow::Result<ExitCode> {
        let (mut out, ms) = (io::stdout(), |time: Duration| time.as_secs_f64() * 1000.0);
        let later = &self.frames[1..];
        for (name, cost) in self.passes.unwrap_or_default() {
            writeln!(out, "{name:36} {:6.2}", ms(cost) / later.len() as f64)?;
        }
        if let Some(&slowest) = later.iter().max() {
            writeln!(out, "slowest_ms: {:.3}", ms(slowest))?;
        }
        self.frames.sort();
        let median = self.frames[self.frames.len() / 2];
        writeln!(out, "ms_per_frame: {:.3}", ms(median))?;
        Ok(ExitCode::SUCCESS)
    }
}
