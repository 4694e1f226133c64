use glam::Vec3;

use super::{Gait, Mind};
use crate::content::{Ground, GuardKind};

/// Something that happened in a step, for whoever plays sounds or keeps score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// What creatures can hear of another event.
    Noise(Noise),
    /// A foot came down.
    Footfall {
        /// Where.
        at: Vec3,
        /// Whose.
        who: Who,
        /// On what.
        ground: Ground,
        /// How hard.
        gait: Gait,
    },
    /// The player began to climb a ledge.
    Climbed(Vec3),
    /// The player ended a long drop on this ground.
    Landed(Vec3, Ground),
    /// The player threw a stone from here.
    Threw(Vec3),
    /// A stone came down on this ground.
    StoneFell(Vec3, Ground),
    /// The player picked something up.
    Took(Vec3, Item),
    /// A gate swung.
    Gate {
        /// Its middle.
        at: Vec3,
        /// Whether it is now open.
        open: bool,
    },
    /// The player tried a gate without its key.
    Rattled(Vec3),
    /// The player turned a key.
    Unlocked(Vec3),
    /// A flame was lit or put out.
    Fire {
        /// Where.
        at: Vec3,
        /// What kind.
        fire: Fire,
        /// Whether it now burns.
        lit: bool,
    },
    /// The player moved the lantern's shutter.
    Shutter {
        /// Whether it is now open.
        open: bool,
    },
    /// The ember is spent for now: the lantern fell shut, or would not open.
    Guttered,
    /// A guard changed its mind.
    Minded {
        /// Where it stands.
        at: Vec3,
        /// How it is armed.
        kind: GuardKind,
        /// Its new state of mind.
        mind: Mind,
        /// What it has noticed, unless it is only that time has passed.
        clue: Option<Clue>,
    },
    /// A guard said a line of talk.
    Spoke(Vec3, GuardKind),
    /// A dozing guard or a sleeping bear drew breath.
    Snored(Vec3, Who),
    /// A bear made a sound.
    Bear(Vec3, Growl),
    /// The Hollow gave a sign.
    Hollow(Vec3, Omen),
    /// An attacker has begun to wind up, or to draw a bow.
    WoundUp(Vec3, Who),
    /// A blow was swung, or an arrow loosed.
    Struck(Vec3, Who),
    /// An arrow ended in the ground, a wall or a gate.
    ArrowFell(Vec3),
    /// The player raised the blade.
    Warded(Vec3),
    /// The blade turned this attacker's blow or arrow.
    Parried(Vec3, Who),
    /// The player lost health to this attacker.
    Hurt(Who),
    /// The player knocked out a guard.
    KnockedOut(Vec3),
    /// The Hollow took a guard.
    Slain(Vec3),
    /// The player sat down at a campfire, or got up.
    Rest {
        /// Whether the player now sits.
        resting: bool,
    },
    /// There is a new checkpoint.
    Checkpoint,
    /// The run is over.
    Ended(Outcome),
}

/// A creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    /// The player.
    Player,
    /// A guard.
    Guard(GuardKind),
    /// A bear.
    Bear,
    /// The Hollow.
    Hollow,
}

/// A kind of thing to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Stones from a pile.
    Stones,
    /// A key.
    Key,
    /// A level's secret.
    Relic,
}

/// A kind of flame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fire {
    /// A campfire.
    Campfire,
    /// A lamp.
    Lamp,
    /// A guard's torch.
    Torch,
    /// The beacon at the end of a level.
    Beacon,
}

/// What a guard has noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The player.
    Sight,
    /// The player's shadow.
    Shadow,
    /// A noise, or a touch.
    Noise,
    /// A bear on the hunt.
    Beast,
    /// The cry of a guard whom the Hollow takes.
    Cry,
    /// Another guard's shout.
    Shout,
    /// A guard who is down.
    Body,
    /// A fire or lamp that has gone out.
    Darkness,
}

/// A sound that a bear makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growl {
    /// Its sleep is disturbed, or it has caught a scent.
    Sniff,
    /// It has begun to hunt.
    Roar,
    /// It shies from a flame.
    Cower,
}

/// A sign of the Hollow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Omen {
    /// It has begun to stalk the player.
    Arrival,
    /// It is near. Whispers come faster as it closes.
    Whisper,
    /// Light has driven it back.
    Recoil,
    /// It has given up, or day has come.
    Departure,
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

impl Noise {
    /// The event of a `sound` that carries for `range` from a point.
    pub(super) fn event(sound: Sound, at: Vec3, range: f32) -> Event {
        Event::Noise(Self { sound, at, range })
    }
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
    /// A thrown stone.
    Stone,
    /// A gate that the player swings.
    Gate,
    /// A parry, or a knock-out.
    Scuffle,
    /// A guard whom the Hollow takes.
    Cry,
    /// A bear on the hunt.
    Roar,
    /// A guard, calling the others to a place.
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
