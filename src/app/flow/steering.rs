//! Moving about a menu, by direction or by the mouse.

use super::choice::Choice;
use super::options::{Setting, turned};
use super::page::Page;
use super::screen::Bookmark;
use super::{Flow, Screen, Tab, Tale};
use crate::app::input::Nav;
use crate::app::{Bindings, Button, Settings};
use crate::audio::Cue;
use crate::render::menu::{Hit, Layout};

impl Flow {
    /// Does what `nav` asks of the menu in view.
    pub(super) fn steer(&mut self, nav: Nav) {
        let Some((page, layout)) = self.laid_out() else {
            return;
        };
        self.quiet = 0.0;
        let (open, rows) = (self.top(), page.choices.len() as i32);
        match (nav, page.choices.get(open.focus).copied(), open.screen) {
            (Nav::Back, _, Screen::Story(_)) => self.choose(Choice::Onward),
            (Nav::Back, _, Screen::Title | Screen::Over(_)) => self.focus(rows - 1),
            (Nav::Back, ..) => self.choose(Choice::Back),
            (Nav::Row(way) | Nav::Side(way), None, _) => self.scroll(way),
            (Nav::Row(way), ..) => self.focus((open.focus as i32 + way).rem_euclid(rows)),
            (Nav::Tab(way), _, Screen::Settings(tab))
            | (Nav::Side(way), Some(Choice::Turn(tab)), _) => {
                self.turn(turned(&Tab::ALL, tab, way))
            }
            (Nav::Side(way), Some(Choice::Adjust(setting)), _) => {
                self.adjust(|settings| setting.step(settings, way));
            }
            (Nav::Side(way), Some(Choice::Bind(_)), _) => {
                self.edit(|open| open.column = turned(&[0, 1, Bindings::PAD], open.column, way));
                self.audio.cue(Cue::Move);
            }
            (Nav::Confirm, _, Screen::Calibration) => self.choose(Choice::Back),
            (Nav::Confirm, Some(choice), _) => self.choose(choice),
            // A long text is read a page at a time.
            (Nav::Confirm, None, _) if layout.more.iter().any(|more| more.0 > 0) => self.scroll(1),
            (Nav::Confirm, None, Screen::Story(_)) => self.choose(Choice::Onward),
            (Nav::Confirm, None, _) => self.choose(Choice::Back),
            (Nav::Side(_) | Nav::Tab(_), ..) => {}
        }
    }

    /// What the buttons do on `page`: each as a [`Nav`], by name, and in words.
    pub(super) fn legend(&self, page: &Page) -> Vec<(Nav, String, &'static str)> {
        let entry = |nav, key, pad, words| (nav, self.names().either(key, pad), words);
        let confirm = |words| entry(Nav::Confirm, "Enter", "A", words);
        let back = |words| entry(Nav::Back, "Esc", "B", words);
        match self.screen() {
            _ if self.listening => vec![entry(Nav::Back, "Esc", "Start", "Cancel")],
            Screen::Title | Screen::Over(_) => vec![confirm("Choose")],
            Screen::Story(Tale::Tally) => vec![confirm("Go on")],
            Screen::Story(_) => vec![confirm("Go on"), back("Skip")],
            Screen::Calibration => vec![confirm("Done")],
            Screen::Paused => vec![confirm("Choose"), back("Resume")],
            Screen::Settings(_) => {
                let turn = entry(Nav::Tab(1), "Tab", "RB", "Next page");
                vec![turn, confirm("Change"), back("Back")]
            }
            _ if page.choices.is_empty() => vec![confirm("Read on"), back("Back")],
            _ => vec![confirm("Choose"), back("Back")],
        }
    }

    /// The mouse has moved.
    pub(super) fn hover(&mut self) {
        let Some((page, layout)) = self.laid_out() else {
            return;
        };
        let focus = self.top().focus;
        match (page.choices.get(focus), layout.hit(self.pointer)) {
            (Some(Choice::Adjust(setting)), _) if self.dragging => {
                let along = layout.along(focus, self.pointer);
                self.adjust(|settings| setting.slide(settings, along));
            }
            (_, Some(Hit::Row(row, along))) => {
                self.edit(|open| open.column = (along * 3.0).clamp(0.0, 2.0) as usize);
                self.focus(row as i32);
            }
            _ => {}
        }
    }

