//! Level files as people write and save them, and what is said of the broken ones.

use emberwatch::content::{Faults, Ground, GuardKind, Level, SourceFile, Thing};
use emberwatch::sim;
use glam::{IVec2, Vec2};

/// A small level with every field and every thing.
pub const YARD: &str = r#"// A yard with a pond.
(
    version: 1,
    name: "The Yard",
    hour: 18,
    day_seconds: 600,
    heights: [
        "11111111",
        "11123311",
        "11111111",
        "11111111",
        "11111111",
    ],
    ground: [
        "........",
        "....##..",
        ",,,,,,,,",
        "~~....::",
        "~~....::",
    ],
    player: (0, 2),
    exit: (7, 0),
    things: [
        Campfire(at: (2, 4)),
        Tree(at: (7, 4), kind: "oak", scale: 1.25),
        Prop(at: (5.5, 4), kind: "boulder"),
        Lamp(at: (4, 1), height: 2, radius: 4, size: 0),
        Guard(at: (3, 3), kind: "archer", route: [(3, 3), (6, 2)], facing: 90, wait: 1.5),
        Beast(at: (0, 0), kind: "bear"),
        Hint(at: (1, 2), radius: 2, text: "Keep to the shade."),
    ],
)
"#;

/// [`YARD`] with the first `from` changed to `to`.
pub fn yard_with(from: &str, to: &str) -> String {
    assert!(YARD.contains(from), "{from}");
    YARD.replacen(from, to, 1)
}

/// What `check` says of `text`.
pub fn check(text: &str) -> Faults {
    Level::check(&SourceFile::new("yard.ron", text), sim::review)
}

/// Each fault of `text` as `LINE:COLUMN: cause`.
pub fn headlines(text: &str) -> Vec<String> {
    let faults = check(text).0.into_iter();
    faults
        .map(|f| f.headline().replace("yard.ron:", ""))
        .collect()
}

/// Asserts that changing `from` to `to` makes one fault, which starts with `expected`.
#[track_caller]
pub fn one_fault(from: &str, to: &str, expected: &str) {
    let found = headlines(&yard_with(from, to));
    assert!(
        found.len() == 1 && found[0].starts_with(expected),
        "{to}: {found:#?}"
    );
}

fn flat(columns: usize, rows: usize, things: &str) -> String {
    let heights = format!("\"{}\",\n", "1".repeat(columns)).repeat(rows);
    format!(
        "(version: 1, name: \"\", hour: 0, player: (0, 0), exit: (3, 0),\n\
         heights: [\n{heights}], things: [\n{things}])"
    )
}

#[test]
fn every_value_arrives_with_positions_at_tile_centres() {
    assert_eq!(check(YARD), Faults::default());
    let level = Level::parse(YARD).unwrap();
    assert_eq!(level.name, "The Yard");
    assert_eq!((level.hour, level.day_seconds), (18.0, 600.0));
    assert_eq!(level.player, Vec2::new(0.5, 2.5));
    assert_eq!(level.exit, Vec2::new(7.5, 0.5));
    assert_eq!(level.land.size(), IVec2::new(8, 5));
    assert_eq!(level.land.layers(IVec2::new(3, 1)), 2);
    assert_eq!(level.land.ground(IVec2::new(4, 1)), Ground::Stone);
    assert_eq!(level.land.heights().under(Vec2::new(1.5, 3.5)), 0.75);
    assert_eq!(level.things.len(), 7);
    assert_eq!(level.things[2].at(), Vec2::new(6.0, 4.5));
    let guard = Thing::Guard {
        dozes: false,
        torch: true,
        lines: Vec::new(),
        cries: Vec::new(),
        rig: None,
        at: Vec2::splat(3.5),
        kind: GuardKind::Archer,
        creature: None,
        route: vec![Vec2::splat(3.5), Vec2::new(6.5, 2.5)],
        facing: Some(90.0),
        wait: Some(1.5),
    };
    assert_eq!(level.things[4], guard);
}

