use anyhow::Result;
use glam::{UVec2, Vec2, Vec4};

use super::downward;
use super::font::{self, Glyph, Glyphs};
use crate::content::Cutout;
use crate::geometry::Rect;
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Uniforms};

/// A ring so wide and blunt that it covers everything.
const NO_RING: Vec4 = Vec4::new(0.0, 0.0, -1.0, 1.0);

/// Which part of a line of text lies at its anchor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

/// Flat shapes and text over the picture, in pixels from the top left.
///
/// Colours have premultiplied alpha, so one with no alpha adds light.
pub struct Canvas {
    mesh: Mesh<[f32; 12]>,
    glyphs: Glyphs,
    program: Program,
}

impl Canvas {
    /// Compiles the shader.
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            mesh: Mesh::default(),
            glyphs: Glyphs::new(gl),
            program: shaders.load(gl, "scene/canvas.glsl", Blend::Over, Depth::Ignore)?,
        })
    }

    /// A convex polygon, with a colour for each corner.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = (Vec2, Vec4)>) {
        let corner = |(pixel, colour)| vertex(pixel, Glyphs::SOLID, colour, NO_RING);
        self.mesh.fan(corners.into_iter().map(corner));
    }

    /// A filled rectangle.
    pub fn rect(&mut self, rect: Rect, colour: Vec4) {
        self.polygon(rect.corners().map(|corner| (corner, colour)));
    }

    /// A straight stroke with round ends.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f32, colour: Vec4) {
        let radius = width / 2.0 + 1.0;
        let along = (to - from).normalize_or(Vec2::X);
        // Two half discs, and the stretched middle of a disc between them.
        let stops = [(from, -1.0), (from, 0.0), (to, 0.0), (to, 1.0)];
        for pair in stops.windows(2) {
            let corners = [
                (pair[0], -1.0),
                (pair[1], -1.0),
                (pair[1], 1.0),
                (pair[0], 1.0),
            ];
            self.mesh.fan(corners.map(|((end, ahead), aside)| {
                let within = Vec2::new(ahead, aside);
                let ring = (within, -1.0, 1.5 / radius).into();
                vertex(
                    end + along.rotate(within) * radius,
                    Glyphs::SOLID,
                    colour,
                    ring,
                )
            }));
        }
    }

    /// A filled circle.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Vec4) {
        self.ring(centre, radius, 2.0 * radius + 2.0, colour);
    }

    /// A circle's outline, `width` wide inside `radius`.
    pub fn ring(&mut self, centre: Vec2, radius: f32, width: f32, colour: Vec4) {
        let outer = radius + 1.0;
        self.round(
            centre,
            Vec2::splat(outer),
            (radius - width - 1.0) / outer,
            1.5 / outer,
            colour,
        );
    }

    /// A circle that fades from its centre to nothing.
    pub fn glow(&mut self, centre: Vec2, radius: f32, colour: Vec4) {
        self.smudge(centre, Vec2::splat(radius), colour);
    }

    /// An ellipse that fades from its centre to nothing.
    pub fn smudge(&mut self, centre: Vec2, radii: Vec2, colour: Vec4) {
        self.round(centre, radii, -1.0, 1.0, colour);
    }

    /// One line of text with its baseline through `anchor`. A letter that the font lacks shows as
    /// the font's own mark.
    pub fn text(&mut self, text: &str, anchor: Vec2, align: Align, size: f32, colour: Vec4) {
        let size = Self::fitted(size);
        let mut pen = match align {
            Align::Left => anchor,
            Align::Centre => anchor - Vec2::X * font::width(text, size) / 2.0,
            Align::Right => anchor - Vec2::X * font::width(text, size),
        };
        for letter in text.chars() {
            let (place, uv) = self.glyphs.get(Glyph::Letter(letter), size);
            self.stamp(place.moved(pen.round()).corners(), uv, colour);
            pen.x += font::advance(letter, size);
        }
    }

    /// A silhouette as high as `size.y` and mirrored if `size.x` is negative. `pivot` is the point of
    /// it that lies at `at`, from (0, 0) at its top left to (1, 1).
    pub fn cutout(&mut self, cutout: Cutout, at: Vec2, pivot: Vec2, size: Vec2, colour: Vec4) {
        let drawn = Self::fitted(size.y);
        let (place, uv) = self.glyphs.get(Glyph::Cutout(cutout), drawn);
        let scale = Vec2::new(size.x.signum(), 1.0) * size.y.round() / drawn;
        let corner = (at - pivot * place.size() * scale).round();
        self.stamp(place.corners().map(|c| corner + c * scale), uv, colour);
    }

    /// The width of a line of text.
    pub fn width(text: &str, size: f32) -> f32 {
        font::width(text, Self::fitted(size))
    }

    /// `text` broken at spaces and line ends into lines of at most `width`. A word that is longer
    /// than a line, such as a path, is broken where it must be.
    pub fn wrapped(text: &str, size: f32, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.split('\n') {
            let mut line = String::new();
            for word in paragraph.split_inclusive(' ') {
                let longer = Self::width(&line, size) + Self::width(word.trim_end(), size);
                if longer > width && !line.is_empty() {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                }
                let unbroken = Self::width(word.trim_end(), size) > width;
                for letter in word.chars() {
                    if unbroken && !line.is_empty() && Self::width(&line, size) + size > width {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(if letter.is_control() { ' ' } else { letter });
                }
            }
            lines.push(line);
        }
        lines
    }

    /// The same, with the lines of each paragraph of like length, so that no word is left alone.
    pub fn balanced(text: &str, size: f32, width: f32) -> Vec<String> {
        let paragraphs = text.split('\n').flat_map(|paragraph| {
            let lines = Self::wrapped(paragraph, size, width);
            let even = Self::width(paragraph, size) / lines.len() as f32 + 3.0 * size;
            let evened = Self::wrapped(paragraph, size, even.min(width));
            if evened.len() == lines.len() {
                evened
            } else {
                lines
            }
        });
        paragraphs.collect()
    }

    /// Draws all that has been added to the current pass, of `pixels`, and starts afresh.
    pub fn draw(&mut self, gl: &mut Gl, pixels: UVec2) {
        let uniforms = Uniforms::new()
            .with(
                "u_to_clip",
                downward(Rect::new(Vec2::ZERO, pixels.as_vec2())),
            )
            .with("u_glyphs", self.glyphs.upload(gl));
        self.mesh.draw(gl, &self.program, &uniforms);
        self.mesh.clear();
    }

    fn fitted(size: f32) -> f32 {
        size.round().clamp(1.0, font::LARGEST)
    }

    fn stamp(&mut self, corners: [Vec2; 4], uv: Rect, colour: Vec4) {
        let corners = corners.into_iter().zip(uv.corners());
        self.mesh
            .fan(corners.map(|(pixel, uv)| vertex(pixel, uv, colour, NO_RING)));
    }

    fn round(&mut self, centre: Vec2, radii: Vec2, hole: f32, blur: f32, colour: Vec4) {
        self.mesh
            .fan(Rect::around(Vec2::ZERO, 1.0).corners().map(|within| {
                let ring = (within, hole, blur).into();
                vertex(centre + within * radii, Glyphs::SOLID, colour, ring)
            }));
    }
}

fn vertex(pixel: Vec2, uv: Vec2, colour: Vec4, ring: Vec4) -> [f32; 12] {
    bytemuck::cast([Vec4::from((pixel, uv)), colour, ring])
}
