use glam::UVec2;
use resvg::tiny_skia::{Pixmap, Transform};

use super::rigs::parse_svg;

/// The art in `assets/terrain/`, in the order of [`Ground`](super::Ground) and then of
/// `shaders/scene/materials.glsl`.
const ART: [&[u8]; 8] = [
    include_bytes!("../../assets/terrain/grass.svg"),
    include_bytes!("../../assets/terrain/bed.svg"),
    include_bytes!("../../assets/terrain/dirt.svg"),
    include_bytes!("../../assets/terrain/stone.svg"),
    include_bytes!("../../assets/terrain/litter.svg"),
    include_bytes!("../../assets/terrain/rock.svg"),
    include_bytes!("../../assets/terrain/masonry.svg"),
    include_bytes!("../../assets/terrain/stamps.svg"),
];
const UNITS_A_TILE: f32 = 100.0;
/// The finest that the sheet is drawn, in pixels to a tile: enough for a 4K screen.
const FINEST: f32 = 160.0;

/// The terrain's art on one sheet of 4 × 2 cells, each 8 tiles on a side.
pub struct Materials {
    /// Width and height in pixels.
    pub size: UVec2,
    /// RGBA with premultiplied alpha, row by row from the top.
    pub pixels: Vec<u8>,
}

impl Materials {
    /// The sheet at `scale` pixels to a tile, a whole number.
    pub fn rasterised(scale: f32) -> Self {
        let scale = scale.clamp(1.0, FINEST);
        let side = 8 * scale as u32;
        let size = UVec2::new(4, 2) * side;
        let mut pixels = vec![0; 4 * size.element_product() as usize];
        for (cell, art) in (0..).zip(ART) {
            let tree = parse_svg(art).expect("the embedded art is sound");
            let mut picture = Pixmap::new(side, side).expect("a cell has an area");
            let zoom = Transform::from_scale(scale / UNITS_A_TILE, scale / UNITS_A_TILE);
            resvg::render(&tree, zoom, &mut picture.as_mut());
            for (y, row) in (cell / 4 * side..).zip(picture.data().chunks(4 * side as usize)) {
                let start = 4 * (y * size.x + cell % 4 * side) as usize;
                pixels[start..][..row.len()].copy_from_slice(row);
            }
        }
        Self { size, pixels }
    }
}
