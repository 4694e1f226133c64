//! A player at the game, with no window: the means of the tests of menus, controls and saves.

use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use emberwatch::app::{Button, Flow, Screen, Store};
use emberwatch::content::{Folder, Level, Mod};
use emberwatch::render::menu::Menu;
use glam::Vec2;
use miniquad::KeyCode;
use tempfile::TempDir;

/// A field with its exit six tiles east of the player.
pub const FIELD: &str = r#"(
    version: 1, name: "Field", hour: 12, day_seconds: 240, player: (3, 2), exit: (9, 2),
    heights: ["1111111111", "1111111111", "1111111111", "1111111111", "1111111111"],
    things: [],
)"#;

/// Things for [`FIELD`]: a swordsman who sees the player at once.
pub const GUARD: &str = r#"[Guard(at: (5, 2), kind: "swordsman", facing: 270)]"#;

/// [`FIELD`], with `from` replaced by `to`.
pub fn field(from: &str, to: &str) -> Level {
    Level::parse(&FIELD.replace(from, to)).unwrap()
}

/// A game of two levels: the field, and a moor with a story and a campfire to the player's west.
pub fn two_levels() -> Mod {
    let moor = FIELD.replace("Field", "Moor").replace("(3, 2)", "(5, 2)");
    let things = r#"[Campfire(at: (0, 2))], story: (before: ["{sneak} sneaks."], after: ["Out."])"#;
    let manifest = r#"(version: 1, name: "Two", prologue: ["Once."], epilogue: ["Ever after."])"#;
    let files = [
        ("mod.ron", manifest.to_owned()),
        ("levels/1-field.ron", FIELD.to_owned()),
        ("levels/2-moor.ron", moor.replace("[]", things)),
    ];
    let files = files.map(|(name, text)| (name, text.into_bytes()));
    Mod::new("emberwatch".into(), Folder::holding(files)).unwrap()
}

/// The game, and the folder that it keeps its files in.
pub struct Sitting {
    flow: Flow,
    folder: TempDir,
}

impl Sitting {
    /// The flow that `start` makes, in a new folder that holds `files`.
    pub fn new(files: &[(&str, &[u8])], start: impl FnOnce(&Store) -> Flow) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, bytes).unwrap();
        }
        let mut flow = start(&Store::within(folder.path()));
        flow.advance(0.0);
        Self { flow, folder }
    }

    /// At the title of [`two_levels`].
    pub fn at_title(files: &[(&str, &[u8])]) -> Self {
        Self::new(files, |store| Flow::title(two_levels(), store))
    }

    /// In `level`, as under `play`, with these fields in the settings file.
    pub fn playing(level: Level, settings: &str) -> Self {
        let settings = format!("(version: 1, {settings})");
        let files = [("settings.ron", settings.as_bytes())];
        Self::new(&files, |store| Flow::single(level, store))
    }

    /// Ends the game with no warning, and starts it again at the title.
    pub fn start_again(&mut self) {
        self.flow = Flow::title(two_levels(), &Store::within(self.folder.path()));
        self.advance(0.0);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Lets `seconds` pass at 50 frames a second.
    pub fn wait(&mut self, seconds: f32) {
        self.advance(0.0);
        (0..(seconds * 50.0) as u32).for_each(|_| self.advance(0.02));
    }

    pub fn hold<B: Into<Button> + Copy>(&mut self, buttons: &[B], seconds: f32) {
        buttons.iter().for_each(|&button| self.press(button));
        self.wait(seconds);
        buttons.iter().for_each(|&button| self.release(button));
    }

    /// Presses and releases each in turn.
    pub fn tap<B: Into<Button> + Copy>(&mut self, buttons: &[B]) {
        buttons.iter().for_each(|&button| self.hold(&[button], 0.0));
    }

    #[track_caller]
    pub fn menu(&mut self) -> Menu {
        self.frame().overlay.menu.expect("a menu is open")
    }

    /// Moves down to the row whose label holds `label`.
    #[track_caller]
    pub fn go_to(&mut self, label: &str) {
        let menu = self.menu();
        let row = menu.rows.iter().position(|row| row.label.contains(label));
        let row = row.unwrap_or_else(|| panic!("no row is {label:?} in {:?}", menu.rows));
        self.tap(&vec![
            KeyCode::Down;
            (row + menu.rows.len() - menu.focus) % menu.rows.len()
        ]);
    }

    /// Chooses each of these rows in turn.
    #[track_caller]
    pub fn choose(&mut self, labels: &[&str]) {
        for label in labels {
            self.go_to(label);
            self.tap(&[KeyCode::Enter]);
        }
    }

    /// Turns every card of the story.
    pub fn read_on(&mut self) {
        while let Screen::Story(_) = self.screen() {
            self.tap(&[KeyCode::Enter]);
        }
    }

    /// Walks east to the exit of a field, and waits for the score.
    pub fn escape(&mut self) {
        self.hold(&[KeyCode::Right], 6.0);
    }

    /// From the title of a new game to the campfire on the moor.
    pub fn reach_the_campfire(&mut self) {
        self.choose(&["New game"]);
        self.read_on();
        self.escape();
        self.choose(&["Go on"]);
        self.read_on();
        self.hold(&[KeyCode::Left], 3.0);
    }

    pub fn place(&self) -> Vec2 {
        self.game().unwrap().focus(1.0).truncate()
    }

    /// The heading and the words of each notice in view.
    pub fn notices(&mut self) -> Vec<String> {
        let notices = self.frame().overlay.notices.into_iter();
        notices
            .map(|it| format!("{}: {}", it.heading, it.words))
            .collect()
    }
}

impl Deref for Sitting {
    type Target = Flow;

    fn deref(&self) -> &Flow {
        &self.flow
    }
}

impl DerefMut for Sitting {
    fn deref_mut(&mut self) -> &mut Flow {
        &mut self.flow
    }
}
