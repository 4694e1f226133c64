//! Which sounds each event makes.

use glam::Vec3;

use crate::content::{Ground, GuardKind};
use crate::sim::{Clue, Event, Fire, Gait, Growl, Item, Mind, Omen, Outcome, Who};

/// A sound of the menus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// The choice moved, or a setting changed.
    Move,
    /// Something was chosen.
    Confirm,
    /// A page was left.
    Back,
    /// What was asked cannot be done.
    Refuse,
}

impl Cue {
    pub(super) fn call(self) -> Call {
        Call::here(match self {
            Self::Move => "menu move",
            Self::Confirm => "menu confirm",
            Self::Back => "menu back",
            Self::Refuse => "menu refuse",
        })
    }
}

/// A call for a recipe to be played.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub sound: &'static str,
    /// Where, unless it is at the player's ear.
    pub at: Option<Vec3>,
    pub db: f32,
    pub semitones: f32,
    /// The least that it is muffled.
    pub muffle: f32,
}

impl Call {
    pub fn here(sound: &'static str) -> Self {
        Self {
            sound,
            at: None,
            db: 0.0,
            semitones: 0.0,
            muffle: 0.0,
        }
    }

    pub fn at(sound: &'static str, at: Vec3) -> Self {
        let at = Some(at);
        Self {
            at,
            ..Self::here(sound)
        }
    }

    pub fn louder(self, db: f32) -> Self {
        let db = self.db + db;
        Self { db, ..self }
    }

    pub fn higher(self, semitones: f32) -> Self {
        let semitones = self.semitones + semitones;
        Self { semitones, ..self }
    }

    /// Each kind of guard has a voice of its own.
    fn spoken_by(self, kind: GuardKind) -> Self {
        self.higher(match kind {
            GuardKind::Axe => -1.8,
            GuardKind::Swordsman => 0.0,
            GuardKind::Archer => 1.8,
        })
    }
}

/// The sounds of `event`.
pub fn calls(event: Event) -> Vec<Call> {
    let one = |sound, at| vec![Call::at(sound, at)];
    let here = |sound| vec![Call::here(sound)];
    match event {
        // Each of these comes with another event, which has the sound.
        Event::Noise(_)
        | Event::Minded {
            mind: Mind::Down, ..
        } => Vec::new(),
        Event::Footfall {
            at,
            who,
            ground,
            gait,
        } => footfall(at, who, ground, gait),
        Event::Climbed(at) => one("climb", at),
        Event::Landed(at, ground) => vec![Call::at("land", at), step(at, ground, Gait::Run)],
        Event::Threw(at) => one("throw", at),
        Event::StoneFell(at, Ground::Water) => one("stone water", at),
        Event::StoneFell(at, Ground::Stone | Ground::Scree | Ground::Planks) => {
            one("stone hard", at)
        }
        Event::StoneFell(at, _) => one("stone soft", at),
        Event::Took(at, Item::Stones) => one("take stones", at),
        Event::Took(at, Item::Key) => one("take key", at),
        Event::Took(_, Item::Relic) => here("relic"),
        Event::Gate { at, open: true } => one("gate open", at),
        Event::Gate { at, open: false } => one("gate shut", at),
        Event::Rattled(at) => one("gate locked", at),
        Event::Unlocked(at) => one("unlock", at),
        Event::Fire { at, fire, lit } => vec![flame(at, fire, lit)],
        Event::Shutter { open: true } => here("shutter open"),
        Event::Shutter { open: false } => here("shutter shut"),
        Event::Guttered => here("gutter"),
        Event::Minded {
            at,
            kind,
            mind,
            clue,
        } => vec![Call::at(cry(mind, clue), at).spoken_by(kind)],
        Event::Spoke(at, kind) => vec![Call::at("guard talk", at).spoken_by(kind)],
        Event::Snored(at, Who::Bear) => one("bear snore", at),
        Event::Snored(at, _) => one("guard snore", at),
        Event::Bear(at, Growl::Sniff) => one("bear sniff", at),
        Event::Bear(at, Growl::Roar) => one("bear roar", at),
        Event::Bear(at, Growl::Cower) => one("bear cower", at),
        Event::Hollow(at, Omen::Arrival) => one("hollow arrival", at),
        Event::Hollow(at, Omen::Whisper) => one("hollow whisper", at),
        Event::Hollow(at, Omen::Recoil) => one("hollow recoil", at),
        Event::Hollow(at, Omen::Departure) => one("hollow departure", at),
        Event::WoundUp(at, who) => one(attack(who).0, at),
        Event::Struck(at, who) => one(attack(who).1, at),
        Event::ArrowFell(at) => one("arrow fall", at),
        Event::Warded(at) => one("ward", at),
        Event::Parried(at, Who::Guard(GuardKind::Archer)) => {
            vec![Call::at("parry", at).louder(-5.0).higher(4.0)]
        }
        Event::Parried(at, Who::Guard(_)) => one("parry", at),
        Event::Parried(at, _) => vec![Call::at("parry", at).higher(-4.0)],
        Event::Hurt(_) => here("hurt"),
        Event::KnockedOut(at) => one("knock out", at),
        Event::Slain(at) => one("guard scream", at),
        Event::Rest { resting: true } => here("sit"),
        Event::Rest { resting: false } => vec![Call::here("sit").higher(2.0)],
        Event::Checkpoint => here("checkpoint"),
        Event::Ended(Outcome::Escaped) => here("escaped"),
        Event::Ended(Outcome::Caught) => here("caught"),
    }
}

