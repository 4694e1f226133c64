use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use hecs::World;

use crate::scene::Cone;
use crate::sim::body::Body;
use crate::sim::crowd::Lively;
use crate::sim::player::Quarry;
use crate::sim::stage::Stage;

/// A guard's sight.
#[derive(Clone, Debug, Default)]
pub struct Eyes {
    /// While the player is in sight, the suspicion that this adds in a second.
    pub seeing: Option<f32>,
}

/// The cone of a calm guard who stands at `root`, faces `facing` and looks for a chest that is
/// `chest` above the ground. This one cone is both drawn and tested.
pub fn cone((root, facing): (Vec3, Vec2), chest: f32, stage: &Stage) -> Cone {
    let senses = &stage.tuning.senses;
    Cone {
        eye: root + Vec3::Z * senses.eye,
        facing,
        half_angle: senses.field_of_view.to_radians() / 2.0,
        sight: stage.sight(),
        chest,
        alarm: 0.0,
        shown: 1.0,
    }
}

/// Finds who sees the player, and how plainly.
pub fn watch(world: &mut World, stage: &Stage, quarry: Option<&Quarry>) {
    for (eyes, body) in world.query_mut::<(&mut Eyes, &Body)>().with::<&Lively>() {
        eyes.seeing = quarry.and_then(|quarry| {
            let chest = quarry.chest.z - quarry.at.z;
            plainness(&cone(body.placed(1.0), chest, stage), quarry, stage)
        });
    }
}

/// If `quarry` is seen in `cone`, the suspicion that this adds in a second.
fn plainness(cone: &Cone, quarry: &Quarry, stage: &Stage) -> Option<f32> {
    let senses = &stage.tuning.senses;
    let way = (quarry.chest - cone.eye).xy();
    let far = way.length() / cone.sight.reach(quarry.exposure);
    let seen = far <= 1.0
        && way.dot(cone.facing) >= way.length() * cone.half_angle.cos()
        && stage.terrain().sees(cone.eye, quarry.chest);
    seen.then(|| {
        let distance = 1.0.lerp(senses.at_limit, far);
        let light = senses.in_dark.lerp(1.0, cone.sight.lit(quarry.exposure));
        distance * light * quarry.showing / senses.notice_seconds
    })
}
