use crate::sim::Outcome;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The game's name, beside a live scene.
    Title,
    /// The levels of the game or of a mod, with their best marks.
    Levels,
    /// Whether to take up the level of this index at its campfire or at its start.
    Resume(usize),
    /// The installed mods.
    Mods,
    /// One page of the settings.
    Settings(Tab),
    /// The brightness, over a night scene.
    Calibration,
    /// Who and what the game is made by.
    Credits,
    /// The font's licence.
    Licence,
    /// A question, before something that cannot be undone.
    Sure(Risk),
    /// A card of the story.
    Story(Tale),
    /// A level, in the player's hands.
    Playing,
    /// A level, with time stopped.
    Paused,
    /// How a try ended.
    Over(Outcome),
    /// The shadow lab.
    Lab,
    /// Nothing: the player has quit.
    Closed,
}

/// A page of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    /// Difficulty, speed, and hold or toggle.
    Game,
    /// Which button does what.
    Controls,
    /// Brightness, text and quality.
    Picture,
    /// Volumes and captions.
    Sound,
}

impl Tab {
    /// Every page, from the left.
    pub const ALL: [Self; 4] = [Self::Game, Self::Controls, Self::Picture, Self::Sound];
}

/// Something that cannot be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Risk {
    /// Beginning again while a game is under way.
    NewGame,
    /// Starting a level over, which forgets its campfire.
    Restart,
    /// Putting every button back.
    ResetControls,
}

/// A part of the story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tale {
    /// Before the first level.
    Prologue,
    /// Before a level.
    Before,
    /// After an escape.
    After,
    /// The ending.
    Epilogue,
    /// After it, the best marks of every level together.
    Tally,
}

/// A screen that is open, perhaps under others, and the player's place in it.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub screen: Screen,
    pub focus: usize,
    pub scroll: usize,
    /// Which of an action's buttons is chosen.
    pub column: usize,
}

impl From<Screen> for Bookmark {
    fn from(screen: Screen) -> Self {
        Self {
            screen,
            focus: 0,
            scroll: 0,
            column: 0,
        }
    }
}
