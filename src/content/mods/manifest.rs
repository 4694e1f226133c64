//! Reads `mod.ron`.

use serde::de::IgnoredAny;

use crate::content::value::{Record, Value};
use crate::content::{Faults, Findings, Folder, unknown};

/// What a mod says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    /// Its title.
    pub name: String,
    /// A line about it, for the list of mods. It may be empty.
    pub about: String,
    /// The paragraphs shown before its first level.
    pub prologue: Vec<String>,
    /// The paragraphs shown after its last level.
    pub epilogue: Vec<String>,
    /// Its levels in the order of play, each by its file's name less `.ron`. There is at least one.
    pub levels: Vec<String>,
}

impl Manifest {
    /// Its file's name.
    pub const FILE: &str = "mod.ron";

    pub(super) fn read(folder: &Folder) -> Result<Self, Faults> {
        let source = folder.source(Self::FILE)?;
        source.parse::<IgnoredAny>()?;
        let findings = Findings::new(&source);
        let manifest = fields(Value::root(&source, &findings), folder);
        findings.finish()?;
        Ok(manifest.expect("a manifest that cannot be read has a fault"))
    }
}

fn fields(root: Value, folder: &Folder) -> Option<Manifest> {
    let known = ["version", "name", "about", "prologue", "epilogue", "levels"];
    let fields = root.record("(version: 1, name: \"The Marsh\")")?;
    let fields = fields.limited_to(&known);
    let paragraphs = |name| {
        let list = fields.optional(name).and_then(Value::list);
        list.into_iter()
            .flatten()
            .filter_map(Value::string)
            .collect()
    };
    Some(Manifest {
        about: fields
            .optional("about")
            .and_then(Value::string)
            .unwrap_or_default(),
        prologue: paragraphs("prologue"),
        epilogue: paragraphs("epilogue"),
        levels: levels(root, &fields, folder)?,
        name: fields.required("name")?.string()?,
    })
}

fn levels(root: Value, fields: &Record, folder: &Folder) -> Option<Vec<String>> {
    let files = folder.list("levels");
    let present: Vec<_> = files
        .iter()
        .filter_map(|f| f.strip_suffix(".ron"))
        .collect();
    if present.is_empty() {
        return root.error("this mod has no level; save one as levels/NAME.ron");
    }
    let Some(order) = fields.optional("levels") else {
        return Some(present.into_iter().map(str::to_owned).collect());
    };
    let level = |entry: Value| match entry.string()? {
        name if present.contains(&name.as_str()) => Some(name),
        name => entry.error(unknown("level", &name, &present)),
    };
    Some(order.list()?.into_iter().filter_map(level).collect())
}
