use std::sync::LazyLock;

use glam::UVec2;
use include_dir::{Dir, include_dir};

use super::diorama::Diorama;
use super::{Dials, naive};
use crate::gpu::Shaders;
use crate::scene::Scene;

/// One technique on show. `assets/lab/NAME.ron` has its diorama and its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    /// An ellipse under each figure, and its skinned silhouette.
    Silhouette,
    /// Shadows laid on the screen, and shadows received at a height.
    Height,
    /// A wall's taps at the centre's height, and each at its own.
    Wall,
    /// Thirteen binary taps, and bilinear PCF.
    Filter,
    /// A shadow that a fire bends, and a second one that it throws.
    Fire,
    /// A flash that casts, and one that does not.
    Flash,
    /// The angular sweep, and extruded shadows. Both are right; they differ in cost.
    Lights,
}

/// A half of the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The left: the first thing that one would try.
    Naive,
    /// The right: what the game does.
    Ours,
}

impl Side {
    /// From left to right.
    pub const BOTH: [Self; 2] = [Self::Naive, Self::Ours];
}

impl Exhibit {
    /// Every one, in the order in which they build on each other.
    pub const ALL: [Self; 7] = [
        Self::Silhouette,
        Self::Height,
        Self::Wall,
        Self::Filter,
        Self::Fire,
        Self::Flash,
        Self::Lights,
    ];

    /// Its name on the command line.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The shaders that draw one side.
    pub fn shaders(self, side: Side) -> Shaders {
        let swaps = match side {
            Side::Naive => naive::swaps(self),
            Side::Ours => &[],
        };
        let swap = |shaders: Shaders, &(path, by)| shaders.swapping(path, by);
        swaps.iter().fold(Shaders::default(), swap)
    }

    pub(super) fn diorama(self) -> &'static Diorama {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lab");
        static DIORAMAS: LazyLock<[Diorama; 7]> = LazyLock::new(|| {
            Exhibit::ALL.map(|exhibit| {
                let file = FILES.get_file(format!("{}.ron", exhibit.name()));
                let text = file.expect("each exhibit has a diorama").contents();
                ron::de::from_bytes(text).expect("the dioramas are well formed")
            })
        });
        &DIORAMAS[self as usize]
    }
}

impl Dials {
    /// What one side shows in a pane of `pixels`, when drawn with its [`Exhibit::shaders`].
    pub fn scene(&self, side: Side, pixels: UVec2) -> Scene {
        let mut scene = self.exhibit.diorama().scene(self, pixels);
        if side == Side::Naive {
            naive::restage(self.exhibit, &mut scene.lighting);
        }
        scene
    }
}
