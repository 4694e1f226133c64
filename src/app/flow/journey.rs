//! What each choice does, and the way through a campaign: card, level, score, card.

use std::cell::OnceCell;

use super::notices::summary;
use super::options::{Setting, turned};
use super::page::Deed;
use super::{Flow, Screen, Tab, Tale};
use crate::app::run::Run;
use crate::app::{Bindings, Record};
use crate::audio::Cue;
use crate::content::Mod;
use crate::lab::{Exhibit, Lab};

/// The game's levels or a mod's.
pub struct Campaign {
    pub source: Mod,
    /// Which level is open.
    pub index: usize,
    /// Each level's title, read when it is first shown.
    titles: Vec<OnceCell<String>>,
}

impl Campaign {
    pub fn new(source: Mod) -> Self {
        Self {
            titles: vec![OnceCell::new(); source.manifest().levels.len()],
            source,
            index: 0,
        }
    }

    /// The names that saves know its levels by.
    pub fn levels(&self) -> &[String] {
        &self.source.manifest().levels
    }

    pub fn title(&self, level: usize) -> &str {
        self.titles[level].get_or_init(|| self.source.title(&self.levels()[level]))
    }
}

impl Flow {
    /// The name in its campaign of the level that is open.
    pub fn level_name(&self) -> Option<&str> {
        let name = self.campaign.levels().get(self.campaign.index)?;
        (self.run.is_some() && self.home != Screen::Playing).then_some(name)
    }

    pub(super) fn choose(&mut self, deed: Deed) {
        self.audio.cue(match deed {
            Deed::Back | Deed::Home => Cue::Back,
            Deed::Refuse => Cue::Refuse,
            _ => Cue::Confirm,
        });
        match deed {
            Deed::Open(screen) => {
                if screen == Screen::Lab {
                    self.lab.get_or_insert_with(|| Lab::new(Exhibit::ALL[0]));
                }
                self.push(screen);
            }
            Deed::Back => self.back(),
            Deed::Continue => self.begin(self.current().unwrap_or_default(), true),
            Deed::NewGame => {
                self.campaign = Campaign::new(self.game.clone());
                self.begin(0, false);
            }
            Deed::Begin { level, at_campfire } => self.begin(level, at_campfire),
            Deed::Retry { at_campfire } => self.retry(at_campfire),
            Deed::Onward => self.onward(),
            Deed::List(index) => {
                let installed = index.and_then(|index| self.mods[index].opened.as_ref().ok());
                self.campaign = Campaign::new(installed.unwrap_or(&self.game).clone());
                self.push(Screen::Levels);
                self.focus(self.current().unwrap_or_default() as i32);
            }
            Deed::Home => self.go_home(),
            Deed::Quit => self.stack.clear(),
            Deed::Turn(tab) => self.turn(turned(&Tab::ALL, tab, 1)),
            Deed::Adjust(Setting::Slider(..)) | Deed::Refuse => {}
            Deed::Adjust(setting) => self.adjust(|settings| setting.step(settings, 1)),
            Deed::Bind(_) => self.listening = true,
            Deed::ResetControls => {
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

    /// The index of the level that Continue leads to.
    pub(super) fn current(&self) -> Option<usize> {
        let name = self.progress.current(self.campaign.source.id())?;
        self.campaign
            .levels()
            .iter()
            .position(|level| level == name)
    }

    pub(super) fn record(&self, level: usize) -> Option<&Record> {
        let campaign = &self.campaign;
        self.progress
            .record(campaign.source.id(), &campaign.levels()[level])
    }

    /// The paragraphs of `tale`.
    pub(super) fn telling(&self, tale: Tale) -> &[String] {
        let (manifest, run) = (self.campaign.source.manifest(), self.run.as_ref());
        match tale {
            Tale::Prologue if self.campaign.index == 0 => &manifest.prologue,
            Tale::Prologue => &[],
            Tale::Before => run.map_or(&[], |run| &run.level.story.before),
            Tale::After => run.map_or(&[], |run| &run.level.story.after),
            Tale::Epilogue => &manifest.epilogue,
        }
    }

    /// Opens the level of this index. If it cannot be read, the player is told and nothing changes.
    fn begin(&mut self, index: usize, at_campfire: bool) {
        let level = match self.campaign.source.level(&self.campaign.levels()[index]) {
            Ok(level) => level,
            Err(faults) => {
                let heading = format!("{} cannot be played", self.campaign.title(index));
                return self.notices.warn(heading, summary(&faults));
            }
        };
        let record = self
            .record(index)
            .filter(|record| at_campfire && record.has_checkpoint());
        let run = Run::new(
            level,
            self.settings.difficulty,
            record.and_then(Record::checkpoint),
        );
        let (resumed, expected) = (run.checkpoint.is_some(), record.is_some());
        if expected && !resumed {
            let words = "The level has changed since you left it, so it starts from its beginning.";
            self.notices
                .warn("The campfire is gone".into(), words.into());
        }
        self.campaign.index = index;
        self.start(run);
        if !resumed {
            self.tell(Tale::Prologue);
        }
    }

    /// Shows `tale`, or goes on to what follows if it has no words.
    fn tell(&mut self, tale: Tale) {
        self.show(Screen::Story(tale));
        if self.telling(tale).is_empty() && tale != Tale::Epilogue {
            self.onward();
        }
    }

    fn onward(&mut self) {
        let next = self.campaign.index + 1;
        match self.screen() {
            Screen::Story(Tale::Prologue) => self.tell(Tale::Before),
            Screen::Story(Tale::Before) => self.show(Screen::Playing),
            Screen::Story(Tale::After) if next < self.campaign.levels().len() => {
                // If that level is broken, this is where the player is left.
                self.run = None;
                self.show(self.home);
                match self.record(next).is_some_and(Record::has_checkpoint) {
                    true => self.push(Screen::Resume(next)),
                    false => self.begin(next, false),
                }
            }
            Screen::Story(Tale::After) => self.tell(Tale::Epilogue),
            Screen::Story(Tale::Epilogue) => {
                let whole_game =
                    self.home == Screen::Title && self.campaign.source.id() == self.game.id();
                self.go_home();
                if whole_game {
                    self.push(Screen::Credits);
                }
            }
            _ => self.tell(Tale::After),
        }
    }

    fn go_home(&mut self) {
        if std::mem::take(&mut self.visiting) {
            self.home = Screen::Title;
        }
        (self.run, self.notices.broken) = (None, None);
        self.recall();
        self.show(self.home);
    }

    /// Turns to the campaign that Continue leads to: the mod played last, unless it is finished or
    /// gone, and otherwise the game.
    pub(super) fn recall(&mut self) {
        let mut mods = self
            .mods
            .iter()
            .filter_map(|installed| installed.opened.as_ref().ok());
        let last = mods
            .find(|it| it.id() == self.progress.last && self.progress.current(it.id()).is_some());
        self.campaign = Campaign::new(last.unwrap_or(&self.game).clone());
    }
}
