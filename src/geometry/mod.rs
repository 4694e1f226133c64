//! The shape of the world: block terrain, the edges that block light, and what a point can see.
//!
//! x runs east, y south and z up, in tiles. Tile `(c, r)` covers `c..c + 1` by `r..r + 1`.
//! *Plan* means the x-y plane, seen from straight above.

mod beam;
mod grid;
mod half_plane;
mod height_field;
mod occluder;
mod occluders;
mod rect;
mod ring;
mod slabs;
mod star;
mod strips;
mod sweep;
mod terrain;

pub use grid::Grid;
pub use half_plane::HalfPlane;
pub use height_field::{HeightField, SIDES};
pub use occluder::Occluder;
pub use occluders::Occluders;
pub use rect::Rect;
pub use slabs::slabs;
pub use star::triangulate;
pub use sweep::Sweep;
pub use terrain::Terrain;

/// The view is oblique: a point is drawn at `(x, y - z * OBLIQUE)`, so south faces show.
pub const OBLIQUE: f32 = 2.0 / 3.0;
