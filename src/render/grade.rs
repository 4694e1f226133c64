//! How the picture is toned. It changes the light that surfaces are drawn in, so it needs no pass.

use glam::Vec3;

use super::downward;
use crate::content::Dye;
use crate::gpu::Uniforms;
use crate::light::brightness;
use crate::scene::Scene;

/// For `scene/view.glsl`, and the sky's light as it is shown. `lift` is the viewer's brightness.
pub fn uniforms(scene: &Scene, lift: f32) -> Uniforms {
    let (sky, dread) = (&scene.lighting.sky, scene.dread);
    let night = 1.0 - (brightness(sky.ambient + sky.sun.colour) / 0.8).min(1.0);
    let lift = (lift * (0.3 + 0.8 * night)).exp2();
    // Dread drains the sky to the colour of pond water and deepens its shadows, and the frame closes in.
    let drained = |light: Vec3| {
        light.lerp(Vec3::new(0.72, 0.95, 0.9) * brightness(light), 0.7 * dread) * lift
    };
    let (ambient, sun) = (
        drained(sky.ambient) * (1.0 - 0.45 * dread),
        drained(sky.sun.colour) * (1.0 + 0.3 * dread),
    );
    let mist = ambient * Vec3::new(0.26, 0.3, 0.33) + sun * 0.035;
    Uniforms::new()
        .with("u_view", downward(scene.camera.window()))
        .with("u_level", scene.land.size().as_vec2())
        .with("u_time", scene.time)
        .with("u_ambient", ambient)
        .with("u_sun_colour", sun)
        .with("u_mist", mist * scene.land.look.tint(Dye::Haze))
        .with("u_vignette", 0.18 + 0.08 * night + 0.49 * dread)
}
