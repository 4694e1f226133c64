use serde::{Deserialize, Serialize};

/// How finely a frame is drawn. Every kind of shadow is on at each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    /// A coarser picture and coarser maps, for speed with no GPU.
    Low,
    /// What the game is designed for.
    #[default]
    Normal,
    /// Finer maps.
    High,
}

impl Quality {
    /// The share of the picture's width and height at which the world is drawn. Words never shrink.
    pub(super) fn resolution(self) -> f32 {
        match self {
            Self::Low => 0.56,
            Self::Normal | Self::High => 1.0,
        }
    }

    /// How many times as fine as usual the shadow maps are.
    pub(super) fn fineness(self) -> f32 {
        match self {
            Self::Low => 0.6,
            Self::Normal => 1.0,
            Self::High => 1.6,
        }
    }
}
