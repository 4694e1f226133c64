use std::collections::BTreeMap;
use std::sync::Arc;

use super::layers;
use crate::content::value::{Name, Value};
use crate::content::{Faults, Folder, Rigs, Tuning, spelling};

/// What a level is played with: the game's own numbers and art, with its mod's laid over them.
#[derive(Clone, Debug)]
pub struct Kit {
    /// The numbers behind the rules.
    pub tuning: Arc<Tuning>,
    /// Every rig. They share one atlas, so any of them can be posed together.
    pub rigs: Arc<Rigs>,
    /// The files in the mod's `rigs/`, and its creatures that have no rig, to explain faults by.
    pub(super) rig_files: Vec<String>,
    pub(super) rigless: Vec<String>,
}

impl Kit {
    /// The files and folders of a mod that it is made from.
    pub const FILES: [&str; 2] = ["tuning.ron", "rigs"];

    /// The game's own, with no mod.
    pub fn embedded() -> Self {
        Self {
            tuning: Tuning::embedded().clone(),
            rigs: Rigs::embedded().clone(),
            rig_files: Vec::new(),
            rigless: Vec::new(),
        }
    }

    /// The radius that `rig` blocks at scale 1, if it is solid.
    pub fn footprint(&self, rig: &str) -> Option<f32> {
        let tuned = self.tuning.footprints.get(rig).copied();
        tuned.or_else(|| self.rigs.get(rig)?.footprint)
    }

    /// The height of the flame of `rig` at scale 1, if it is a kind of lamp.
    pub fn flame(&self, rig: &str) -> Option<f32> {
        let tuned = self.tuning.lamps.get(rig).copied();
        tuned.or_else(|| self.rigs.get(rig)?.flame)
    }

    /// The name of every kind of lamp.
    pub fn lamps(&self) -> impl Iterator<Item = &str> {
        self.rigs.names().filter(|rig| self.flame(rig).is_some())
    }

    /// The rigs open to a lamp that names none, each with the height of its flame. One with a
    /// footprint of its own is a building, and the game's do not mix with a `lamp` that is redrawn.
    pub fn usual_lamps(&self) -> Vec<(&str, f32)> {
        let stems = self.rig_files.iter().filter_map(|it| it.rsplit_once('.'));
        let modded = |name: &str| stems.clone().any(|(stem, _)| spelling::same(stem, name));
        let usual = self.lamps().filter_map(|name| {
            let alike = !modded("lamp") || modded(name) || self.tuning.lamps.contains_key(name);
            let slight = self.rigs.get(name)?.footprint.is_none();
            (alike && slight).then_some((name, self.flame(name)?))
        });
        usual.collect()
    }

    /// That of the mod in `folder`, as far as it can be read. All that is wrong is added to
    /// `faults`.
    pub(super) fn read(folder: &Folder, faults: &mut Faults) -> Option<Self> {
        faults.absorb(folder.confines("rigs"))?;
        let mut kit = Self {
            rigs: Rigs::modded(folder, faults)?,
            rig_files: folder.list("rigs"),
            tuning: Tuning::embedded().clone(),
            rigless: Vec::new(),
        };
        if !folder.has("tuning.ron") {
            return Some(kit);
        }
        let source = faults.absorb(folder.source("tuning.ron"))?;
        if source.is_blank() {
            return Some(kit);
        }
        let mut tuning = source.read_values(faults, |root| {
            for Name { text, place } in rigs_named(root) {
                if kit.rigs.spelt(&text).is_none() {
                    place.error::<()>(kit.no_rig(&text, place.field == "creatures"));
                }
            }
            layers::tuning(root)
        })?;
        for tree in &mut tuning.trees {
            *tree = kit.rigs.spelt(tree).unwrap_or(tree).to_owned();
        }
        respell(&mut tuning.footprints, &kit.rigs);
        respell(&mut tuning.lamps, &kit.rigs);
        // A creature with no rig has been reported, and could not be placed to check a level.
        kit.rigless = respell(&mut tuning.creatures, &kit.rigs);
        kit.tuning = Arc::new(tuning);
        Some(kit)
    }
}

/// Spells each name in `map` as its rig does. Takes out those that have none, and returns them.
fn respell<T>(map: &mut BTreeMap<String, T>, rigs: &Rigs) -> Vec<String> {
    let others: Vec<_> = map
        .extract_if(.., |name, _| rigs.get(name).is_none())
        .collect();
    let mut rigless = Vec::new();
    for (name, value) in others {
        match rigs.spelt(&name) {
            Some(name) => drop(map.insert(name.to_owned(), value)),
            None => rigless.push(name),
        }
    }
    rigless
}

/// Every name in a tuning file that must be a rig's.
fn rigs_named(root: Value) -> Vec<Name> {
    let maps = ["footprints", "lamps", "creatures"]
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
