use std::hint::black_box;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::ensure;
use glam::{DVec2, Vec2};

use crate::content::LightScene;
use crate::geometry::{Occluders, Rect, Sweep};

/// The lights are gone through until this long has passed, since one round is too short to time.
const LEAST_TIME: Duration = Duration::from_millis(200);

/// Time the angular sweep
///
/// Prints `area: X` for the region that each light sees of the scene's rectangle, at any range,
/// and then `us_per_query: X`, the mean time to build one region's polygon on one thread.
#[derive(clap::Args)]
pub struct Args {
    /// A light scene: a RON file with a size, occluders and lights
    scene: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let scene = LightScene::load(&args.scene)?;
    let path = args.scene.display();
    ensure!(!scene.lights.is_empty(), "{path} has no light to look from");
    let occluders = Occluders::from_rings(&scene.occluders);
    let within = Rect::new(Vec2::ZERO, scene.size.as_vec2());
    let eyes = || scene.lights.iter().map(|light| light.at.extend(0.0));
    let mut sweep = Sweep::default();

    let (start, mut queries) = (Instant::now(), 0.0);
    while start.elapsed() < LEAST_TIME {
        for eye in eyes() {
            black_box(sweep.visible(&occluders, black_box(eye), within));
            queries += 1.0;
        }
    }
    let microseconds = start.elapsed().as_secs_f64() * 1.0e6 / queries;

    let mut out = io::stdout().lock();
    for eye in eyes() {
        let area = area_within(sweep.visible(&occluders, eye, within), within);
        writeln!(out, "area: {area:.6}")?;
    }
    writeln!(out, "us_per_query: {microseconds:.3}")?;
    Ok(ExitCode::SUCCESS)
}

/// The area that `polygon` shares with `within`. A light outside has a polygon that sticks out.
fn area_within(polygon: &[Vec2], within: Rect) -> f64 {
    let mut polygon: Vec<_> = polygon.iter().map(|corner| corner.as_dvec2()).collect();
    for (a, b) in sides(&within.corners().map(|corner| corner.as_dvec2())) {
        polygon = clipped(&polygon, |point| (b - a).perp_dot(point - a));
    }
    let twice: f64 = sides(&polygon).map(|(a, b)| a.perp_dot(b)).sum();
    twice.abs() / 2.0
}

/// The part of `polygon` where the linear function `inside` is not negative.
fn clipped(polygon: &[DVec2], inside: impl Fn(DVec2) -> f64) -> Vec<DVec2> {
    let kept = sides(polygon).flat_map(|(a, b)| {
        let (from, to) = (inside(a), inside(b));
        let crossing = (from * to < 0.0).then(|| a.lerp(b, from / (from - to)));
        [(from >= 0.0).then_some(a), crossing]
    });
    kept.flatten().collect()
}

fn sides(polygon: &[DVec2]) -> impl Iterator<Item = (DVec2, DVec2)> {
    let corners = polygon.iter().copied();
    corners.clone().zip(corners.cycle().skip(1))
}
