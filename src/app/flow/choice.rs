//! What each row of a menu can do, and the doing of it.

use super::campaign::Campaign;
use super::options::{Setting, turned};
use super::{Flow, Screen, Tab};
use crate::app::{Action, Bindings};
use crate::audio::Cue;
use crate::lab::{Exhibit, Lab};

/// What choosing a row does.
#[derive(Clone, Copy)]
pub enum Choice {
    /// Opens a screen over this one.
    Open(Screen),
    /// Closes this one.
    Back,
    /// Goes back to where the player left off.
    Continue,
    /// Begins the story.
    NewGame,
    /// Begins the level of this index, from its campfire if it has one and that is wanted.
    Begin { level: usize, at_campfire: bool },
    /// Tries the open level again.
    Retry { at_campfire: bool },
    /// Goes on to whatever follows in the story.
    Onward,
    /// Lists the levels of the game, or of the mod of this index.
    List(Option<usize>),
    /// Goes back to the first screen.
    Home,
    /// Closes the window.
    Quit,
    /// Turns the pages of the settings.
    Turn(Tab),
    /// Changes a setting.
    Adjust(Setting),
    /// Waits for a new button.
    Bind(Action),
    /// Puts every button back.
    ResetControls,
    /// Nothing: the row cannot be chosen.
    Refuse,
}

impl Flow {
    pub(super) fn choose(&mut self, choice: Choice) {
        self.audio.cue(match choice {
            Choice::Back | Choice::Home => Cue::Back,
            Choice::Refuse => Cue::Refuse,
            _ => Cue::Confirm,
        });
        match choice {
            Choice::Open(screen) => {
                if screen == Screen::Lab {
                    self.lab.get_or_insert_with(|| Lab::new(Exhibit::ALL[0]));
                }
                self.push(screen);
            }
            Choice::Back => self.back(),
            Choice::Continue => self.begin(self.current().unwrap_or_default(), true),
            Choice::NewGame => {
                self.campaign = Campaign::new(self.game.clone());
                self.begin(0, false);
            }
            Choice::Begin { level, at_campfire } => self.begin(level, at_campfire),
            Choice::Retry { at_campfire } => self.retry(at_campfire),
            Choice::Onward => self.onward(),
            Choice::List(index) => {
                let installed = index.and_then(|index| self.mods[index].opened.as_ref().ok());
                self.campaign = Campaign::new(installed.unwrap_or(&self.game).clone());
                self.push(Screen::Levels);
                self.focus(self.current().unwrap_or_default() as i32);
            }
            Choice::Home => self.go_home(),
            Choice::Quit => self.stack.clear(),
            Choice::Turn(tab) => self.turn(turned(&Tab::ALL, tab, 1)),
            Choice::Adjust(Setting::Slider(..)) | Choice::Refuse => {}
            Choice::Adjust(setting) => self.adjust(|settings| setting.step(settings, 1)),
            Choice::Bind(_) => self.listening = true,
            Choice::ResetControls => {
                self.adjust(|settings| settings.bindings = Bindings::default());
                self.back();
            }
        }
    }

    /// Closes the screen in view.
    pub(super) fn back(&mut self) {
        self.stack.pop();
        self.controls.forget_taps();
        match self.screen() {
            Screen::Title => self.recall(),
            Screen::Playing => self.age = None,
            _ => {}
        }
    }
}