#[test]
fn fields_left_out_take_their_defaults() {
    let level = Level::parse(&flat(4, 1, "Tree(at: (1, 0)), Lamp(at: (1, 0))")).unwrap();
    assert_eq!(level.day_seconds, 1440.0);
    assert_eq!(level.land.ground(IVec2::ZERO), Ground::Grass);
    let at = Vec2::new(1.5, 0.5);
    let (kind, scale) = (None, 1.0);
    let (height, radius, size) = (1.5, 7.0, 0.2);
    let lamp = Thing::Lamp {
        kind: None,
        lit: true,
        at,
        height,
        radius,
        size,
    };
    assert_eq!(level.things, [Thing::Tree { at, kind, scale }, lamp]);
}

#[test]
fn every_way_of_saving_or_spelling_gives_the_same_level() {
    let marked = format!("\u{feff}{YARD}");
    let encodings = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.clone().into_bytes(),
    ];
    let spellings = [
        YARD.replace('\n', "\r\n"),
        YARD.replace('\n', "\r"),
        YARD.replace("    ", "\t"),
        YARD.replace('\n', "  \n\n"),
        YARD.replace(",\n", ", // «заметка» \"(\n"),
        YARD.replace(",\n", " // a note\n,"),
        YARD.replace(": ", ": /* [ */ "),
        format!("#![enable(implicit_some)]\n{YARD}// the end"),
        yard_with("(\n", "Level(\n"),
        yard_with("(\n", "level (\n"),
        yard_with("version: 1", "version: 1.0"),
        yard_with("radius: 4", "radius: 4.0"),
        yard_with("radius: 4", "radius: 4."),
        yard_with("(0, 2)", "[0, 2]"),
        yard_with("(0, 2)", "(0., +2.0,)"),
        yard_with("[(3, 3), (6, 2)]", "[[3, 3], [6, 2]]"),
        yard_with("facing: 90", "facing: Some(90)"),
        yard_with("\"boulder\"", "\"boulder\", scale: None"),
        yard_with("\"archer\"", "\"ARCHER\""),
        yard_with("\"oak\"", "\"Oak\""),
        yard_with("\"bear\"", "r#\"Bear\"#"),
        yard_with("Campfire", "campfire"),
        yard_with("\"11123311\"", "\"11123311 \""),
    ];
    let read = |bytes: &[u8]| {
        let source = SourceFile::decode("yard.ron", bytes).unwrap();
        format!("{:?}", Level::from_source(&source).unwrap())
    };
    let clean = read(YARD.as_bytes());
    for bytes in spellings.map(String::into_bytes).iter().chain(&encodings) {
        assert!(read(bytes) == clean, "{}", String::from_utf8_lossy(bytes));
    }
}

#[test]
fn names_may_be_in_any_script() {
    let level = Level::parse(&yard_with("The Yard", "Двор 中庭 ساحة")).unwrap();
    assert_eq!(level.name, "Двор 中庭 ساحة");
}

#[test]
fn text_in_another_encoding_is_refused_where_it_goes_wrong() {
    let mut bytes = YARD.as_bytes().to_vec();
    bytes[YARD.find("Yard").unwrap() + 1] = 0xe4;
    let faults = SourceFile::decode("yard.ron", &bytes).unwrap_err();
    let expected = "yard.ron:4:17: this is not UTF-8 text; save it as UTF-8";
    assert_eq!(faults.0[0].headline(), expected);

    let unmarked: Vec<_> = YARD.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let faults = SourceFile::decode("yard.ron", &unmarked).unwrap_err();
    assert!(faults.0[0].cause.starts_with("this is a NUL character"));
}

#[test]
fn a_misspelt_name_gets_the_nearest_right_one() {
    let cases = [
        (
            "hour",
            "huor",
            "5:5: unknown field `huor`; did you mean `hour`?",
        ),
        (
            "heights",
            "Heights",
            "7:5: unknown field `Heights`; did you mean `heights`?",
        ),
        (
            "radius: 4",
            "raduis: 4",
            "27:37: unknown field `raduis`; did you mean `radius`?",
        ),
        (
            "Guard",
            "Gaurd",
            "28:9: unknown thing `Gaurd`; did you mean `Guard`?",
        ),
        (
            "archer",
            "sword",
            "28:33: unknown kind `sword`; did you mean `swordsman`?",
        ),
        (
            "boulder",
            "bolder",
            "26:34: unknown kind `bolder`; did you mean `boulder`?",
        ),
        (
            "bear",
            "wolf",
            "29:33: unknown kind `wolf`; choose from `bear`",
        ),
    ];
    for (from, to, expected) in cases {
        one_fault(from, to, expected);
    }
}

