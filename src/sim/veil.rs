//! Who is in the player's sight. The rest are not drawn, though their shadows are.

use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::STEP;
use super::body::Body;
use super::combat::Attack;
use super::crowd::Lively;
use super::guard::Eyes;
use super::puppet::Puppet;
use super::quarry::CHEST;
use super::stage::Stage;

/// Nobody further off than this can be in the picture.
const FURTHEST: f32 = 24.0;
/// How long a figure takes to appear, and to vanish.
const FADE_SECONDS: (f32, f32) = (0.12, 0.45);
/// How long it lingers first, so that it does not blink behind a pillar.
const LINGER_SECONDS: f32 = 0.7;
/// The steps from one look at a figure to the next.
const LOOK_STEPS: u32 = 4;

/// Marks a creature whose body shows only while the player can see it.
#[derive(Clone, Debug, Default)]
pub struct Veil {
    /// Whether the player could at the last look, if there has been one.
    seen: Option<bool>,
    /// The seconds for which it would still linger.
    lingering: f32,
}

/// Fades each guard and bear in or out for a player who stands at `feet`.
pub fn fade(world: &mut World, stage: &Stage, feet: Vec3) {
    let (terrain, head) = (stage.terrain(), stage.tuning.player.head);
    let eye = feet + Vec3::Z * stage.tuning.senses.eye;
    type Veiled<'a> = (
        &'a mut Veil,
        &'a mut Puppet,
        &'a Body,
        &'a Attack,
        Option<&'a Eyes>,
    );
    let veiled = world.query_mut::<(Entity, Veiled)>().with::<&Lively>();
    for (entity, (veil, puppet, body, attack, eyes)) in veiled {
        // Whoever sees or strikes at the player is shown, so that no harm comes from nowhere.
        let engaged = attack.busy() || eyes.is_some_and(|eyes| eyes.seeing.is_some());
        let look = || {
            // The second test finds a head that stands out over the brink of a cliff.
            body.at.xy().distance(feet.xy()) < FURTHEST
                && (terrain.sees(eye, body.at + Vec3::Z * head * CHEST)
                    || terrain.clear(eye, body.at + Vec3::Z * head))
        };
        let kept = veil
            .seen
            .filter(|_| !stage.clock.every(LOOK_STEPS, entity.id()));
        let seen = kept.unwrap_or_else(look);
        veil.lingering = match seen || engaged {
            true => LINGER_SECONDS,
            false => veil.lingering - STEP,
        };
        puppet.shown = match veil.seen.replace(seen) {
            None => f32::from(seen),
            _ if veil.lingering > 0.0 => (puppet.shown + STEP / FADE_SECONDS.0).min(1.0),
            _ => (puppet.shown - STEP / FADE_SECONDS.1).max(0.0),
        };
    }
}
