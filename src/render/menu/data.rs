//! What stands over the game, as plain data.

use glam::Vec2;

use crate::content::Cutout;

/// Everything that is drawn after the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Overlay {
    /// The size of text, where 1 is normal.
    pub text_scale: f32,
    /// How much of the scene is hidden by darkness, 0 to 1.
    pub curtain: f32,
    /// The menu, if one is open.
    pub menu: Option<Menu>,
    /// Sounds, in words.
    pub captions: Vec<Subtitle>,
    /// Things that the player must be told, whatever else is showing.
    pub notices: Vec<Notice>,
}

/// One page of a menu. What it has is stacked in the order of these fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    /// What it is written on.
    pub backing: Backing,
    /// Small words over the heading.
    pub kicker: String,
    /// The large words.
    pub heading: String,
    /// Paragraphs, separated by line ends.
    pub body: String,
    /// The marks that a level was passed with.
    pub medals: Vec<Medal>,
    /// What stands over each column of the rows' [`Control::Keys`].
    pub columns: Vec<String>,
    /// What can be chosen.
    pub rows: Vec<Row>,
    /// The name of a button and what it does in play, in a list beside the rows.
    pub reminders: Vec<(String, String)>,
    /// Which row is chosen now.
    pub focus: usize,
    /// How many rows are scrolled out of sight; with no rows, how many pages of the body.
    pub scroll: usize,
    /// The name of a button and what it does, along the foot of the picture.
    pub legend: Vec<(String, String)>,
    /// From 0 to 1 as it fades in.
    pub opacity: f32,
}

impl Menu {
    /// Whether its first row is a [`Control::Tabs`].
    pub fn has_tabs(&self) -> bool {
        let first = self.rows.first();
        first.is_some_and(|row| matches!(row.control, Control::Tabs(..)))
    }

    /// Whether its rows are all plain buttons, which stand in a narrow column.
    pub fn is_plain(&self) -> bool {
        self.rows.iter().all(|row| row.control == Control::Button)
    }
}

/// What a menu is written on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Backing {
    /// The left wing of the theatre, with the scene on the stage beside it.
    Wing {
        /// Whether the heading is the game's name, under its flame.
        logo: bool,
    },
    /// A narrow sheet over the dimmed scene.
    #[default]
    Slip,
    /// A narrow sheet that leaves the middle and one half of the scene in view.
    Aside {
        /// Whether it stands in the right half.
        right: bool,
    },
    /// A wide sheet.
    Sheet,
    /// A wide sheet that is as high as the picture allows, whatever is on it.
    Ledger,
    /// A sheet along the foot of the picture, which leaves the scene as it is.
    Footer,
    /// The sky over the valley, in place of the scene.
    Valley {
        /// How far up it the bearer has come. At 1 the beacon burns.
        way: f32,
        /// The time of day, 0 to 24.
        hour: f32,
    },
}

/// A line of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// What it is.
    pub label: String,
    /// What stands beside the label.
    pub control: Control,
    /// What is said under the rows while this one is chosen.
    pub help: String,
}

/// What stands beside a row's label.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// Nothing.
    Button,
    /// A padlock.
    Locked,
    /// One of several values, between arrows.
    Choice(String),
    /// On or off.
    Switch(bool),
    /// A share, 0 to 1, and the same in words.
    Slider(f32, String),
    /// The buttons of an action, and which of them is chosen.
    Keys(Vec<String>, usize),
    /// The names of pages, and which is open. As a first row it does not scroll.
    Tabs(Vec<String>, usize),
    /// Words, and each mark with whether it has been earned.
    Marks(String, Vec<(Cutout, bool)>),
}

/// One part of a score.
#[derive(Clone, Debug, PartialEq)]
pub struct Medal {
    /// Its picture.
    pub emblem: Cutout,
    /// What happened.
    pub words: String,
    /// What would earn it, or what it is measured against.
    pub aim: String,
    /// Whether that earns it.
    pub earned: bool,
}

/// A sound, in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Subtitle {
    /// What it is.
    pub words: String,
    /// The direction that it comes from, unless it is here.
    pub toward: Option<Vec2>,
    /// From 1 to 0 as it fades.
    pub opacity: f32,
}

/// A message in the corner of the picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// What has happened.
    pub heading: String,
    /// The particulars, if any.
    pub words: String,
    /// From 1 to 0 as it fades.
    pub opacity: f32,
}
