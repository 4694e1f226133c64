//! Stones and arrows in flight.

use glam::{Vec3, Vec3Swizzles};
use hecs::{Entity, World};

use super::combat::Blow;
use super::quarry::Quarry;
use super::stage::Stage;
use super::{Event, Noise, STEP, Sound, Who};
use crate::scene;

/// An arrow that passes this near the player's spine strikes home.
const GIRTH: f32 = 0.38;
/// The seconds that a stone is in the air: at the least, and more for each tile.
const LOB_SECONDS: (f32, f32) = (0.4, 0.06);
/// No arrow flies for longer.
const LONGEST_FLIGHT: f32 = 1.5;

/// Something thrown or shot.
#[derive(Clone, Debug)]
pub struct Missile {
    at: Vec3,
    velocity: Vec3,
    flown: f32,
    /// Who loosed it, if it is an arrow.
    archer: Option<Who>,
}

impl Missile {
    /// A stone, lobbed so as to come down at `to`.
    pub fn stone(from: Vec3, to: Vec3, gravity: f32) -> Self {
        let seconds = LOB_SECONDS.0 + LOB_SECONDS.1 * from.xy().distance(to.xy());
        Self {
            at: from,
            velocity: (to - from) / seconds + Vec3::Z * gravity * seconds / 2.0,
            flown: 0.0,
            archer: None,
        }
    }

    /// An arrow, aimed where `target` will be if it keeps its course.
    pub fn arrow(archer: Who, from: Vec3, target: &Quarry, speed: f32) -> Self {
        let lead =
            |aim: Vec3| target.chest + target.velocity.extend(0.0) * from.distance(aim) / speed;
        Self {
            at: from,
            velocity: (lead(lead(target.chest)) - from).normalize_or(Vec3::NEG_Z) * speed,
            flown: 0.0,
            archer: Some(archer),
        }
    }

    fn strikes(&self, quarry: &Quarry) -> bool {
        let level = (self.at.z - quarry.chest.z).abs() < quarry.chest.z - quarry.at.z;
        level && self.at.xy().distance(quarry.at.xy()) < GIRTH
    }
}

/// Moves each missile until it meets something, and returns the arrows that met the player.
pub fn fly(
    world: &mut World,
    stage: &Stage,
    quarry: Option<&Quarry>,
    events: &mut Vec<Event>,
) -> Vec<Blow> {
    let (terrain, stones) = (stage.terrain(), &stage.tuning.stones);
    let (mut blows, mut spent) = (Vec::new(), Vec::new());
    for (entity, missile) in world.query_mut::<(Entity, &mut Missile)>() {
        let fall = Vec3::Z * f32::from(missile.archer.is_none()) * stones.gravity * STEP;
        let to = missile.at + (missile.velocity - fall / 2.0) * STEP;
        missile.velocity -= fall;
        missile.flown += STEP;
        let blocked = !terrain.clear(missile.at, to);
        match blocked {
            // A stone that meets a wall drops at its foot.
            true => missile.velocity = Vec3::Z * missile.velocity.z.min(0.0),
            false => missile.at = to,
        }
        let ground = terrain.surface(missile.at.xy());
        let grounded = missile.at.z <= ground.z;
        match (missile.archer, quarry) {
            (Some(who), Some(quarry)) if missile.strikes(quarry) => blows.push(Blow {
                who,
                attacker: None,
                victim: quarry.entity,
            }),
            (Some(_), _) if blocked || grounded || missile.flown > LONGEST_FLIGHT => {
                events.push(Event::ArrowFell(missile.at));
            }
            (None, _) if grounded => {
                let on = stage.level.land.ground_under(ground.xy());
                events.push(Event::StoneFell(ground, on));
                events.push(Noise::event(Sound::Stone, ground, stones.noise));
            }
            _ => continue,
        }
        spent.push(entity);
    }
    for entity in spent {
        world.despawn(entity).expect("it is alive");
    }
    blows
}

/// Every missile, `blend` of the way from the last step to this one.
pub fn drawn(world: &World, blend: f32) -> Vec<scene::Missile> {
    let mut missiles = world.query::<&Missile>();
    let drawn = missiles.iter().map(|missile| scene::Missile {
        at: missile.at - missile.velocity * (1.0 - blend) * STEP,
        velocity: missile.velocity,
        arrow: missile.archer.is_some(),
    });
    drawn.collect()
}
