//! What a modder is told of work that would be passed over, and of slips with an easy mend.

use std::fs;

use emberwatch::content::{Faults, Mod, Severity, Thing};

use crate::mod_folders::Starter;
use crate::rig_files::{assert_one, png};

const LEVEL: &str = "levels/first.ron";
const BODY: &str = r#"<g id="a"><path d="M0 0H9V-90H0Z"/></g>"#;
const PART: &str = r#"side: (parts: [(art: "a")])"#;

impl Starter {
    /// Adds `things` to its level.
    pub fn place(&self, things: &str) {
        self.edit(LEVEL, "things: [", &format!("things: [\n{things}"));
    }

    fn rig(&self, name: &str, fields: &str, art: &str) {
        let inkscape = r#"xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape""#;
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {inkscape}>{art}</svg>"#);
        self.write(&format!("rigs/{name}.svg"), svg);
        self.write(
            &format!("rigs/{name}.ron"),
            format!("(version: 1, {fields})"),
        );
    }

    /// Asserts that `check` gives these `causes` and no others, each as part of its headline.
    fn assert_told(&self, causes: &[&str]) {
        let faults = self.check();
        assert_eq!(faults.0.len(), causes.len(), "{faults}");
        for (fault, cause) in faults.0.iter().zip(causes) {
            assert!(fault.headline().contains(cause), "{cause}\n{fault}");
        }
    }
}

fn square() -> Vec<u8> {
    png(&image::RgbaImage::from_pixel(60, 120, [255; 4].into()))
}

