use std::ops::{Deref, DerefMut};

use hecs::{Archetype, ColumnBatch, ColumnBatchType, Entity, World};

use super::Who;
use super::beast::{Bear, Hollow};
use super::body::Body;
use super::combat::Attack;
use super::crowd::Lively;
use super::glow::Glow;
use super::guard::{Eyes, Guard, Patrol, Torch};
use super::hearth::Hearth;
use super::journey::Journey;
use super::missile::Missile;
use super::noise::Ears;
use super::player::{Lantern, Pack, Player};
use super::puppet::{Puppet, Scenery};
use super::speech::Speech;
use super::talk::Talk;
use super::tidings::Tidings;
use super::trace::Fading;
use super::veil::Veil;

/// A `hecs` world that can be cloned. The clone keeps every handle, the order of iteration and the
/// handles still to come, so that it plays on exactly as the original does.
#[derive(Default)]
pub struct Entities(World);

/// Copies the columns of the listed components, which must be all that an archetype has.
macro_rules! copy_columns {
    ($archetype:expr, $($component:ty),*) => {{
        let mut types = ColumnBatchType::new();
        let mut count = 0;
        $(if $archetype.has::<$component>() {
            types.add::<$component>();
            count += 1;
        })*
        assert_eq!(count, $archetype.component_types().len(), "a component is not listed");
        let batch = types.into_batch($archetype.len());
        $(if let (Some(column), Some(mut writer)) =
            ($archetype.get::<&$component>(), batch.writer::<$component>())
        {
            column.iter().for_each(|value| _ = writer.push(value.clone()));
        })*
        batch.build().expect("every column is full")
    }};
}

fn copy(archetype: &Archetype) -> ColumnBatch {
    copy_columns!(
        archetype, Attack, Bear, Body, Ears, Eyes, Fading, Glow, Guard, Hearth, Hollow, Journey,
        Lantern, Lively, Missile, Pack, Patrol, Player, Puppet, Scenery, Speech, Talk, Tidings,
        Torch, Veil, Who
    )
}

impl Clone for Entities {
    fn clone(&self) -> Self {
        let free: Vec<Entity> = self.freelist().collect();
        let mut world = World::new();
        // Replacing a live entity takes constant time, where claiming a free one takes a search.
        world.reserve_entities(self.len() + free.len() as u32);
        world.flush();
        let mut handles = self.iter().map(|entity| entity.entity());
        for archetype in self.archetypes() {
            let handles: Vec<Entity> = handles.by_ref().take(archetype.len() as usize).collect();
            world.spawn_column_batch_at(&handles, copy(archetype));
        }
        for &entity in &free {
            world.spawn_at(entity, ());
            world.despawn(entity).expect("it was just spawned");
        }
        world.set_freelist(&free);
        Self(world)
    }
}

impl Deref for Entities {
    type Target = World;

    fn deref(&self) -> &World {
        &self.0
    }
}

impl DerefMut for Entities {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.0
    }
}
