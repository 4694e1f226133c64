//! A guard's sight of the player.

use glam::{FloatExt, Vec2, Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::Guard;
use crate::scene::Cone;
use crate::sim::body::Body;
use crate::sim::crowd::Lively;
use crate::sim::quarry::Quarry;
use crate::sim::stage::Stage;

/// What a guard has before its eyes.
#[derive(Clone, Debug, Default)]
pub struct Eyes {
    /// While the player is in sight, the suspicion that this adds in a second.
    pub seeing: Option<f32>,
    /// The same for the player's shadow, and where that lies.
    pub(super) shadow: Option<(f32, Vec3)>,
    /// Where a guard lies whom nobody had found, until its mind takes this in.
    pub(super) body: Option<Vec2>,
    /// A flame that should be burning and where it is, until its mind takes this in.
    pub(super) cold: Option<(Entity, Vec2)>,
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
    let watchers = world.query_mut::<(&mut Eyes, &Guard, &Body)>();
    for (eyes, guard, body) in watchers.with::<&Lively>() {
        eyes.seeing = quarry.filter(|_| guard.mind.awake()).and_then(|&quarry| {
            // Grass is no cover from a guard who watched the player duck into it.
            let hidden = quarry.hidden && !guard.tracking(&stage.tuning.guards);
            plainness(body, &Quarry { hidden, ..quarry }, stage)
        });
    }
}

/// If a guard with this `body` sees `quarry`, the suspicion that this adds in a second.
pub(super) fn plainness(body: &Body, quarry: &Quarry, stage: &Stage) -> Option<f32> {
    let senses = &stage.tuning.senses;
    let cone = cone(body.placed(1.0), quarry.chest.z - quarry.at.z, stage);
    let way = (quarry.chest - cone.eye).xy();
    let reach = match quarry.hidden {
        true => senses.grass,
        false => cone.sight.reach(quarry.exposure),
    };
    let far = way.length() / reach;
    let seen = far <= 1.0
        && way.dot(cone.facing) >= way.length() * cone.half_angle.cos()
        && stage.terrain().sees(cone.eye, quarry.chest);
    seen.then(|| {
        let distance = 1.0.lerp(senses.at_limit, far);
        let light = senses.in_dark.lerp(1.0, cone.sight.lit(quarry.exposure));
        distance * light * quarry.showing / senses.notice_seconds
    })
}
