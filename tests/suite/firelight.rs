//! Fires throw a second shadow, and flashes none.

use std::f32::consts::FRAC_PI_4;

use emberwatch::light::{Kind, Light, Lighting, Sky};
use emberwatch::shadow::{Fires, Handover, Pass};
use glam::{Vec2, Vec3, vec2, vec3};

use crate::probe::*;

/// A post with a fire to its west, whose shadow runs east from 6 to 8.
fn camp(sky: Sky) -> Lighting {
    Lighting {
        sky,
        lights: vec![fire(1, vec2(4.0, 6.0), 8.0)],
        figures: vec![post(vec3(6.0, 6.0, 0.0), 0.8, 2.0)],
        ..dark(12, |_, _| 0.0)
    }
}

#[test]
fn a_fire_leaves_the_suns_map_byte_for_byte() {
    let (mut probe, mut lighting) = (Probe::new(), camp(Sky::at(17.0)));
    probe.bake(&lighting, YARD);
    let [with_fire, _] = probe.maps();
    lighting.lights.clear();
    probe.bake(&lighting, YARD);
    assert!(
        with_fire.pixels().any(|texel| texel[0] < 255),
        "the post is on the map"
    );
    assert!(with_fire == probe.maps()[0]);
}

#[test]
fn the_sun_wins_at_noon_and_the_fire_at_night() {
    let mut probe = Probe::new();
    let [noon, night] = [12.0, 1.0].map(|hour| {
        let mut lighting = camp(Sky::at(hour));
        let by_sun = vec2(6.0, 6.0) + lighting.sky.sun.shear() * 1.5;
        let shaded = probe.plan(&lighting, YARD, 20.0);
        lighting.figures.clear();
        let bare = probe.plan(&lighting, YARD, 20.0);
        [by_sun, vec2(7.2, 6.0)].map(|at| bare.at(at.x, at.y) - shaded.at(at.x, at.y))
    });
    assert!(noon[0] > 4 * noon[1], "{noon:?}");
    assert!(night[1] > 2 * night[0] && night[0] > 20, "{night:?}");
}

#[test]
fn a_fires_shadow_takes_away_that_fires_light_alone() {
    let (mut probe, mut lighting) = (Probe::new(), camp(Sky::DARK));
    lighting.lights.push(fire(2, vec2(7.0, 2.0), 8.0));
    let both = probe.plan(&lighting, YARD, 20.0).at(7.2, 6.0);
    lighting.lights.remove(0);
    let other = probe.plan(&lighting, YARD, 20.0).at(7.2, 6.0);
    assert!(
        other > 100 && both.abs_diff(other) <= 3,
        "{both} and {other}"
    );
}

#[test]
fn a_flash_adds_light_and_changes_no_shadow_map() {
    let (mut probe, mut lighting) = (Probe::new(), camp(Sky::at(23.0)));
    let (before, maps) = (probe.plan(&lighting, YARD, 20.0), probe.maps());
    let (kind, colour) = (Kind::Flash, Vec3::splat(0.3));
    let flash = Light {
        kind,
        colour,
        ..lamp(vec3(6.0, 5.0, 1.0), 5.0)
    };
    let exposure = lighting.exposure(vec3(6.0, 7.0, 0.0), None);
    lighting.lights.push(flash);
    let after = probe.plan(&lighting, YARD, 20.0);
    assert!(maps == probe.maps());
    assert_eq!(lighting.exposure(vec3(6.0, 7.0, 0.0), None), exposure);
    for ((at, before), (_, after)) in before.pixels().zip(after.pixels()).filter(|p| p.1.1 < 255) {
        let added = f32::from(after) - f32::from(before);
        assert!(
            (added - 255.0 * 0.3 * flash.falloff(at)).abs() < 5.0,
            "{added} at {at}"
        );
    }
}

