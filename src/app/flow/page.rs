use super::options::Setting;
use super::{Screen, Tab};
use crate::app::Action;
use crate::render::menu::{Backing, Control, Menu, Row};

/// What choosing a row does.
#[derive(Clone, Copy)]
pub enum Deed {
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

/// A menu, with what each of its rows does.
pub struct Page {
    pub menu: Menu,
    pub deeds: Vec<Deed>,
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
        let deeds = Vec::new();
        Self { menu, deeds }
    }

    /// Adds a row.
    pub fn row(&mut self, label: &str, control: Control, help: &str, deed: Deed) -> &mut Self {
        self.menu.rows.push(Row {
            label: label.into(),
            control,
            help: help.into(),
        });
        self.deeds.push(deed);
        self
    }

    /// Adds a row that is only its label.
    pub fn button(&mut self, label: &str, deed: Deed) -> &mut Self {
        self.row(label, Control::Button, "", deed)
    }
}