#[test]
fn a_senseless_value_is_refused_where_it_stands() {
    for radius in ["NaN", "inf", "-inf", "-4", "0", "1e9", "1e99", "\"4\""] {
        let cause = format!("27:45: `radius` must be a number from 0.1 to 128, not `{radius}`");
        one_fault("radius: 4", &format!("radius: {radius}"), &cause);
    }
    for position in ["(NaN, 2)", "(0, inf)", "(0)", "(0, 2, 1)", "[0]", "2"] {
        one_fault(
            "(0, 2)",
            position,
            "21:13: `player` must be a column and a row, such as (3, 4)",
        );
    }
    let cases = [
        (
            "hour: 18",
            "hour: 24.5",
            "5:11: `hour` must be a number from 0 to 24",
        ),
        (
            "600",
            "1e-30",
            "6:18: `day_seconds` must be 0, or at least 1",
        ),
        (
            "1.25",
            "1000",
            "25:46: `scale` must be a number from 0.1 to 4",
        ),
        ("(7, 0)", "(7.5, 0)", "22:11: (7.5, 0) is off the map"),
        ("(2, 4)", "(2, -0.6)", "24:22: (2, -0.6) is off the map"),
        ("(6, 2)", "(6, 5)", "28:59: (6, 5) is off the map"),
        ("exit: (7, 0),", "", "2:1: `exit` is missing"),
        (", kind: \"bear\"", "", "29:9: `kind` is missing"),
        (
            "hour: 18,",
            "hour: 18, hour: 6,",
            "5:15: `hour` is given twice",
        ),
        (
            "11111111",
            "1111111",
            "8:17: this row is too short: it has 7 tiles, and the map is 8",
        ),
        ("....##..", "....##...", "16:18: this row is too long"),
        (
            "11123311",
            "1112x311",
            "9:14: `x` is not a tile; use a digit",
        ),
        (
            "....##..",
            "....#?..",
            "16:15: `?` is not a tile; use `.` grass, `~` water",
        ),
        (
            "\"........\",",
            "",
            "14:13: `ground` has 4 rows, but `heights` has 5",
        ),
    ];
    for (from, to, expected) in cases {
        one_fault(from, to, expected);
    }
}

#[test]
fn a_slip_of_syntax_is_explained() {
    let cases = [
        (
            "hour: 18,",
            "hour: 18",
            "6:5: expected `,` before `day_seconds`",
        ),
        (
            "hour: 18",
            "hour: 18,5",
            "5:14: write a fraction with a point",
        ),
        ("hour: 18", "hour: 18:30", "5:13: write one number here"),
        (
            "version:",
            "version =",
            "3:13: write `:` after the name of a field",
        ),
        ("Yard\"", "Yard", "4:11: this `\"` is never closed"),
        ("shade.\"", "shade.", "30:43: this `\"` is never closed"),
        (
            "\"oak\"",
            "“oak”",
            "25:32: text goes in straight double quotes",
        ),
        ("// A", "# A", "1:3: a comment starts with `//`"),
        ("The Yard", "C:\\Yard", "4:14: unknown escape"),
        ("hour: ", "hour:\u{a0}", "5:10: the character U+00A0"),
        ("],\n)", "],\n", "31:7: the file ends too soon"),
        (YARD, "\n", "1:1: the file is empty"),
    ];
    for (from, to, expected) in cases {
        one_fault(from, to, expected);
    }
    assert!(headlines(&"[".repeat(100_000))[0].contains("nested too deeply"));
}

