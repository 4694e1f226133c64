//! The gauges and words that lie over the picture.

use glam::Vec3;

/// What is drawn over the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hud {
    /// The light gauge: how lit the player is as guards judge it, 0 to 1.
    pub lit: f32,
    /// Hits that the player can still take, and could at the start.
    pub health: (u32, u32),
    /// From 1 at the moment of a hit down to 0.
    pub hurt: f32,
    /// The hour, 0 to 24.
    pub hour: f32,
    /// Where the exit is, so that a sign can point to it while it is out of view.
    pub exit: Vec3,
    /// The level's name and its opacity, as the level opens.
    pub title: Option<(String, f32)>,
    /// A hint for the place where the player stands, and its opacity.
    pub hint: Option<(String, f32)>,
    /// Word of what was just found or reached, and its opacity.
    pub news: Option<(String, f32)>,
    /// The stones in hand, and the most that can be: none until the player has had one.
    pub stones: (u32, u32),
    /// The names of the keys in hand.
    pub keys: Vec<String>,
    /// Whether the level's relic has been found, if it has one.
    pub relic: Option<bool>,
    /// Whether the lantern is open.
    pub lantern_open: bool,
    /// How much of its time open the ember has left, 0 to 1.
    pub ember: f32,
    /// Whether tall grass hides the player.
    pub hidden: bool,
    /// What the use key would do, and the point just above what it would be done to.
    pub offer: Option<(Deed, Vec3)>,
    /// The point just above a campfire at which the player could rest.
    pub hearth: Option<Vec3>,
    /// During a rest, the hour at which it began. `hour` is then the one being chosen.
    pub resting_since: Option<f32>,
    /// The hours from and to which a rest can take the clock.
    pub rest_hours: (f32, f32),
    /// The size of its words, and the names of the keys in its prompts.
    pub lettering: Lettering,
}

/// How the player has asked for the [`Hud`] to be written.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// The size of words, where 1 is the usual.
    pub text_scale: f32,
    /// Whether room is left for captions.
    pub captions: bool,
    /// The name of the key or button that uses things.
    pub use_key: String,
    /// The name of the one that rests.
    pub rest_key: String,
    /// The names of those that turn the hours back and on.
    pub turn_keys: [String; 2],
}

impl Default for Lettering {
    fn default() -> Self {
        Self {
            text_scale: 1.0,
            captions: false,
            use_key: "E".into(),
            rest_key: "Q".into(),
            turn_keys: ["A", "D"].map(String::from),
        }
    }
}

/// What the use key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// Knocks out a guard.
    KnockOut,
    /// Puts out a campfire or a lamp.
    Douse,
    /// Lights one, opening the lantern to do so.
    Light,
    /// Opens a gate.
    Open,
    /// Opens a gate with a key in hand.
    Unlock,
    /// Tries a gate whose key is not in hand.
    Rattle,
    /// Shuts a gate.
    Shut,
}

impl Deed {
    /// The words for a prompt.
    pub fn words(self) -> &'static str {
        match self {
            Self::KnockOut => "Knock out",
            Self::Douse => "Douse",
            Self::Light => "Light",
            Self::Open => "Open",
            Self::Unlock => "Unlock",
            Self::Rattle => "Locked",
            Self::Shut => "Shut",
        }
    }
}
