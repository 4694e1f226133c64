//! Posing rigs: curves, blended weights, limbs, cross-fades and views.

use emberwatch::content::Rigs;
use emberwatch::geometry::OBLIQUE;
use emberwatch::rig::{Animator, Curve, Figure};
use glam::{Vec2, Vec3};

use crate::rig_files::{covers, load, stand};

fn corners(figure: &Figure) -> Vec<Vec2> {
    let vertices = figure.skin().vertices.iter();
    vertices
        .map(|vertex| vertex.posed(figure.bones()))
        .collect()
}

#[test]
fn a_curve_meets_its_keys_and_never_overshoots() {
    let keys = [(0.0, 0.0), (0.1, 5.0), (0.5, 6.0), (0.6, 6.0), (0.8, -2.0)];
    for looped in [false, true] {
        let curve = Curve::new(&keys, looped);
        for pair in keys.windows(2) {
            let [(start, from), (end, to)] = [pair[0], pair[1]];
            assert_eq!(curve.at(start), from);
            for step in 0..20 {
                let value = curve.at(start + (end - start) * step as f32 / 20.0);
                assert!((from.min(to)..=from.max(to)).contains(&value));
            }
        }
        assert_eq!(curve.at(1.0), if looped { 0.0 } else { -2.0 });
    }
}

#[test]
fn a_bending_part_shares_its_joint_between_two_bones() {
    let rigs = load(
        r#"side: (bones: {"top": (at: (0, -50))}, parts: [(art: "post", on: ["root", "top"])]),
        clips: {"idle": (seconds: 1, side: {"top": (x: [40])})}"#,
    );
    let figure = stand(&rigs, &Animator::new("idle", 0.0), Vec2::X);
    for (x, y) in [(0.0, -10.0), (20.0, -50.0), (40.0, -90.0)] {
        assert!(covers(&figure, x, y));
        assert!(!covers(&figure, x - 7.0, y) && !covers(&figure, x + 7.0, y));
    }
}

#[test]
fn a_limb_bends_as_drawn_and_keeps_its_foot_planted() {
    for (knee, bent) in [(14.0, 40.0), (-14.0, -40.0), (0.0, 0.0)] {
        let rigs = load(&format!(
            r#"side: (
                bones: {{"hips": (at: (0, -96))}},
                limbs: {{"leg": (from: "hips", at: (0, -96), joint: ({knee}, -48), to: "root")}},
                parts: [(art: "post", on: ["leg"])],
            ),
            clips: {{"idle": (seconds: 1, side: {{"hips": (y: [36])}})}}"#
        ));
        let figure = stand(&rigs, &Animator::new("idle", 0.0), Vec2::X);
        let shin = figure.bones().last().unwrap();
        let knee = shin.transform_point2(Vec2::new(knee, 48.0) / 100.0);
        assert!(
            knee.abs_diff_eq(Vec2::new(bent, 30.0 / OBLIQUE) / 100.0, 1e-4),
            "{knee}"
        );
        assert!(shin.transform_point2(Vec2::ZERO).length() < 1e-4);
    }
}

/// Clips that hold the post at x = -1 and 1, and one that carries it from 0 to 1.
fn slider() -> Rigs {
    load(
        r#"side: (parts: [(art: "post")]),
        clips: {
            "idle": (seconds: 1, side: {"root": (x: [-100])}),
            "right": (seconds: 1, side: {"root": (x: [100])}),
            "slide": (seconds: 2, once: true, side: {"root": (x: [0, 100])}),
        }"#,
    )
}

fn slid(rigs: &Rigs, animator: &Animator) -> f32 {
    stand(rigs, animator, Vec2::X).bones()[0].translation.x
}

#[test]
fn a_cross_fade_passes_the_middle_and_arrives() {
    let (rigs, mut animator) = (slider(), Animator::new("idle", 0.0));
    for expected in [-1.0, 0.0, 1.0, 1.0] {
        animator.play("right");
        assert!((slid(&rigs, &animator) - expected).abs() < 1e-4);
        animator.advance(Animator::FADE / 2.0);
    }
}

#[test]
fn interrupting_a_fade_does_not_move_the_pose() {
    let (rigs, mut animator) = (slider(), Animator::new("idle", 0.3));
    for clip in ["right", "slide", "idle", "right", "idle"].repeat(4) {
        let before = slid(&rigs, &animator);
        animator.play(clip);
        assert_eq!(slid(&rigs, &animator), before);
        let mut last = before;
        for _ in 0..50 {
            animator.advance(0.001);
            let now = slid(&rigs, &animator);
            assert!((now - last).abs() < 0.05);
            last = now;
        }
    }
}

