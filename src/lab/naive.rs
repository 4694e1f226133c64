//! The naive ways, as changes to the real one: a few shaders swapped, and the scene restaged.
//!
//! Three of them draw a shadow as a *decal*, a flat shape laid on the ground. Here a decal is a
//! figure with no body, whose bones take its skin to the plan. See `lab/decal.glsl`.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine2, Vec2, Vec3Swizzles};

use super::Exhibit;
use super::diorama::casting;
use crate::light::{Kind, Lighting};
use crate::rig::{Figure, Skin, SkinVertex};
use crate::scene::Camera;

const DECALS: (&str, &str) = ("shadow/sun_figures.glsl", "lab/decal.glsl");

/// Shaders, each with its stand-in.
pub type Swaps = &'static [(&'static str, &'static str)];

/// What the naive side of `exhibit` replaces.
pub fn swaps(exhibit: Exhibit) -> Swaps {
    match exhibit {
        Exhibit::Silhouette | Exhibit::Fire => &[DECALS],
        Exhibit::Height => &[
            DECALS,
            ("shadow/sun_terrain.glsl", "lab/no_terrain.glsl"),
            ("shadow/sunlight.glsl", "lab/flat.glsl"),
            ("scene/figure.glsl", "lab/over_shadows.glsl"),
        ],
        Exhibit::Wall => &[("shadow/sunlight.glsl", "lab/centre_height.glsl")],
        Exhibit::Filter => &[("shadow/sunlight.glsl", "lab/thirteen_taps.glsl")],
        Exhibit::Flash | Exhibit::Lights => &[],
    }
}

/// Turns the real lighting of `exhibit` into the naive one.
pub fn restage(exhibit: Exhibit, lighting: &mut Lighting) {
    let sun = lighting.sky.sun;
    match exhibit {
        Exhibit::Silhouette => lay_decals(lighting, ellipse),
        Exhibit::Height => lay_decals(lighting, |figure| {
            let mut decal = lying(figure, sun.shear());
            decal.root = Camera::view(figure.root).extend(0.0);
            decal
        }),
        Exhibit::Fire => {
            let fire = &mut lighting.lights[0];
            fire.kind = Kind::Lamp;
            let fire = *fire;
            // The nearer the fire, the further the one shadow swings away from it.
            lay_decals(lighting, |figure| {
                let away = (figure.root - fire.at).xy().normalize_or(-sun.toward);
                let pull = (3.0 * fire.falloff(figure.root.xy())).min(1.0);
                let turn = Vec2::from_angle(sun.shear().angle_to(away) * pull);
                lying(figure, turn.rotate(sun.shear()))
            });
        }
        Exhibit::Flash => {
            let flash = &mut lighting.lights[0];
            flash.kind = casting(lighting.terrain.surface(flash.at.xy()));
        }
        Exhibit::Wall | Exhibit::Filter | Exhibit::Lights => {}
    }
}

/// Gives each figure a decal to cast in its place. `sided` tells the shader which is which.
fn lay_decals(lighting: &mut Lighting, decal: impl Fn(&Figure) -> Figure) {
    let mut decals: Vec<Figure> = lighting.figures.iter().map(decal).collect();
    for decal in &mut decals {
        (decal.sided, decal.shown) = (true, 0.0);
    }
    for figure in &mut lighting.figures {
        figure.sided = false;
    }
    lighting.figures.append(&mut decals);
}

/// The silhouette of `figure`, with each tile of its height laid along `shear`.
fn lying(figure: &Figure, shear: Vec2) -> Figure {
    let laid = Affine2::from_cols(figure.across(-shear.normalize()), shear, Vec2::ZERO);
    let bones = figure.bones().iter().map(|&bone| laid * bone).collect();
    Figure::new(figure.skin().clone(), bones, figure.root, true)
}

/// An ellipse about as wide as `figure`.
fn ellipse(figure: &Figure) -> Figure {
    const CORNERS: u32 = 32;
    let corner = |number| SkinVertex {
        rest: Vec2::from_angle(TAU * number as f32 / CORNERS as f32),
        uv: Vec2::NEG_ONE,
        bones: [0, 0],
        blend: 0.0,
        glows: false,
    };
    let disc = Skin {
        vertices: (0..CORNERS).map(corner).collect(),
        triangles: (2..CORNERS).map(|last| [0, last - 1, last]).collect(),
        atlas: figure.skin().atlas.clone(),
    };
    // By the pose at rest, since an ellipse knows nothing of the animation.
    let at_rest = figure.skin().vertices.iter().map(|v| v.rest.x.abs());
    let radius = at_rest.fold(0.0, f32::max);
    let bone = Affine2::from_scale(Vec2::new(0.75, 0.3) * radius);
    Figure::new(Arc::new(disc), vec![bone], figure.root, true)
}
