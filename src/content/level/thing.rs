use std::collections::HashMap;

use glam::Vec2;

use crate::content::spelling;

/// Something that a level places on its land. Positions are in world units.
#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    /// A fire, which casts silhouettes.
    Campfire {
        /// Where it burns.
        at: Vec2,
        /// Whether it burns at the start.
        lit: bool,
    },
    /// A tree.
    Tree {
        /// Where it stands.
        at: Vec2,
        /// Its rig, or `None` to leave the choice to the game.
        kind: Option<String>,
        /// Its size, where 1 is as drawn.
        scale: f32,
    },
    /// Any other scenery.
    Prop {
        /// Where it stands.
        at: Vec2,
        /// Its rig.
        kind: String,
        /// Its size, where 1 is as drawn.
        scale: f32,
    },
    /// A light that only terrain blocks.
    Lamp {
        /// Where it stands.
        at: Vec2,
        /// Its rig, or `None` to leave the choice to the game.
        kind: Option<String>,
        /// How far its flame is above the ground.
        height: f32,
        /// How far its light reaches.
        radius: f32,
        /// The radius of its flame. 0 gives hard shadows.
        size: f32,
        /// Whether it burns at the start.
        lit: bool,
    },
    /// A sentry or a patrol.
    Guard {
        /// Where he starts.
        at: Vec2,
        /// How he is armed.
        kind: GuardKind,
        /// The mod's creature that he is, which is like that kind.
        creature: Option<String>,
        /// The rig that he wears, if not that of his kind.
        rig: Option<String>,
        /// The points that he walks to in turn, over and over. With none he keeps his post.
        route: Vec<Vec2>,
        /// Which way he looks at first, in degrees clockwise from north.
        facing: Option<f32>,
        /// The seconds that he stands at each point of the route.
        wait: Option<f32>,
        /// Whether he nods off whenever he has stood for a while.
        dozes: bool,
        /// Whether he carries a torch all night, and not only to search.
        torch: bool,
        /// What he mutters, in turn, when the player is near.
        lines: Vec<String>,
        /// What he says when he is roused, if not what other guards do.
        cries: Vec<String>,
    },
    /// A bear, or the Hollow.
    Beast {
        /// Where it starts.
        at: Vec2,
        /// Which it is.
        kind: BeastKind,
        /// The mod's creature that it is, which is like that kind.
        creature: Option<String>,
        /// How far from there a bear ambles, or the Hollow hunts.
        range: Option<f32>,
    },
    /// A leaf across a row or a column of tiles. Shut, it stops walkers, light and sight.
    Gate {
        /// Its first tile.
        at: Vec2,
        /// Its last tile, which is `at` again in a gate one tile wide.
        to: Vec2,
        /// The name of the key that it needs, if it is locked.
        key: Option<String>,
        /// Whether it is open at the start.
        open: bool,
    },
    /// A key, to every gate that names it.
    Key {
        /// Where it lies.
        at: Vec2,
        /// Its name.
        name: String,
    },
    /// A pile of stones to throw, which never runs out.
    Stones {
        /// Where it lies.
        at: Vec2,
    },
    /// The level's secret.
    Relic {
        /// Where it lies.
        at: Vec2,
        /// What the player reads on finding it.
        text: String,
    },
    /// What two guards say to each other, once, when the player is there to hear.
    Talk {
        /// The place. The guard nearest to it speaks first, and the next nearest answers.
        at: Vec2,
        /// How near the player must come.
        radius: f32,
        /// Their lines, in turn.
        lines: Vec<String>,
    },
    /// Words shown while the player is near.
    Hint {
        /// The middle of the place.
        at: Vec2,
        /// How near the player must come.
        radius: f32,
        /// The hours from and to which it holds.
        hours: (f32, f32),
        /// The words.
        text: String,
    },
}

impl Thing {
    /// Spells each key's name among `things` as it is first written, so that the rules can compare
    /// names exactly.
    pub(super) fn match_keys(things: &mut [Self]) {
        let mut first = HashMap::new();
        for thing in things {
            if let Self::Key { name, .. }
            | Self::Gate {
                key: Some(name), ..
            } = thing
            {
                let spelt = first.entry(spelling::folded(name));
                *name = spelt.or_insert_with(|| name.clone()).clone();
            }
        }
    }

    /// Where it is as the level begins.
    pub fn at(&self) -> Vec2 {
        match self {
            Self::Campfire { at, .. }
            | Self::Tree { at, .. }
            | Self::Prop { at, .. }
            | Self::Lamp { at, .. }
            | Self::Guard { at, .. }
            | Self::Beast { at, .. }
            | Self::Gate { at, .. }
            | Self::Key { at, .. }
            | Self::Stones { at }
            | Self::Relic { at, .. }
            | Self::Talk { at, .. }
            | Self::Hint { at, .. } => *at,
        }
    }
}

/// How a guard is armed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GuardKind {
    /// With an axe.
    Axe,
    /// With a bow.
    Archer,
    /// With a sword.
    Swordsman,
}

impl GuardKind {
    /// Every kind.
    pub const ALL: [Self; 3] = [Self::Axe, Self::Archer, Self::Swordsman];

    /// Its name in a level file, which is also that of its rig.
    pub fn name(self) -> &'static str {
        match self {
            Self::Axe => "axe",
            Self::Archer => "archer",
            Self::Swordsman => "swordsman",
        }
    }
}

/// What a beast is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BeastKind {
    /// The bear.
    Bear,
    /// The thing that hunts in the dark, and shows only its shadow.
    Hollow,
}

impl BeastKind {
    /// Every kind.
    pub const ALL: [Self; 2] = [Self::Bear, Self::Hollow];

    /// Its name in a level file, which is also that of its rig.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bear => "bear",
            Self::Hollow => "hollow",
        }
    }
}

/// What is told before and after a level, a line at a time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Story {
    /// Told before it begins.
    pub before: Vec<String>,
    /// Told once the player has escaped.
    pub after: Vec<String>,
}
