//! Figures throw the shape of their pose, and any number of them costs the same draws.

use std::f32::consts::FRAC_PI_2;

use emberwatch::content::Rigs;
use emberwatch::rig::Animator;
use glam::{Affine2, Vec2, vec2, vec3};

use crate::probe::*;

#[test]
fn a_raised_arm_raises_its_shadow() {
    let (mut probe, mut lighting) = (Probe::new(), dark(8, |_, _| 0.0));
    let area = lighting.terrain.heights().bounds();
    lighting.sky = sun(0.0, 45.0);
    let mut shadow = |turn: f32| {
        let body = (rect(-0.2, 0.0, 0.2, 2.0), Affine2::IDENTITY);
        let arm = (
            rect(0.0, -0.1, 1.0, 0.1),
            Affine2::from_angle_translation(turn, vec2(0.0, 1.8)),
        );
        lighting.figures = vec![boards(vec3(4.0, 2.0, 0.0), &[body, arm])];
        probe.plan(&lighting, area, 40.0).shade(area)
    };
    assert_near(shadow(0.0), rect(3.8, 2.0, 5.0, 4.0));
    assert_near(shadow(FRAC_PI_2), rect(3.8, 2.0, 4.2, 4.8));
}

#[test]
fn the_shadow_of_every_rig_is_the_shape_that_the_rules_test() {
    let (mut probe, mut lighting) = (Probe::new(), dark(12, |_, _| 0.0));
    let (rigs, area) = (Rigs::embedded(), lighting.terrain.heights().bounds());
    for (name, bearing) in [
        "player",
        "axe",
        "archer",
        "swordsman",
        "bear",
        "hollow",
        "oak",
        "cart",
    ]
    .into_iter()
    .zip((20..).step_by(53))
    {
        let mut animator = Animator::new("windup", 0.0);
        animator.advance(0.3);
        lighting.sky = sun(bearing as f32, 50.0);
        lighting.figures =
            vec![
                rigs.get(name)
                    .unwrap()
                    .figure(&animator, vec3(6.0, 6.0, 0.0), Vec2::X, 1.0),
            ];
        let (mut shaded, mut wrong) = (0, 0);
        for (at, grey) in probe.plan(&lighting, area, 24.0).pixels() {
            let lit = lighting.in_sun(at.extend(0.0), None);
            shaded += usize::from(!lit);
            wrong += usize::from(grey.abs_diff(255 * u8::from(lit)) > 200);
        }
        assert!(
            shaded > 400 && wrong * 40 < shaded,
            "{name}: {wrong} of {shaded}"
        );
    }
}

#[test]
fn one_character_and_five_hundred_take_the_same_draws() {
    let (mut probe, mut lighting) = (Probe::new(), dark(24, |_, _| 0.0));
    let (guard, area) = (
        Rigs::embedded().get("axe").unwrap(),
        rect(0.0, 0.0, 24.0, 24.0),
    );
    (lighting.sky, lighting.lights) = (sun(30.0, 40.0), vec![fire(1, Vec2::ONE, 30.0)]);
    let [one, crowd] = [1, 500].map(|count| {
        let place = |n: usize| {
            vec3(
                4.0 + (n % 25) as f32 * 0.7,
                4.0 + (n / 25) as f32 * 0.7,
                0.0,
            )
        };
        let figure = |n| {
            guard.figure(
                &Animator::new("walk", n as f32 / 500.0),
                place(n),
                Vec2::X,
                1.0,
            )
        };
        lighting.figures = (0..count).map(figure).collect();
        probe.bake(&lighting, area)
    });
    assert_eq!(one, crowd);
}

