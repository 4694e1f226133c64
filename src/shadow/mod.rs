//! The shadow system: skinned silhouettes and terrain shadows from a sun, fires and lamps, received
//! by surfaces at their own height. It knows nothing of the game.
//!
//! Describe a moment as a [`Lighting`], call [`Shadows::bake`], and draw your surfaces with a shader
//! that includes `shadow/receive.glsl`. `examples/campfire.rs` is a whole program that does so, and
//! `docs/shadows.md` explains each pass.

mod casters;
mod extrusion;
mod fires;
mod handover;
mod lamps;
mod patch;
mod penumbra;
mod relief;
mod sun;

use anyhow::Result;
use glam::{UVec2, Vec3};

pub use casters::Casters;
pub use extrusion::{Extrusions, Slice};
pub use fires::Fires;
pub use handover::{Handover, Pass};
pub use lamps::{Lamps, Method};
pub use patch::Patch;
pub use relief::Relief;
pub use sun::SunMap;

use crate::geometry::Rect;
use crate::gpu::{Gl, Mesh, Shaders, Target, Uniforms};
use crate::light::{Light, Lighting};

/// The light that 1 in an 8-bit light map stands for. Above 1, so that a fire can outshine the day.
/// `shadow/receive.glsl` has the same.
const RANGE: f32 = 2.0;

/// Where shadows are needed, and how finely.
#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    /// The ground, in plan, that will be drawn.
    pub ground: Rect,
    /// Texels to a tile in the sun's map. A coarser map is softer as well as cheaper.
    pub sun_density: f32,
    /// Texels to a tile in the light maps. Under half of the picture's is enough.
    pub lamp_density: f32,
}

impl Coverage {
    /// The coarsest sun's map in which a bow still reads, in texels to a tile. A picture larger
    /// than 720p gets a finer one, up to twice this.
    pub const SUN_DENSITY: f32 = 32.0;

    /// `ground`, at the densities that suit a picture with `scale` pixels to a tile.
    pub fn new(ground: Rect, scale: f32) -> Self {
        Self {
            ground,
            sun_density: (0.62 * scale)
                .ceil()
                .clamp(Self::SUN_DENSITY, 2.0 * Self::SUN_DENSITY),
            lamp_density: (0.4 * scale).ceil().min(48.0),
        }
    }

    /// Where the ground lies in the light maps.
    pub fn lamp_patch(&self) -> Patch {
        Patch::covering(self.ground, self.lamp_density)
    }
}

/// Every pass, and the maps that they fill.
pub struct Shadows {
    relief: Relief,
    casters: Casters,
    sun: SunMap,
    lamps: Lamps,
    lamp_map: Target,
    fires: Fires,
}

impl Shadows {
    /// Compiles the shaders.
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            relief: Relief::new(gl),
            casters: Casters::new(gl),
            sun: SunMap::new(gl, shaders)?,
            lamps: Lamps::new(gl, shaders)?,
            lamp_map: Target::new(gl, UVec2::ONE),
            fires: Fires::new(gl, shaders)?,
        })
    }

    /// Fills the maps, and returns the uniforms with which `shadow/receive.glsl` reads them.
    ///
    /// The fires in `passes` throw silhouettes, and every other fire shines as a lamp. Ask a
    /// [`Handover`] for them, or take [`Pass::every`]. Call this outside any render pass.
    pub fn bake(
        &mut self,
        gl: &mut Gl,
        lighting: &Lighting,
        coverage: Coverage,
        passes: &[Pass],
    ) -> Uniforms {
        let gain = lighting.sky.firelight / RANGE;
        let patch = coverage.lamp_patch();
        let (fires, lamps) = split(&lighting.lights, passes, gain);

        self.relief.hold(gl, &lighting.terrain);
        self.casters.pose(gl, &lighting.figures);
        let sun = self.sun.bake(gl, lighting, &mut self.casters, coverage);
        self.lamp_map.reserve(gl, patch.size());
        self.lamp_map.redraw(gl, |gl| {
            self.lamps
                .add(gl, patch, &self.relief, &lamps, Method::Sweep);
        });
        self.fires.start_from(gl, &self.lamp_map, patch);
        for round in fires.chunks(Fires::SLOTS) {
            self.fires
                .bake_silhouettes(gl, round, &lighting.figures, &mut self.casters);
            self.fires
                .bake_reaches(gl, round, patch, &self.relief, &mut self.lamps);
            self.fires.add_to_ground(gl, patch, &self.relief);
        }

        sun.and(&self.fires.uniforms())
            .and(&self.relief.uniforms())
            .with("u_ambient", lighting.sky.ambient)
            .with("u_sun_colour", lighting.sky.sun.colour)
            .with("u_lamp_map", self.lamp_map.texture())
            .with("u_lamps_to_uv", patch.to_uv(self.lamp_map.size()))
    }

    /// Lets steps of no more than `height` cast no shadow from fires and lamps, for a picture that
    /// draws them as slopes.
    pub fn overlook_steps(&mut self, height: f32) {
        self.lamps.slight = height;
    }

    /// Triangles that cast in the sun along with the terrain, for detail that blocks do not have.
    /// The light function knows nothing of them, so keep them small.
    pub fn trimmings(&mut self) -> &mut Mesh<Vec3> {
        &mut self.sun.trimmings
    }

    /// The figures as last posed, so that their bodies can be drawn from the same vertices.
    pub fn casters(&mut self) -> &mut Casters {
        &mut self.casters
    }

    /// The light of fires and lamps on the ground, at [`Coverage::lamp_patch`]. A bake leaves its
    /// alpha at 0, for a mask of the caller's own.
    pub fn ground_map(&self) -> &Target {
        self.fires.ground_map()
    }

    /// The terrain as last baked.
    pub fn relief(&self) -> &Relief {
        &self.relief
    }
}

/// Scales `lights` by `gain`, and parts the fires that have a pass, with its fade, from the rest.
fn split(lights: &[Light], passes: &[Pass], gain: f32) -> (Vec<(Light, f32)>, Vec<Light>) {
    let scaled = |light: &Light| {
        let colour = light.colour * gain;
        Some(Light { colour, ..*light })
    };
    let mut rest: Vec<Option<Light>> = lights.iter().map(scaled).collect();
    let fires = passes
        .iter()
        .filter_map(|pass| Some((rest[pass.light].take()?, pass.fade)))
        .collect();
    (fires, rest.into_iter().flatten().collect())
}
