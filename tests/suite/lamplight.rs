//! Terrain blocks any number of lamps, by extrusion and by the sweep alike.

use std::sync::Arc;

use emberwatch::geometry::{Occluder, Sweep, Terrain};
use emberwatch::light::{Light, Lighting};
use emberwatch::shadow::Method;
use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use rand::RngExt;

use crate::probe::*;
use crate::shapes::{self, anywhere, seeds, square};

const METHODS: [Method; 2] = [Method::Extrude, Method::Sweep];

fn flat(rings: &[Vec<Vec2>]) -> Arc<Terrain> {
    Arc::new(Terrain::flat(rings))
}

/// Checks by both methods that `light` shines in full where `lit` says so, and not at all where it
/// says not.
#[track_caller]
fn check(
    probe: &mut Probe,
    terrain: &Arc<Terrain>,
    light: Light,
    lit: impl Fn(Vec2) -> Option<bool>,
) {
    let pictures = METHODS.map(|method| probe.lamps(terrain, &[light], method, YARD, 12.0));
    for ((at, extruded), (_, swept)) in pictures[0].pixels().zip(pictures[1].pixels()) {
        if let Some(lit) = lit(at) {
            let expected = (255.0 * light.falloff(at) * f32::from(lit)).round() as u8;
            let right = extruded.abs_diff(expected) <= 1 && swept.abs_diff(expected) <= 1;
            assert!(
                right,
                "{extruded} extruded and {swept} swept, not {expected}, at {at} from {light:?}"
            );
        }
    }
}

#[test]
fn both_methods_match_rays_among_touching_crossing_and_repeated_edges() {
    let mut probe = Probe::new();
    let makers = [
        shapes::tiles,
        shapes::segments,
        shapes::tangles,
        shapes::scatter,
    ];
    for (mut rng, make) in seeds(40).zip(makers.into_iter().cycle()) {
        let rings = make(&mut rng);
        let walls: Vec<_> = rings
            .iter()
            .flat_map(|ring| shapes::sides(ring))
            .map(|(a, b)| shapes::wall(a, b))
            .collect();
        let light = lamp(anywhere(&mut rng).extend(1.0), rng.random_range(2.0..16.0));
        let seen = |at| {
            walls
                .iter()
                .all(|wall| wall.crossing(light.at.xy(), at).is_none())
        };
        check(&mut probe, &flat(&rings), light, |at| {
            away_from_edges(at, 0.002, seen)
        });
    }
}

#[test]
fn both_methods_match_marched_rays_over_hills() {
    let mut probe = Probe::new();
    for mut rng in seeds(16) {
        let (field, place) = (shapes::hills(&mut rng), anywhere(&mut rng));
        let at = place.extend(field.under(place) + rng.random_range(0.2..4.0));
        let terrain = Arc::new(Terrain::blocks(field.clone()));
        // From one grid line to the next, since a ray is lowest at one end of each tile.
        let seen = |to: Vec2| {
            let lift = 1.0e-3 * f32::from(field.under(to) < at.z);
            let to = to.extend(field.under(to) + lift);
            let lines = (1..12).flat_map(|n| ((n as f32 - at.xy()) / (to - at).xy()).to_array());
            let steps = lines
                .filter(|t| (0.0..1.0).contains(t))
                .flat_map(|t| [t - 1.0e-5, t + 1.0e-5]);
            steps
                .map(|t| at.lerp(to, t))
                .all(|point| point.z >= field.under(point.xy()))
        };
        check(&mut probe, &terrain, lamp(at, 9.0), |at| {
            away_from_edges(at, 0.02, seen)
        });
    }
}

#[test]
fn a_light_inside_an_occluder_lights_nothing_outside() {
    let (mut probe, block) = (Probe::new(), rect(4.0, 4.0, 7.0, 7.0));
    for size in [0.0, 0.5] {
        let light = Light {
            size,
            ..lamp(vec3(5.2, 6.9, 1.0), 20.0)
        };
        check(
            &mut probe,
            &flat(&[block.corners().to_vec()]),
            light,
            |at| (!block.contains(at)).then_some(false),
        );
        let buried = dark(12, |x, y| {
            3.0 * f32::from(block.contains(vec2(x as f32, y as f32)))
        });
        check(&mut probe, &buried.terrain, light, |_| Some(false));
    }
}

