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

/// `picture` as a file.
pub fn png(picture: &image::RgbaImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
    png.into_inner()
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
fn a_rig_or_its_base_says_whether_it_casts_and_how_deep_it_is() {
    let base = b"Rig(version: 1, casts: false, depth: 0.5)";
    let read = |fields: &str| {
        let fields = format!(r#"{fields} side: (parts: [(art: "post")])"#);
        let rigs = load_with(&fields, ART, &[("bases/flat.ron", base)]);
        rigs.map(|rigs| at_rest(&rigs))
            .map(|it| (it.casts, it.depth))
    };
    assert_eq!(read("").unwrap(), (true, 1.0));
    assert_eq!(read(r#"like: "flat","#).unwrap(), (false, 0.5));
    let own = r#"like: "flat", casts: true, depth: 0.2,"#;
    assert_eq!(read(own).unwrap(), (true, 0.2));
    for (fields, cause) in [
        ("depth: 0,", "0.2"),
        ("sided: true, casts: false,", "only scenery"),
        (r#"sided: true, like: "flat","#, "only scenery"),
    ] {
        let faults = read(fields).unwrap_err();
        assert!(faults.0[0].cause.contains(cause), "{faults}");
    }
}

#[test]
fn a_png_part_is_placed_and_premultiplied() {
    let picture = image::RgbaImage::from_pixel(8, 8, image::Rgba([255, 0, 0, 200]));
    let fields = r#"side: (parts: [(art: "dot.png", at: (20, -30))])"#;
    let rigs = load_with(fields, "", &[("dot.png", &png(&picture))]).unwrap();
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
    assert!(error.0[0].cause.contains("it is empty"), "{error}");
}

#[test]
fn a_png_may_be_drawn_large_on_a_shared_canvas() {
    let red = |x, y| 255 * u8::from((1200..1600).contains(&x) && (400..800).contains(&y));
    let picture = image::RgbaImage::from_fn(2000, 1000, |x, y| image::Rgba([255, 0, 0, red(x, y)]));
    let fields = r#"side: (parts: [(art: "big.PNG", scale: 0.1, at: (-100, -100))])"#;
    let figure = at_rest(&load_with(fields, "", &[("big.PNG", &png(&picture))]).unwrap());
    assert!(covers(&figure, 21.0, -59.0) && covers(&figure, 59.0, -21.0));
    assert!(!covers(&figure, 19.0, -40.0) && !covers(&figure, 40.0, -19.0));
}

#[test]
fn an_svg_part_is_scaled_about_the_feet() {
    let figure = at_rest(&load(r#"side: (parts: [(art: "flag", scale: 2)])"#));
    assert!(covers(&figure, 21.0, -199.0) && covers(&figure, 79.0, -161.0));
    assert!(!covers(&figure, 19.0, -180.0) && !covers(&figure, 40.0, -159.0));
}

/// Asserts that `faults` is one fault in `file`, whose caret is at `place`.
#[track_caller]
pub fn assert_one(faults: &Faults, file: &str, place: &str, cause: &str) {
    let [fault] = &faults.0[..] else {
        panic!("expected only {cause}, not\n{faults}");
    };
    let placed = fault.file.ends_with(file) && fault.excerpt.1.starts_with(place);
    assert!(
        placed && fault.cause.contains(cause),
        "{place}: {cause}\n{fault}"
    );
}

#[test]
fn a_fault_is_shown_where_it_stands_with_its_cause() {
    let view = |fields: &str| format!(r#"side: (parts: [(art: "post")], {fields})"#);
    let part = |fields: &str| format!("side: (parts: [({fields})])");
    let clip = |fields: &str| format!(r#"{}, clips: {{"idle": ({fields})}}"#, view(""));
    let track = |fields: &str| clip(&format!(r#"seconds: 1, side: {{"root": ({fields})}}"#));
    let bones = |map: &str| view(&format!("bones: {{{map}}}"));
    #[rustfmt::skip]
    let faults = [
        (String::new(), "Rig(", "`side` has no parts"),
        (view("") + ", sidde: true", "sidde", "did you mean `sided`?"),
        (r#"like: "preson""#.into(), "\"preson", "did you mean `person`?"),
        (r#"like: "../a""#.into(), "\"../a", "nothing outside its own folder"),
        (part(r#"art: "pots""#), "\"pots", "did you mean `post`?"),
        (part(r#"art: "nothing""#), "\"nothing", "it is empty"),
        (part(r#"art: "b.png""#), "\"b.png", "unknown picture `b.png`"),
        (part(r#"art: "post", scale: 0"#), "0)", "from 0.01 to 10"),
        (part(r#"art: "post", on: ["rot"]"#), "\"rot", "did you mean `root`?"),
        (part(r#"art: "post", on: ["root", "root"]"#), "\"post", "must lie in a row"),
        (bones(r#""a": (parent: "rot", at: (0, 0))"#), "\"rot", "did you mean `root`?"),
        (bones(r#""a": (parent: "b", at: (0, 0)), "b": (parent: "a", at: (0, 0))"#),
            "\"a\", at", "a loop of bones: `a` hangs from `b` hangs from `a`"),
        (bones(r#""a": (at: (NaN, 0))"#), "(NaN", "x and y within"),
        (bones(r#""a": (at: (1, 0)), "a": (at: (2, 0))"#), "\"a\": (at: (2", "given twice"),
        (bones("a: (at: (1, 0))"), "a:", "in double quotes"),
        (view(r#"limbs: {"leg": (from: "root", at: (0, 9), joint: (0, 9), to: "root")}"#),
            "\"leg", "lies on one of its ends"),
        (clip(""), "\"idle", "`seconds` is missing"),
        (clip("seconds: 0"), "0)", "`seconds` must be a number from 0.01"),
        (clip(r#"seconds: 1, side: {"tail": ()}"#), "\"tail", "unknown bone `tail`"),
        (track("at: [0, 0.5], x: [1, 2, 3]"), "[1, 2", "`x` has 3 keys, but `at` has 2"),
        (track("at: [0.5, 0.2]"), "[0.5", "`at` must rise"),
        (track("at: [0, 1]"), "[0, 1", "below 1 in a loop"),
        (track("turn: [3, inf]"), "inf", "from -3600 to 3600"),
    ];
    for (fields, place, cause) in faults {
        let faults = load_with(&fields, ART, &[]).unwrap_err();
        assert_one(&faults, "a.ron", place, cause);
    }
    let faults = Rigs::from_files([("a.ron", &b"Rig(version: 2, wings: 3)"[..])]).unwrap_err();
    assert_one(&faults, "a.ron", "2", "this rig is version 2, newer than");
}

#[test]
fn every_fault_of_a_rig_and_its_base_is_found_in_one_run() {
    let base = b"Rig(version: 1,\n clips: {\"idle\": (seconds: 1, side: {\"nek\": ()})})";
    let fields = "like: \"pole\",\n side: (bones: {\"neck\": (at: 3)},\n parts: [(art: \"flg\")])";
    let faults = load_with(fields, ART, &[("bases/pole.ron", base)]).unwrap_err();
    let places = faults.0.iter().map(|f| (f.file.as_str(), f.line, f.column));
    let expected = [
        ("rigs/a.ron", 2, 30),
        ("rigs/a.ron", 3, 16),
        ("rigs/bases/pole.ron", 2, 38),
    ];
    assert!(places.eq(expected), "{faults}");
}

#[test]
fn an_svg_that_would_take_long_to_draw_is_refused_before_it_is_drawn() {
    let tenfold = |n: usize| {
        format!(
            r##"<g id="g{n}">{}</g>"##,
            format!(r##"<use href="#g{}"/>"##, n - 1).repeat(10)
        )
    };
    let doubling = format!(
        r#"<g id="g0"/>{}"#,
        (1..10).map(tenfold).collect::<String>()
    );
    let in_x = |shapes: &str| format!(r#"<g id="x">{shapes}</g>"#);
    let sheet = r#"<rect width="1000" height="1000"/>"#;
    let dashed = r#"<path d="M0 0H1000" stroke="red" stroke-dasharray="0.0001"/>"#;
    #[rustfmt::skip]
    let faults = [
        (doubling, "a.svg", "<g id=\"g5", "over the limit of 50000 elements"),
        ("<g/>".repeat(300_000), "a.svg", "<svg", "over the limit of 50000 elements"),
        ("<g>".repeat(9000) + &"</g>".repeat(9000), "a.svg", "<g>", "over 64 deep"),
        (in_x(r##"<use href="#x"/>"##), "a.svg", "<", "refers to itself"),
        (in_x(r#"<pattern id="p"/><path fill="url(#p)"/>"#), "a.svg", "<pattern", "a <pattern> is not drawn"),
        (in_x("<path>"), "a.svg", "</g>", "not well-formed SVG"),
        (in_x(&sheet.repeat(200)), "a.ron", "\"x", "too many shapes"),
        (in_x(dashed), "a.ron", "\"x", "too many shapes"),
        (in_x(r#"<rect width="9" height="9" filter="blur(9)"/>"#), "a.ron", "\"x", "a filter"),
        (in_x(r#"<rect width="1e6" height="9"/>"#), "a.ron", "\"x", "limit of 1024 units"),
    ];
    for (art, file, place, cause) in faults {
        let faults = load_with(r#"side: (parts: [(art: "x")])"#, &art, &[]).unwrap_err();
        assert_one(&faults, file, place, cause);
    }
    let entity = br#"<!DOCTYPE svg [<!ENTITY e SYSTEM "a.ron">]><svg>&e;</svg>"#;
    let faults = load_with(r#"side: (parts: [(art: "x")])"#, "", &[("a.svg", entity)]);
    assert_one(
        &faults.unwrap_err(),
        "a.svg",
        "<!ENTITY",
        "entities are not read",
    );
}

#[test]
fn a_picture_or_a_set_of_parts_past_its_limit_is_refused() {
    let white = |width, height| {
        png(&image::RgbaImage::from_pixel(
            width,
            height,
            [255; 4].into(),
        ))
    };
    let part = |scale: f32| format!(r#"side: (parts: [(art: "b.png", scale: {scale})])"#);
    let load = |scale, png: &[u8]| load_with(&part(scale), "", &[("b.png", png)]);
    assert!(load(0.25, &white(4096, 1)).is_ok());
    for (png, cause) in [
        (white(4097, 1), "4097 × 1 is over the limit of 4096"),
        (white(1025, 1), "give the part a smaller `scale`"),
        (white(9, 9)[..50].to_vec(), "not a sound PNG"),
    ] {
        assert_one(&load(1.0, &png).unwrap_err(), "a.ron", "\"b.png", cause);
    }
    let parts = format!("side: (parts: [{}])", r#"(art: "x"),"#.repeat(200));
    let art = r#"<g id="x"><path d="M0 0H9L999 999Z"/></g>"#;
    assert_one(
        &load_with(&parts, art, &[]).unwrap_err(),
        "rigs",
        "",
        "do not fit",
    );
}
