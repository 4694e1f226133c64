//! `examples/campfire.rs`, run in a real window on an X server of its own.

use std::process::Command;

use glam::Vec2;

use crate::command_line::{Folder, Run};

#[test]
fn the_example_throws_the_shadows_of_the_firs_and_the_hut() {
    let folder = Folder::with(&[]);
    let frame = folder.0.path().join("frame.png");
    let mut command = Command::new("xvfb-run");
    command.args(["--auto-servernum", env!("CARGO")]);
    command.args(["run", "--locked", "--example", "campfire", "--"]);
    let run = Run::of(command.arg(&frame).env_remove("WAYLAND_DISPLAY"));
    assert_eq!(run.status, Some(0), "{}", run.errors);

    // The fire is in the middle, so points equally far from it differ by their shadows alone.
    let picture = image::open(frame).unwrap().into_rgb8();
    let red = |bearing: f32, tiles: f32| {
        let pixel = (Vec2::new(8.0, 6.0) + Vec2::from_angle(bearing) * tiles) * 50.0;
        f32::from(picture[(pixel.x as u32, pixel.y as u32)][0])
    };
    let open = 2.0;
    for (caster, tiles) in [(0.3, 4.0), (1.4, 4.0), (2.6, 4.0), (-2.92, 5.7)] {
        let (lit, shaded) = (red(open, tiles), red(caster, tiles));
        assert!(lit > 1.5 * shaded, "{lit} and {shaded} at {caster}");
    }
}