#[test]
fn a_light_on_an_edge_or_a_corner_keeps_to_one_side() {
    let (mut probe, block) = (Probe::new(), rect(4.0, 4.0, 7.0, 7.0));
    let terrain = flat(&[block.corners().to_vec()]);
    let middles = [
        vec2(5.5, 4.0),
        vec2(7.0, 5.5),
        vec2(5.5, 7.0),
        vec2(4.0, 5.5),
    ];
    for (at, method) in block
        .corners()
        .into_iter()
        .chain(middles)
        .flat_map(|at| METHODS.map(|m| (at, m)))
    {
        let light = lamp(at.extend(1.0), 20.0);
        let picture = probe.lamps(&terrain, &[light], method, YARD, 8.0);
        let beyond = block.centre() * 2.0 - at + (block.centre() - at) * 0.5;
        assert_eq!(
            picture.at(beyond.x, beyond.y),
            0,
            "through the block from {at}"
        );
        let mut pixels = picture.pixels();
        assert!(
            pixels.all(|(to, grey)| grey == 0
                || (f32::from(grey) - 255.0 * light.falloff(to)).abs() <= 1.0)
        );
    }
}

#[test]
fn nothing_is_lit_behind_a_long_wall_however_near_and_wide_the_flame() {
    let (mut probe, terrain) = (
        Probe::new(),
        flat(&[vec![vec2(-44.0, 6.0), vec2(56.0, 6.0)]]),
    );
    for (gap, size) in [(0.01, 0.0), (0.01, 1.0), (0.2, 1.0), (0.9, 1.0), (1.5, 1.0)] {
        let light = Light {
            size,
            ..lamp(vec3(5.3, 6.0 - gap, 1.0), 30.0)
        };
        check(&mut probe, &terrain, light, |at| Some(at.y < 6.0));
    }
}

#[test]
fn no_light_gets_between_tiles_that_share_an_edge_or_a_corner() {
    let mut probe = Probe::new();
    let row: Vec<_> = (-20..30).map(|n| square(vec2(n as f32, 6.0))).collect();
    let diagonal: Vec<_> = (-20..30).map(|n| square(Vec2::splat(n as f32))).collect();
    let blocks = dark(12, |x, y| 3.0 * f32::from(x == y)).terrain;
    for (at, size) in [
        (vec2(8.0, 2.0), 0.0),
        (vec2(7.5, 2.5), 0.0),
        (vec2(7.3, 3.1), 0.0),
        (vec2(7.5, 2.5), 0.6),
    ] {
        let light = Light {
            size,
            ..lamp(at.extend(1.0), 14.0)
        };
        check(&mut probe, &flat(&row), light, |at| Some(at.y < 6.0));
        for terrain in [&flat(&diagonal), &blocks] {
            check(&mut probe, terrain, light, |at| {
                (at.y.floor() > at.x.floor()).then_some(false)
            });
        }
    }
}

#[test]
fn a_light_and_a_wall_off_screen_still_light_and_shade_it() {
    let terrain = flat(&[vec![vec2(-3.0, 6.0), vec2(-3.0, 30.0)]]);
    check(
        &mut Probe::new(),
        &terrain,
        lamp(vec3(-6.5, 6.01, 1.0), 30.0),
        |at| ((at.y - 6.0).abs() > 0.1).then_some(at.y < 6.0),
    );
}

#[test]
fn a_wide_dim_light_has_no_bands() {
    let light = Light {
        colour: Vec3::splat(0.02),
        ..lamp(vec3(0.0, 6.0, 1.0), 12.0)
    };
    for method in METHODS {
        let picture = Probe::new().lamps(
            &flat(&[]),
            &[light],
            method,
            rect(1.0, 5.0, 11.0, 7.0),
            64.0,
        );
        // Plain rounding would be out by half a step in a band; dither is right on average.
        for strip in (4..44).map(|n| rect(n as f32 / 4.0, 5.0, (n + 1) as f32 / 4.0, 7.0)) {
            let pixels = picture.pixels().filter(|(at, _)| strip.contains(*at));
            let error: f32 = pixels
                .map(|(at, grey)| f32::from(grey) - 5.1 * light.falloff(at))
                .sum();
            assert!((error / (16.0 * 128.0)).abs() < 0.05, "{strip:?}");
        }
    }
}

#[test]
fn each_of_any_number_of_lights_shines_and_is_blocked() {
    let mut probe = Probe::new();
    for count in [15, 16, 17, 257, 1000, 10_000] {
        let place = |n: usize| vec2((n % 100) as f32, (n / 100) as f32) + 0.5;
        let lights: Vec<_> = (0..count)
            .map(|n| lamp(place(n).extend(1.0), 0.5))
            .collect();
        let wall = |n| vec![place(n) + vec2(0.1, -0.3), place(n) + vec2(0.1, 0.3)];
        let terrain = flat(&(0..count).map(wall).collect::<Vec<_>>());
        for method in METHODS {
            let picture = probe.lamps(
                &terrain,
                &lights,
                method,
                rect(0.0, 0.0, 100.0, place(count).y.ceil()),
                5.0,
            );
            for Vec2 { x, y } in (0..count).map(place) {
                let (before, behind) = (picture.at(x - 0.2, y), picture.at(x + 0.2, y));
                assert!(
                    before.abs_diff(153) <= 1 && behind == 0,
                    "{before}, {behind} at {x}, {y} of {count}"
                );
            }
        }
    }
}