#[test]
fn a_fires_shadow_has_no_seam_at_any_multiple_of_45_degrees() {
    let (mut probe, mut lighting, centre) = (Probe::new(), camp(Sky::DARK), vec2(6.0, 6.0));
    lighting.lights = vec![fire(1, centre, 8.0)];
    for way in (0..8).map(|n| Vec2::from_angle(n as f32 * FRAC_PI_4)) {
        lighting.figures = vec![post((centre + way * 2.0).extend(0.0), 0.8, 2.0)];
        for (at, grey) in probe.plan(&lighting, YARD, 40.0).pixels() {
            // The shadow is a trapezium from 2 to 4 tiles out, a fifth as wide as it is far.
            let (far, aside) = (way.dot(at - centre), way.perp_dot(at - centre).abs());
            let inside = (far - 2.0).min(4.0 - far).min(far / 5.0 - aside);
            let lit = 255.0 * lighting.lights[0].falloff(at);
            let right = match inside {
                0.1.. => grey <= 2,
                ..-0.1 => (f32::from(grey) - lit).abs() < 5.0,
                _ => true,
            };
            assert!(right, "{grey} at {at}, toward {way}");
        }
    }
}

#[test]
fn a_fires_shadow_climbs_a_wall_and_leaves_no_acne_beside_it() {
    let mut lighting = dark(12, |_, y| if y < 3 { 4.0 } else { 0.0 });
    lighting.lights = vec![Light {
        colour: Vec3::splat(1.2),
        ..fire(1, vec2(6.0, 6.0), 16.0)
    }];
    lighting.figures = vec![post(vec3(6.0, 4.0, 0.0), 0.8, 2.5)];
    let mut probe = Probe::new();
    probe.bake(&lighting, YARD);
    let wall = probe.wall(vec2(0.0, 3.0), vec2(12.0, 3.0), (0.0, 4.0), 40.0);
    // Half as far again as the post: 1.2 wide, and up to 4 - 1.5 * 1.5.
    assert_near(wall.shade(wall.area), rect(5.4, 0.0, 6.6, 1.75));
}

#[test]
fn a_fire_with_no_pass_still_shines_and_a_fading_pass_lightens_only_its_shadow() {
    let (mut probe, lighting) = (Probe::new(), camp(Sky::DARK));
    let mut greys = |passes: &[Pass]| {
        probe.bake_with(&lighting, YARD, passes);
        let picture = probe.ground(YARD, 20.0);
        [picture.at(7.2, 6.0), picture.at(4.0, 2.8)].map(f32::from)
    };
    let none = greys(&[]);
    for fade in [0.0, 0.25, 0.5, 1.0] {
        let [shadow, open] = greys(&[Pass { light: 0, fade }]);
        assert!((shadow - none[0] * (1.0 - fade)).abs() < 4.0 && (open - none[1]).abs() < 4.0);
    }
}

#[test]
fn passes_are_handed_from_fire_to_fire_without_a_pop() {
    let lights: Vec<Light> = (0..30)
        .map(|n| fire(n, vec2(n as f32 * 2.0, (n % 3) as f32), 5.0))
        .collect();
    let (mut handover, mut before, ground) =
        (Handover::default(), None, rect(-9.0, -9.0, 70.0, 9.0));
    for frame in 0..900 {
        let (time, mut fades) = (frame as f32 / 60.0, [0.0; 30]);
        let focus = vec2(time * 3.5, 1.0);
        let passes = handover.passes(&lights, ground, focus, time);
        assert!((4..=Fires::SLOTS).contains(&passes.len()));
        passes.iter().for_each(|pass| fades[pass.light] = pass.fade);
        for (n, was) in before.replace(fades).into_iter().flatten().enumerate() {
            assert!((fades[n] - was).abs() < 0.05, "fire {n} in frame {frame}");
            let lost = lights[n].falloff(focus) * (1.0 - fades[n]);
            assert!(
                lost < 0.1,
                "fire {n} lights the focus with no pass in frame {frame}"
            );
        }
    }
}