#[test]
fn bone_4095_works_and_those_after_it_lose_nobody() {
    let (mut probe, mut lighting) = (Probe::new(), dark(34, |_, _| 0.0));
    lighting.sky = sun(0.0, 45.0);
    // Each stands at the same place, and only its bone carries it to a column of its own.
    let place = |n: usize| vec2(0.5 + (n % 64) as f32 / 2.0, 0.5 + (n / 64) as f32 / 2.0);
    let figure = |n: usize| {
        let bone = Affine2::from_translation(Vec2::X * place(n).x);
        boards(
            vec3(0.0, place(n).y, 0.0),
            &[(rect(-0.12, 0.0, 0.12, 0.25), bone)],
        )
    };
    lighting.figures = (0..4100).map(figure).collect();
    let picture = probe.plan(&lighting, lighting.terrain.heights().bounds(), 16.0);
    for n in 0..4160 {
        let at = place(n);
        let expected = if n < 4100 { 0 } else { 255 };
        assert_eq!(picture.at(at.x, at.y + 0.12), expected, "bone {n}");
        assert_eq!(picture.at(at.x + 0.25, at.y + 0.12), 255, "beside bone {n}");
    }
}

#[test]
fn a_figure_whose_body_is_not_shown_still_casts() {
    let (mut probe, mut lighting) = (Probe::new(), dark(6, |_, _| 0.0));
    (lighting.sky, lighting.figures) = (sun(0.0, 45.0), vec![post(vec3(3.0, 1.0, 0.0), 1.0, 2.0)]);
    lighting.figures[0].shown = 0.0;
    let area = lighting.terrain.heights().bounds();
    assert_near(
        probe.plan(&lighting, area, 40.0).shade(area),
        rect(2.5, 1.0, 3.5, 3.0),
    );
}

#[test]
fn neither_art_below_the_root_nor_a_figure_that_does_not_cast_shades_anything() {
    let (mut probe, bare) = (Probe::new(), dark(8, |_, _| 0.0));
    let area = bare.terrain.heights().bounds();
    let hanging = |root: f32| {
        let board = (rect(-0.5, -root, 0.5, 0.0), Affine2::IDENTITY);
        boards(vec3(4.0, 3.0, root), &[board])
    };
    let standing = post(vec3(4.0, 3.0, 0.0), 1.0, 2.0);
    let mut dressing = standing.clone();
    dressing.casts = false;
    let [mut by_sun, mut by_fire] = [bare.clone(), bare];
    (by_sun.sky, by_fire.lights) = (sun(0.0, 45.0), vec![fire(1, vec2(4.0, 1.0), 7.0)]);
    for mut lighting in [by_sun, by_fire] {
        let mut behind = |figures| {
            lighting.figures = figures;
            let at = vec2(4.0, 4.0);
            let plan = probe.plan(&lighting, area, 16.0);
            let near = plan.pixels().find(|pixel| pixel.0.distance(at) < 0.1);
            let by_rules = lighting.in_sun(at.extend(0.0), None);
            (
                near.unwrap().1,
                by_rules,
                lighting.steady(at.extend(0.0), None),
            )
        };
        let open = behind(vec![]);
        assert!(behind(vec![standing.clone()]).0 < open.0 / 2);
        assert_eq!(behind(vec![hanging(2.0)]), open);
        assert_eq!(behind(vec![dressing.clone()]), open);
    }
}

#[test]
fn a_shallow_figure_is_as_wide_as_its_ellipse_from_every_side() {
    let (mut probe, mut lighting) = (Probe::new(), dark(10, |_, _| 0.0));
    let (area, root) = (lighting.terrain.heights().bounds(), vec3(5.0, 5.0, 0.0));
    lighting.figures = vec![post(root, 2.0, 2.0)];
    lighting.figures[0].depth = 0.3;
    for bearing in (0..360).step_by(45) {
        lighting.sky = sun(bearing as f32, 45.0);
        let aside = lighting.sky.sun.toward.perp();
        let plan = probe.plan(&lighting, area, 40.0);
        let width = |shaded: &dyn Fn(Vec2, u8) -> bool| {
            let shade = plan.pixels().filter(|&(at, grey)| shaded(at, grey));
            let offsets = shade.map(|(at, _)| (at - root.truncate()).dot(aside).abs());
            offsets.fold(0.0, f32::max)
        };
        let drawn = width(&|_, grey| grey < 128);
        let ruled = width(&|at, _| !lighting.in_sun(at.extend(0.0), None));
        let expected = aside.x.hypot(0.3 * aside.y);
        for found in [drawn, ruled] {
            assert!((found - expected).abs() < 0.05, "{bearing}: {found}");
        }
    }
}