#[test]
fn work_that_is_passed_over_is_a_warning() {
    let mine = Starter::new();
    for file in [
        "tunning.ron",
        "levels/b.ron.txt",
        "levels/c.RON",
        "levels/routes/z.ron",
        "levels/first.ron.bak",
        "notes.txt",
    ] {
        mine.write(file, "");
    }
    fs::copy(mine.path(LEVEL), mine.path("levels/second.ron")).unwrap();
    mine.write(
        "mod.ron",
        r#"(version: 1, name: "A", about: "{use}", levels: ["first"])"#,
    );
    mine.place(r#"Hint(at: (4, 9), text: "{use} {Sneak} {}"),"#);
    let clips = r#"sided: true, clips: {"wlak": (seconds: 1), "torch": (seconds: 1)}"#;
    let art = BODY.replace("</g>", r##"<use href="#t"/></g><text id="t">A</text>"##);
    mine.rig("p", &format!("{PART}, {clips}"), &art);
    mine.rig("q", PART, &BODY.replace("</g>", "<image/></g>"));
    mine.assert_told(&[
        "`{use}` will show as written",
        "levels/second.ron is left out of this list",
        "tunning.ron:1:1: warning: the game passes over this file",
        "rename it to `b.ron`",
        "rename it to `c.ron`",
        "the <text> in `a` of rigs/p.svg is not drawn",
        "never plays the clip `wlak`; did you mean `walk`?",
        "the <image> in `a`",
        "a walkthrough's name must start with its level's",
        "unknown placeholder `Sneak`; did you mean `sneak`?",
    ]);
    assert!(!mine.check().has_errors());
}

#[test]
fn art_below_the_ground_is_told_the_at_that_stands_it_up() {
    let mine = Starter::new();
    mine.write("rigs/sign.png", square());
    mine.rig("sign", r#"side: (parts: [(art: "sign.png")])"#, "");
    assert_one(&mine.check(), "sign.ron", "\"sign", "`at: (-30, -120)`");
    assert_eq!(mine.check().0[0].severity, Severity::Warning);
    mine.edit("rigs/sign.ron", "png\"", "png\", at: (-30, -120)");
    mine.assert_told(&[]);
}

#[test]
fn a_new_mod_is_named_after_its_folder() {
    let mine = Starter::new();
    assert_eq!(mine.0.run("new болото/").status, Some(0));
    let names = Mod::installed(mine.0.0.path()).into_iter();
    let names = names.map(|it| it.opened.unwrap().manifest().name.clone());
    assert!(names.eq(["mine", "болото"]));
}

#[test]
fn a_kind_that_is_known_as_something_else_is_explained() {
    let mine = Starter::new();
    mine.write("rigs/crow.png", square());
    mine.rig("hound", &format!("sided: true, {PART}"), BODY);
    mine.write("tuning.ron", r#"(creatures: {"wolf": (like: "bear")})"#);
    let things = [
        ("Prop", "crow"),
        ("Beast", "hound"),
        ("Beast", "wolf"),
        ("Guard", "bear"),
        ("Prop", "axe"),
        ("Beast", "owl"),
    ];
    let things = things.map(|(thing, kind)| format!("{thing}(at: (4, 9), kind: {kind:?}),"));
    mine.place(&things.concat());
    mine.assert_told(&[
        "save it as rigs/wolf.ron",
        "rigs/crow.png is only a picture; save rigs/crow.ron",
        "`hound` has a creature's rig, but is not under `creatures`",
        "`wolf` is under `creatures`, but has no rig yet",
        "`bear` is a Beast",
        "`axe` is a Guard",
        "`owl` is scenery; place it with Prop",
    ]);
}

#[test]
fn inkscape_s_labels_and_leftovers_are_understood() {
    let mine = Starter::new();
    let defs = r##"<defs><marker id="m"><path d="M0 0L1 1"/></marker><mask id="k"/><filter id="f"/>
        <pattern id="p"/><pattern id="q" href="#p"/></defs>"##;
    let labelled = BODY.replace("id=", r#"id="g12" inkscape:label="#);
    mine.rig("p", PART, &format!("{defs}{labelled}"));
    mine.rig(
        "q",
        PART,
        &format!("{defs}<style>path {{ marker-end: url('#m') }}</style>{BODY}"),
    );
    mine.rig("r", PART, r#"<rect id="a" width="9" height="9"/>"#);
    mine.rig("s", PART, &(labelled.replace("g12", "g13") + &labelled));
    mine.rig("t", PART, "<g id=“a”/>");
    mine.assert_told(&[
        "a <marker> is not drawn",
        "is a lone <rect>; put it in a group",
        "several groups of rigs/s.svg have the label `a`",
        "type a straight quote",
    ]);
}

#[test]
fn a_tuning_file_may_have_a_version_or_only_comments() {
    let mine = Starter::new();
    for (text, health) in [
        ("// none", 3),
        ("", 3),
        ("(version: 1, player: (health: 2))", 2),
    ] {
        mine.write("tuning.ron", text);
        assert_eq!(mine.level().unwrap().kit.tuning.player.health, health);
    }
    mine.write("tuning.ron", "(version: 2, magic: 1)");
    mine.assert_told(&["this tuning is version 2, newer than"]);
}

#[test]
fn a_missing_file_is_blamed_on_its_real_cause() {
    let mine = Starter::new();
    mine.write("rigs/a.png", b"\xff\xd8\xff");
    mine.write(
        "rigs/p.ron",
        r#"(version: 1, side: (parts: [(art: "a"), (art: "b"), (art: "a.png")]))"#,
    );
    fs::copy(mine.path("rigs/owl.svg"), mine.path("rigs/player.svg")).unwrap();
    mine.assert_told(&[
        "to use rigs/a.png, write its name with the `.png`",
        "there is no rigs/p.svg",
        "it is not a PNG",
        "player.svg:1:1: this redraws the game's rig of the same name, but lacks",
    ]);
    #[cfg(unix)]
    {
        fs::rename(mine.path("rigs"), mine.path("../rigs")).unwrap();
        std::os::unix::fs::symlink("../rigs", mine.path("rigs")).unwrap();
        mine.assert_told(&["rigs:1:1: this is a link"]);
    }
    fs::rename(mine.path("mod.ron"), mine.path("mod.ron.txt")).unwrap();
    let faults = Mod::open(mine.path("")).unwrap_err();
    assert_one(&faults, "mod.ron", "", "rename `mod.ron.txt` to `mod.ron`");
}

#[test]
fn names_match_whatever_their_case_and_however_their_accents_are_stored() {
    let mine = Starter::new();
    fs::rename(mine.path("rigs/owl.ron"), mine.path("rigs/Owl.ron")).unwrap();
    mine.rig("e\u{301}pi", PART, BODY);
    mine.edit(
        "mod.ron",
        "// levels: [\"first\", \"second\"]",
        "levels: [\"First\"]",
    );
    mine.place(r#"Key(at: (2, 5), name: "Iron"), Gate(at: (9, 6), key: "iron"), Prop(at: (2, 6), kind: "Épi"),"#);
    let level = mine.level().unwrap();
    assert_eq!(level.kit.tuning.footprints["Owl"], 0.15);
    assert!(matches!(&level.things[1], Thing::Gate { key: Some(key), .. } if key == "Iron"));
    assert!(matches!(&level.things[2], Thing::Prop { kind, .. } if kind == "e\u{301}pi"));
}

#[test]
fn a_look_alike_is_told_what_to_type() {
    for (typed, plain) in [
        ("（3, 8)", "`(`"),
        ("(3， 8)", "`,`"),
        ("(−3, 8)", "`-`"),
        ("(3,\u{a0}8)", "a space"),
    ] {
        let mine = Starter::new();
        mine.edit(LEVEL, "(3, 8)", typed);
        mine.assert_told(&[&format!("only looks like {plain}; type")]);
    }
}

#[test]
fn the_campaign_written_out_has_no_doubtful_rig_text_or_file() {
    let mine = Starter::new();
    mine.0.run("new copy --campaign");
    let faults = emberwatch::content::check(&mine.path("../copy"), |_| Vec::new());
    assert_eq!(faults, Faults::default());
}

#[test]
fn every_field_of_the_tuning_is_explained_in_its_file() {
    let lines: Vec<_> = include_str!("../../assets/tuning.ron")
        .lines()
        .map(str::trim)
        .collect();
    let explained = |field: &str| {
        let mut places = lines.windows(2).filter(|pair| pair[1].starts_with(field));
        places.any(|pair| pair[0].starts_with("//") || pair[1].contains("//"))
    };
    let code = lines.iter().filter_map(|line| line.split("//").next());
    let words = code.flat_map(|line| line.split([' ', '(']));
    for field in words.filter(|word| word.ends_with(':') && !word.contains('"')) {
        assert!(explained(field), "{field} has no comment");
    }
}

#[test]
fn a_rig_of_a_mod_s_own_takes_nothing_from_one_that_the_game_has_gained_since() {
    let mine = Starter::new();
    let game = mine.level().unwrap().kit;
    assert_eq!(
        ["lodge", "lair"].map(|it| game.footprint(it)),
        [Some(1.35), Some(0.95)]
    );
    let gained = [
        "brazier", "candle", "door", "lair", "lantern", "lodge", "standard", "warden",
    ];
    for name in gained.into_iter().chain(["pine", "lamp"]) {
        mine.rig(name, PART, BODY);
    }
    let kit = mine.level().unwrap().kit;
    assert_eq!(
        gained.map(|it| (kit.footprint(it), kit.flame(it))),
        [(None, None); 8]
    );
    assert_eq!(kit.footprint("pine"), Some(0.22));
    assert_eq!(kit.usual_lamps(), [("lamp", 1.5)]);
    // These are the names that 0.1.0 had. A later rig carries its numbers in its own file.
    let tuning = emberwatch::content::Tuning::embedded();
    assert_eq!((tuning.footprints.len(), tuning.lamps.len()), (40, 1));
}

#[test]
fn a_lamp_with_no_kind_blocks_as_a_lamp_and_is_never_a_house() {
    let mine = Starter::new();
    let cross = |lamp: &str| {
        let level = format!(
            r#"(version: 1, name: "", hour: 0, heights: ["1111111"], player: (0, 0), exit: (6, 0),
                things: [Lamp(at: (3, 0), {lamp})])"#
        );
        mine.write("levels/b.ron", level);
    };
    let blocked = ["lamps or fires block every way"];
    cross(r#"kind: "lodge""#);
    mine.assert_told(&blocked);
    mine.write(
        "tuning.ron",
        r#"(footprints: {"lamp": 0.8}, lamps: {"lodge": 9})"#,
    );
    cross("height: 1.2");
    mine.assert_told(&blocked);
    cross(r#"kind: "brazier""#);
    mine.assert_told(&[]);
    let kit = mine.level().unwrap().kit;
    assert!(kit.usual_lamps().iter().all(|(rig, _)| *rig != "lodge"));
}

#[test]
fn a_lamp_is_as_high_as_its_kind_is_drawn() {
    let mine = Starter::new();
    mine.place(r#"Lamp(at: (2, 2), kind: "candle"),"#);
    let lamp = &mine.level().unwrap().things[0];
    assert!(matches!(lamp, Thing::Lamp { height: 0.6, .. }), "{lamp:?}");
}

#[test]
fn a_kind_or_a_rig_in_the_wrong_place_is_shown_the_right_one() {
    let mine = Starter::new();
    mine.place(r#"Guard(at: (4, 9), kind: "warden"), Hollow(at: (4, 9)), Brazier(at: (4, 9)),"#);
    mine.assert_told(&[
        r#"`kind: "axe", rig: "warden"`, or add `creatures: {"warden": (like: "axe")}`"#,
        r#"Beast(kind: "hollow", ...)"#,
        r#"Lamp(kind: "brazier", ...)"#,
    ]);
}
