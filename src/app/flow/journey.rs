//! The way through a campaign: card, level, score, card.

use super::campaign::Campaign;
use super::notices::summary;
use super::{Flow, Screen, Tale};
use crate::app::LevelRecord;
use crate::app::run::Run;

impl Flow {
    /// The name in its campaign of the level that is open.
    pub fn level_name(&self) -> Option<&str> {
        let name = self.campaign.levels().get(self.campaign.index)?;
        (self.run.is_some() && self.home != Screen::Playing).then_some(name)
    }

    /// The index of the level that Continue leads to.
    pub(super) fn current(&self) -> Option<usize> {
        let name = self.progress.current(self.campaign.source.id())?;
        self.campaign
            .levels()
            .iter()
            .position(|level| level == name)
    }

    pub(super) fn record(&self, level: usize) -> Option<&LevelRecord> {
        let campaign = &self.campaign;
        self.progress
            .record(campaign.source.id(), &campaign.levels()[level])
    }

    /// Whether the campaign was played to its end, and has not been taken up again.
    pub(super) fn is_finished(&self) -> bool {
        let last = self.record(self.campaign.levels().len() - 1);
        self.current().is_none() && last.is_some_and(|record| record.best.is_some())
    }

    /// Whether the player may choose `level`.
    pub(super) fn is_open(&self, level: usize) -> bool {
        level == 0 || self.in_workshop() || self.record(level).is_some()
    }

    /// The paragraphs of `tale`.
    pub(super) fn telling(&self, tale: Tale) -> &[String] {
        let (manifest, run) = (self.campaign.source.manifest(), self.run.as_ref());
        match tale {
            Tale::Prologue if self.campaign.index == 0 => &manifest.prologue,
            Tale::Prologue | Tale::Tally => &[],
            Tale::Before => run.map_or(&[], |run| &run.level.story.before),
            Tale::After => run.map_or(&[], |run| &run.level.story.after),
            Tale::Epilogue => &manifest.epilogue,
        }
    }

    /// Opens the level of this index. If it cannot be read, the player is told and nothing changes.
    pub(super) fn begin(&mut self, index: usize, at_campfire: bool) {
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
            record.and_then(LevelRecord::checkpoint),
        );
        let (resumed, expected) = (run.game.checkpoint().is_some(), record.is_some());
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

    pub(super) fn onward(&mut self) {
        let next = self.campaign.index + 1;
        match self.screen() {
            Screen::Story(Tale::Prologue) => self.tell(Tale::Before),
            Screen::Story(Tale::Before) => self.show(Screen::Playing),
            Screen::Story(Tale::After) if next < self.campaign.levels().len() => {
                // If that level is broken, this is where the player is left.
                self.run = None;
                self.show(self.home);
                match self.record(next).is_some_and(LevelRecord::has_checkpoint) {
                    true => self.push(Screen::Resume(next)),
                    false => self.begin(next, false),
                }
            }
            Screen::Story(Tale::After) => self.tell(Tale::Epilogue),
            Screen::Story(Tale::Epilogue) if !self.in_workshop() => {
                self.show(Screen::Story(Tale::Tally))
            }
            Screen::Story(Tale::Epilogue | Tale::Tally) => self.go_home(),
            _ => self.tell(Tale::After),
        }
    }

    pub(super) fn go_home(&mut self) {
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
