//! One frame, as plain data: what the rules hand to the renderer.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3};

use crate::content::Land;
use crate::geometry::{OBLIQUE, Occluder, Rect};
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

/// The oblique view. *View space* is `(x, y - z * OBLIQUE)`, in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point in view space at the top left of the picture, always on a whole pixel.
    pub corner: Vec2,
    /// Pixels to a tile, always a whole number.
    pub scale: f32,
    /// The size of the picture.
    pub pixels: UVec2,
}

impl Camera {
    /// The tiles that fit across and down a 16:9 picture. Other shapes show less of one.
    const TILES: Vec2 = Vec2::new(25.0, 14.0);
    /// How far the view may run past the edge of the land.
    const OVERHANG: f32 = 1.5;

    /// A camera that keeps `focus` as near the middle as the edges of `land` allow.
    pub fn following(focus: Vec3, pixels: UVec2, land: &Land) -> Self {
        let pixels = pixels.max(UVec2::ONE);
        let fit = (pixels.as_vec2() / Self::TILES).max_element();
        let scale = fit.round().max(1.0);
        let half = pixels.as_vec2() / scale / 2.0;

        let rise = |row: f32| {
            let row = Rect::new(Vec2::new(0.0, row), land.size().as_vec2().with_y(row));
            land.heights().range(row)
        };
        let size = land.size().as_vec2();
        let first = Vec2::new(0.0, -(rise(0.0).1 + 1.0) * OBLIQUE) - Self::OVERHANG + half;
        let last =
            size.with_y(size.y - rise(size.y).0 * OBLIQUE) + Vec2::new(Self::OVERHANG, 0.75) - half;
        let middle = first.midpoint(last);
        let centre = Self::view(focus).clamp(first.min(middle), last.max(middle));
        Self {
            corner: ((centre - half) * scale).round() / scale,
            scale,
            pixels,
        }
    }

    /// Where `point` lies in view space.
    pub fn view(point: Vec3) -> Vec2 {
        Vec2::new(point.x, point.y - point.z * OBLIQUE)
    }

    /// The part of view space that the picture shows.
    pub fn window(&self) -> Rect {
        let size = self.pixels.as_vec2() / self.scale;
        Rect::new(self.corner, self.corner + size)
    }

    /// The pixel at which `point` is drawn, from the top left.
    pub fn pixel(&self, point: Vec3) -> Vec2 {
        (Self::view(point) - self.corner) * self.scale
    }

    /// The ground, in plan, whose surfaces can be in the picture.
    pub fn ground(&self, land: &Land) -> Rect {
        let window = self.window();
        let between = |(low, high): (f32, f32)| {
            let lifted = |height: f32| window.moved(Vec2::Y * height * OBLIQUE);
            lifted(low).union(lifted(high))
        };
        between(land.heights().range(between(land.terrain().range()))).grown(0.01)
    }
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
    /// The stones in hand, and the most that can be.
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
    /// The size of its words, and the names of the keys in its prompts.
    pub lettering: Lettering,
}

/// How the player has asked for the [`Hud`] to be written.
#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    /// The size of words, where 1 is the usual.
    pub text_scale: f32,
    /// The name of the key or button that uses things.
    pub use_key: String,
    /// The name of the one that rests.
    pub rest_key: String,
    /// The name of those that move.
    pub move_key: String,
}

impl Default for Lettering {
    fn default() -> Self {
        Self {
            text_scale: 1.0,
            use_key: "E".into(),
            rest_key: "Q".into(),
            move_key: "WASD".into(),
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
