//! Guards' fields of view, drawn in plan for the ground to read. They are built from the same
//! edges and by the same rule as `Terrain::sees`, so the cone that is drawn is the cone that counts.

use std::collections::HashSet;
use std::f32::consts::FRAC_PI_2;

use anyhow::Result;
use glam::{IVec2, UVec2, Vec2, Vec3, Vec3Swizzles};

use super::sight::dead_ground;
use super::tiles::Tiles;
use crate::geometry::{HalfPlane, Rect, Sweep};
use crate::gpu::{Blend, Depth, Gl, Mesh, Program, Shaders, Target, Uniforms};
use crate::light::{Flame, Lighting};
use crate::scene::{Cone, Scene};
use crate::shadow::{Coverage, Extrusions, Pass, Slice};

pub struct Cones {
    map: Target,
    sweep: Sweep,
    dead_ground: Extrusions,
    fans: Mesh<[f32; 8]>,
    tops: Mesh<Vec3>,
    /// For cones out of reach of the fire that guards do not notice, and for those within.
    draw_fans: [Program; 2],
    draw_tint: Program,
}

impl Cones {
    pub fn new(gl: &mut Gl, shaders: &Shaders) -> Result<Self> {
        Ok(Self {
            map: Target::new(gl, UVec2::ONE),
            sweep: Sweep::default(),
            dead_ground: Extrusions::new(gl, shaders)?,
            fans: Mesh::default(),
            tops: Mesh::default(),
            draw_tint: shaders.load(gl, "scene/cone_tint.glsl", Blend::Over, Depth::Test)?,
            draw_fans: [
                shaders.load(gl, "scene/cone.glsl", Blend::Max, Depth::Test)?,
                shaders.load(gl, "scene/cone.glsl UNNOTICED", Blend::Max, Depth::Test)?,
            ],
        })
    }

    /// Draws the cones under `light`, baked with `passes`, and returns the uniforms with which
    /// [`draw`](Self::draw) reads them.
    pub fn bake(
        &mut self,
        gl: &mut Gl,
        scene: &Scene,
        tiles: &Tiles,
        passes: &[Pass],
        light: &Uniforms,
        coverage: Coverage,
    ) -> Uniforms {
        let (cones, terrain, patch) =
            (&scene.cones, &scene.lighting.terrain, coverage.lamp_patch());
        let slot = passes
            .iter()
            .position(|pass| Some(pass.light) == scene.unnoticed);
        let unnoticed = slot.map_or(Rect::EMPTY, |slot| {
            scene.lighting.lights[passes[slot].light].reach()
        });
        self.dead_ground.clear();
        self.fans.clear();
        let (mut parts, mut touched) = (Vec::new(), HashSet::new());
        for (cone, slice) in cones.iter().zip((0..).map(Slice)) {
            let area = bounds(cone);
            let Some(eye) =
                Flame::fit(cone.eye, 0.0, terrain).filter(|_| area.touches(patch.area()))
            else {
                continue;
            };
            let hidden = dead_ground(&mut self.dead_ground, eye, cone.chest, area, slice);

            let corner = |plan: Vec2| {
                let offset = (plan - cone.eye.xy()) / cone.sight.range.1;
                let (ahead, aside) = (cone.facing.dot(offset), cone.facing.perp_dot(offset));
                [
                    plan.x,
                    plan.y,
                    ahead,
                    aside,
                    cone.half_angle,
                    cone.alarm,
                    cone.shown,
                    slice.light(),
                ]
            };
            let seen = self.sweep.visible(terrain.occluders(), eye.at, area);
            let fan = self.fans.part(|mesh| {
                let sides = seen.iter().zip(seen.iter().cycle().skip(1));
                for (&a, &b) in sides {
                    mesh.fan(
                        within(cone, vec![eye.at.xy(), a, b])
                            .into_iter()
                            .map(corner),
                    );
                }
            });
            parts.push((hidden, fan, usize::from(area.touches(unnoticed))));
            let seen = Rect::holding(seen.iter().copied()).within(patch.area());
            touched.extend(seen.cells(1.0).filter(|&tile| touches(cone, tile)));
        }
        self.tops.clear();
        let tinted = |tile: IVec2| touched.contains(&tile).then_some(());
        for (top, ()) in tiles.tops(patch.area(), tinted) {
            self.tops.fan(top);
        }

        let sight = cones.first().map_or(Vec3::new(0.0, 1.0, 1.0), |cone| {
            let (dark, light) = cone.sight.range;
            Vec2::from(cone.sight.exposure).extend(dark / light)
        });
        let [_, chest, _] = Lighting::STATURE;
        let head = cones.first().map_or(0.0, |cone| cone.chest / chest);
        self.map.reserve(gl, patch.size());
        self.map.redraw(gl, |gl| {
            let uniforms = light
                .clone()
                .with("u_sight", sight)
                .with("u_stature", Vec3::from(Lighting::STATURE) * head)
                .with("u_unnoticed", slot.unwrap_or(0) as f32)
                .with("u_to_clip", patch.enter(gl));
            for (hidden, fan, variant) in parts {
                self.dead_ground.draw(gl, hidden, &uniforms);
                self.fans
                    .draw_part(gl, &self.draw_fans[variant], fan, &uniforms);
            }
        });
        Uniforms::new()
            .with("u_cones", self.map.texture())
            .with("u_cones_to_uv", patch.to_uv(self.map.size()))
    }

    /// Tints the ground under the cones that were last baked.
    pub fn draw(&mut self, gl: &mut Gl, uniforms: &Uniforms) {
        self.tops.draw(gl, &self.draw_tint, uniforms);
    }
}

/// The part of a convex polygon that lies within the angle of `cone`, or a little more.
fn within(cone: &Cone, polygon: Vec<Vec2>) -> Vec<Vec2> {
    let slack = cone.half_angle + 0.03;
    let turns = [-1.0, 1.0].into_iter().filter(|_| slack < FRAC_PI_2);
    let sides = turns.map(|turn: f32| HalfPlane {
        through: cone.eye.xy(),
        inward: Vec2::from_angle(turn * (slack - FRAC_PI_2)).rotate(cone.facing),
    });
    sides.fold(polygon, |polygon, side| side.cut(&polygon))
}

/// Whether the circle round `tile` reaches into `cone`.
fn touches(cone: &Cone, tile: IVec2) -> bool {
    let offset = Rect::tile(tile).centre() - cone.eye.xy();
    let (sin, cos) = cone.half_angle.sin_cos();
    let aside = cone.facing.perp_dot(offset).abs() * cos - cone.facing.dot(offset) * sin;
    aside.max(offset.length() - cone.sight.range.1) < 0.75
}

/// The rectangle that holds a cone in plan.
fn bounds(cone: &Cone) -> Rect {
    let arc = (-4..=4).map(|step| {
        let direction = Vec2::from_angle(cone.half_angle * step as f32 / 4.0).rotate(cone.facing);
        cone.eye.xy() + direction * cone.sight.range.1 * 1.09
    });
    Rect::holding(arc.chain([cone.eye.xy()])).grown(0.1)
}
