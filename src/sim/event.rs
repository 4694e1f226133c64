use glam::Vec3;

use super::Mind;

/// Something that happened in a step, for whoever plays sounds or keeps score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A sound that creatures can hear.
    Noise(Noise),
    /// A guard changed its mind.
    Minded {
        /// Where it stands.
        at: Vec3,
        /// Its new state of mind.
        mind: Mind,
    },
    /// A beast has heard the player.
    Roused(Vec3),
    /// An attacker here has begun to wind up.
    WoundUp(Vec3),
    /// An attack was made.
    Struck {
        /// Where the attacker stands.
        from: Vec3,
        /// Whether it reached the player.
        landed: bool,
    },
    /// The player lost health.
    Hurt,
    /// The run is over.
    Ended(Outcome),
}

/// A sound in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Noise {
    /// What made it.
    pub sound: Sound,
    /// Where, on the surface.
    pub at: Vec3,
    /// How far it carries, by path.
    pub range: f32,
}

/// What makes a noise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// The player's foot on land.
    Step,
    /// The player's foot in water.
    Splash,
    /// The player, at the end of a long drop.
    Landing,
    /// A guard, calling the others to where the player is.
    Shout(Vec3),
}

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player reached the exit.
    Escaped,
    /// The player took the last hit.
    Caught,
}
