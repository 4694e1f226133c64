use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine2, Vec2, Vec3};

use super::{Animator, BonePose, Clip, Figure, Skeleton, Skin};
use crate::geometry::OBLIQUE;

/// A rig as seen from one side.
#[derive(Debug)]
pub struct View {
    /// Its bones.
    pub skeleton: Skeleton,
    /// Its parts.
    pub skin: Arc<Skin>,
    /// Its clips, by name.
    pub clips: BTreeMap<String, Clip>,
}

impl View {
    fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.get(name).or_else(|| self.clips.get("idle"))
    }

    fn pose(&self, animator: &Animator) -> Vec<Affine2> {
        let layers: Vec<_> = animator
            .layers()
            .map(|(name, seconds, share)| (self.clip(name), seconds, share))
            .collect();
        let extras: Vec<_> = animator
            .extras()
            .filter_map(|(name, seconds, share)| Some((self.clips.get(name)?, seconds, share)))
            .collect();
        self.skeleton.place(|bone| {
            let posed = |clip: &Clip, seconds| clip.pose(bone, seconds, animator.phase());
            let moves = |clip: &Clip| clip.tracks[bone].is_some();
            let extras = || extras.iter().filter(|(clip, ..)| moves(clip));
            let mut pose = BonePose::REST;
            for &(clip, seconds, share) in &layers {
                let mut over = clip.map_or(BonePose::REST, |clip| posed(clip, seconds));
                let in_gesture = clip.is_some_and(|clip| !clip.looped && moves(clip));
                for &(clip, seconds, share) in extras().filter(|_| !in_gesture) {
                    over = over.lerp(posed(clip, seconds), share);
                }
                pose = pose.lerp(over, share);
            }
            if self.skeleton.bones[bone].hidden {
                pose.scale *= extras().map(|&(.., share)| share).fold(0.0, f32::max);
            }
            pose
        })
    }
}

/// A kind of creature or scenery: everything that its figures have in common.
#[derive(Debug)]
pub struct Rig {
    /// Whether it is a creature, whose left and right matter.
    pub sided: bool,
    /// Whether its figures throw shadows.
    pub casts: bool,
    /// How deep it is from north to south, as a share of its width.
    pub depth: f32,
    /// The radius that it blocks at scale 1, unless the tuning gives one.
    pub footprint: Option<f32>,
    /// The height of its flame as a lamp at scale 1, unless the tuning gives one.
    pub flame: Option<f32>,
    /// Facing east. A creature is mirrored to face west.
    pub side: View,
    /// Facing south.
    pub front: Option<View>,
    /// Facing north. It is drawn on the front's outline and shown mirrored, which keeps a weapon
    /// in the same hand.
    pub back: Option<View>,
}

impl Rig {
    /// A heading shows the front or the back once it is this many times more north-south than
    /// east-west. Above 1, so that a diagonal walk does not flicker between two views.
    const END_ON: f32 = 1.3;

    /// The rig standing at `root`, facing along `heading` in plan.
    ///
    /// The card is stretched upward by as much as the oblique view shortens it, so the art shows
    /// on screen as it was drawn.
    pub fn figure(&self, animator: &Animator, root: Vec3, heading: Vec2, scale: f32) -> Figure {
        let (view, mirrored) = self.view(heading);
        let across = if mirrored { -scale } else { scale };
        let stand = Affine2::from_scale(Vec2::new(across, scale / OBLIQUE));
        let mut bones = view.pose(animator);
        for bone in &mut bones {
            *bone = stand * *bone;
        }
        let mut figure = Figure::new(view.skin.clone(), bones, root, self.sided);
        (figure.casts, figure.depth) = (self.casts, self.depth);
        figure
    }

    /// The tiles that one cycle of `clip` covers at scale 1, if it is a gait.
    pub fn stride(&self, clip: &str) -> Option<f32> {
        self.side.clip(clip)?.stride
    }

    /// The length of `clip`. The rest pose counts as one second.
    pub fn seconds(&self, clip: &str) -> f32 {
        self.side.clip(clip).map_or(1.0, |clip| clip.seconds)
    }

    /// The view for `heading`, and whether it is mirrored.
    fn view(&self, heading: Vec2) -> (&View, bool) {
        let sideways = heading.x.abs() * Self::END_ON;
        match (&self.front, &self.back) {
            (Some(front), _) if heading.y > sideways => (front, false),
            (_, Some(back)) if -heading.y > sideways => (back, true),
            _ => (&self.side, self.sided && heading.x < 0.0),
        }
    }
}
