use std::sync::Arc;

use super::layers;
use crate::content::value::{Name, Value};
use crate::content::{Faults, Folder, Rigs, Tuning, unknown};

/// What a level is played with: the game's own numbers and art, with its mod's laid over them.
#[derive(Clone, Debug)]
pub struct Kit {
    /// The numbers behind the rules.
    pub tuning: Arc<Tuning>,
    /// Every rig. They share one atlas, so any of them can be posed together.
    pub rigs: Arc<Rigs>,
}

impl Kit {
    /// The files and folders of a mod that it is made from.
    pub const FILES: [&str; 2] = ["tuning.ron", "rigs"];

    /// The game's own, with no mod.
    pub fn embedded() -> Self {
        Self {
            tuning: Tuning::embedded().clone(),
            rigs: Rigs::embedded().clone(),
        }
    }

    /// That of the mod in `folder`, as far as it can be read. All that is wrong is added to
    /// `faults`.
    pub(super) fn read(folder: &Folder, faults: &mut Faults) -> Option<Self> {
        let rigs = Rigs::modded(folder, faults)?;
        if !folder.has("tuning.ron") {
            let tuning = Tuning::embedded().clone();
            return Some(Self { tuning, rigs });
        }
        let source = faults.absorb(folder.source("tuning.ron"))?;
        let tuning = source.read_values(faults, |root| {
            let names: Vec<_> = rigs.names().collect();
            for name in rigs_named(root)
                .iter()
                .filter(|name| rigs.get(&name.text).is_none())
            {
                name.place.error::<()>(unknown("rig", &name.text, &names));
            }
            layers::tuning(root)
        });
        let mut tuning = tuning?;
        // A creature with no rig has been reported, and could not be placed to check a level.
        tuning.creatures.retain(|name, _| rigs.get(name).is_some());
        let tuning = Arc::new(tuning);
        Some(Self { tuning, rigs })
    }
}

/// Every name in a tuning file that must be a rig's.
fn rigs_named(root: Value) -> Vec<Name> {
    let maps = ["footprints", "creatures"]
        .into_iter()
        .filter_map(|name| root.field(&[name]));
    let keys = maps
        .flat_map(|map| map.map(layers::MOST_ENTRIES, "names"))
        .flatten();
    let trees = root
        .field(&["trees"])
        .and_then(|list| list.list(layers::MOST_ENTRIES, "entries"));
    let trees = trees.into_iter().flatten().filter_map(Value::reference);
    keys.map(|(name, _)| name).chain(trees).collect()
}