fn footfall(at: Vec3, who: Who, ground: Ground, gait: Gait) -> Vec<Call> {
    let step = step(at, ground, gait);
    match who {
        Who::Player => vec![step],
        Who::Guard(_) => vec![
            step.higher(-2.0).louder(1.0),
            Call {
                sound: "mail",
                ..step
            },
        ],
        Who::Bear => vec![step.higher(-4.0), Call::at("paw", at)],
        Who::Hollow => vec![Call::at("hollow step", at)],
    }
}

fn step(at: Vec3, ground: Ground, gait: Gait) -> Call {
    let sound = match ground {
        Ground::Grass => "step grass",
        Ground::Water => "step water",
        Ground::Dirt => "step dirt",
        Ground::Stone => "step stone",
        Ground::Litter => "step litter",
        Ground::Tall | Ground::Crops => "step tall",
        Ground::Mud => "step mud",
        Ground::Sand => "step sand",
        Ground::Scree => "step scree",
        Ground::Snow => "step snow",
        Ground::Planks => "step planks",
    };
    let step = Call::at(sound, at);
    match gait {
        Gait::Sneak => Call {
            muffle: 0.4,
            ..step.louder(-7.0).higher(-1.0)
        },
        Gait::Walk => step,
        Gait::Run => step.louder(4.0).higher(1.5),
    }
}

fn flame(at: Vec3, fire: Fire, lit: bool) -> Call {
    let call = Call::at(if lit { "kindle" } else { "douse" }, at);
    match fire {
        Fire::Beacon if lit => Call::at("beacon", at),
        Fire::Beacon | Fire::Campfire => call,
        Fire::Lamp | Fire::Torch => call.louder(-7.0).higher(4.0),
    }
}

fn cry(mind: Mind, clue: Option<Clue>) -> &'static str {
    match (mind, clue) {
        (Mind::Chasing, _) => "guard chase",
        (Mind::Answering, Some(Clue::Body)) => "guard alarm",
        (Mind::Answering, _) => "guard answer",
        (Mind::Dozing | Mind::Down, _) => "guard yawn",
        (Mind::Relighting, _) => "guard grumble",
        (Mind::Noticing, _) => "guard notice",
        (Mind::Investigating, _) => "guard challenge",
        (Mind::Searching, _) => "guard search",
        (Mind::Patrolling, _) => "guard shrug",
    }
}

/// The sounds of a wind-up, and of the blow.
fn attack(who: Who) -> (&'static str, &'static str) {
    match who {
        Who::Guard(GuardKind::Axe) => ("axe raise", "axe swing"),
        Who::Guard(GuardKind::Swordsman) | Who::Player => ("sword raise", "sword swing"),
        Who::Guard(GuardKind::Archer) => ("bow draw", "bow loose"),
        Who::Bear => ("bear rear", "bear swipe"),
        Who::Hollow => ("hollow windup", "hollow strike"),
    }
}
