use image::RgbaImage;
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// A picture that menus and the HUD are decorated with: the SVG of the same name in `assets/menu`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cutout {
    /// The beacon's tower.
    Beacon,
    /// The bearer of the ember.
    Bearer,
    /// A bough that reaches in from a corner.
    Bough,
    /// A life that is lost.
    EmptyHeart,
    /// A shut eye.
    Eye,
    /// A feather.
    Feather,
    /// The ember.
    Flame,
    /// A bank of grass.
    Grass,
    /// A life.
    Heart,
    /// An hourglass.
    Hourglass,
    /// The window's icon. It alone has colours.
    Icon,
    /// A key.
    Key,
    /// The lantern's frame.
    Lantern,
    /// A padlock.
    Lock,
    /// A crescent.
    Moon,
    /// A pine.
    Pine,
    /// A star.
    Relic,
    /// The slats that fit the lantern's frame.
    Shutter,
    /// Half of an ornament.
    Sprig,
    /// A stone to throw.
    Stone,
    /// The sun.
    Sun,
    /// A clump of tall grass.
    Tuft,
}

impl Cutout {
    /// Its picture, `height` pixels high.
    pub fn picture(self, height: u32) -> RgbaImage {
        static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/menu");
        let file = FILES.get_file(format!("{self:?}.svg").to_lowercase());
        let svg = file.expect("each cut-out has a file").contents();
        let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default());
        let tree = tree.expect("the cut-outs are sound");
        let height = height.max(1);
        let scale = height as f32 / tree.size().height();
        let width = (tree.size().width() * scale).ceil() as u32;
        let mut pixmap = Pixmap::new(width, height).expect("neither side is 0");
        let scaled = Transform::from_scale(scale, scale);
        resvg::render(&tree, scaled, &mut pixmap.as_mut());
        RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).expect("the sizes agree")
    }
}
