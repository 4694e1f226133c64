//! The game from its title to its ending, as a stack of screens.
//!
//! `buttons` sends each press to the level, the lab or a menu. `pages` and `options` say what is on
//! each menu, `steering` moves about one, and `choice` does what a row says. `journey` leads from
//! level to level, `play` runs one, and `frame` says what the window shows.

mod buttons;
mod campaign;
mod choice;
mod frame;
mod journey;
mod notices;
mod options;
mod page;
mod pages;
mod play;
mod score;
mod screen;
mod steering;
mod workshop;

use std::collections::BTreeMap;

use glam::{UVec2, Vec2};

pub use frame::{Cadence, Frame, Print};
pub use screen::{Risk, Screen, Tab, Tale};

use self::campaign::Campaign;
use self::notices::Notices;
use self::screen::Bookmark;
use super::backdrop::Backdrop;
use super::calm::Calm;
use super::input::{Controls, Names};
use super::run::Run;
use super::saves::Saved;
use super::{Progress, Settings, Store};
use crate::audio::{Audio, Mood};
use crate::content::{Installed, Level, Mod};
use crate::lab::Lab;
use crate::render::Buffer;
use crate::sim::Game;

/// The most time that one frame makes up. After a longer stall the game has simply waited.
const LONGEST_FRAME: f32 = 0.25;

/// The game from its title to its ending, driven by buttons and the passing of time.
pub struct Flow {
    /// Silent, until the window puts one with a device here.
    pub audio: Audio,
    /// What is printed on each key, where that is not its name.
    pub keycaps: BTreeMap<String, String>,
    /// The size of the picture.
    pub pixels: UVec2,
    settings: Saved<Settings>,
    progress: Saved<Progress>,
    /// What the title offers.
    game: Mod,
    mods: Vec<Installed>,
    /// What is being played, or chosen from.
    campaign: Campaign,
    run: Option<Run>,
    backdrop: Option<Backdrop>,
    lab: Option<Lab>,
    /// The screen that it opened on, and comes back to.
    home: Screen,
    /// Whether a dropped level has taken the title's place as that, for now.
    visiting: bool,
    /// The last is in view. With none, the player has quit.
    stack: Vec<Bookmark>,
    /// The seconds since what lies behind the menus changed, or `None` until the next frame.
    age: Option<f32>,
    /// The seconds since the player did anything.
    quiet: f32,
    /// The seconds since the mouse moved.
    pointer_still: f32,
    controls: Controls,
    pointer: Vec2,
    /// Whether the mouse has hold of the chosen row's slider.
    dragging: bool,
    /// Whether the next button is to be bound.
    listening: bool,
    calm: Calm,
    /// What is shown in place of the level in play. No menu stands over one.
    buffer: Option<Buffer>,
    /// Whether the modder's overlay is on.
    shows_blueprint: bool,
    notices: Notices,
}

impl Flow {
    /// The whole of `game` from its title, with the files in `store`.
    pub fn title(game: Mod, store: &Store) -> Self {
        let mut flow = Self::new(game, Screen::Title, store);
        (flow.progress, flow.mods) = (Saved::open(Some(store.clone())), store.mods());
        flow.recall();
        flow
    }

    /// The list of a mod's levels, all of them open. No progress is read or saved.
    pub fn trial(game: Mod, store: &Store) -> Self {
        Self::new(game, Screen::Levels, store)
    }

    /// One level, in play at once. No progress is read or saved.
    pub fn single(level: Level, store: &Store) -> Self {
        let mut flow = Self::new(Mod::game(), Screen::Playing, store);
        flow.run = Some(Run::new(level, flow.settings.difficulty, None));
        flow
    }

    /// The lab alone.
    pub fn lab(lab: Lab, store: &Store) -> Self {
        Self {
            lab: Some(lab),
            ..Self::new(Mod::game(), Screen::Lab, store)
        }
    }

    fn new(game: Mod, home: Screen, store: &Store) -> Self {
        Self {
            audio: Audio::default(),
            keycaps: BTreeMap::new(),
            pixels: UVec2::new(1280, 720),
            settings: Saved::open(Some(store.clone())),
            progress: Saved::open(None),
            campaign: Campaign::new(game.clone()),
            game,
            mods: Vec::new(),
            run: None,
            backdrop: None,
            lab: None,
            home,
            visiting: false,
            stack: vec![home.into()],
            age: None,
            quiet: 0.0,
            pointer_still: f32::MAX,
            controls: Controls::default(),
            pointer: Vec2::ZERO,
            dragging: false,
            listening: false,
            calm: Calm::default(),
            buffer: None,
            shows_blueprint: false,
            notices: Notices::default(),
        }
    }

    /// What the player is looking at.
    pub fn screen(&self) -> Screen {
        self.top().screen
    }

    /// The rules as they stand, while a level is open.
    pub fn game(&self) -> Option<&Game> {
        self.run.as_ref().map(|run| &run.game)
    }

    /// What the player has chosen.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// How far the player has come.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Lets the `seconds` since the last frame pass.
    pub fn advance(&mut self, seconds: f32) {
        // Time from before a change, such as a long wait in the pause, does not count after it.
        let seconds = self.age.map_or(0.0, |_| seconds.min(LONGEST_FRAME));
        self.age = Some(self.age() + seconds);
        self.quiet += seconds;
        self.pointer_still += seconds;
        let alive = seconds * self.liveliness();
        match (self.screen(), &mut self.lab) {
            (Screen::Lab, Some(lab)) => lab.advance(seconds),
            (Screen::Playing | Screen::Over(_), _) => self.play(alive),
            (Screen::Title | Screen::Calibration, _) => {
                let backdrop = self.backdrop.get_or_insert_with(Backdrop::new);
                backdrop.advance(alive);
            }
            _ => {}
        }
        if let Some(nav) = self.controls.repeat(seconds) {
            self.steer(nav);
        }

        let troubles = [self.settings.take_troubles(), self.progress.take_troubles()];
        for trouble in troubles.concat() {
            self.notices.warn(trouble.heading, trouble.words);
        }
        // Nothing that the player must be told goes while nobody is there to read it.
        self.notices.advance(seconds, self.quiet < 2.0);
        self.audio.set_volumes(self.settings.volumes);
        self.audio.advance(seconds, self.mood());
    }

    /// Lines for the terminal since the last call: outcomes, reloads and faults.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices.news)
    }

    fn mood(&self) -> Mood {
        match self.screen() {
            Screen::Playing | Screen::Over(_) => Mood::Play,
            Screen::Story(Tale::Epilogue | Tale::Tally) => Mood::Ending,
            Screen::Story(_) => Mood::Title,
            _ if self.run.is_some() => Mood::Paused,
            _ => Mood::Title,
        }
    }

    fn names(&self) -> Names<'_> {
        Names {
            bindings: &self.settings.bindings,
            device: self.controls.device,
            keycaps: &self.keycaps,
        }
    }

    fn top(&self) -> Bookmark {
        self.stack.last().copied().unwrap_or(Screen::Closed.into())
    }

    /// Opens `screen` over the one in view.
    fn push(&mut self, screen: Screen) {
        self.stack.push(screen.into());
        self.buffer = None;
        self.controls.forget_taps();
    }

    /// Puts `screen` in place of all that is open, and fades it in.
    fn show(&mut self, screen: Screen) {
        self.stack.clear();
        self.push(screen);
        self.age = None;
    }

    fn age(&self) -> f32 {
        self.age.unwrap_or_default()
    }
}
