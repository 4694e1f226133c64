use super::choice::Choice;
use crate::render::menu::{Backing, Control, Menu, Row};

/// A menu, with what each of its rows does.
pub struct Page {
    pub menu: Menu,
    pub choices: Vec<Choice>,
}

impl Page {
    /// One with no rows yet.
    pub fn new(backing: Backing, kicker: &str, heading: &str, body: &str) -> Self {
        let menu = Menu {
            backing,
            kicker: kicker.into(),
            heading: heading.into(),
            body: body.into(),
            ..Menu::default()
        };
        let choices = Vec::new();
        Self { menu, choices }
    }

    /// Adds a row.
    pub fn row(&mut self, label: &str, control: Control, help: &str, choice: Choice) -> &mut Self {
        self.menu.rows.push(Row {
            label: label.into(),
            control,
            help: help.into(),
        });
        self.choices.push(choice);
        self
    }

    /// Adds a row that is only its label.
    pub fn button(&mut self, label: &str, choice: Choice) -> &mut Self {
        self.row(label, Control::Button, "", choice)
    }
}
