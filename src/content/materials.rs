//! Draws the art in `assets/terrain/` onto one sheet, in a level's palette.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use glam::{UVec2, Vec2, Vec3};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Node, Options, Resolvers, Tree};

use super::{Dye, Ground, Look};

macro_rules! art {
    ($name:literal) => {
        include_bytes!(concat!("../../assets/terrain/", $name, ".svg"))
    };
}

/// Each ground's art and dye, in the order of `shaders/scene/materials.glsl`. Where two meet, the
/// later lies on top.
const GROUNDS: [(Ground, &[u8], Option<Dye>); 12] = [
    (Ground::Water, art!("bed"), None),
    (Ground::Mud, art!("mud"), Some(Dye::Earth)),
    (Ground::Dirt, art!("dirt"), Some(Dye::Earth)),
    (Ground::Sand, art!("sand"), Some(Dye::Earth)),
    (Ground::Crops, art!("furrows"), Some(Dye::Earth)),
    (Ground::Stone, art!("stone"), Some(Dye::Rock)),
    (Ground::Scree, art!("scree"), Some(Dye::Rock)),
    (Ground::Litter, art!("litter"), Some(Dye::Leaves)),
    (Ground::Grass, art!("grass"), Some(Dye::Grass)),
    (Ground::Tall, art!("thatch"), Some(Dye::Grass)),
    (Ground::Snow, art!("snow"), None),
    (Ground::Planks, art!("planks"), None),
];
const UNITS_A_TILE: f32 = 100.0;
/// The finest that the sheet is drawn, in pixels to a tile, which makes it 4,096 wide.
const FINEST: f32 = 128.0;

/// The terrain's art on one sheet: 4 × 3 grounds of 6 × 6 tiles, and to their right the stamps,
/// the rock and the masonry.
pub struct Materials {
    /// Pixels to a tile.
    pub scale: u32,
    /// Width and height in pixels.
    pub size: UVec2,
    /// RGBA with premultiplied alpha, row by row from the top.
    pub pixels: Vec<u8>,
}

impl Materials {
    /// The sheet at `scale` pixels to a tile, a whole number. Grounds that are not `used` are
    /// left blank.
    pub fn rasterised(scale: f32, look: &Look, used: impl Fn(Ground) -> bool) -> Self {
        let scale = scale.clamp(1.0, FINEST) as u32;
        let size = UVec2::new(32, 19) * scale;
        let mut sheet = Self {
            scale,
            size,
            pixels: vec![0; 4 * size.element_product() as usize],
        };
        for (cell, (ground, art, dye)) in (0..).zip(GROUNDS) {
            // A stream's banks are dirt, whatever lies beside it.
            if used(ground) || ground == Ground::Dirt && used(Ground::Water) {
                let tint = dye.map_or(Vec3::ONE, |dye| look.tint(dye));
                sheet.add(art, UVec2::new(cell % 4, cell / 4) * 6, tint);
            }
        }
        sheet.add(art!("stamps"), UVec2::new(24, 0), Vec3::ONE);
        sheet.add(art!("rock"), UVec2::new(24, 11), look.tint(Dye::Rock));
        if used(Ground::Stone) {
            sheet.add(art!("masonry"), UVec2::new(24, 15), look.tint(Dye::Rock));
        }
        sheet
    }

    /// The number by which shaders know `ground`.
    pub fn cell(ground: Ground) -> usize {
        let cell = GROUNDS.iter().position(|entry| entry.0 == ground);
        cell.expect("every ground has its art")
    }

    /// Draws `art` with its top left at the tile `corner`.
    fn add(&mut self, art: &[u8], corner: UVec2, tint: Vec3) {
        let picture = picture(art, self.scale as f32 / UNITS_A_TILE);
        let dyed: [[u8; 256]; 4] = tint
            .extend(1.0)
            .to_array()
            .map(|factor| std::array::from_fn(|level| (level as f32 * factor).round() as u8));
        let corner = corner * self.scale;
        for (y, row) in (corner.y..).zip(picture.data().chunks(4 * picture.width() as usize)) {
            let start = 4 * (y * self.size.x + corner.x) as usize;
            let (to, from) = (self.pixels[start..].as_chunks_mut().0, row.as_chunks().0);
            for (to, &[r, g, b, a]) in to.iter_mut().zip(from) {
                *to = [
                    dyed[0][r as usize],
                    dyed[1][g as usize],
                    dyed[2][b as usize],
                    a,
                ];
            }
        }
    }
}

/// `art` at `zoom` pixels to a unit. An element whose id ends in `-x40` is sown 40 times.
fn picture(art: &[u8], zoom: f32) -> Pixmap {
    let tree = Tree::from_data(art, &Options::default(), &Resolvers::default())
        .expect("the embedded art is sound");
    let blank = |size: Vec2| Pixmap::new(size.x as u32, size.y as u32).expect("art has an area");
    let mut picture = blank((Vec2::new(tree.size().width(), tree.size().height()) * zoom).round());
    let scaled = Transform::from_scale(zoom, zoom);
    for node in tree.root().children() {
        let Some(bounds) = node.abs_layer_bounding_box() else {
            continue;
        };
        if let Some(copies) = copies(node) {
            let mut motif = blank((Vec2::new(bounds.width(), bounds.height()) * zoom).ceil());
            resvg::render_node(node, scaled, &mut motif.as_mut());
            for place in places(node.id(), copies) {
                sow(&mut picture, &motif, place);
            }
        } else {
            let in_place = scaled.pre_translate(bounds.x(), bounds.y());
            resvg::render_node(node, in_place, &mut picture.as_mut());
        }
    }
    picture
}

fn copies(node: &Node) -> Option<u32> {
    node.id().rsplit_once("-x")?.1.parse().ok()
}

/// Places in the unit square that never bunch: the R2 sequence, shaken until no lattice shows.
fn places(name: &str, count: u32) -> impl Iterator<Item = Vec2> {
    let random = move |number: u32| {
        let bits = BuildHasherDefault::<DefaultHasher>::new().hash_one((name, number));
        Vec2::new(f32::from(bits as u16), f32::from((bits >> 16) as u16)) / 65536.0
    };
    let (start, shake) = (random(count), 0.7 / (count as f32).sqrt());
    let step = Vec2::new(0.754_877_7, 0.569_840_3);
    (0..count).map(move |number| (start + step * number as f32 + random(number) * shake).fract())
}

/// Lays `motif` over `picture`, wrapping at the edges so that it still tiles. Copying pixels is
/// many times quicker than filling the motif's paths again.
fn sow(picture: &mut Pixmap, motif: &Pixmap, place: Vec2) {
    let (width, height) = (picture.width() as usize, picture.height() as usize);
    let (left, top) = (place.x * width as f32, place.y * height as f32);
    let pixels = picture.data_mut().as_chunks_mut::<4>().0;
    let rows = motif
        .data()
        .as_chunks::<4>()
        .0
        .chunks(motif.width() as usize);
    for (y, row) in (top as usize..).zip(rows) {
        for (x, over) in (left as usize..).zip(row).filter(|(_, over)| over[3] > 0) {
            let under = &mut pixels[y % height * width + x % width];
            let through = u16::from(255 - over[3]);
            for channel in 0..4 {
                under[channel] =
                    over[channel] + ((u16::from(under[channel]) * through + 127) / 255) as u8;
            }
        }
    }
}
