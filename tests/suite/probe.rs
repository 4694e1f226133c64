//! Reads light back from the real shaders, and builds the plain scenes that the shadow tests use.

use std::sync::{Arc, LazyLock};

use emberwatch::geometry::{HeightField, Rect, Terrain};
use emberwatch::gpu::{Blend, Depth, Headless, Mesh, Program, Shaders, Target, Uniforms};
use emberwatch::light::{Kind, Light, Lighting, Sky, Sun};
use emberwatch::rig::{Atlas, Figure, Skin, SkinVertex};
use emberwatch::shadow::{Coverage, Lamps, Method, Pass, Patch, Relief, Shadows};
use glam::{Affine2, IVec2, UVec2, Vec2, Vec3, vec2};
use image::RgbaImage;

/// The ground that most scenes lie on.
pub const YARD: Rect = Rect {
    min: Vec2::ZERO,
    max: Vec2::splat(12.0),
};

/// Shows `SHOWN` for each `v_point` of a quad that fills the target.
const QUAD: &str = r#"
#include "shadow/receive.glsl"
#include "shadow/relief.glsl"
uniform vec3 u_wall;
varying vec3 v_point;
#ifdef VERTEX
in vec2 a_clip;
in vec3 a_point;
void main() {
    v_point = a_point;
    gl_Position = vec4(a_clip, 0.0, 1.0);
}
#else
vec4 grey(vec3 light) {
    return vec4(vec3(brightness(light)), 1.0);
}
// All 24 bits of a texel, which a map in compare mode gives up only by bisection.
vec4 bytes(sampler2DShadow map) {
    vec2 uv = gl_FragCoord.xy / vec2(textureSize(map, 0));
    int bits = 0;
    for (int bit = 1 << 23; bit > 0; bit /= 2) {
        bits += textureLod(map, vec3(uv, float(bits + bit) / 16777215.0), 0.0) > 0.5 ? bit : 0;
    }
    return vec4(bits >> 16, bits >> 8 & 255, bits & 255, 255) / 255.0;
}
void main() {
    colour = SHOWN;
}
#endif
"#;

/// A rectangle of greys, in plan or across a wall.
#[derive(Debug, PartialEq)]
pub struct Picture {
    pub area: Rect,
    pub image: RgbaImage,
}

impl Picture {
    fn scale(&self) -> Vec2 {
        UVec2::from(self.image.dimensions()).as_vec2() / self.area.size()
    }

    pub fn at(&self, x: f32, y: f32) -> u8 {
        let pixel = ((vec2(x, y) - self.area.min) * self.scale()).as_uvec2();
        self.image[(pixel.x, pixel.y)][0]
    }

    /// The middle of every pixel, and its grey.
    pub fn pixels(&self) -> impl Iterator<Item = (Vec2, u8)> {
        let middle = |x, y| self.area.min + (UVec2::new(x, y).as_vec2() + 0.5) / self.scale();
        let pixels = self.image.enumerate_pixels();
        pixels.map(move |(x, y, grey)| (middle(x, y), grey[0]))
    }

    /// The bounds of the pixels in `within` that are nearer black than white.
    pub fn shade(&self, within: Rect) -> Rect {
        let dark = self
            .pixels()
            .filter(|&(at, grey)| grey < 128 && within.contains(at));
        Rect::holding(dark.map(|(at, _)| at))
    }
}

pub struct Probe {
    context: Headless,
    shadows: Shadows,
    lamps: Lamps,
    relief: Relief,
    target: Target,
    programs: [Program; 4],
    quad: Mesh<[f32; 5]>,
    baked: Uniforms,
}

impl Probe {
    pub fn new() -> Self {
        let mut context = Headless::new().unwrap();
        let (gl, shaders) = (context.gl(), Shaders::default());
        let shown = [
            "grey(light_on_ground(vec3(v_point.xy, surface_at(v_point.xy))))",
            "grey(light_on_wall(v_point, u_wall.xy, u_wall.z))",
            "bytes(u_sun_map)",
            "bytes(u_silhouettes)",
        ];
        let programs = shown.map(|shown| {
            let text = QUAD.replace("SHOWN", shown);
            shaders
                .compile(gl, &text, Blend::Replace, Depth::Ignore)
                .unwrap()
        });
        Self {
            shadows: Shadows::new(gl, &shaders).unwrap(),
            lamps: Lamps::new(gl, &shaders).unwrap(),
            relief: Relief::new(gl),
            target: Target::new(gl, UVec2::ONE),
            programs,
            quad: Mesh::default(),
            baked: Uniforms::new(),
            context,
        }
    }

    /// Bakes as for a picture of `ground` at 720p, and returns the draw calls that it took.
    pub fn bake_with(&mut self, lighting: &Lighting, ground: Rect, passes: &[Pass]) -> usize {
        let (gl, before) = (self.context.gl(), emberwatch::gpu::draws());
        let baked = self
            .shadows
            .bake(gl, lighting, Coverage::new(ground, 51.0), passes);
        self.baked = baked.with("u_wall", Vec3::ZERO);
        emberwatch::gpu::draws() - before
    }

    /// The same, with a pass for every fire.
    pub fn bake(&mut self, lighting: &Lighting, ground: Rect) -> usize {
        self.bake_with(lighting, ground, &Pass::every(&lighting.lights, ground))
    }

    /// The light last baked on the ground in `area`, at `scale` pixels to a tile.
    pub fn ground(&mut self, area: Rect, scale: f32) -> Picture {
        self.show(0, area, scale, |at| at.extend(0.0))
    }

    /// Bakes `area` and reads it.
    pub fn plan(&mut self, lighting: &Lighting, area: Rect, scale: f32) -> Picture {
        self.bake(lighting, area);
        self.ground(area, scale)
    }

