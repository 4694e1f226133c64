use glam::UVec2;
use miniquad::KeyCode;

use super::banner;
use super::controls::{Command, Controls};
use super::run::Run;
use crate::content::{Faults, Level, printable};
use crate::scene::{Banner, Hud, Scene};
use crate::sim::{Game, Input, Outcome};

/// The seconds in which a banner fades in.
const FADE: f32 = 0.25;
/// The seconds before an outcome's banner, in which the player sees what happened.
const AFTERMATH: f32 = 0.7;
/// The seconds after which the world behind a banner that nobody answers holds still.
const PATIENCE: f32 = 20.0;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The game's name, over its first level.
    Title,
    /// A level, in the player's hands.
    Playing,
    /// A level, with time stopped.
    Paused,
    /// How a level ended.
    Over(Outcome),
    /// Nothing: the player has quit.
    Closed,
}

/// How often the picture is worth drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// As often as the display shows it.
    Play,
    /// Less often: it is only the backdrop of a banner.
    Backdrop,
    /// Once: it stays the same until the pace changes.
    Still,
}

/// The game from its title to its last outcome, driven by keys and the passing of time.
pub struct Flow {
    levels: Vec<Level>,
    /// The index of the level in play.
    current: usize,
    /// The screen that it opened on, and comes back to after the last level.
    first: Screen,
    screen: Screen,
    /// The seconds since the screen or the level behind it changed, or `None` until the next frame.
    age: Option<f32>,
    run: Run,
    controls: Controls,
    broken_save: Option<Faults>,
    news: Vec<String>,
}

impl Flow {
    /// The title, and then each of `levels` in turn. There must be at least one.
    pub fn campaign(levels: Vec<Level>) -> Self {
        Self::new(levels, Screen::Title)
    }

    /// One level, in play at once.
    pub fn single(level: Level) -> Self {
        Self::new(vec![level], Screen::Playing)
    }

    fn new(levels: Vec<Level>, first: Screen) -> Self {
        Self {
            run: Run::new(levels[0].clone()),
            levels,
            current: 0,
            first,
            screen: first,
            age: None,
            controls: Controls::default(),
            broken_save: None,
            news: Vec::new(),
        }
    }

    /// What the player is looking at.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The rules, as they stand.
    pub fn game(&self) -> &Game {
        &self.run.game
    }

    /// A key went down, or repeated.
    pub fn press(&mut self, key: KeyCode) {
        use {Command::*, Screen::*};
        let Some(command) = self.controls.press(key) else {
            return;
        };
        match (self.screen, command) {
            (Playing, Pause) => self.show(Paused),
            (Paused, Pause | Confirm) => self.show(Playing),
            (Title | Paused | Over(_), Quit) => self.show(Closed),
            (Over(Outcome::Escaped), Confirm) if self.is_last() => self.start(0, self.first),
            (Over(Outcome::Escaped), Confirm) => self.start(self.current + 1, Playing),
            (Title | Over(_), Confirm) | (Playing | Paused | Over(_), Retry) => {
                self.start(self.current, Playing);
            }
            _ => {}
        }
    }

    /// A key came up.
    pub fn release(&mut self, key: KeyCode) {
        self.controls.release(key);
    }

    /// The keyboard went to another window, which will get the release of any key now down.
    pub fn release_all(&mut self) {
        self.controls = Controls::default();
    }

    /// The keyboard has stayed with another window.
    pub fn lose_focus(&mut self) {
        self.release_all();
        if self.screen == Screen::Playing {
            self.show(Screen::Paused);
        }
    }

    /// The level's file was saved. A sound level takes over from the player's place and hour, or
    /// from its start if the try was over. Faults are shown until a later save mends them.
    pub fn reload(&mut self, save: Result<Level, Faults>) {
        self.age = None;
        self.broken_save = None;
        match save {
            Ok(level) => {
                self.news
                    .push(format!("{}: reloaded", printable(&level.name)));
                let before = std::mem::replace(&mut self.levels[self.current], level);
                match self.screen {
                    Screen::Over(_) => self.start(self.current, Screen::Playing),
                    _ => self.run = self.run.carried_over(&before, self.level()),
                }
            }
            Err(faults) => {
                self.news.push(faults.to_string());
                self.broken_save = Some(faults);
            }
        }
    }

    /// Lets the `seconds` since the last frame pass.
    pub fn advance(&mut self, seconds: f32) {
        // Time from before a change, such as a long wait in the pause, does not count after it.
        let seconds = self.age.map_or(0.0, |_| seconds);
        self.age = Some(self.age() + seconds);
        match self.screen {
            Screen::Playing => self.run.advance(seconds, || self.controls.input()),
            Screen::Title | Screen::Over(_) if self.pace() != Pace::Still => {
                self.run.advance(seconds, Input::default);
            }
            _ => {}
        }
        if let (Screen::Playing, Some(outcome)) = (self.screen, self.game().outcome()) {
            let (name, score) = (printable(&self.level().name), banner::score(self.game()));
            let verb = format!("{outcome:?}").to_lowercase();
            self.news.push(format!("{name}: {verb} after {score}"));
            self.show(Screen::Over(outcome));
        }
    }

    /// How often the picture is worth drawing now.
    pub fn pace(&self) -> Pace {
        match (self.screen, self.age()) {
            (Screen::Playing, _) | (Screen::Over(_), ..AFTERMATH) => Pace::Play,
            (Screen::Paused, FADE..) | (_, PATIENCE..) => Pace::Still,
            _ => Pace::Backdrop,
        }
    }

    /// The frame for a picture of `pixels`.
    pub fn scene(&self, pixels: UVec2) -> Scene {
        let mut scene = self.run.scene(pixels);
        let Some(banner) = self.banner() else {
            return scene;
        };
        // No other words may lie under the banner's.
        scene.marks.clear();
        let mut hud = scene.hud.unwrap_or_default();
        if self.screen == Screen::Title {
            hud = Hud::default();
        }
        (hud.title, hud.hint, hud.banner) = (None, None, Some(banner));
        scene.hud = Some(hud);
        scene
    }

    /// Lines for the terminal since the last call: outcomes, reloads and faults.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    fn banner(&self) -> Option<Banner> {
        match &self.broken_save {
            Some(faults) => Some(banner::broken_save(faults, self.screen_banner())),
            None => self.screen_banner(),
        }
    }

    fn screen_banner(&self) -> Option<Banner> {
        let onward = match (self.is_last(), self.first) {
            (false, _) => "go on",
            (true, Screen::Title) => "back to the title",
            (true, _) => "play again",
        };
        let (banner, delay) = match self.screen {
            Screen::Title => (banner::title(), 0.0),
            Screen::Paused => (banner::pause(), 0.0),
            Screen::Over(outcome) => (banner::outcome(outcome, self.game(), onward), AFTERMATH),
            Screen::Playing | Screen::Closed => return None,
        };
        let opacity = ((self.age() - delay) / FADE).clamp(0.0, 1.0);
        Some(Banner { opacity, ..banner })
    }

    fn start(&mut self, level: usize, screen: Screen) {
        self.current = level;
        self.run = Run::new(self.level().clone());
        self.show(screen);
    }

    fn show(&mut self, screen: Screen) {
        self.screen = screen;
        self.age = None;
        self.controls.forget_taps();
    }

    fn level(&self) -> &Level {
        &self.levels[self.current]
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.levels.len()
    }

    fn age(&self) -> f32 {
        self.age.unwrap_or_default()
    }
}
