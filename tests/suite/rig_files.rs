//! Loading rigs: meshes, the atlas, bases, and what a bad file is told.

use std::io::Cursor;

use emberwatch::content::{Faults, Rigs};
use emberwatch::geometry::OBLIQUE;
use emberwatch::rig::{Animator, Figure};
use glam::{Vec2, Vec3};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A post one tile tall, and a flag to the right of its top.
const ART: &str = r#"
    <g transform="translate(300 40)">
        <g id="post"><rect x="-5" y="-100" width="10" height="100"/></g>
        <g id="flag" transform="translate(10 -100)"><rect width="30" height="20"/></g>
    </g>
    <g id="nothing"/>"#;

fn load_with(fields: &str, art: &str, others: &[(&str, &[u8])]) -> Result<Rigs, Faults> {
    let ron = format!("Rig(version: 1, {fields})");
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 99 99">{art}</svg>"#);
    let own = [("a.ron", ron.as_bytes()), ("a.svg", svg.as_bytes())];
    Rigs::from_files(own.into_iter().chain(others.iter().copied()))
}

/// A rig named `a` of these `fields`, whose art has a `post` and a `flag`.
pub fn load(fields: &str) -> Rigs {
    load_with(fields, ART, &[]).unwrap()
}

/// The rig `a`, facing along `heading`.
pub fn stand(rigs: &Rigs, animator: &Animator, heading: Vec2) -> Figure {
    rigs.get("a")
        .unwrap()
        .figure(animator, Vec3::ZERO, heading, 1.0)
}

/// Whether `figure` covers this point of its picture.
pub fn covers(figure: &Figure, x: f32, y: f32) -> bool {
    figure.covers(Vec2::new(x, -y / OBLIQUE) / 100.0)
}

fn at_rest(rigs: &Rigs) -> Figure {
    stand(rigs, &Animator::new("idle", 0.0), Vec2::X)
}

