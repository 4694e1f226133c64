use std::fmt;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::{Look, Rigs};
use crate::geometry::{HeightField, Terrain};
use crate::rig::Rig;

/// What a tile is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    /// Meadow over rock.
    #[default]
    Grass,
    /// Shallow water, [`Land::WATER_DROP`] below the tile's digit.
    Water,
    /// A trodden path.
    Dirt,
    /// Flagstones over masonry.
    Stone,
    /// Fallen needles and leaves.
    Litter,
    /// Tall grass, which hides whoever creeps through it.
    Tall,
    /// Black, puddled marsh.
    Mud,
    /// Sand and fine gravel.
    Sand,
    /// Broken rock.
    Scree,
    /// Wind-blown snow.
    Snow,
    /// Boards, for bridges and floors.
    Planks,
    /// A furrowed field of low crops.
    Crops,
}

impl Ground {
    /// Each kind, with the letter that stands for it in a level's `ground` rows.
    pub const LETTERS: [(char, Self); 12] = [
        ('.', Self::Grass),
        ('~', Self::Water),
        (',', Self::Dirt),
        ('#', Self::Stone),
        (':', Self::Litter),
        (';', Self::Tall),
        ('%', Self::Mud),
        ('_', Self::Sand),
        ('^', Self::Scree),
        ('*', Self::Snow),
        ('=', Self::Planks),
        ('|', Self::Crops),
    ];
}

/// A level's tiles. Asked about a tile beyond its edge, it answers for the nearest one inside.
pub struct Land {
    terrain: Arc<Terrain>,
    tiles: Vec<(u8, Ground)>,
    /// Its palette and weather.
    pub look: Look,
    /// The rigs of the look's wood.
    pub wood: Vec<Arc<Rig>>,
}

/// It leaves out the wood's rigs, each of which would print a whole atlas.
impl fmt::Debug for Land {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Land")
            .field("size", &self.size())
            .field("tiles", &self.tiles)
            .field("look", &self.look)
            .finish_non_exhaustive()
    }
}

impl Land {
    /// How far a water surface lies below its tile's digit.
    pub const WATER_DROP: f32 = 0.25;

    /// Land of `size` tiles, at least one each way, from the layers and ground of each, row by row.
    pub fn new(size: IVec2, tiles: Vec<(u8, Ground)>) -> Self {
        let heights = HeightField::from_fn(size, |tile| {
            match tiles[(tile.y * size.x + tile.x) as usize] {
                (layers, Ground::Water) => f32::from(layers) - Self::WATER_DROP,
                (layers, _) => f32::from(layers),
            }
        });
        Self {
            terrain: Arc::new(Terrain::blocks(heights)),
            tiles,
            look: Look::default(),
            wood: Vec::new(),
        }
        .with_look(Look::default(), Rigs::embedded())
    }

    /// With `look`, whose wood is taken from `rigs`.
    pub fn with_look(self, look: Look, rigs: &Rigs) -> Self {
        let wood = look.wood.iter().filter_map(|kind| rigs.get(kind));
        Self {
            wood: wood.cloned().collect(),
            look,
            ..self
        }
    }

    /// Its surfaces and cliffs.
    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.terrain
    }

    /// The height of each surface.
    pub fn heights(&self) -> &HeightField {
        self.terrain.heights()
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.heights().size()
    }

    /// The digit of `tile`.
    pub fn layers(&self, tile: IVec2) -> u8 {
        self.tile(tile).0
    }

    /// What `tile` is made of.
    pub fn ground(&self, tile: IVec2) -> Ground {
        self.tile(tile).1
    }

    /// What the tile under `point` is made of.
    pub fn ground_under(&self, point: Vec2) -> Ground {
        self.ground(point.floor().as_ivec2())
    }

    /// Whether someone on foot can step from one tile to its neighbour: up one layer at most, down
    /// any number, and never off the land.
    pub fn passable(&self, from: IVec2, to: IVec2) -> bool {
        self.heights().holds(to) && self.layers(to).saturating_sub(self.layers(from)) <= 1
    }

    fn tile(&self, tile: IVec2) -> (u8, Ground) {
        let size = self.size();
        let tile = tile.clamp(IVec2::ZERO, size - 1);
        self.tiles[(tile.y * size.x + tile.x) as usize]
    }
}
