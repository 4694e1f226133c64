//! The sun's height map, and its filter.

use std::collections::BTreeSet;
use std::sync::Arc;

use emberwatch::geometry::{Occluder, Rect, Terrain};
use emberwatch::light::{Sky, Sun, brightness};
use glam::{Affine2, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use rand::RngExt;

use crate::probe::*;
use crate::shapes::{SIDE, hills, seeds};

#[test]
fn a_shadow_drops_off_a_cliff_and_lies_on_water() {
    // A cliff of 3 in the north, a bank of 1, and then water a quarter below that.
    let mut lighting = dark(12, |_, y| {
        [3.0, 1.0, 0.75][usize::from(y >= 3) + usize::from(y >= 6)]
    });
    (lighting.sky, lighting.figures) = (sun(0.0, 45.0), vec![post(vec3(6.0, 2.0, 3.0), 1.0, 3.0)]);
    let picture = Probe::new().plan(&lighting, rect(0.0, 0.0, 12.0, 12.0), 40.0);
    assert_near(
        picture.shade(rect(0.0, 0.0, 12.0, 2.99)),
        rect(5.5, 2.0, 6.5, 3.0),
    );
    assert_near(
        picture.shade(rect(0.0, 0.0, 5.0, 5.9)),
        rect(0.0, 3.0, 5.0, 5.0),
    );
    // Its top is 5.25 above the water.
    assert_near(
        picture.shade(rect(0.0, 6.4, 12.0, 12.0)),
        rect(5.5, 6.4, 6.5, 7.25),
    );
}

#[test]
fn a_head_above_a_hill_casts_on_the_hill_and_the_hidden_body_does_not() {
    let mut lighting = dark(10, |_, y| if y >= 3 { 2.0 } else { 0.0 });
    let parts = [rect(-1.0, 0.0, 1.0, 2.4), rect(-0.3, 2.4, 0.3, 3.5)];
    lighting.figures = vec![boards(
        vec3(5.0, 2.5, 0.0),
        &parts.map(|part| (part, Affine2::IDENTITY)),
    )];
    lighting.sky = sun(0.0, 45.0);
    let picture = Probe::new().plan(&lighting, rect(0.0, 0.0, 10.0, 10.0), 40.0);
    assert_near(
        picture.shade(rect(0.0, 3.01, 10.0, 10.0)),
        rect(4.7, 3.0, 5.3, 4.0),
    );
}

#[test]
fn no_wall_shades_itself_or_grows_a_triangle_at_any_bearing() {
    let mut probe = Probe::new();
    let mut lighting = dark(9, |x, y| {
        if (3..6).contains(&x) && (3..6).contains(&y) {
            3.0
        } else {
            0.0
        }
    });
    let corners = rect(3.0, 3.0, 6.0, 6.0).corners();
    for (bearing, elevation) in (0..360)
        .step_by(5)
        .zip([14, 45, 70, 5, 30].into_iter().cycle())
    {
        lighting.sky = sun(bearing as f32, elevation as f32);
        probe.bake(&lighting, rect(2.0, 2.0, 7.0, 7.0));
        for (a, b) in (0..4).map(|n| (corners[(n + 1) % 4], corners[n])) {
            let facing = (b - a).normalize().perp().dot(lighting.sky.sun.toward);
            let greys: BTreeSet<u8> = probe
                .wall(a, b, (0.0, 3.0), 50.0)
                .pixels()
                .map(|p| p.1)
                .collect();
            let (least, most) = (*greys.first().unwrap(), *greys.last().unwrap());
            let right = match facing {
                0.15.. => least >= 254,
                ..=0.0 => most == 0,
                _ => most - least <= 1,
            };
            assert!(
                right,
                "{least} to {most} from {a} to {b}, with the sun at {bearing}, {elevation}"
            );
        }
    }
}

#[test]
fn a_shadow_climbs_a_wall_to_its_own_height() {
    let mut lighting = dark(8, |_, y| if y < 2 { 4.0 } else { 0.0 });
    (lighting.sky, lighting.figures) =
        (sun(180.0, 45.0), vec![post(vec3(4.0, 3.0, 0.0), 1.0, 3.0)]);
    let mut probe = Probe::new();
    probe.bake(&lighting, rect(0.0, 0.0, 8.0, 8.0));
    let wall = probe.wall(vec2(0.0, 2.0), vec2(8.0, 2.0), (0.0, 4.0), 40.0);
    assert_near(wall.shade(wall.area), rect(3.5, 0.0, 4.5, 2.0));
}

#[test]
fn a_slanted_edge_is_a_ramp_of_at_least_64_greys_with_no_reversal() {
    let (mut probe, mut lighting) = (Probe::new(), dark(8, |_, _| 0.0));
    lighting.figures = vec![post(vec3(4.0, 1.0, 0.0), 2.0, 4.0)];
    for bearing in [7.0, 20.0, 33.0, 345.0] {
        lighting.sky = sun(bearing, 45.0);
        let toward = lighting.sky.sun.toward;
        let edge = vec2(4.0, 1.0) + toward.perp() - toward * 2.0;
        probe.bake(&lighting, rect(0.0, 0.0, 8.0, 8.0));
        let picture = probe.ground(Rect::around(edge, 0.1), 3000.0);
        for row in picture.image.rows().step_by(60) {
            let row: Vec<u8> = row.map(|pixel| pixel[0]).collect();
            let greys = row.iter().collect::<BTreeSet<_>>().len();
            assert!(
                row.is_sorted() && greys >= 64,
                "{greys} greys at {bearing}: {row:?}"
            );
        }
    }
}

#[test]
fn terrain_shadows_match_marched_rays() {
    let mut probe = Probe::new();
    for (seed, mut rng) in seeds(12).enumerate() {
        let (field, mut lighting) = (hills(&mut rng), dark(1, |_, _| 0.0));
        lighting.terrain = Arc::new(Terrain::blocks(field.clone()));
        lighting.sky = sun(rng.random_range(0.0..360.0), rng.random_range(12.0..70.0));
        let ray = (-lighting.sky.sun.shear()).extend(1.0).normalize();
        let marched = |from: Vec2| {
            let start = from.extend(field.under(from) + 1.0e-3);
            let steps = (1..).map(|n| start + ray * 0.02 * n as f32);
            let mut steps = steps.take_while(|at| at.z < 3.0 && field.bounds().contains(at.xy()));
            (
                field.under(from).to_bits(),
                steps.all(|at| at.z >= field.under(at.xy())),
            )
        };
        let mut judged = 0;
        for (at, grey) in probe.plan(&lighting, field.bounds(), 5.0).pixels() {
            if let Some((_, lit)) = away_from_edges(at, 0.07, marched) {
                judged += 1;
                assert_eq!(grey > 127, lit, "seed {seed} at {at}");
                assert_eq!(
                    lighting.in_sun(lighting.terrain.surface(at), None),
                    lit,
                    "seed {seed} at {at}"
                );
            }
        }
        assert!(judged > 20 * SIDE * SIDE);
    }
}

#[test]
fn edges_hold_still_as_the_camera_pans_and_casters_off_screen_still_cast() {
    let mut lighting = dark(24, |x, y| if (x, y) == (3, 4) { 6.0 } else { 0.0 });
    (lighting.sky, lighting.figures) =
        (sun(300.0, 20.0), vec![post(vec3(6.0, 8.0, 0.0), 1.0, 3.0)]);
    lighting.lights = vec![fire(1, vec2(4.0, 7.0), 12.0)];
    lighting.sky.sun.colour /= 2.0;
    let (mut probe, shown) = (Probe::new(), rect(10.0, 8.0, 14.0, 13.0));
    probe.bake(&lighting, rect(0.0, 0.0, 24.0, 24.0));
    let whole = probe.ground(shown, 50.0);
    assert!(whole.pixels().any(|p| p.1 < 64) && whole.pixels().any(|p| p.1 > 128));
    for pan in [0.0, 0.004, 0.013, 0.02, 0.37] {
        probe.bake(&lighting, shown.grown(0.5).moved(vec2(pan, -pan * 0.7)));
        let panned = probe.ground(shown, 50.0);
        let moved = panned
            .pixels()
            .zip(whole.pixels())
            .filter(|(a, b)| a.1.abs_diff(b.1) > 4);
        assert_eq!(moved.count(), 0, "panned by {pan}");
    }
}

#[test]
fn edges_creep_evenly_with_the_sun() {
    let (mut probe, mut lighting) = (
        Probe::new(),
        dark(10, |x, y| if x < 2 && y < 2 { 4.0 } else { 0.0 }),
    );
    let shown = rect(3.0, 3.0, 7.0, 7.0);
    let lit: Vec<f32> = (0..40)
        .map(|step| {
            lighting.sky = sun(300.0 + step as f32 * 0.02, 20.0);
            probe
                .plan(&lighting, shown, 50.0)
                .pixels()
                .map(|p| f32::from(p.1))
                .sum()
        })
        .collect();
    let mean = (lit[39] - lit[0]) / 39.0;
    for pair in lit.windows(2) {
        let share = (pair[1] - pair[0]) / mean;
        assert!(
            (0.3..2.0).contains(&share),
            "a step of {share} times the mean"
        );
    }
}

#[test]
fn the_sun_overhead_leaves_no_shade_and_on_the_horizon_none_without_end() {
    let (mut probe, mut lighting) = (Probe::new(), dark(16, |x, y| f32::from(x == 1 && y == 1)));
    let area = rect(0.0, 0.0, 16.0, 4.0);
    lighting.sky = sun(270.0, 90.0);
    let overhead = probe.plan(&lighting, area, 8.0);
    assert!(overhead.pixels().all(|(_, grey)| grey == 255));
    lighting.sky = sun(270.0, 0.0);
    assert_near(
        probe.plan(&lighting, area, 40.0).shade(area),
        rect(2.0, 1.0, 2.0 + Sun::LONGEST, 2.0),
    );
}

#[test]
fn a_gate_shades_until_it_opens() {
    let (mut probe, mut lighting) = (Probe::new(), dark(8, |_, _| 0.0));
    let gate = Occluder {
        a: vec2(3.0, 2.0),
        b: vec2(5.0, 2.0),
        top: 2.0,
        bare: true,
    };
    let (gated, area) = (
        lighting.terrain.with_screens(&[gate]),
        rect(0.0, 0.0, 8.0, 8.0),
    );
    for (open, shade) in [(false, rect(3.0, 2.0, 5.0, 4.0)), (true, Rect::EMPTY)] {
        (lighting.sky, lighting.terrain) = (sun(0.0, 45.0), Arc::new(gated.opening([open])));
        assert_near(probe.plan(&lighting, area, 40.0).shade(area), shade);
        assert_eq!(lighting.in_sun(vec3(4.0, 3.0, 0.0), None), open);
    }
}

#[test]
fn the_sky_turns_smoothly_and_nothing_climbs_past_70_degrees() {
    let skies: Vec<Sky> = (0..=24 * 60)
        .map(|minute| Sky::at(minute as f32 / 60.0))
        .collect();
    for (minute, pair) in skies.windows(2).enumerate() {
        let [a, b] = [pair[0], pair[1]];
        assert!(
            a.sun.stretch >= 20_f32.to_radians().tan(),
            "minute {minute}"
        );
        assert!(a.ambient.distance(b.ambient) < 0.01 && a.sun.colour.distance(b.sun.colour) < 0.04);
        // The sun and the moon change places only while they give no light.
        let swing = a.sun.shear().distance(b.sun.shear());
        assert!(
            swing < 0.08 || brightness(a.sun.colour) < 0.02,
            "minute {minute}"
        );
    }
    assert_eq!(
        [6.0, 20.0].map(|hour| Sky::at(hour).sun.colour),
        [Vec3::ZERO; 2]
    );
}
