//! What is written on each screen.

use super::choice::Choice;
use super::notices::summary;
use super::page::Page;
use super::score::{best_marks, count, medals, tally};
use super::{Flow, Risk, Screen, Tab, Tale};
use crate::app::platform::IN_PAGE;
use crate::app::run::Run;
use crate::app::{Action, Bindings};
use crate::content::GuardKind;
use crate::render::menu::{Backing, Control};
use crate::sim::{Outcome, Who};

const CREDITS: &str = "Free software, under the MIT and Apache 2.0 licences.\n\
    Made with Rust, miniquad, macroquad and hecs.\n\n\
    The type is Vollkorn, © 2018 The Vollkorn Project Authors, \
    under the SIL Open Font License 1.1.";
const SETTINGS: Choice = Choice::Open(Screen::Settings(Tab::Game));

impl Flow {
    /// The menu in view, if the screen is one.
    pub(super) fn page(&self) -> Option<Page> {
        let open = self.top();
        let mut page = match open.screen {
            Screen::Playing | Screen::Lab | Screen::Closed => return None,
            Screen::Title => self.title_page(),
            Screen::Levels => self.levels_page(),
            Screen::Resume(level) => self.resume_page(level),
            Screen::Mods => self.mods_page(),
            Screen::Settings(tab) => self.settings_page(tab),
            Screen::Calibration => self.calibration_page(),
            Screen::Credits => credits_page(),
            Screen::Licence => licence_page(),
            Screen::Sure(risk) => question_page(risk),
            Screen::Story(tale) => self.story_page(tale),
            Screen::Paused => self.pause_page(self.run.as_ref()?),
            Screen::Over(outcome) => self.outcome_page(outcome, self.run.as_ref()?),
        };
        (page.menu.focus, page.menu.scroll) = (open.focus, open.scroll);
        let legend = self.legend(&page).into_iter();
        page.menu.legend = legend
            .map(|(_, button, words)| (button, words.into()))
            .collect();
        Some(page)
    }

    fn title_page(&self) -> Page {
        let mut page = Page::new(Backing::Wing { logo: true }, "", "Emberwatch", "");
        match self.whereabouts() {
            Some(place) => page
                .row("Continue", Control::Button, &place, Choice::Continue)
                .button("New game", Choice::Open(Screen::Sure(Risk::NewGame))),
            // One press too many at the ending must not begin it all again.
            None if self.is_finished() => {
                page.button("New game", Choice::Open(Screen::Sure(Risk::NewGame)))
            }
            None => page.button("New game", Choice::NewGame),
        };
        page.button("Levels", Choice::List(None));
        if !self.mods.is_empty() {
            page.button("Mods", Choice::Open(Screen::Mods));
        }
        page.button("Shadow lab", Choice::Open(Screen::Lab))
            .button("Settings", SETTINGS)
            .button("Credits", Choice::Open(Screen::Credits));
        offer_to_quit(&mut page);
        page
    }

    /// Where Continue leads, in words.
    fn whereabouts(&self) -> Option<String> {
        let level = self.current()?;
        let title = format!("Level {}: {}", level + 1, self.campaign.title(level));
        Some(match self.record(level)?.has_checkpoint() {
            true => format!("{title}, at the campfire"),
            false => title,
        })
    }

    fn levels_page(&self) -> Page {
        let name = &self.campaign.source.manifest().name;
        let mut page = Page::new(Backing::Wing { logo: false }, name, "Levels", "");
        for level in 0..self.campaign.levels().len() {
            let record = self.record(level);
            if !self.is_open(level) {
                let help = "Escape from the level before to reach this one.";
                page.row(
                    &format!("Level {}", level + 1),
                    Control::Locked,
                    help,
                    Choice::Refuse,
                );
                continue;
            }
            let best = record.and_then(|record| record.best);
            let (control, help) = best_marks(best);
            let at_campfire = false;
            let choice = match record.is_some_and(|record| record.has_checkpoint()) {
                true => Choice::Open(Screen::Resume(level)),
                false => Choice::Begin { level, at_campfire },
            };
            let label = format!("{}.  {}", level + 1, self.campaign.title(level));
            page.row(&label, control, &help, choice);
        }
        page
    }

