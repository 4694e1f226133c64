//! One frame, as plain data: what the rules hand to the renderer.

mod camera;
mod hud;

use std::sync::Arc;

use glam::{Vec2, Vec3};

pub use camera::Camera;
pub use hud::{Deed, Hud, Lettering};

use crate::content::Land;
use crate::geometry::Occluder;
use crate::light::Lighting;

/// Everything that one frame shows.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The tiles.
    pub land: Arc<Land>,
    /// What part of them is in view.
    pub camera: Camera,
    /// Seconds since the level began, for ripples, sparks and wind.
    pub time: f32,
    /// The lights that reach [`Camera::ground`], and the figures that stand on or cast into it.
    pub lighting: Lighting,
    /// Which of those figures is the player, who gets an outline behind cliffs.
    pub player: Option<usize>,
    /// Which of those lights is too faint for guards to notice: the shuttered ember.
    pub unnoticed: Option<usize>,
    /// The player's eye. The ground that it cannot see is dimmed.
    pub eye: Option<Vec3>,
    /// How near the Hollow is, 0 to 1. It closes in on the picture.
    pub dread: f32,
    /// The gates in view.
    pub gates: Vec<Gate>,
    /// Stones and arrows in flight.
    pub missiles: Vec<Missile>,
    /// Where guards are looking.
    pub cones: Vec<Cone>,
    /// What guards are thinking.
    pub marks: Vec<Mark>,
    /// Rings that spread on the ground.
    pub rings: Vec<Ring>,
    /// Footprints and smoke.
    pub traces: Vec<Trace>,
    /// The gauge and words over the picture, if any.
    pub hud: Option<Hud>,
}

/// A pair of wooden leaves across a gap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    /// The screen that it is while shut. A leaf hangs from each end.
    pub screen: Occluder,
    /// How far the leaves have swung, 0 to 1.
    pub open: f32,
    /// Whether it wears a lock.
    pub locked: bool,
}

/// Something thrown or shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Missile {
    /// Where it is.
    pub at: Vec3,
    /// Tiles a second.
    pub velocity: Vec3,
    /// Whether it is an arrow rather than a stone.
    pub arrow: bool,
}

/// A guard's field of view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cone {
    /// The guard's eye.
    pub eye: Vec3,
    /// The unit direction that it looks in.
    pub facing: Vec2,
    /// The angle from `facing` to either side, in radians.
    pub half_angle: f32,
    /// How far it sees.
    pub sight: Sight,
    /// How far above the ground the chest that it looks for is.
    pub chest: f32,
    /// From 0 when calm to 1 when giving chase.
    pub alarm: f32,
    /// How much of it shows on ground that the player cannot see, 0 to 1.
    pub shown: f32,
}

/// How far guards see, by the exposure of what they look at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sight {
    /// The range in tiles, in the dark and in full light.
    pub range: (f32, f32),
    /// The exposure up to which it is dark, and from which it is full light.
    pub exposure: (f32, f32),
}

impl Sight {
    /// Where `exposure` lies between dark, 0, and full light, 1.
    pub fn lit(&self, exposure: f32) -> f32 {
        let (dark, light) = self.exposure;
        ((exposure - dark) / (light - dark)).clamp(0.0, 1.0)
    }

    /// How far away something with this exposure can be seen.
    pub fn reach(&self, exposure: f32) -> f32 {
        self.range.0 + (self.range.1 - self.range.0) * self.lit(exposure)
    }
}

/// The sign over a guard's head.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// Just above the head.
    pub at: Vec3,
    /// How full the sign is, 0 to 1. At 0 none is drawn.
    pub suspicion: f32,
    /// Whether the guard is sure: an exclamation mark instead of a question mark.
    pub alarmed: bool,
    /// Its feet, while it winds up to strike the player.
    pub blow: Option<Vec3>,
    /// What the guard is saying.
    pub line: Option<String>,
}

/// A ring that spreads from a noise or from a step in water.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    /// Its centre, on the surface.
    pub at: Vec3,
    /// The radius at which it ends.
    pub radius: f32,
    /// How far it has spread, 0 to 1.
    pub age: f32,
    /// Whether it is a wader's ripple.
    pub water: bool,
}

/// Something left behind, which fades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trace {
    /// Where it is.
    pub at: Vec3,
    /// What it is.
    pub kind: TraceKind,
    /// From 0 when fresh to 1 when gone.
    pub age: f32,
}

/// A kind of [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TraceKind {
    /// The smoke of a flame that was put out.
    Smoke,
    /// A footprint, which points along this unit direction.
    Print(Vec2),
}
