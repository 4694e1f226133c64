//! Pass 5: the same figures are baked again for each fire. Their shadows take away that fire's
//! light and no other.

use anyhow::Result;
use glam::{UVec2, Vec2, Vec3, Vec3Swizzles, Vec4};

use super::lamps::octagon;
use super::{Casters, Lamps, Method, Patch, Relief};
use crate::gpu::{Blend, Copier, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};
use crate::light::{Kind, Light};
use crate::rig::Figure;

/// The slots across and down each atlas, as `shadow/firelight.glsl` expects.
const GRID: UVec2 = UVec2::new(4, 2);
/// Texels on a side of one slot.
const SIDE: u32 = 512;

/// The maps of the fires that have a silhouette pass.
///
/// Each has two. Its *silhouettes* are a depth map of the figures round it (`shadow/fire.glsl`).
/// Its *reach* is its falloff and terrain's shadows in plan, drawn just as a lamp's are. The light
/// on a surface is their product.
pub struct Fires {
    silhouettes: Target,
    reaches: Target,
    ground_map: Target,
    /// The fires of the last round, with their fades and where their reaches lie.
    held: Vec<(Light, f32, Patch)>,
    shapes: Mesh<Vec2>,
    draw_figures: Program,
    draw_ground: Program,
    copier: Copier,
}

impl Fires {
    /// How many fires have their maps at once. The ground can take more, a round at a time; walls
    /// are lit by the last round alone.
    pub const SLOTS: usize = (GRID.x * GRID.y) as usize;

    /// Compiles the shaders.
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        let mut load = |path, blend, depth| shaders.load(gl, path, blend, depth);
        Ok(Self {
            draw_figures: load("shadow/fire_figures.glsl", Blend::Replace, Depth::Write)?,
            draw_ground: load("shadow/fire_ground.glsl", Blend::Add, Depth::Ignore)?,
            copier: Copier::new(gl, shaders, Blend::Replace)?,
            silhouettes: Target::depth_only(gl, GRID * SIDE),
            reaches: Target::new(gl, GRID * SIDE),
            ground_map: Target::colour_only(gl, UVec2::ONE),
            held: Vec::new(),
            shapes: Mesh::default(),
        })
    }

    /// Starts the ground's light map as a copy of `patch` of the lamps'.
    pub fn start_from(&mut self, gl: &mut Gl, lamp_map: &Target, patch: Patch) {
        self.held.clear();
        self.ground_map.resize(gl, lamp_map.size());
        self.ground_map.draw_over(gl, |gl| {
            patch.enter(gl);
            self.copier.draw(gl, lamp_map, patch.texels(patch.area()));
        });
    }

    /// Draws the figures round each fire into its slot. `casters` holds `figures`.
    pub fn bake_silhouettes(
        &mut self,
        gl: &mut Gl,
        fires: &[(Light, f32)],
        figures: &[Figure],
        casters: &mut Casters,
    ) {
        self.silhouettes.draw_over(gl, |gl| {
            for (slot, (fire, _)) in fires.iter().enumerate() {
                self.silhouettes
                    .clear_part(gl, corner(slot), UVec2::splat(SIDE));
                for half in [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE] {
                    // The viewport clips each view to its own quadrant.
                    let view = Patch::pixels(UVec2::splat(SIDE / 2));
                    view.placed(corner(slot) + half * SIDE / 2).enter(gl);
                    let quadrant = half.as_vec2() * 2.0 - 1.0;
                    let uniforms = Uniforms::new()
                        .with("u_eye", eye(fire))
                        .with("u_quadrant", quadrant);
                    casters.draw(gl, &self.draw_figures, &uniforms, |number| {
                        let figure = &figures[number];
                        let inward = (figure.root - fire.at).xy() * quadrant;
                        fire.throws(figure) && inward.min_element() > -figure.half_width()
                    });
                }
            }
        });
    }

    /// Draws each fire as a white lamp into its slot, as far as it falls within `view`.
    pub fn bake_reaches(
        &mut self,
        gl: &mut Gl,
        fires: &[(Light, f32)],
        view: Patch,
        relief: &Relief,
        lamps: &mut Lamps,
    ) {
        self.held.clear();
        self.reaches.draw_over(gl, |gl| {
            for (slot, &(fire, fade)) in fires.iter().enumerate() {
                let fitting = (SIDE - 4) as f32 / (2.0 * fire.radius);
                let density = view.density().min(fitting.floor().max(fitting.min(1.0)));
                let patch = Patch::covering(fire.reach().within(view.area()), density);
                let patch = patch.placed(corner(slot));
                self.reaches.clear_part(gl, corner(slot), patch.size());
                let colour = Vec3::ONE;
                lamps.add(
                    gl,
                    patch,
                    relief,
                    &[Light { colour, ..fire }],
                    Method::Sweep,
                );
                self.held.push((fire, fade, patch));
            }
        });
    }

    /// Adds the fires that were last baked to `patch` of the ground's light map.
    pub fn add_to_ground(&mut self, gl: &mut Gl, patch: Patch, relief: &Relief) {
        self.shapes.clear();
        let mut parts = Vec::new();
        for (fire, ..) in &self.held {
            parts.push(self.shapes.part(|mesh| mesh.fan(octagon(fire, 1.0))));
        }
        let uniforms = self.uniforms().and(&relief.uniforms());
        self.ground_map.draw_over(gl, |gl| {
            let uniforms = uniforms.with("u_to_clip", patch.enter(gl));
            for (slot, part) in parts.into_iter().enumerate() {
                let uniforms = uniforms.clone().with("u_fire", slot as f32);
                self.shapes
                    .draw_part(gl, &self.draw_ground, part, &uniforms);
            }
        });
    }

    /// The lamps' light and the fires' together, as they fall on the ground.
    pub fn ground_map(&self) -> &Target {
        &self.ground_map
    }

    /// For `shadow/firelight.glsl`, with `u_ground_map`.
    pub fn uniforms(&self) -> Uniforms {
        let mut arrays = [[Vec4::ZERO; Self::SLOTS]; 4];
        for (slot, (fire, fade, patch)) in self.held.iter().enumerate() {
            arrays[0][slot] = eye(fire);
            arrays[1][slot] = fire.colour.extend(*fade);
            arrays[2][slot] = patch.to_uv(self.reaches.size());
            arrays[3][slot] = patch.uv_bounds(self.reaches.size());
        }
        Uniforms::new()
            .with("u_silhouettes", self.silhouettes.texture())
            .with("u_reaches", self.reaches.texture())
            .with("u_ground_map", self.ground_map.texture())
            .with("u_fires", ((1 << self.held.len()) - 1) as f32)
            .with("u_fire_eyes", &arrays[0][..])
            .with("u_fire_colours", &arrays[1][..])
            .with("u_fire_to_uv", &arrays[2][..])
            .with("u_fire_bounds", &arrays[3][..])
    }
}

fn corner(slot: usize) -> UVec2 {
    UVec2::new(slot as u32 % GRID.x, slot as u32 / GRID.x) * SIDE
}

/// Where the fire's silhouettes are cast from, and the tilt of its four views. This tilt puts the
/// rim of its light on the ground about two thirds of the way out, and leaves the rest for walls.
fn eye(fire: &Light) -> Vec4 {
    let height = match fire.kind {
        Kind::Fire { cast_from, .. } => cast_from,
        Kind::Lamp | Kind::Flash => fire.at.z,
    };
    fire.at.with_z(height).extend(fire.radius / 6.0)
}
