use glam::{Affine2, Mat2, Vec2};

/// How far a bone is from its rest pose, relative to its parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BonePose {
    /// How far its pivot has moved.
    pub shift: Vec2,
    /// Radians anticlockwise about its pivot.
    pub turn: f32,
    /// Scale about its pivot.
    pub scale: Vec2,
}

impl BonePose {
    /// As the art is drawn.
    pub const REST: Self = Self {
        shift: Vec2::ZERO,
        turn: 0.0,
        scale: Vec2::ONE,
    };

    /// `share` of the way to `other`. Blending angles rather than matrices keeps a turning part
    /// from shrinking on the way.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            shift: self.shift.lerp(other.shift, share),
            turn: self.turn + (other.turn - self.turn) * share,
            scale: self.scale.lerp(other.scale, share),
        }
    }
}

/// A joint that clips move.
#[derive(Clone, Copy, Debug)]
pub struct Bone {
    /// The earlier bone that carries it.
    pub parent: Option<usize>,
    /// The point that it turns about, in the rest pose.
    pub pivot: Vec2,
    /// Whether it shrinks to nothing unless [`Animator::show`](super::Animator::show) reveals it.
    pub hidden: bool,
}

/// An arm or a leg: two bones that no clip moves, which bend to join one bone to another.
#[derive(Clone, Copy, Debug)]
pub struct Limb {
    /// The bone that carries its shoulder or hip.
    pub from: usize,
    /// The hand or foot that it reaches for.
    pub to: usize,
    /// Its start, its joint and its end, in the rest pose.
    pub rest: [Vec2; 3],
}

impl Limb {
    /// Its upper and lower bone, once `bones` are placed.
    fn reach(&self, bones: &[Affine2]) -> [Affine2; 2] {
        let [start, joint, end] = self.rest;
        let from = bones[self.from].transform_point2(start);
        let to = bones[self.to].transform_point2(end);
        let bent = self.joint_between(from, to);
        [
            carry([start, joint], [from, bent]),
            carry([joint, end], [bent, to]),
        ]
    }

    fn joint_between(&self, from: Vec2, to: Vec2) -> Vec2 {
        let [start, joint, end] = self.rest;
        let (upper, lower) = (start.distance(joint), joint.distance(end));
        let bend = (end - start).perp_dot(joint - start);
        let span = from.distance(to);
        let drawn_straight = bend.abs() < 1e-3 * upper * lower;
        if drawn_straight || span >= upper + lower {
            return from.lerp(to, upper / (upper + lower));
        }
        // Where circles about the two ends cross, on the side that the joint is drawn.
        let along = (span * span + upper * upper - lower * lower) / (2.0 * span.max(1e-6));
        let along = along.clamp(-upper, upper);
        let aside = (upper * upper - along * along).sqrt().copysign(bend);
        from + (to - from)
            .normalize_or(Vec2::X)
            .rotate(Vec2::new(along, aside))
    }
}

/// Takes one segment onto another, stretching along it and not across it.
fn carry(rest: [Vec2; 2], posed: [Vec2; 2]) -> Affine2 {
    let frame = |[start, end]: [Vec2; 2]| {
        let across = (end - start).normalize_or_zero().perp();
        Affine2::from_mat2_translation(Mat2::from_cols(end - start, across), start)
    };
    frame(posed) * frame(rest).inverse()
}

/// The bones of one view of a rig.
#[derive(Clone, Debug, Default)]
pub struct Skeleton {
    /// Parents come before their children.
    pub bones: Vec<Bone>,
    /// Each counts as two more bones, numbered after all of `bones`.
    pub limbs: Vec<Limb>,
}

impl Skeleton {
    /// What takes each bone from its rest pose to the one that `pose` gives for its index.
    pub fn place(&self, pose: impl Fn(usize) -> BonePose) -> Vec<Affine2> {
        let mut placed = Vec::with_capacity(self.bones.len() + 2 * self.limbs.len());
        for (index, bone) in self.bones.iter().enumerate() {
            let BonePose { shift, turn, scale } = pose(index);
            let own = Affine2::from_scale_angle_translation(scale, turn, bone.pivot + shift)
                * Affine2::from_translation(-bone.pivot);
            placed.push(bone.parent.map_or(own, |parent| placed[parent] * own));
        }
        for limb in &self.limbs {
            placed.extend(limb.reach(&placed));
        }
        placed
    }
}
