//! The pixels of one part, from an SVG group or a PNG. A pixel is one unit of the rig's files.

use std::io::Cursor;

use anyhow::{Context, Result, anyhow, bail, ensure};
use glam::{IVec2, UVec2, Vec2};
use image::{ImageDecoder, codecs::png::PngDecoder, imageops};
use resvg::tiny_skia::{ColorU8, IntSize, Pixmap, Transform};
use resvg::usvg::Node;

use super::cost;
use super::svg::Svg;
use crate::content::SourceFile;

/// The most pixels that a PNG may have each way.
const LARGEST_IMAGE: u32 = 4096;
/// The most pixels that a part may have each way.
const LARGEST: u32 = 1024;
/// The most pixels that may be painted to draw one part, which is some tenths of a second's work.
const MOST_PAINT: f32 = 100e6;

pub struct Sprite {
    pub pixmap: Pixmap,
    /// Where its top left corner lies in the rig's picture.
    pub corner: Vec2,
}

impl Sprite {
    /// The group `id`, in the coordinates of its parent times `scale`.
    pub fn from_svg(svg: &Svg, id: &str, scale: f32) -> Result<Self> {
        const EMPTY: &str = "it is empty or hidden; text and images in an SVG are not drawn";
        let Some(node @ Node::Group(group)) = svg.tree.node_by_id(id) else {
            bail!(EMPTY);
        };
        let own = group.layer_bounding_box();
        let own = own.and_then(|own| own.transform(group.transform()));
        let (own, on_sheet) = own.zip(node.abs_layer_bounding_box()).context(EMPTY)?;
        let corner = (Vec2::new(own.left(), own.top()) * scale).floor();
        let size = (Vec2::new(own.right(), own.bottom()) * scale).ceil() - corner;
        let size = Self::allowed(size.as_uvec2())?;
        cost::paint(group, size.element_product() as f32, scale, MOST_PAINT)
            .context("it has a filter, or too many shapes; simplify it, or save it as a PNG")?;
        let mut pixmap = Pixmap::new(size.x, size.y).context(EMPTY)?;
        // `render_node` subtracts the node's place on the whole sheet, which is added back here.
        let shift = Vec2::new(on_sheet.x(), on_sheet.y()) * scale - corner;
        let place = Transform::from_row(scale, 0.0, 0.0, scale, shift.x, shift.y);
        resvg::render_node(node, place, &mut pixmap.as_mut());
        Ok(Self { pixmap, corner })
    }

    /// A PNG, `scale` times its size. Its clear margins are cut off, so every part of a figure may
    /// be saved on the same canvas.
    pub fn from_png(bytes: &[u8], scale: f32) -> Result<Self> {
        let megabytes = SourceFile::MAX_BYTES >> 20;
        ensure!(
            bytes.len() <= SourceFile::MAX_BYTES,
            "it is over the limit of {megabytes} MB"
        );
        ensure!(
            bytes.starts_with(b"\x89PNG"),
            "it is not a PNG, whatever its name; export it as one from a paint program"
        );
        let unsound = |error| anyhow!("it is not a sound PNG: {error}");
        let png = PngDecoder::new(Cursor::new(bytes)).map_err(unsound)?;
        let (width, height) = png.dimensions();
        ensure!(
            width.max(height) <= LARGEST_IMAGE,
            "{width} × {height} is over the limit of {LARGEST_IMAGE} pixels a side"
        );
        let image = image::DynamicImage::from_decoder(png).map_err(unsound)?;
        let mut image = image.into_rgba8();
        let (mut first, mut last) = (UVec2::MAX, UVec2::ZERO);
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            let [r, g, b, a] = pixel.0;
            let colour = ColorU8::from_rgba(r, g, b, a).premultiply();
            pixel.0 = [colour.red(), colour.green(), colour.blue(), a];
            if a > 0 {
                (first, last) = (first.min((x, y).into()), last.max((x, y).into()));
            }
        }
        ensure!(first.x <= last.x, "it is empty");
        let kept = last + 1 - first;
        let size = Self::allowed((kept.as_vec2() * scale).round().as_uvec2().max(UVec2::ONE))?;
        let kept = imageops::crop_imm(&image, first.x, first.y, kept.x, kept.y);
        let pixels = imageops::resize(&*kept, size.x, size.y, imageops::Triangle).into_raw();
        let pixmap =
            IntSize::from_wh(size.x, size.y).and_then(|size| Pixmap::from_vec(pixels, size));
        Ok(Self {
            pixmap: pixmap.context("it is empty")?,
            corner: first.as_vec2() * scale,
        })
    }

    pub fn size(&self) -> IVec2 {
        IVec2::new(self.pixmap.width() as i32, self.pixmap.height() as i32)
    }

    /// The centre of each visible pixel that borders an invisible one, in the rig's picture.
    pub fn outline(&self) -> Vec<Vec2> {
        let (size, pixels) = (self.size(), self.pixmap.pixels());
        let visible = |x: i32, y: i32| {
            let inside = (0..size.x).contains(&x) && (0..size.y).contains(&y);
            inside && pixels[(y * size.x + x) as usize].alpha() > 0
        };
        let mut outline = Vec::new();
        for y in 0..size.y {
            for x in (0..size.x).filter(|&x| visible(x, y)) {
                if !(visible(x - 1, y)
                    && visible(x + 1, y)
                    && visible(x, y - 1)
                    && visible(x, y + 1))
                {
                    outline.push(self.corner + IVec2::new(x, y).as_vec2() + 0.5);
                }
            }
        }
        outline
    }

    fn allowed(size: UVec2) -> Result<UVec2> {
        ensure!(
            size.max_element() <= LARGEST,
            "{} × {} is over the limit of {LARGEST} units a side; give the part a smaller `scale`",
            size.x,
            size.y
        );
        Ok(size)
    }
}
