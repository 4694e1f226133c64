//! The commands that draw: `shot`, `map` and `bench`.

use image::GrayImage;

use crate::command_line::Folder;

const LEVEL: &str = r#"(version: 1, name: "Block", hour: 17, player: (0, 5), exit: (7, 5),
    heights: ["11111111", "11311111", "11111111", "11111111", "11111111", "11111111"],
    things: [Lamp(at: (0, 1), height: 1, radius: 8, size: 0), Campfire(at: (6, 4))])"#;
const SCENE: &str = "(size: (40, 20), occluders: [[(20, -9), (20, 29)]],
    lights: [(at: (2, 10), radius: 60, color: (1, 1, 1))])";

fn folder() -> Folder {
    Folder::with(&[("a.ron", LEVEL), ("s.ron", SCENE)])
}

fn drawn(folder: &Folder, line: &str) -> GrayImage {
    let run = folder.run(&format!("{line} --out out.png"));
    assert_eq!(run.status, Some(0), "{line}: {run:?}");
    image::open(folder.0.path().join("out.png"))
        .unwrap()
        .into_luma8()
}

#[test]
fn map_shows_sun_and_lamps_from_the_renderer_and_from_the_rules() {
    let folder = folder();
    for source in ["renderer", "rules"] {
        let map = |show| {
            drawn(
                &folder,
                &format!("map a.ron --scale 10 --from {source} --show {show}"),
            )
        };
        let sun = map("sun --sun 270 45");
        assert_eq!(sun.dimensions(), (80, 60));
        assert_eq!(
            [25, 32, 48, 52].map(|x| sun[(x, 15)][0]),
            [255, 0, 0, 255],
            "{source}"
        );
        let lamps = map("lamps");
        assert!(
            lamps[(15, 15)][0] > 60 && lamps[(25, 15)][0] == 0,
            "{source}"
        );
    }
}

#[test]
fn shot_follows_its_size_and_hour() {
    let folder = folder();
    let [noon, night] =
        [12, 1].map(|hour| drawn(&folder, &format!("shot a.ron --size 320 200 --hour {hour}")));
    assert_eq!(noon.dimensions(), (320, 200));
    // The top rows are beyond the reach of the lamp and the fire.
    let light = |picture: &GrayImage| {
        picture
            .iter()
            .take(3200)
            .map(|&grey| u32::from(grey))
            .sum::<u32>()
    };
    assert!(2 * light(&noon) > 3 * light(&night));
}

#[test]
fn the_benchmarks_print_their_figures_and_draw_the_scene() {
    let folder = folder();
    for method in ["extrude", "sweep"] {
        // In frame 0 the light stands 12 to the east of its place.
        let picture = drawn(
            &folder,
            &format!("bench lights s.ron --frames 1 --method {method}"),
        );
        assert!(picture[(19, 10)][0].abs_diff(232) <= 1 && picture[(20, 10)][0] == 0);
    }
    let level = folder
        .run("bench level a.ron --frames 2 --size 64 48 --passes")
        .out;
    assert!(
        level.contains("scene/ground.glsl") && level.contains("ms_per_frame: "),
        "{level}"
    );
    let visibility = folder.run("bench visibility s.ron").out;
    assert!(
        visibility.starts_with("area: 400") && visibility.contains("us_per_query: "),
        "{visibility}"
    );
}

#[test]
fn a_bad_flag_is_named_and_nothing_is_written() {
    let folder = folder();
    for (line, cause) in [
        ("shot a.ron --hour 25", "--hour"),
        ("shot a.ron --hour NaN", "--hour"),
        ("shot a.ron --size 0 5", "--size"),
        ("shot a.ron --size 99999 5", "--size"),
        ("shot a.ron --at 40 1", "off the map"),
        ("shot b.ron", "b.ron"),
        ("map a.ron --scale 0", "--scale"),
        ("map a.ron --sun 10 95", "elevation"),
        ("map a.ron --show moon", "exposure"),
        ("bench lights s.ron --frames 0", "--frames"),
        ("bench lights a.ron", "a.ron:1:"),
    ] {
        let run = folder.run(&format!("{line} --out out.png"));
        assert!(
            matches!(run.status, Some(1 | 2)) && run.errors.contains(cause),
            "{line}: {run:?}"
        );
        assert!(!folder.0.path().join("out.png").exists());
    }
}
