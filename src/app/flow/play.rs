//! A level in play: its tries, its checkpoints, its outcome and its reloads.

use super::score::{sightings, time};
use super::{Flow, Screen};
use crate::app::run::Run;
use crate::content::{Faults, Level};
use crate::sim::{Event, Outcome};

impl Flow {
    /// The level's file was saved. A sound level takes over from the player's place and hour, or
    /// from its start if the try was over. Faults are shown until a later save mends them.
    pub fn reload(&mut self, save: Result<Level, Faults>) {
        let Some(run) = &self.run else {
            return;
        };
        self.age = None;
        self.notices.broken = None;
        match save {
            Ok(level) => {
                self.notices.print(&level.name, "reloaded");
                match run.game.outcome() {
                    Some(_) => self.start(Run::new(level, self.settings.difficulty, None)),
                    None => self.run = Some(run.carried_over(level, self.settings.difficulty)),
                }
            }
            Err(faults) => {
                self.notices.news.push(faults.to_string());
                self.notices.broken = Some(faults);
            }
        }
    }

    /// Puts `run` in the player's hands.
    pub(super) fn start(&mut self, run: Run) {
        self.audio.forget();
        let from = match run.game.checkpoint() {
            Some(_) => "begun at the campfire",
            None => "begun",
        };
        self.notices.print(&run.level.name, from);
        self.run = Some(run);
        self.controls.walk();
        self.save_place();
        self.show(Screen::Playing);
    }

    pub(super) fn retry(&mut self, at_campfire: bool) {
        if let Some(run) = self.run.take() {
            let checkpoint = run.game.checkpoint().filter(|_| at_campfire).cloned();
            self.start(Run::new(run.level, self.settings.difficulty, checkpoint));
        }
    }

    /// Lets `seconds` pass in the level.
    pub(super) fn play(&mut self, seconds: f32) {
        self.turn_hour(seconds);
        let Some(run) = &mut self.run else {
            return;
        };
        if run.game.outcome().is_none() {
            run.show_watcher(self.pixels);
        }
        let (pointed, mut happened) = (run.under(self.pointer, self.pixels), Vec::new());
        let chases = run.game.times_seen();
        run.advance(
            seconds * self.settings.speed,
            || self.controls.input(&self.settings, pointed),
            |game, events| {
                self.audio.hear(game, events);
                happened.extend_from_slice(events);
            },
        );
        let (name, score) = (run.level.name.clone(), run.game.score());
        if score.times_seen > chases {
            self.save_place();
        }
        for event in happened {
            match event {
                Event::Checkpoint => {
                    self.save_place();
                    self.notices.print(&name, "reached a campfire");
                }
                Event::Ended(outcome) => {
                    let (time, seen) = (time(score.seconds), sightings(score.times_seen));
                    let news = format!("{outcome:?} after {time}, {seen}").to_lowercase();
                    if let (Outcome::Escaped, Some(level)) = (outcome, self.level_name()) {
                        let (level, campaign) = (level.to_owned(), &self.campaign);
                        let next = campaign
                            .levels()
                            .get(campaign.index + 1)
                            .map(|next| &**next);
                        let id = campaign.source.id();
                        self.progress
                            .change(|progress| progress.escape(id, &level, score, next));
                    }
                    self.notices.print(&name, &news);
                    self.show(Screen::Over(outcome));
                }
                _ => {}
            }
        }
    }

    /// Saves the open level and its campfire as the place to continue from.
    fn save_place(&mut self) {
        if let (Some(level), Some(run)) = (self.level_name().map(str::to_owned), &self.run) {
            let (id, checkpoint) = (self.campaign.source.id(), run.game.checkpoint());
            self.progress
                .change(|progress| progress.reach(id, &level).set_checkpoint(checkpoint));
        }
    }
}
