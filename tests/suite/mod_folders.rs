//! Mods as folders on disk: `new`, finding a level's mod, staying inside it, and the list of mods.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use emberwatch::content::{self, Faults, Level, Mod, Severity};
use emberwatch::light::Sky;
use emberwatch::sim;

use crate::command_line::{Folder, Run};
use crate::rig_files::{assert_one, png};

/// What `emberwatch new mine` writes, in a folder of its own.
pub struct Starter(pub Folder);

impl Starter {
    pub fn new() -> Self {
        let folder = Folder::with(&[]);
        assert_eq!(folder.run("new mine").status, Some(0));
        Self(folder)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.0.path().join("mine").join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(file), contents).unwrap();
    }

    /// Changes the first `from` in `file` to `to`.
    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.path(file)).unwrap();
        assert!(text.contains(from), "{file} lacks {from}");
        self.write(file, text.replacen(from, to, 1));
    }

    pub fn check(&self) -> Faults {
        content::check(&self.path(""), sim::review)
    }

    pub fn level(&self) -> Result<Level, Faults> {
        Level::load(self.path("levels/first.ron"))
    }
}

#[test]
fn a_new_mod_is_sound_and_its_walkthrough_wins() {
    let mine = Starter::new();
    assert_eq!(mine.0.run("check mine").out, "mine: ok\n");
    let walk = mine.0.run("walk mine/levels/first.ron");
    assert!(
        walk.out.contains("outcome: escaped") && walk.out.contains("seen: 0"),
        "{walk:?}"
    );
}

#[test]
fn new_never_overwrites() {
    let mine = Starter::new();
    mine.write("mod.ron", "precious");
    for line in ["new mine", "new mine --campaign", "new mine/mod.ron"] {
        let run = mine.0.run(line);
        assert!(
            run.status == Some(1) && run.errors.contains("mine"),
            "{run:?}"
        );
    }
    assert_eq!(fs::read(mine.path("mod.ron")).unwrap(), b"precious");
    assert_eq!(fs::read_dir(mine.path("levels")).unwrap().count(), 2);
}

#[test]
fn the_campaign_written_out_is_a_mod_that_loads_to_the_same_game() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run("new copy --campaign").status, Some(0));
    let (copy, game) = (
        Mod::open(folder.0.path().join("copy")).unwrap(),
        Mod::game(),
    );
    let mut renamed = game.manifest().clone();
    renamed.name = "copy".into();
    assert_eq!(copy.manifest(), &renamed);
    let (ours, theirs) = (copy.kit().unwrap(), game.kit().unwrap());
    assert!(!Arc::ptr_eq(&ours.rigs, &theirs.rigs) && !Arc::ptr_eq(&ours.tuning, &theirs.tuning));
    assert!(ours.rigs.atlas().pixels == theirs.rigs.atlas().pixels);
    assert_eq!(format!("{:?}", ours.tuning), format!("{:?}", theirs.tuning));
}

#[test]
fn every_command_finds_the_mod_of_a_level_from_any_folder() {
    let mine = Starter::new();
    for (from, line) in [
        ("", "check levels/first.ron"),
        ("levels", "check first.ron"),
        ("levels/routes", "walk ../first.ron"),
        (
            "rigs",
            "shot ../levels/./first.ron --size 64 36 --out a.png",
        ),
        (
            "levels",
            "map first.ron --show sun --from rules --scale 1 --out a.png",
        ),
        ("", "bench level levels/first.ron --frames 1 --size 64 36"),
    ] {
        let run = Run::of(mine.0.command(line).current_dir(mine.path(from)));
        assert_eq!(run.status, Some(0), "{line}: {run:?}");
    }
    fs::copy(mine.path("levels/first.ron"), mine.path("../stray.ron")).unwrap();
    assert!(
        mine.0
            .run("check stray.ron")
            .out
            .contains("unknown kind `owl`")
    );
}