    fn resume_page(&self, level: usize) -> Page {
        let body = "You left this level at a campfire. To start over is to forget it.";
        let mut page = Page::new(Backing::Slip, "", self.campaign.title(level), body);
        let begin = |at_campfire| Choice::Begin { level, at_campfire };
        page.button("From the campfire", begin(true))
            .button("Start over", begin(false));
        page
    }

    fn mods_page(&self) -> Page {
        let mut page = Page::new(Backing::Sheet, "", "Mods", "");
        for (index, installed) in self.mods.iter().enumerate() {
            match installed.opened.as_ref().map(|opened| opened.manifest()) {
                Ok(manifest) => {
                    let levels = Control::Marks(count(manifest.levels.len(), "level"), Vec::new());
                    page.row(
                        &manifest.name,
                        levels,
                        &manifest.about,
                        Choice::List(Some(index)),
                    )
                }
                Err(faults) => page.row(
                    &installed.folder,
                    Control::Locked,
                    &summary(faults),
                    Choice::Refuse,
                ),
            };
        }
        page
    }

    fn story_page(&self, tale: Tale) -> Page {
        let (index, levels) = (self.campaign.index, self.campaign.levels().len());
        let level = self.run.as_ref().map_or("", |run| &run.level.name);
        let name = &*self.campaign.source.manifest().name;
        let (kicker, heading, passed) = match tale {
            Tale::Prologue => ("Prologue".into(), name, 0.0),
            Tale::Before => (
                format!("Level {} of {levels}", index + 1),
                level,
                index as f32,
            ),
            Tale::After if self.run.as_ref().is_some_and(|run| run.level.beacon) => {
                ("Afterwards".into(), level, levels as f32)
            }
            Tale::Tally => (name.into(), "Thank you for playing", levels as f32),
            Tale::After => ("Afterwards".into(), level, index as f32 + 0.7),
            Tale::Epilogue => (name.into(), "The End", levels as f32),
        };
        let hour = self.game().map_or(0.0, |game| game.hour());
        let way = passed / levels as f32;
        let body = self.names().fill(&self.telling(tale).join("\n\n"));
        let mut page = Page::new(Backing::Valley { way, hour }, &kicker, heading, &body);
        if tale == Tale::Tally {
            let bests = (0..levels).filter_map(|level| self.record(level)?.best);
            page.menu.medals = tally(&bests.collect::<Vec<_>>());
        }
        page
    }

    fn pause_page(&self, run: &Run) -> Page {
        let mut page = Page::new(Backing::Sheet, &run.level.name, "Paused", &goal(run));
        let names = self.names();
        let others = Bindings::actions()
            .into_iter()
            .filter(|it| it.way().is_none());
        let others = others.map(|action| (names.of(action), action.purpose().into()));
        let walk = (names.fill("{move}"), Action::Up.purpose().into());
        page.menu.reminders = [walk].into_iter().chain(others).collect();
        page.button("Resume", Choice::Back);
        if run.game.checkpoint().is_some() {
            page.button("Back to the campfire", Choice::Retry { at_campfire: true });
        }
        page.button("Start over", start_over(run))
            .button("Settings", SETTINGS);
        self.ways_out(&mut page);
        page
    }

