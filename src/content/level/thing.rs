use glam::Vec2;

/// Something that a level places on its land. Positions are in world units.
#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    /// A fire, which casts silhouettes.
    Campfire {
        /// Where it burns.
        at: Vec2,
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
        /// How far its flame is above the ground.
        height: f32,
        /// How far its light reaches.
        radius: f32,
        /// The radius of its flame. 0 gives hard shadows.
        size: f32,
    },
    /// A sentry or a patrol.
    Guard {
        /// Where he starts.
        at: Vec2,
        /// How he is armed.
        kind: GuardKind,
        /// The points that he walks to in turn, over and over. With none he keeps his post.
        route: Vec<Vec2>,
        /// Which way he looks at first, in degrees clockwise from north.
        facing: Option<f32>,
        /// The seconds that he stands at each point of the route.
        wait: Option<f32>,
    },
    /// An animal.
    Beast {
        /// Where it starts.
        at: Vec2,
        /// Which animal.
        kind: BeastKind,
    },
    /// Words shown while the player is near.
    Hint {
        /// The middle of the place.
        at: Vec2,
        /// How near the player must come.
        radius: f32,
        /// The words.
        text: String,
    },
}

impl Thing {
    /// Where it is as the level begins.
    pub fn at(&self) -> Vec2 {
        match self {
            Self::Campfire { at }
            | Self::Tree { at, .. }
            | Self::Prop { at, .. }
            | Self::Lamp { at, .. }
            | Self::Guard { at, .. }
            | Self::Beast { at, .. }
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

/// Which animal a beast is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BeastKind {
    /// The bear.
    Bear,
}

impl BeastKind {
    /// Every kind.
    pub const ALL: [Self; 1] = [Self::Bear];

    /// Its name in a level file, which is also that of its rig.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bear => "bear",
        }
    }
}