#[test]
fn a_part_keeps_its_own_transform_and_not_the_sheets() {
    let figure = at_rest(&load(r#"side: (parts: [(art: "flag")])"#));
    assert!(covers(&figure, 11.0, -99.0) && covers(&figure, 39.0, -81.0));
    assert!(!covers(&figure, 9.0, -90.0) && !covers(&figure, 20.0, -79.0));
}

#[test]
fn a_glowing_part_casts_no_shadow() {
    let figure = at_rest(&load(
        r#"side: (parts: [(art: "post"), (art: "flag", glows: true)])"#,
    ));
    assert!(covers(&figure, 0.0, -90.0) && !covers(&figure, 20.0, -90.0));
}

#[test]
fn a_png_part_is_placed_and_premultiplied() {
    let mut png = Cursor::new(Vec::new());
    let picture = image::RgbaImage::from_pixel(8, 8, image::Rgba([255, 0, 0, 200]));
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let fields = r#"side: (parts: [(art: "dot.png", at: (20, -30))])"#;
    let rigs = load_with(fields, "", &[("dot.png", png.get_ref())]).unwrap();
    assert!(covers(&at_rest(&rigs), 24.0, -26.0) && !covers(&at_rest(&rigs), 19.0, -26.0));
    let pixels = rigs.atlas().pixels.chunks(4);
    assert_eq!(
        pixels.filter(|pixel| pixel == &[200, 0, 0, 200]).count(),
        64
    );
}

#[test]
fn a_mesh_shows_all_of_its_part_and_none_of_its_neighbours() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for on in [r#"["root"]"#, r#"["root", "low", "high"]"#].repeat(6) {
        let mut number = |range| random.random_range::<f32, _>(range);
        let discs = [(); 4].map(|()| {
            (
                Vec2::new(number(-40.0..40.0), number(-90.0..0.0)),
                number(3.0..20.0),
            )
        });
        let circles =
            discs.map(|(at, r)| format!(r#"<circle cx="{}" cy="{}" r="{r}"/>"#, at.x, at.y));
        let art = format!(r#"<g id="discs">{}</g>"#, circles.concat());
        let part = format!(r#"(art: "discs", on: {on}),"#).repeat(3);
        let bones = r#"{"low": (at: (5, -30)), "high": (at: (20, -60))}"#;
        let rigs = load_with(
            &format!("side: (bones: {bones}, parts: [{part}])"),
            &art,
            &[],
        );
        let figure = at_rest(&rigs.unwrap());
        for _ in 0..2000 {
            let point = Vec2::new(number(-70.0..70.0), number(-120.0..30.0));
            let gaps = discs.map(|(at, radius)| point.distance(at) - radius);
            let gap = gaps.into_iter().fold(f32::MAX, f32::min);
            if gap.abs() > 1.0 {
                assert_eq!(
                    covers(&figure, point.x, point.y),
                    gap < 0.0,
                    "{point} in {art}"
                );
            }
        }
    }
}

#[test]
fn a_rig_replaces_its_bases_tracks_one_by_one() {
    let base = br#"Rig(version: 1,
        side: (bones: {"top": (at: (0, -90))}, parts: [(art: "flag", on: ["top"])]),
        clips: {"idle": (seconds: 3, side: {"root": (x: [100]), "top": (y: [-50])})})"#;
    let fields = r#"like: "pole", clips: {"idle": (side: {"top": (y: [50])})}"#;
    let rigs = load_with(fields, ART, &[("bases/pole.ron", base)]).unwrap();
    assert!(covers(&at_rest(&rigs), 120.0, -40.0));
    assert_eq!(rigs.get("a").unwrap().seconds("idle"), 3.0);
    assert!(rigs.names().eq(["a"]));
}

#[test]
fn an_svg_loads_no_other_file() {
    let other = concat!(env!("CARGO_TARGET_TMPDIR"), "/square.svg");
    let square =
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0"/></svg>"#;
    std::fs::write(other, square).unwrap();
    let art = format!(r#"<g id="x"><image href="{other}" width="9" height="9"/></g>"#);
    let error = load_with(r#"side: (parts: [(art: "x")])"#, &art, &[]).unwrap_err();
    assert!(format!("{error:#}").ends_with("it is empty"), "{error:#}");
}

#[test]
fn a_fault_is_named_with_its_file_and_its_cause() {
    let view = |fields: &str| format!(r#"side: (parts: [(art: "post")], {fields})"#);
    let part = |fields: &str| format!("side: (parts: [({fields})])");
    let clip = |fields: &str| format!(r#"{}, clips: {{"idle": ({fields})}}"#, view(""));
    let track = |fields: &str| clip(&format!(r#"seconds: 1, side: {{"root": ({fields})}}"#));
    let faults = [
        (String::new(), "`side` has no parts"),
        ("sidde: true".into(), "sidde"),
        (r#"like: "fish""#.into(), "there is no file bases/fish.ron"),
        (part(r#"art: "pots""#), r#"no <g> has the id "pots""#),
        (part(r#"art: "nothing""#), "it is empty"),
        (part(r#"art: "b.png""#), "there is no file b.png"),
        (part(r#"art: "post", on: ["rot"]"#), "unknown bone `rot`"),
        (
            part(r#"art: "post", on: ["root", "root"]"#),
            "must lie in a row",
        ),
        (
            view(r#"bones: {"a": (parent: "b", at: (0, 0))}"#),
            r#"its parent "b" is not a bone"#,
        ),
        (
            view(r#"bones: {"a": (parent: "b", at: (0, 0)), "b": (parent: "a", at: (0, 0))}"#),
            r#"the parents of ["a", "b"] form a loop"#,
        ),
        (view(r#"bones: {"a": (at: (NaN, 0))}"#), "NaN is not within"),
        (
            view(r#"limbs: {"leg": (from: "root", at: (0, 9), joint: (0, 9), to: "root")}"#),
            "lies on one of its ends",
        ),
        (clip(""), "`seconds` is missing"),
        (clip("seconds: 0"), "`seconds` must be above 0"),
        (
            clip(r#"seconds: 1, side: {"tail": ()}"#),
            "unknown bone `tail`",
        ),
        (
            track("at: [0, 0.5], x: [1, 2, 3]"),
            "`x` has 3 keys, but `at` has 2",
        ),
        (track("at: [0.5, 0.2]"), "`at` must rise"),
        (track("at: [0, 1]"), "below 1 in a loop"),
    ];
    for (fields, cause) in faults {
        let error = format!("{:#}", load_with(&fields, ART, &[]).unwrap_err());
        assert!(
            error.starts_with("a.ron:") && error.contains(cause),
            "{fields}: {error}"
        );
    }
    let error = Rigs::from_files([("a.ron", &b"Rig(version: 2)"[..])]).unwrap_err();
    assert!(error.to_string().contains("only 1 is known"), "{error}");
}