    fn outcome_page(&self, outcome: Outcome, run: &Run) -> Page {
        let name = &run.level.name;
        let mut page = match outcome {
            Outcome::Caught => {
                let right = run.stands_left(self.pixels);
                let body = self.names().fill(run.assailant.map_or("", lesson));
                Page::new(Backing::Aside { right }, name, "Caught", &body)
            }
            Outcome::Escaped if run.level.beacon => {
                Page::new(Backing::Sheet, name, "The beacon burns", "")
            }
            Outcome::Escaped => Page::new(Backing::Sheet, name, "Escaped", ""),
        };
        let again = |at_campfire| Choice::Retry { at_campfire };
        match (outcome, run.game.checkpoint()) {
            (Outcome::Caught, Some(_)) => page
                .button("Back to the campfire", again(true))
                .button("Start over", start_over(run)),
            (Outcome::Caught, None) => page.button("Try again", again(false)),
            (Outcome::Escaped, _) => {
                let record = self
                    .level_name()
                    .and_then(|_| self.record(self.campaign.index));
                page.menu.medals = medals(run, record.and_then(|record| record.best));
                if self.home != Screen::Playing {
                    page.button("Go on", Choice::Onward);
                }
                page.button("Play again", again(false))
            }
        };
        if outcome == Outcome::Caught {
            page.button("Settings", SETTINGS);
        }
        self.ways_out(&mut page);
        page
    }

    fn ways_out(&self, page: &mut Page) {
        match self.home {
            Screen::Title => page.button("Title screen", Choice::Home),
            Screen::Levels => page.button("Levels", Choice::Home),
            _ if self.visiting => page.button("Title screen", Choice::Home),
            _ => page,
        };
        offer_to_quit(page);
    }
}

/// What is left to do.
fn goal(run: &Run) -> String {
    let end = match run.level.beacon {
        true => "Carry the ember to the beacon.",
        false => "Carry the ember to the waystone.",
    };
    match (run.level.has_relic(), run.game.score().relic) {
        (true, false) => format!("{end} A relic is still hidden."),
        (true, true) => format!("{end} You have the relic."),
        (false, _) => end.into(),
    }
}

fn offer_to_quit(page: &mut Page) {
    if !IN_PAGE {
        page.button("Quit", Choice::Quit);
    }
}

/// Who struck the last blow, and what to try against them.
fn lesson(assailant: Who) -> &'static str {
    match assailant {
        Who::Guard(GuardKind::Archer) => {
            "An archer shot you.\nBreak his sight, or change course as he shoots."
        }
        Who::Guard(_) => {
            "A guard cut you down.\nParry with {parry} just before the blow, then run."
        }
        Who::Bear => "The bear ran you down.\nIt fears flame: open the lantern with {lantern}.",
        Who::Hollow => "The Hollow took you.\nReach a light, or open the lantern with {lantern}.",
        Who::Player => "",
    }
}

fn start_over(run: &Run) -> Choice {
    match run.game.checkpoint() {
        Some(_) => Choice::Open(Screen::Sure(Risk::Restart)),
        None => Choice::Retry { at_campfire: false },
    }
}

fn question_page(risk: Risk) -> Page {
    let (heading, body, yes, choice) = match risk {
        Risk::NewGame => (
            "Begin again?",
            "The story starts over from the first level. The levels that you have reached stay \
             open, and keep their marks.",
            "Begin again",
            Choice::NewGame,
        ),
        Risk::Restart => (
            "Start over?",
            "Your place at the last campfire will be forgotten.",
            "Start over",
            Choice::Retry { at_campfire: false },
        ),
        Risk::ResetControls => (
            "Reset the controls?",
            "Every key and button goes back to its default.",
            "Reset",
            Choice::ResetControls,
        ),
    };
    let mut page = Page::new(Backing::Slip, "", heading, body);
    page.button("Cancel", Choice::Back).button(yes, choice);
    page
}

fn credits_page() -> Page {
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    let mut page = Page::new(Backing::Sheet, version, "Credits", CREDITS);
    page.button("Back", Choice::Back)
        .button("The font’s licence", Choice::Open(Screen::Licence));
    page
}

fn licence_page() -> Page {
    let paragraphs = include_str!("../../../assets/font/OFL.txt").replace('\r', "");
    let paragraphs = paragraphs.split("\n\n").map(|paragraph| {
        let words = paragraph
            .split_whitespace()
            .filter(|word| !word.starts_with("--"));
        words.collect::<Vec<_>>().join(" ")
    });
    let body = paragraphs.collect::<Vec<_>>().join("\n\n");
    Page::new(Backing::Ledger, "", "Vollkorn", &body)
}