#[test]
fn one_run_finds_every_fault_in_the_order_of_the_file() {
    let text = yard_with("hour: 18", "hour: -1")
        .replace("11123311", "111233")
        .replace("height: 2, radius: 4", "hieght: NaN, radius: -4")
        .replace("(0, 0), kind: \"bear\"", "(0, 9), kind: \"beer\"");
    let places: Vec<_> = check(&text).0.iter().map(|f| (f.line, f.column)).collect();
    let expected = [
        (5, 11),
        (9, 16),
        (27, 26),
        (27, 34),
        (27, 47),
        (29, 19),
        (29, 33),
    ];
    assert_eq!(places, expected);
}

#[test]
fn a_newer_version_is_the_only_fault_given() {
    let cause = "3:14: this level is version 2, newer than the version 1";
    one_fault("version: 1,", "version: 2, weather: Rain,", cause);
    one_fault("version: 1", "version: 0", "3:14: `version` must be 1");
}

#[test]
fn the_caret_stands_under_the_fault_after_tabs_and_wide_letters() {
    let faults = check(&yard_with(
        "\"The Yard\",\n    hour: 18",
        "\"中庭\",\thour: 99",
    ));
    let expected = "yard.ron:4:23: `hour` must be a number from 0 to 24, not `99`
    name: \"中庭\", hour: 99,
                        ^";
    assert_eq!(faults.0[1].to_string(), expected);
}

#[test]
fn a_long_line_is_cut_round_its_fault() {
    let text = yard_with("(4, 1)", "(4, 99)").replace("// A yard with a pond.", "");
    let report = check(&text.replace('\n', " ")).to_string();
    let [_, line, caret] = report.lines().collect::<Vec<_>>()[..] else {
        panic!("{report}");
    };
    assert!(line.starts_with("    …") && line.ends_with('…') && line.chars().count() < 110);
    let marked: String = line.chars().skip(caret.len() - 1).collect();
    assert!(marked.starts_with("(4, 99)"), "{report}");
}

#[test]
fn control_characters_never_reach_the_report() {
    let text = yard_with("oak", "\u{1b}[2J\u{7}\u{9b}\u{202e}\\n");
    let report =
        Level::check(&SourceFile::new("a\u{1b}[31m\n.ron", &text), sim::review).to_string();
    assert_eq!(report.lines().count(), 3);
    assert!(!report.contains(|c: char| c == '\u{202e}' || c.is_control() && c != '\n'));
}

#[test]
fn a_level_may_reach_each_limit_but_not_pass_it() {
    let lamps = |count| "Lamp(at: (1, 0)),\n".repeat(count);
    let level = Level::parse(&flat(512, 512, &lamps(20_000))).unwrap();
    assert_eq!((level.land.size().x, level.things.len()), (512, 20_000));

    let refusals = [
        (flat(513, 1, ""), "3:514: 513 columns is over the limit"),
        (
            flat(4, 513, ""),
            "515:1: this is over the limit of 512 rows",
        ),
        (flat(4, 1, &lamps(20_001)), "over the limit of 20000 things"),
        (
            yard_with("(6, 2)", &"(6, 2), ".repeat(256)),
            "over the limit of 256 points",
        ),
        (flat(4, 30_000, ""), "this list has over 20000 entries"),
        (flat(0, 0, ""), "2:10: a level needs at least one tile"),
        (
            yard_with("The Yard", &"a".repeat(401)),
            "4:11: 401 characters is over the limit",
        ),
    ];
    for (text, expected) in refusals {
        let found = headlines(&text);
        assert!(found.len() == 1 && found[0].contains(expected), "{found:?}");
    }
    let huge = SourceFile::decode("huge.ron", &vec![b' '; SourceFile::MAX_BYTES + 1]).unwrap_err();
    assert_eq!(huge.0[0].cause, "the file is over the limit of 16 MB");
}

#[test]
fn a_flood_of_faults_ends_with_a_count() {
    let faults = check(&flat(4, 1, &"Lamp(at: (9, 9)),".repeat(1200)));
    assert_eq!(faults.0.len(), 1001);
    assert_eq!(faults.0[1000].cause, "200 more faults are not listed");
}