    /// The mouse's left button has gone down.
    pub(super) fn click(&mut self) {
        self.hover();
        let Some((page, layout)) = self.laid_out() else {
            return;
        };
        match layout.hit(self.pointer) {
            Some(Hit::Legend(entry)) => self.steer(self.legend(&page)[entry].0),
            Some(Hit::More(way)) => self.scroll(way),
            Some(Hit::Row(row, along)) => match page.choices[row] {
                Choice::Turn(_) => self.turn(Tab::ALL[(along * 4.0).clamp(0.0, 3.0) as usize]),
                Choice::Adjust(Setting::Slider(..)) => {
                    self.dragging = along > -0.08;
                    self.hover();
                }
                Choice::Adjust(_) if (0.0..0.3).contains(&along) => self.steer(Nav::Side(-1)),
                choice => self.choose(choice),
            },
            None if matches!(self.screen(), Screen::Story(_)) => self.steer(Nav::Confirm),
            None => {}
        }
    }

    /// Brings what lies above, -1, or below, 1, into sight.
    pub(super) fn scroll(&mut self, way: i32) {
        let Some((page, layout)) = self.laid_out() else {
            return;
        };
        self.quiet = 0.0;
        if layout.more.iter().any(|more| more.0 == way) {
            // The chosen row moves too, or it would hold the scroll back.
            let focus = self.top().focus as i32 + way;
            self.edit(|open| {
                open.scroll = layout.scroll.saturating_add_signed(way as isize);
                open.focus = focus.min(page.choices.len() as i32 - 1).max(0) as usize;
            });
        }
    }

    /// Gives `button` to the chosen action, unless it is the wrong kind or a way to cancel.
    pub(super) fn bind(&mut self, button: Button) {
        let open = self.top();
        let choice = self
            .page()
            .and_then(|page| page.choices.get(open.focus).copied());
        let fits = matches!(button, Button::Pad(_)) == (open.column == Bindings::PAD);
        self.listening = false;
        let (Some(Choice::Bind(action)), true) = (choice, fits && button.is_free()) else {
            return self.audio.cue(Cue::Back);
        };
        match self
            .settings
            .change(|s| s.bindings.bind(action, open.column, button))
        {
            Ok(()) => self.audio.cue(Cue::Confirm),
            Err(other) => {
                let words = format!(
                    "It is the only one for “{}”. Give that another first.",
                    other.label()
                );
                self.notices.warn("That key is taken".into(), words);
                self.audio.cue(Cue::Refuse);
            }
        }
    }

    /// Opens another page of the settings.
    pub(super) fn turn(&mut self, tab: Tab) {
        self.edit(|open| {
            *open = Bookmark {
                focus: open.focus.min(1),
                ..Screen::Settings(tab).into()
            }
        });
        self.audio.cue(Cue::Move);
    }

    /// Makes and saves `change`, if it is one.
    pub(super) fn adjust(&mut self, change: impl Fn(&mut Settings)) {
        let mut changed = self.settings.clone();
        change(&mut changed);
        if changed != *self.settings {
            self.settings.change(change);
            self.audio.set_volumes(self.settings.volumes);
            self.audio.cue(Cue::Move);
        }
    }

    /// Chooses `row`, and scrolls no further than that takes.
    pub(super) fn focus(&mut self, row: i32) {
        if self.top().focus != row as usize {
            self.audio.cue(Cue::Move);
            self.edit(|open| open.focus = row as usize);
        }
        if let Some((_, layout)) = self.laid_out() {
            self.edit(|open| open.scroll = layout.scroll);
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Bookmark)) {
        self.stack.last_mut().map(edit);
    }

    /// The menu in view. One that has not begun to show takes no input, so that a press meant for
    /// the level cannot answer it.
    fn laid_out(&self) -> Option<(Page, Layout)> {
        let page = self.page().filter(|_| self.age() >= self.aftermath())?;
        let layout = Layout::new(&page.menu, self.pixels, self.settings.text_scale);
        Some((page, layout))
    }
}
