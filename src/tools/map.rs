use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use glam::{Vec2, Vec3};
use image::{GenericImage, GrayImage, Luma};

use super::options::{Hour, within};
use super::picture;
use crate::geometry::Rect;
use crate::gpu::Headless;
use crate::light::{Lighting, Sky, Sun};
use crate::render::Survey;
use crate::sim::Game;

/// The most pixels that a map may have on a side.
const LARGEST: u32 = 16_384;

/// Save a grey plan of the light on a level's ground, seen from straight above
///
/// It shows the level as it starts, without the ember and the exit's glow.
#[derive(clap::Args)]
pub struct Args {
    /// A level file
    level: PathBuf,
    /// Where to save the PNG
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Which light to show
    #[arg(long, value_enum, value_name = "WHAT", default_value = "exposure")]
    show: Show,
    /// Who is asked
    #[arg(long, value_enum, value_name = "SOURCE", default_value = "renderer")]
    from: Judge,
    #[command(flatten)]
    hour: Hour,
    /// The bearing toward the sun in degrees clockwise from north, and its elevation in degrees
    #[arg(long, num_args = 2, value_names = ["AZ", "EL"], value_parser = within(-360.0..=360.0))]
    #[arg(allow_negative_numbers = true, action = clap::ArgAction::Set)]
    sun: Option<Vec<f32>>,
    /// Pixels to a tile
    #[arg(long, value_name = "N", default_value_t = 16)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=256))]
    scale: u32,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Show {
    /// White in the light of the sun or moon, and black in shade
    Sun,
    /// Fires and lamps with their shadows, at full strength whatever the hour
    Lamps,
    /// All light together, as a guard judges it
    Exposure,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Judge {
    /// The game's own shaders
    Renderer,
    /// The light function that the rules use
    Rules,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let level = args.hour.level(&args.level)?;
    let size = level.land.size().as_uvec2() * args.scale;
    ensure!(
        size.max_element() <= LARGEST,
        "at --scale {} the map would be {} x {} pixels, and the limit is {LARGEST} a side",
        args.scale,
        size.x,
        size.y
    );
    let sky = sky(&args, level.hour)?;
    let (game, scale) = (Game::new(&level, 0), args.scale as f32);
    let mut renderer = None;
    if args.from == Judge::Renderer {
        let mut context = Headless::new()?;
        renderer = Some((Survey::new(context.gl())?, context));
    }

    // A piece at a time, so that each costs only what is near it.
    let piece = if renderer.is_some() { 16.0 } else { 4.0 };
    let (mut map, whole) = (
        GrayImage::new(size.x, size.y),
        level.land.heights().bounds(),
    );
    for corner in whole.cells(piece).map(|cell| cell.as_vec2() * piece) {
        let area = Rect::new(corner, corner + piece).within(whole);
        let mut lighting = game.survey(area, sky);
        if let Show::Sun = args.show {
            lighting.lights.clear();
        }
        let part = match &mut renderer {
            Some((survey, context)) => survey.draw(context.gl(), &lighting, area, scale),
            None => by_the_rules(&lighting, area, scale),
        };
        let at = (corner * scale).as_uvec2();
        map.copy_from(&part, at.x, at.y)?;
    }
    picture::save(map, &args.out)?;
    Ok(ExitCode::SUCCESS)
}

/// The sky under which exposure is what was asked for.
fn sky(args: &Args, hour: f32) -> anyhow::Result<Sky> {
    let mut sky = Sky::at(hour);
    if let Some(&[bearing, elevation]) = args.sun.as_deref() {
        let risen = (0.0..=90.0).contains(&elevation);
        ensure!(
            risen,
            "the sun's elevation runs from 0 to 90 degrees, not {elevation}"
        );
        sky.sun = Sun::new(bearing, elevation, sky.sun.colour);
    }
    let colour = Vec3::ONE;
    Ok(match args.show {
        Show::Sun => Sky {
            sun: Sun { colour, ..sky.sun },
            ..Sky::DARK
        },
        Show::Lamps => Sky::DARK,
        Show::Exposure => sky,
    })
}

fn by_the_rules(lighting: &Lighting, area: Rect, scale: f32) -> GrayImage {
    let size = (area.size() * scale).round().as_uvec2();
    GrayImage::from_fn(size.x, size.y, |x, y| {
        let plan = area.min + (Vec2::new(x as f32, y as f32) + 0.5) / scale;
        let exposure = lighting.exposure(lighting.terrain.surface(plan), None);
        Luma([(255.0 * exposure).round() as u8])
    })
}
