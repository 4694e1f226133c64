//! Light scene files, and `bench visibility`, which reads them.

use std::path::Path;
use std::process::Command;

use emberwatch::content::{LightScene, SourceFile};
use glam::{UVec2, Vec3, vec2};

const SCENE: &str = "(
    size: (10, 8),
    occluders: [[(4, -20), (4.0, 20)]],
    lights: [
        (at: (1, 2), radius: 5, color: (1, 0.5, 0)),
        (at: (15, 4), radius: 0, color: (0, 0, 0)),
    ],
)";

#[test]
fn a_scene_reads_as_written() {
    let scene = LightScene::read(&SourceFile::new("scene.ron", SCENE)).unwrap();
    assert_eq!(scene.size, UVec2::new(10, 8));
    assert_eq!(scene.occluders, [[vec2(4.0, -20.0), vec2(4.0, 20.0)]]);
    let light = scene.lights[0];
    assert_eq!((light.at, light.radius), (vec2(1.0, 2.0), 5.0));
    assert_eq!(light.color, Vec3::new(1.0, 0.5, 0.0));
}

#[test]
fn a_bad_value_is_reported_where_it_stands() {
    for (right, wrong, expected) in [
        ("(10, 8)", "(0, 8)", "2:11: `size` must be 2 numbers from 1"),
        ("(10, 8)", "(10, 1e9)", "2:11: `size` must be 2 numbers"),
        ("(10, 8)", "(10.5, 8)", "2:11: `size` must be whole"),
        ("(4, -20)", "(NaN, 0)", "3:18: `occluders` must be 2"),
        ("(4, -20), ", "", "3:17: an occluder needs at least two"),
        ("(1, 2)", "(inf, 2)", "5:14: `at` must be 2 numbers"),
        ("(1, 2)", "[1, 2]", "such as (3, 4)"),
        ("radius: 5", "radius: -5", "5:30: `radius` must be a number"),
        ("radius: 5", "raduis: 5", "did you mean `radius`?"),
        ("radius: 5,", "", "`radius` is missing"),
        ("(1, 0.5, 0)", "(1, -1, 0)", "5:40: `color` must be 3"),
    ] {
        let source = SourceFile::new("scene.ron", &SCENE.replace(right, wrong));
        let faults = LightScene::read(&source).unwrap_err();
        assert_eq!(faults.0.len(), 1, "{faults}");
        assert!(faults.0[0].headline().contains(expected), "{faults}");
    }
}

#[test]
fn bench_visibility_prints_the_area_inside_the_scene_for_each_light() {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("visibility.ron");
    std::fs::write(&path, SCENE).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_emberwatch"));
    let output = command.args(["bench", "visibility"]).arg(path).output();
    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    let expected = "area: 32.000000\narea: 48.000000\nus_per_query: ";
    assert!(printed.starts_with(expected), "{printed}");
}