#[test]
fn one_run_reports_the_faults_of_every_file_and_no_others() {
    let mine = Starter::new();
    mine.edit("mod.ron", "about", "abuot");
    mine.edit("rigs/owl.ron", "\"body\"", "\"bdy\"");
    mine.edit("tuning.ron", "0.15", "-1");
    mine.edit("levels/first.ron", "hour: 18", "hour: 81");
    mine.edit("levels/routes/first.ron", "Sneak", "Snaek");
    let files = [
        "mod.ron",
        "rigs/owl.ron",
        "tuning.ron",
        "levels/first.ron",
        "levels/routes/first.ron",
    ];
    let expected = files.map(|file| mine.path(file));
    for path in [
        "",
        "rigs",
        "rigs/owl.svg",
        "tuning.ron",
        "levels/routes/first.ron",
    ] {
        let faults = content::check(&mine.path(path), sim::review);
        let found: Vec<_> = faults.0.iter().map(|f| PathBuf::from(&f.file)).collect();
        assert_eq!(found, expected, "{faults}");
    }
}

#[test]
fn the_manifest_orders_the_levels_and_names_its_faults() {
    let mine = Starter::new();
    fs::copy(
        mine.path("levels/first.ron"),
        mine.path("levels/второй.ron"),
    )
    .unwrap();
    mine.write("levels/.#first.ron", "an editor's lock");
    let open = |fields: &str| {
        mine.write("mod.ron", format!("Mod(name: \"A\", {fields})"));
        Mod::open(mine.path(""))
    };
    let order = |fields| open(fields).unwrap().manifest().levels.clone();
    assert_eq!(order("version: 1"), ["first", "второй"]);
    assert_eq!(
        order(r#"version: 1, levels: ["второй", "first.ron"]"#),
        ["второй", "first"]
    );
    for (fields, place, cause) in [
        (
            r#"version: 1, levels: ["frist"]"#,
            "\"frist",
            "did you mean `first`?",
        ),
        (
            r#"version: 1, levels: ["../mod"]"#,
            "\"../",
            "unknown level",
        ),
        (
            r#"version: 1, levels: ["first", "first"]"#,
            "\"first\"]",
            "listed twice",
        ),
        ("version: 1, levels: []", "[]", "one level or more"),
        (
            "version: 2, worlds: 3",
            "2",
            "this mod is version 2, newer than",
        ),
    ] {
        assert_one(&open(fields).unwrap_err(), "mod.ron", place, cause);
    }
}

#[test]
fn a_letter_that_the_font_lacks_is_a_warning() {
    for (file, text) in [
        ("mod.ron", "The old road"),
        ("levels/first.ron", "The Old Road"),
    ] {
        let mine = Starter::new();
        mine.edit(file, text, "Дорога, né 中");
        let faults = mine.check();
        assert_one(&faults, file, "中", "the font lacks `中` (U+4E2D)");
        assert_eq!(faults.0[0].severity, Severity::Warning);
        assert!(mine.level().is_ok());
    }
}

#[test]
fn a_mod_reads_nothing_outside_its_folder() {
    let mine = Starter::new();
    let outside = mine.path("../outside.png");
    fs::write(
        &outside,
        png(&image::RgbaImage::from_pixel(9, 9, [255; 4].into())),
    )
    .unwrap();
    fs::copy(&outside, mine.path("rigs/inside.png")).unwrap();
    let with_art = |art: &str| {
        mine.write(
            "rigs/owl.ron",
            format!("(version: 1, side: (parts: [(art: {art:?}, at: (0, -9))]))"),
        );
        mine.check()
    };
    let refusal = "nothing outside its own folder";
    assert_eq!(with_art("inside.png"), Faults::default());
    for art in ["../../outside.png", outside.to_str().unwrap()] {
        assert_one(&with_art(art), "owl.ron", "\"", refusal);
    }
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink(&outside, mine.path("rigs/link.png")).unwrap();
        symlink("../..", mine.path("rigs/up")).unwrap();
        symlink("inside.png", mine.path("rigs/twin.png")).unwrap();
        for art in ["link.png", "up/outside.png"] {
            assert_one(&with_art(art), "owl.ron", "\"", refusal);
        }
        assert_eq!(with_art("twin.png"), Faults::default());
        for file in ["tuning.ron", "levels/first.ron", "mod.ron"] {
            fs::rename(mine.path(file), mine.path("../moved.ron")).unwrap();
            symlink(mine.path("../moved.ron"), mine.path(file)).unwrap();
            let level = Mod::open(mine.path("")).and_then(|mine| mine.level("first"));
            assert_one(&level.unwrap_err(), file, "", refusal);
            fs::rename(mine.path("../moved.ron"), mine.path(file)).unwrap();
        }
    }
}

