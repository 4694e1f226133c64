use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use image::DynamicImage;

use super::options::{Size, one_of, within};
use super::picture;
use crate::app::{self, Flow};
use crate::gpu::{Headless, Target};
use crate::lab::{Exhibit, Lab};
use crate::render::Buffer;

/// Show each shadow technique beside the naive way
///
/// With --out it saves one exhibit as a picture, and needs no display.
#[derive(clap::Args)]
pub struct Args {
    /// The exhibit to open at
    #[arg(value_parser = one_of(Exhibit::ALL), ignore_case = true)]
    #[arg(default_value = "silhouette")]
    exhibit: Exhibit,
    /// Where to save the PNG, in place of opening a window
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    size: Size,
    /// The time of day, from 0 to 24, in place of the exhibit's own
    #[arg(long, value_name = "H", value_parser = within(0.0..=24.0), allow_negative_numbers = true)]
    hour: Option<f32>,
    /// Texels to a tile in the sun's map, in place of the exhibit's own
    #[arg(long, value_name = "N", value_parser = within(2.0..=128.0))]
    map: Option<f32>,
    /// Show one pass's buffer in place of the picture
    #[arg(long, value_parser = one_of(Buffer::ALL), ignore_case = true)]
    buffer: Option<Buffer>,
    /// In `lights`, show how often each pixel is drawn
    #[arg(long)]
    overdraw: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let timed = args.exhibit == Exhibit::Lights;
    ensure!(
        timed || !args.overdraw,
        "--overdraw is a view of `lab lights` alone"
    );
    ensure!(
        !timed || (args.buffer.is_none() && args.map.is_none()),
        "`lab lights` draws the lamp map alone, so it takes neither --buffer nor --map"
    );
    let mut lab = Lab::new(args.exhibit);
    let dials = &mut lab.dials;
    if let Some(hour) = args.hour {
        dials.set_hour(hour);
    }
    dials.sun_density = args.map.unwrap_or(dials.sun_density);
    (dials.buffer, dials.overdraw) = (args.buffer, args.overdraw);
    let Some(out) = args.out else {
        app::open(|store| Flow::lab(lab, store), None)?;
        return Ok(ExitCode::SUCCESS);
    };

    let mut context = Headless::new()?;
    let gl = context.gl();
    let target = Target::new(gl, args.size.pixels());
    // The time of a first frame would be that of compiling its shaders.
    for _ in 0..if timed { 9 } else { 1 } {
        lab.draw(gl, target.size(), Some(target.pass()))?;
    }
    picture::save(DynamicImage::from(target.picture(gl)).into_rgb8(), &out)?;
    Ok(ExitCode::SUCCESS)
}