#[test]
fn one_lights_shadow_never_touches_another_light() {
    let (mut probe, mut rng) = (Probe::new(), seeds(1).next().unwrap());
    let terrain = Arc::new(Terrain::blocks(shapes::hills(&mut rng)));
    let light = |n: usize| {
        let at = terrain.surface(anywhere(&mut rng)) + Vec3::Z;
        Light {
            colour: Vec3::splat(0.1),
            size: [0.0, 0.0, 0.3][n % 3],
            ..lamp(at, 8.0)
        }
    };
    let lights: Vec<Light> = (0..40).map(light).collect();
    for method in METHODS {
        let mut draw = |lights: &[Light]| probe.lamps(&terrain, lights, method, YARD, 6.0);
        for last in 0..lights.len() {
            let (before, alone) = (draw(&lights[..last]), draw(&lights[last..=last]));
            for (at @ Vec2 { x, y }, grey) in draw(&lights[..=last]).pixels() {
                let sum = before.at(x, y).saturating_add(alone.at(x, y));
                assert!(
                    sum.abs_diff(grey) <= 1,
                    "{grey}, not {sum}, at {at} with light {last}"
                );
            }
        }
    }
}

#[test]
fn light_and_sight_pass_a_gate_in_the_frame_that_it_opens() {
    let wall = dark(12, |x, y| if y == 6 && x != 5 { 3.0 } else { 0.0 }).terrain;
    let gate = Occluder {
        a: vec2(5.0, 6.5),
        b: vec2(6.0, 6.5),
        top: 2.2,
        bare: true,
    };
    let (mut probe, gated, eye) = (
        Probe::new(),
        wall.with_screens(&[gate]),
        vec3(5.5, 3.0, 1.5),
    );
    for open in [false, true, false] {
        let terrain = Arc::new(gated.opening([open]));
        for size in [0.0, 0.2] {
            let beyond = |at: Vec2| (at.y > 6.5 && (at.x - 5.5).abs() < 0.25).then_some(open);
            check(
                &mut probe,
                &terrain,
                Light {
                    size,
                    ..lamp(eye, 12.0)
                },
                beyond,
            );
        }
        assert_eq!(terrain.sees(eye, vec3(5.5, 9.0, 1.0)), open);
        let reach = Sweep::default()
            .visible_edges(terrain.occluders(), eye, YARD)
            .1
            .max
            .y;
        assert_eq!(reach, if open { 12.0 } else { 6.5 });
    }
}

#[test]
fn a_penumbra_widens_with_distance() {
    let terrain = flat(&[vec![vec2(6.5, 3.0), vec2(40.0, 3.0)]]);
    let light = Light {
        size: 0.5,
        ..lamp(vec3(6.5, 1.0, 1.0), 1000.0)
    };
    let picture = Probe::new().lamps(&terrain, &[light], Method::Extrude, YARD, 40.0);
    for y in [4.0, 6.0, 10.0] {
        let row: Vec<u8> = (0..480)
            .map(|x| picture.at(x as f32 / 40.0 + 0.01, y))
            .collect();
        let width = row.iter().filter(|grey| (3..249).contains(*grey)).count() as f32 / 40.0;
        // By similar triangles, from a flame 1 wide that is 2 before the wall.
        let expected = (y - 3.0) / 2.0;
        assert!((width / expected - 1.0).abs() < 0.1, "{width} wide at {y}");
        assert!(
            row.windows(2)
                .all(|pair| pair[1] <= pair[0].saturating_add(2))
        );
    }
}

#[test]
fn soft_lamps_over_hills_are_drawn_as_the_light_function_has_them() {
    let mut probe = Probe::new();
    for (seed, mut rng) in seeds(12).enumerate() {
        let terrain = Arc::new(Terrain::blocks(shapes::hills(&mut rng)));
        let at = terrain.surface(anywhere(&mut rng)) + Vec3::Z * rng.random_range(0.5..3.0);
        let lights = vec![Light {
            size: rng.random_range(0.05..1.0),
            ..lamp(at, 9.0)
        }];
        let picture = probe.lamps(&terrain, &lights, Method::Extrude, YARD, 6.0);
        let lighting = Lighting {
            terrain,
            lights,
            ..dark(1, |_, _| 0.0)
        };
        let expected = |at| 255.0 * lighting.exposure(lighting.terrain.surface(at), None);
        let wrong = picture
            .pixels()
            .filter(|&(at, grey)| (f32::from(grey) - expected(at)).abs() > 8.0);
        let wrong = wrong.count();
        assert!(wrong < 72 * 72 / 200, "{wrong} pixels with seed {seed}");
    }
}