    /// The light last baked on the wall from `a` to `b`, whose open side is `(b - a).perp()`.
    /// Across the picture is the distance from `a`, and down it the height.
    pub fn wall(&mut self, a: Vec2, b: Vec2, (foot, top): (f32, f32), scale: f32) -> Picture {
        let along = (b - a).normalize();
        self.baked = self.baked.clone().with("u_wall", along.perp().extend(foot));
        let area = Rect::new(vec2(0.0, foot), vec2(a.distance(b), top));
        self.show(1, area, scale, |at| (a + along * at.x).extend(at.y))
    }

    /// The first 512 × 512 texels of the sun's map and of the fires', bit for bit.
    pub fn maps(&mut self) -> [RgbaImage; 2] {
        let area = Rect::new(Vec2::ZERO, Vec2::splat(512.0));
        [2, 3].map(|program| self.show(program, area, 1.0, |at| at.extend(0.0)).image)
    }

    /// The lamp pass alone, with a texel for each pixel.
    pub fn lamps(
        &mut self,
        terrain: &Arc<Terrain>,
        lights: &[Light],
        method: Method,
        area: Rect,
        scale: f32,
    ) -> Picture {
        let (gl, patch) = (self.context.gl(), Patch::exactly(area, scale));
        self.relief.hold(gl, terrain);
        self.target.resize(gl, patch.size());
        self.target.redraw(gl, |gl| {
            self.lamps.add(gl, patch, &self.relief, lights, method)
        });
        self.read(patch.area())
    }

    fn show(
        &mut self,
        program: usize,
        area: Rect,
        scale: f32,
        point: impl Fn(Vec2) -> Vec3,
    ) -> Picture {
        let gl = self.context.gl();
        let corners = Rect::around(Vec2::ZERO, 1.0)
            .corners()
            .into_iter()
            .zip(area.corners());
        self.quad.clear();
        self.quad.fan(corners.map(|(clip, at)| {
            let Vec3 { x, y, z } = point(at);
            [clip.x, clip.y, x, y, z]
        }));
        self.target
            .resize(gl, (area.size() * scale).round().as_uvec2());
        self.target.redraw(gl, |gl| {
            self.quad.draw(gl, &self.programs[program], &self.baked)
        });
        self.read(area)
    }

    fn read(&mut self, area: Rect) -> Picture {
        let image = image::imageops::flip_vertical(&self.target.picture(self.context.gl()));
        Picture { area, image }
    }
}

pub fn rect(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect::new(vec2(left, top), vec2(right, bottom))
}

/// Whether each side of `found` is within a texel or two of `expected`'s.
#[track_caller]
pub fn assert_near(found: Rect, expected: Rect) {
    let near =
        found.min.abs_diff_eq(expected.min, 0.06) && found.max.abs_diff_eq(expected.max, 0.06);
    assert!(near, "{found:?} is not {expected:?}");
}

/// Terrain of `side` tiles each way, with no light on it.
pub fn dark(side: i32, mut height: impl FnMut(i32, i32) -> f32) -> Lighting {
    let field = HeightField::from_fn(IVec2::splat(side), |tile| height(tile.x, tile.y));
    Lighting {
        terrain: Arc::new(Terrain::blocks(field)),
        sky: Sky::DARK,
        lights: Vec::new(),
        figures: Vec::new(),
    }
}

/// A white sun and nothing else, so that a picture is 255 in the sun and 0 in shade.
pub fn sun(bearing: f32, elevation: f32) -> Sky {
    let sun = Sun::new(bearing, elevation, Vec3::ONE);
    Sky { sun, ..Sky::DARK }
}

/// A white lamp that fades in a straight line.
pub fn lamp(at: Vec3, radius: f32) -> Light {
    Light {
        focus: 0.0,
        ..Light::lamp(at, radius, Vec3::ONE)
    }
}

/// A fire at `at` on ground at height 0, which casts silhouettes from a height of 4.
pub fn fire(id: u64, at: Vec2, radius: f32) -> Light {
    let kind = Kind::Fire { id, cast_from: 4.0 };
    Light {
        kind,
        ..lamp(at.extend(0.8), radius)
    }
}

/// A figure made of solid boards, each on a bone of its own.
pub fn boards(root: Vec3, boards: &[(Rect, Affine2)]) -> Figure {
    static WHITE: LazyLock<Arc<Atlas>> = LazyLock::new(|| {
        let (size, pixels) = (UVec2::ONE, vec![255; 4]);
        Arc::new(Atlas { size, pixels })
    });
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    for (bone, (board, _)) in (0..).zip(boards) {
        let first = vertices.len() as u32;
        triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
        vertices.extend(board.corners().map(|rest| SkinVertex {
            rest,
            uv: Vec2::splat(0.5),
            bones: [bone; 2],
            blend: 0.0,
            glows: false,
        }));
    }
    let skin = Skin {
        vertices,
        triangles,
        atlas: WHITE.clone(),
    };
    Figure::new(
        Arc::new(skin),
        boards.iter().map(|board| board.1).collect(),
        root,
        false,
    )
}

/// One upright board.
pub fn post(root: Vec3, width: f32, height: f32) -> Figure {
    boards(
        root,
        &[(
            rect(-width / 2.0, 0.0, width / 2.0, height),
            Affine2::IDENTITY,
        )],
    )
}

/// `answer` at `at`, if it is the same a little way off in every direction.
pub fn away_from_edges<T: PartialEq>(
    at: Vec2,
    margin: f32,
    answer: impl Fn(Vec2) -> T,
) -> Option<T> {
    let here = answer(at);
    let around = Rect::around(at, margin).corners();
    around
        .into_iter()
        .all(|near| answer(near) == here)
        .then_some(here)
}
