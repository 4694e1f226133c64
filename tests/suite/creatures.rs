//! What the rules and the shadows ask of the game's own creatures.

use emberwatch::content::Rigs;
use emberwatch::geometry::OBLIQUE;
use emberwatch::rig::{Animator, Figure, Rig};
use glam::{Vec2, Vec3};

use crate::rig_files::covers;

const GUARDS: [&str; 3] = ["axe", "archer", "swordsman"];
const CREATURES: [&str; 5] = ["player", "axe", "archer", "swordsman", "bear"];
const HEADINGS: [Vec2; 3] = [Vec2::X, Vec2::Y, Vec2::NEG_Y];

fn rig(name: &str) -> &'static Rig {
    Rigs::embedded().get(name).unwrap()
}

/// `count` poses spread evenly round a loop.
fn frames(name: &str, clip: &str, heading: Vec2, count: usize) -> Vec<Figure> {
    let frame = |frame| Animator::new(clip, frame as f32 / count as f32);
    let figure = |animator| rig(name).figure(&animator, Vec3::ZERO, heading, 1.0);
    (0..count).map(frame).map(figure).collect()
}

#[test]
fn each_has_its_clips_in_three_cheap_views() {
    for name in CREATURES {
        let own = match name {
            "player" => "wade climb flinch fall crouch sneak",
            "bear" => "sleep windup strike",
            _ => "wade climb flinch fall look alert doze windup strike",
        };
        let Rig {
            sided,
            side,
            front,
            back,
            ..
        } = rig(name);
        assert!(sided);
        for view in [side, front.as_ref().unwrap(), back.as_ref().unwrap()] {
            assert!(view.skin.triangles.len() < 150, "{name}");
            for clip in own.split(' ').chain(["idle", "walk", "run"]) {
                assert!(
                    view.clips[clip].tracks.iter().any(Option::is_some),
                    "{name} {clip}"
                );
            }
        }
    }
}

#[test]
fn a_foot_that_is_flat_on_the_ground_does_not_slide() {
    const FRAMES: usize = 48;
    for name in CREATURES {
        let (skeleton, clips) = (&rig(name).side.skeleton, &rig(name).side.clips);
        let ends = skeleton.limbs.iter().map(|limb| limb.to);
        let feet: Vec<_> = ends
            .filter(|&end| skeleton.bones[end].parent == Some(0))
            .collect();
        assert!(feet.len() >= 2);
        for (clip, stride) in clips
            .iter()
            .filter_map(|(name, clip)| Some((name, clip.stride?)))
        {
            let poses = frames(name, clip, Vec2::X, FRAMES);
            for &foot in &feet {
                let over_ground = poses.iter().enumerate().filter_map(|(frame, pose)| {
                    let bone = pose.bones()[foot];
                    let planted = bone.translation.y.abs() < 1e-4 && bone.x_axis.y.abs() < 1e-4;
                    planted.then_some(bone.translation.x + stride * frame as f32 / FRAMES as f32)
                });
                let prints: Vec<f32> = over_ground.collect();
                assert!(prints.len() >= 4, "{name} {clip} never plants a foot");
                for print in &prints {
                    // A foot that lands again late in the cycle does so one stride on.
                    let slip = (print - prints[0] + stride / 2.0).rem_euclid(stride) - stride / 2.0;
                    assert!(slip.abs() < 0.015, "{name} {clip} slips {slip}");
                }
            }
        }
    }
}

/// How many rows of the picture cross a shape, daylight and another shape, each of them wide
/// enough to show in a shadow map.
fn rows_with_daylight(figure: &Figure) -> usize {
    const THINNEST: usize = 7;
    let split = |&y: &i32| {
        let row: Vec<bool> = (-130..130)
            .map(|x| covers(figure, x as f32, -y as f32))
            .collect();
        let runs = row
            .chunk_by(|a, b| a == b)
            .filter(|run| run.len() >= THINNEST);
        let runs: Vec<bool> = runs.map(|run| run[0]).collect();
        runs.iter()
            .skip_while(|&&solid| !solid)
            .skip_while(|&&solid| solid)
            .any(|&solid| solid)
    };
    let top = (figure.bounds().max.y * OBLIQUE * 100.0) as i32;
    (80..top).step_by(5).filter(split).count()
}

#[test]
fn a_weapon_stands_clear_of_its_guard_from_every_side() {
    for name in GUARDS {
        for clip in ["idle", "walk", "alert"] {
            for heading in HEADINGS {
                for figure in frames(name, clip, heading, 3) {
                    let rows = rows_with_daylight(&figure);
                    assert!(rows >= 7, "{name} {clip} {heading}: {rows}");
                }
            }
        }
    }
}

#[test]
fn nothing_sinks_into_the_ground_in_a_loop() {
    let mut sunk = Vec::new();
    for name in CREATURES {
        for (clip, _) in rig(name).side.clips.iter().filter(|(_, clip)| clip.looped) {
            for heading in HEADINGS {
                let figures = frames(name, clip, heading, 12).into_iter();
                let under = |figure| {
                    (7..40).rev().find_map(|y| {
                        Some((
                            (-100..100).find(|&x| covers(&figure, x as f32, y as f32))?,
                            y,
                        ))
                    })
                };
                let deepest = figures.filter_map(under).max_by_key(|at| at.1);
                sunk.extend(deepest.map(|at| format!("{name} {clip} {heading} at {at:?}")));
            }
        }
    }
    assert!(sunk.is_empty(), "{sunk:#?}");
}
