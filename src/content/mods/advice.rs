//! What to say of a name that is not one of those wanted, but is known as something else.

use super::Kit;
use crate::content::fault::{nearest, quoted};
use crate::content::spelling::{position, same};
use crate::content::value::Value;
use crate::content::{BeastKind, GuardKind, unknown};

impl Kit {
    /// Which of `names` a `thing` is.
    pub(in crate::content) fn thing(&self, thing: Value, names: &[&str]) -> Option<usize> {
        let found = thing.name();
        position(found, names).or_else(|| {
            let guards = GuardKind::ALL.map(|kind| ("Guard", kind.name()));
            let beasts = BeastKind::ALL.map(|kind| ("Beast", kind.name()));
            let lamps = self.lamps().map(|kind| ("Lamp", kind));
            let mut kinds = guards.into_iter().chain(beasts).chain(lamps);
            thing.error(match kinds.find(|(_, kind)| same(kind, found)) {
                Some((name, kind)) => format!(
                    "unknown thing {}; place it with {name}(kind: {kind:?}, ...)",
                    quoted(found)
                ),
                None => unknown("thing", found, names),
            })
        })
    }

    /// Which of `names` a thing's `kind` is. A rig that is no creature yet is advised to be `like`
    /// one.
    pub(in crate::content) fn kind(
        &self,
        kind: Value,
        names: &[&str],
        like: &str,
    ) -> Option<usize> {
        let found = kind.string()?;
        let found = found.trim();
        position(found, names).or_else(|| {
            let advice = self
                .misplaced(found, like)
                .or_else(|| self.only_drawn(found));
            kind.error(advice.unwrap_or_else(|| unknown("kind", found, names)))
        })
    }

    /// The cause to give when no rig is called `name`, which may be a `creature`'s.
    pub(super) fn no_rig(&self, name: &str, creature: bool) -> String {
        let names = self.rigs.names();
        let names = names.filter(|name| {
            self.rigs
                .get(name)
                .is_some_and(|rig| rig.sided || !creature)
        });
        let names: Vec<_> = names.collect();
        self.only_drawn(name).unwrap_or_else(|| match nearest(name, &names) {
            None if creature => format!(
                "unknown rig {}; a creature needs one of its own name, so save it as rigs/{name}.ron",
                quoted(name)
            ),
            _ => unknown("rig", name, &names),
        })
    }

    /// How to place `name`, if it is any creature or rig.
    fn misplaced(&self, name: &str, like: &str) -> Option<String> {
        let shown = quoted(name);
        let mut added = self.tuning.creatures.iter();
        let added = added.find_map(|(own, creature)| same(own, name).then_some(creature));
        let guard = position(name, &GuardKind::ALL.map(GuardKind::name)).is_some()
            || added.is_some_and(|creature| creature.guard().is_some());
        let beast = position(name, &BeastKind::ALL.map(BeastKind::name)).is_some();
        if guard || beast || added.is_some() {
            let thing = if guard { "Guard" } else { "Beast" };
            return Some(format!("{shown} is a {thing}; place it with {thing}(...)"));
        }
        if position(name, &self.rigless).is_some() {
            return Some(format!("{shown} is under `creatures`, but has no rig yet"));
        }
        let entry = format!("add `creatures: {{{name:?}: (like: {like:?})}}` to tuning.ron");
        let worn = GuardKind::ALL.map(GuardKind::name).contains(&like);
        Some(match self.rigs.get(self.rigs.spelt(name)?)?.sided {
            true if worn => format!(
                "{shown} is a rig, not a kind; write `kind: {like:?}, rig: {name:?}`, or {entry}"
            ),
            true => format!("{shown} has a creature's rig, but is not under `creatures`; {entry}"),
            false => format!(
                "{shown} is scenery; place it with Prop(...), or to make it a creature, {entry}"
            ),
        })
    }

    /// What is missing, if there is a picture called `name` and no rig.
    fn only_drawn(&self, name: &str) -> Option<String> {
        let (stem, ending) = self.rig_files.iter().find_map(|file| {
            let (stem, ending) = file.rsplit_once('.')?;
            let picture = position(ending, &["svg", "png"]).is_some();
            (picture && same(stem, name)).then_some((stem, ending))
        })?;
        let art = match same(ending, "png") {
            true => format!("{stem}.{ending}"),
            false => "ID OF A GROUP".into(),
        };
        Some(format!(
            "rigs/{stem}.{ending} is only a picture; save rigs/{stem}.ron beside it, such as \
             Rig(version: 1, side: (parts: [(art: {art:?})]))"
        ))
    }
}
