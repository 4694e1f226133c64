//! A macroquad scene of its own, lit by `emberwatch::shadow`. The pointer carries the fire.
//!
//! `cargo run --example campfire`; give it a file's name to save one frame there instead.

use std::sync::Arc;

use emberwatch::geometry::{Rect, Terrain};
use emberwatch::gpu::{Blend, Depth, Gl, Mesh, Shaders};
use emberwatch::light::{Kind, Light, Lighting, Sky};
use emberwatch::rig::{Atlas, Figure, Skin};
use emberwatch::shadow::{Coverage, Pass, Shadows};
use glam::{Affine2, Vec2, uvec2, vec2, vec3};
use macroquad::prelude as mq;

/// Pixels to a tile.
const TILE: f32 = 50.0;
/// All the light on the ground, rolled off below 1, to multiply the picture by.
const LIGHT: &str = r#"
varying vec2 v_plan;
#ifdef VERTEX
in vec2 a_plan;
void main() { v_plan = a_plan; gl_Position = vec4(a_plan / vec2(8.0, -6.0), 0.0, 1.0); }
#else
#include "shadow/receive.glsl"
void main() { colour = vec4(1.0 - exp(-light_on_ground(vec3(v_plan, 0.0))), 1.0); }
#endif"#;

#[macroquad::main("Campfire")]
async fn main() {
    let shaders = Shaders::default();
    let mut shadows = Shadows::new(gl(), &shaders).unwrap();
    let multiply = shaders.compile(gl(), LIGHT, Blend::Multiply, Depth::Ignore);
    let (multiply, mut quad) = (multiply.unwrap(), Mesh::default());
    let ground = Rect::new(vec2(-8.0, -6.0), vec2(8.0, 6.0));
    quad.fan(ground.corners());

    // Any picture with an alpha channel casts. This one is a fir: three tiers and a trunk.
    let solid = |x: u32, y: u32| x.abs_diff(32) < if y < 108 { y % 36 / 2 + y / 8 } else { 4 };
    let texel = |n: u32| [22, 58, 52, 255].map(|value| value * u8::from(solid(n % 64, n / 64)));
    let (size, pixels) = (uvec2(64, 128), (0..64 * 128).flat_map(texel).collect());
    let atlas = Arc::new(Atlas { size, pixels });
    let sprite = mq::Texture2D::from_rgba8(64, 128, &atlas.pixels);
    let fir = Arc::new(Skin::sprite(atlas, vec2(1.28, 2.56)));
    let roots = [-2.3, -0.9, 0.3, 2.6, 1.4].map(|angle| Vec2::from_angle(angle) * 2.8);
    let stand = |at: Vec2| Figure::new(fir.clone(), vec![Affine2::IDENTITY], at.extend(0.0), false);
    let hut = Rect::around(vec2(-4.5, -1.0), 0.6);
    let mut lighting = Lighting {
        terrain: Arc::new(Terrain::flat(&[hut.corners().into()])),
        sky: Sky::at(23.0),
        lights: Vec::new(),
        figures: roots.map(stand).into(),
    };

    let (save, mut fire) = (std::env::args().nth(1), Vec2::ZERO);
    let camera = mq::Camera2D::from_display_rect(mq::Rect::new(-8.0, 6.0, 16.0, -12.0));
    loop {
        if save.is_none() && mq::mouse_delta_position() != mq::Vec2::ZERO {
            fire = Vec2::from_array(mq::mouse_position_local().to_array()) * ground.max;
        }
        let lamp = Light::lamp(fire.extend(0.6), 9.0, vec3(2.0, 1.1, 0.3));
        let (id, cast_from) = (0, 5.0);
        let kind = Kind::Fire { id, cast_from };
        lighting.lights = vec![Light { kind, ..lamp }];
        let passes = Pass::every(&lighting.lights, ground);
        let light = shadows.bake(gl(), &lighting, Coverage::new(ground, TILE), &passes);

        mq::set_camera(&camera);
        mq::clear_background(mq::Color::new(1.0, 0.95, 0.85, 1.0));
        let gl = gl();
        gl.begin_default_pass(miniquad::PassAction::Nothing);
        quad.draw(gl, &multiply, &light);
        gl.end_render_pass();
        mq::draw_rectangle(hut.min.x, hut.min.y, 1.2, 1.2, mq::DARKBROWN);
        mq::draw_circle(fire.x, fire.y, 0.2, mq::GOLD);
        for root in roots {
            let mut size = mq::DrawTextureParams::default();
            size.dest_size.replace(mq::vec2(1.28, 1.7));
            mq::draw_texture_ex(&sprite, root.x - 0.64, root.y - 1.7, mq::WHITE, size);
        }
        if let Some(path) = &save {
            return mq::get_screen_data().export_png(path);
        }
        mq::next_frame().await;
    }
}

/// macroquad's context, once all that it has queued is drawn.
#[expect(unsafe_code, reason = "macroquad has no safe way to its context")]
fn gl<'a>() -> &'a mut Gl {
    // SAFETY: each caller is done with it before macroquad is called again.
    let mut context = unsafe { mq::get_internal_gl() };
    context.flush();
    context.quad_context
}