#[test]
fn a_single_clip_ignores_the_phase_and_holds_its_end() {
    let (rigs, mut animator) = (slider(), Animator::new("slide", 0.4));
    for expected in [0.0, 0.5, 1.0, 1.0] {
        assert!((slid(&rigs, &animator) - expected).abs() < 1e-4);
        animator.advance(1.0);
    }
}

#[test]
fn a_carried_thing_shows_on_request_and_yields_its_hand_to_a_gesture() {
    let rigs = load(
        r#"side: (
            bones: {"hand": (at: (0, 0)), "torch": (parent: "hand", at: (0, 0), hidden: true)},
            parts: [(art: "post", on: ["torch"])],
        ),
        clips: {
            "idle": (seconds: 1, side: {"hand": (x: [-50])}),
            "strike": (seconds: 1, once: true, side: {"hand": (x: [90])}),
            "torch": (seconds: 1, side: {"hand": (x: [40]), "torch": ()}),
        }"#,
    );
    let mut animator = Animator::new("idle", 0.0);
    for (clip, shown, expected) in [
        ("idle", false, vec![]),
        ("idle", true, vec![40.0]),
        ("strike", true, vec![90.0]),
        ("strike", false, vec![]),
    ] {
        animator.play(clip);
        animator.show("torch", shown);
        animator.show("a thing that the rig lacks", true);
        animator.advance(1.0);
        let figure = stand(&rigs, &animator, Vec2::X);
        let mut places = vec![-50.0, 0.0, 40.0, 90.0];
        places.retain(|&x| covers(&figure, x, -50.0));
        assert_eq!(places, expected, "{clip} {shown}");
    }
}

#[test]
fn a_missing_clip_plays_as_idle() {
    assert_eq!(slid(&slider(), &Animator::new("dance", 0.0)), -1.0);
}

#[test]
fn the_heading_picks_the_view_and_the_mirror() {
    let views = r#"side: (parts: [(art: "flag")]),
        front: (parts: [(art: "flag", at: (0, 30))]),
        back: [(art: "flag", at: (0, 60))]"#;
    let (creature, idle) = (
        load(&format!("sided: true, {views}")),
        Animator::new("idle", 0.0),
    );
    for (heading, x, y) in [
        ((1.0, 0.0), 20.0, -90.0),
        ((1.0, 1.0), 20.0, -90.0),
        ((-1.0, -1.0), -20.0, -90.0),
        ((-0.3, 1.0), 20.0, -60.0),
        ((0.3, -1.0), -20.0, -30.0),
        ((0.0, 0.0), 20.0, -90.0),
    ] {
        let figure = stand(&creature, &idle, heading.into());
        assert!(
            covers(&figure, x, y) && !covers(&figure, -x, y),
            "{heading:?}"
        );
    }
    let scenery = stand(&load(views), &idle, Vec2::NEG_X);
    assert!(covers(&scenery, 20.0, -90.0) && !scenery.sided);
}

#[test]
fn every_embedded_clip_poses_finitely_in_every_view() {
    let rigs = Rigs::embedded();
    for name in rigs.names() {
        let rig = rigs.get(name).unwrap();
        for clip in rig.side.clips.keys() {
            let mut animator = Animator::new(clip, 0.0);
            for _ in 0..25 {
                for heading in [Vec2::X, Vec2::Y, Vec2::NEG_Y] {
                    let figure = rig.figure(&animator, Vec3::ZERO, heading, 1.0);
                    let near = corners(&figure).iter().all(|corner| corner.length() < 12.0);
                    assert!(near, "{name} {clip} {heading}");
                }
                animator.advance(rig.seconds(clip) / 23.0);
            }
        }
    }
}

#[test]
fn a_body_lies_where_its_fall_ended() {
    for name in ["player", "axe", "archer", "swordsman"] {
        let rig = Rigs::embedded().get(name).unwrap();
        for heading in [Vec2::X, Vec2::Y] {
            let [fallen, lying] = ["fall", "lie"].map(|clip| {
                let mut animator = Animator::new(clip, 0.0);
                animator.advance(rig.seconds(clip));
                corners(&rig.figure(&animator, Vec3::ZERO, heading, 1.0))
            });
            assert_eq!(fallen, lying, "{name} {heading}");
        }
    }
}

#[test]
fn the_hollow_spreads_wide_to_wind_up() {
    let rig = Rigs::embedded().get("hollow").unwrap();
    for heading in [Vec2::X, Vec2::Y] {
        let [standing, wound] = ["idle", "windup"].map(|clip| {
            let mut animator = Animator::new(clip, 0.0);
            animator.advance(rig.seconds(clip));
            let figure = rig.figure(&animator, Vec3::ZERO, heading, 1.0);
            figure.bounds().size().x
        });
        assert!(wound > 1.75 * standing, "{standing} to {wound}");
    }
}
