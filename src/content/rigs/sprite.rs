//! The pixels of one part, from an SVG group or a PNG. A pixel is one unit of the rig's files.

use anyhow::{Context, Result, bail, ensure};
use glam::{IVec2, Vec2};
use resvg::tiny_skia::{ColorU8, Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Node, Options, Resolvers, Tree};

pub struct Sprite {
    pub pixmap: Pixmap,
    /// Where its top left corner lies in the rig's picture.
    pub corner: Vec2,
}

/// Reads an SVG, with every way of pulling in another file turned off.
pub fn parse_svg(bytes: &[u8]) -> Result<Tree> {
    let resolvers = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    Ok(Tree::from_data(bytes, &Options::default(), &resolvers)?)
}

impl Sprite {
    /// The most pixels that a part may have each way.
    const LARGEST: u32 = 1024;

    /// The group `id`, in the coordinates of its parent.
    pub fn from_svg(tree: &Tree, id: &str) -> Result<Self> {
        let Some(node @ Node::Group(group)) = tree.node_by_id(id) else {
            bail!("no <g> has the id {id:?}");
        };
        let own = group
            .layer_bounding_box()
            .and_then(|own| own.transform(group.transform()));
        let (own, on_sheet) = own
            .zip(node.abs_layer_bounding_box())
            .context("it is empty")?;
        let corner = Vec2::new(own.left(), own.top()).floor();
        let size = (Vec2::new(own.right(), own.bottom()).ceil() - corner).as_uvec2();
        let mut pixmap = Self::blank(size.x, size.y)?;
        // `render_node` subtracts the node's place on the whole sheet, which is added back here.
        let shift = Vec2::new(on_sheet.x(), on_sheet.y()) - corner;
        let shift = Transform::from_translate(shift.x, shift.y);
        resvg::render_node(node, shift, &mut pixmap.as_mut());
        Ok(Self { pixmap, corner })
    }

    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let image = image::load_from_memory(bytes)?.into_rgba8();
        let mut pixmap = Self::blank(image.width(), image.height())?;
        for (pixel, &image::Rgba([r, g, b, a])) in
            pixmap.pixels_mut().iter_mut().zip(image.pixels())
        {
            *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        let corner = Vec2::ZERO;
        Ok(Self { pixmap, corner })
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

    fn blank(width: u32, height: u32) -> Result<Pixmap> {
        let most = Self::LARGEST;
        ensure!(
            width.max(height) <= most,
            "it is {width} by {height}, and may be {most} each way"
        );
        Pixmap::new(width, height).context("it is empty")
    }
}
