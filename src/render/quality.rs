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