#[test]
fn a_broken_mod_is_listed_with_its_fault() {
    let mine = Starter::new();
    let mods = mine.0.0.path();
    mine.0.run("new broken");
    fs::write(mods.join("broken/mod.ron"), "(version: 1)").unwrap();
    fs::write(mods.join("fen.zip"), "").unwrap();
    fs::write(mods.join("notes.txt"), "").unwrap();
    let [broken, packed, sound] = &Mod::installed(mods)[..] else {
        panic!("expected three mods");
    };
    assert_eq!([&broken.folder, &packed.folder], ["broken", "fen.zip"]);
    assert_one(
        broken.opened.as_ref().unwrap_err(),
        "mod.ron",
        "(",
        "`name` is missing",
    );
    assert_one(
        packed.opened.as_ref().unwrap_err(),
        "mod.ron",
        "",
        "an unpacked folder",
    );
    let sound = sound.opened.as_ref().unwrap();
    assert_eq!(
        (sound.id(), &*sound.title("first")),
        ("mods/mine", "The Old Road")
    );
    assert!(Mod::installed(&mods.join("nowhere")).is_empty());
}

#[test]
fn a_mods_art_is_loaded_again_only_when_it_has_changed() {
    let mine = Starter::new();
    let opened = Mod::open(mine.path("")).unwrap();
    let rigs = || opened.level("first").unwrap().kit.rigs;
    let before = rigs();
    mine.edit("levels/first.ron", "hour: 18", "hour: 19");
    assert!(Arc::ptr_eq(&before, &rigs()));
    mine.edit("rigs/owl.svg", "#79665c", "#79665d");
    assert!(before.atlas().pixels != rigs().atlas().pixels);
}

#[test]
fn a_picture_alone_redraws_one_of_the_games_rigs() {
    let mine = Starter::new();
    mine.write(
        "rigs/menhir.svg",
        r#"<svg><g id="stone"><path d="M0 0H9V-900H0Z"/></g></svg>"#,
    );
    let rigs = mine.level().unwrap().kit.rigs;
    let skin = &rigs.get("menhir").unwrap().side.skin;
    assert!(skin.vertices.iter().any(|vertex| vertex.rest.y > 8.9));
    assert!(Arc::ptr_eq(
        &skin.atlas,
        &rigs.get("player").unwrap().side.skin.atlas
    ));
}

#[test]
fn a_level_is_checked_even_if_its_creature_has_no_rig_yet() {
    let mine = Starter::new();
    mine.write("tuning.ron", r#"(creatures: {"wolf": (like: "axe")})"#);
    mine.edit("levels/first.ron", "\"axe\"", "\"wolf\"");
    assert!(mine.check().0[0].cause.starts_with("unknown rig `wolf`"));
}

#[test]
fn a_lamp_takes_the_rig_that_it_names_or_else_the_nearest_in_height_of_those_that_match() {
    let mine = Starter::new();
    mine.write("tuning.ron", r#"(lamps: {"Menhir": 9, "well": 5})"#);
    let lamps = r#"things: [Lamp(at: (2, 2), height: 10), Lamp(at: (3, 2), kind: "Well"),
        Lamp(at: (4, 2), height: 0.6),"#;
    mine.edit("levels/first.ron", "things: [", lamps);
    let wears = |column: f32, rig: &str| {
        let level = mine.level().unwrap();
        let lighting = sim::Game::new(&level, 0).survey(level.land.heights().bounds(), Sky::DARK);
        let mut figures = lighting.figures.iter();
        let lamp = figures.find(|it| (it.root.x, it.root.y) == (column + 0.5, 2.5));
        Arc::ptr_eq(
            lamp.unwrap().skin(),
            &level.kit.rigs.get(rig).unwrap().side.skin,
        )
    };
    assert!(wears(2.0, "menhir") && wears(3.0, "well") && wears(4.0, "candle"));

    mine.write(
        "rigs/lamp.svg",
        r#"<svg><g id="post"><path d="M0 0H9V-150H0Z"/></g></svg>"#,
    );
    mine.write(
        "rigs/lamp.ron",
        r#"Rig(version: 1, side: (parts: [(art: "post")]))"#,
    );
    assert!(wears(2.0, "menhir") && wears(3.0, "well") && wears(4.0, "lamp"));
}
