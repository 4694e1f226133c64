use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::geometry::Rect;
use crate::rig::Figure;

/// A figure nearer than this to a fire carries it or is its fuel, and casts no shadow from it.
const CARRIER: f32 = 0.5;

/// What blocks a light.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// Terrain alone.
    Lamp,
    /// Terrain, and the silhouettes of figures.
    Fire {
        /// Names this fire from frame to frame, so that its silhouettes can fade in and out.
        id: u64,
        /// The height that silhouettes are cast from. About twice head height above the ground
        /// lays a whole figure there; from the flame itself only its legs would land.
        cast_from: f32,
    },
    /// Nothing. A flash is over too soon to cast shadows without making them twitch, and the rules
    /// never count it.
    Flash,
}

/// A point of light. Lamps and fires are the *steady* lights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Light {
    /// The centre of the flame.
    pub at: Vec3,
    /// The distance in plan at which it has faded to nothing.
    pub radius: f32,
    /// The light at its centre.
    pub colour: Vec3,
    /// The radius of the flame, which softens terrain's shadows. 0 gives hard edges.
    pub size: f32,
    /// The shape of the falloff, from 0 for a straight line to 1 for its square.
    pub focus: f32,
    /// What blocks it.
    pub kind: Kind,
}

impl Light {
    /// A lamp with hard shadows, whose light gathers near its centre.
    pub fn lamp(at: Vec3, radius: f32, colour: Vec3) -> Self {
        Self {
            at,
            radius,
            colour,
            size: 0.0,
            focus: 1.0,
            kind: Kind::Lamp,
        }
    }

    /// The square of ground that it can reach.
    pub fn reach(&self) -> Rect {
        Rect::around(self.at.xy(), self.radius)
    }

    /// The share of its colour that reaches `point` in plain sight.
    /// `shaders/shadow/glow.glsl` does the same on the GPU.
    pub fn falloff(&self, point: Vec2) -> f32 {
        let near = (1.0 - self.at.xy().distance(point) / self.radius).max(0.0);
        near * (1.0 - self.focus + self.focus * near)
    }

    /// Whether this is a fire that throws the silhouette of `figure`.
    pub fn throws(&self, figure: &Figure) -> bool {
        let distance = self.at.xy().distance(figure.root.xy());
        figure.casts
            && matches!(self.kind, Kind::Fire { .. })
            && (CARRIER..self.radius).contains(&distance)
    }
}
