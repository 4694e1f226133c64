use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use glam::Vec2;
use image::DynamicImage;

use super::frames::Frames;
use crate::content::LightScene;
use crate::geometry::Terrain;
use crate::gpu::{Headless, Shaders, Target};
use crate::light::Light;
use crate::shadow::{Lamps, Method, Patch, Relief};
use crate::tools::options::one_of;
use crate::tools::picture;

/// How far each light circles from its place, in pixels.
const ORBIT: f32 = 12.0;

/// Time the lamp pass on a flat scene of moving lights
///
/// Prints `ms_per_frame: X`, the median frame with all its work on the CPU.
#[derive(clap::Args)]
pub struct Args {
    /// A light scene: a RON file with a size, occluders and lights
    scene: PathBuf,
    #[command(flatten)]
    frames: Frames,
    /// Draw the shadows and then each light where they are not, or only what each light sees
    #[arg(long, value_parser = one_of([Method::Extrude, Method::Sweep]), default_value = "extrude")]
    method: Method,
    /// Where to save the last frame, as a PNG
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let scene = LightScene::load(&args.scene)?;
    let mut context = Headless::new()?;
    let gl = context.gl();
    let (target, mut lamps) = (
        Target::new(gl, scene.size),
        Lamps::new(gl, &Shaders::default())?,
    );
    let mut relief = Relief::new(gl);
    relief.hold(gl, &Arc::new(Terrain::flat(&scene.occluders)));

    let mut stopwatch = args.frames.stopwatch();
    for frame in 0..args.frames.count {
        stopwatch.time(|| {
            let lights = lights(&scene, frame);
            let patch = Patch::pixels(scene.size);
            target.redraw(gl, |gl| lamps.add(gl, patch, &relief, &lights, args.method));
            target.finish(gl);
        });
    }
    if let Some(out) = &args.out {
        // A patch keeps its least y in the bottom row.
        let last = DynamicImage::from(target.picture(gl)).flipv();
        picture::save(last.into_rgb8(), out)?;
    }
    stopwatch.report()
}

fn lights(scene: &LightScene, frame: u32) -> Vec<Light> {
    let numbered = scene.lights.iter().zip(0u32..);
    let lights = numbered.map(|(light, number)| {
        let (sin, cos) = (0.05 * f64::from(frame) + f64::from(number)).sin_cos();
        let at = light.at + Vec2::new(cos as f32, sin as f32) * ORBIT;
        Light {
            focus: 0.0,
            ..Light::lamp(at.extend(1.0), light.radius, light.color)
        }
    });
    lights.collect()
}
