//! What the player picks up by walking over it: stones, keys and the relic.

use glam::{Vec3, Vec3Swizzles};
use hecs::World;
use serde::{Deserialize, Serialize};

use crate::content::Thing;
use crate::sim::puppet::Puppet;
use crate::sim::stage::Stage;
use crate::sim::tidings::Tidings;
use crate::sim::{Event, Item};

/// What the player carries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    /// Stones to throw.
    pub stones: u32,
    /// Whether it has ever held one. Only the HUD asks.
    #[serde(default)]
    pub held_stones: bool,
    /// The name of each key.
    pub keys: Vec<String>,
    /// Whether the level's relic is in it.
    pub relic: bool,
}

/// Picks up whatever lies at the player's `feet`.
pub fn gather(world: &mut World, stage: &Stage, feet: Vec3, events: &mut Vec<Event>) {
    let tuning = &stage.tuning;
    for (number, thing) in stage.triggers(feet.xy()) {
        let (at, entity) = (
            stage.terrain().surface(thing.at()),
            stage.cast.things[number],
        );
        let within = at.distance(feet) < tuning.player.pick_up;
        if !within || !world.contains(entity) || stage.gates.between(feet.xy(), at.xy()) {
            continue;
        }
        let player = world.query_one_mut::<(&mut Pack, &mut Tidings)>(stage.cast.player);
        let (pack, tidings) = player.expect("the player is never despawned");
        let item = match thing {
            Thing::Stones { .. } if pack.stones < tuning.stones.most => {
                (pack.stones, pack.held_stones) = (tuning.stones.most, true);
                Item::Stones
            }
            Thing::Key { name, .. } => {
                pack.keys.push(name.clone());
                tidings.tell(&tuning.news.key.replace("{key}", name));
                Item::Key
            }
            Thing::Relic { text, .. } => {
                pack.relic = true;
                tidings.tell(text);
                Item::Relic
            }
            _ => continue,
        };
        events.push(Event::Took(at, item));
        if item != Item::Stones {
            world.despawn(entity).expect("it is alive");
        }
    }
    for (pack, puppet) in world.query_mut::<(&Pack, &mut Puppet)>() {
        puppet.show("key", !pack.keys.is_empty());
    }
}
