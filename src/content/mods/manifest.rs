//! Reads `mod.ron`.

use super::strays;
use crate::content::fault::quoted;
use crate::content::record::Record;
use crate::content::value::Value;
use crate::content::{Fault, Faults, Folder, spelling, unknown};

const MOST_LEVELS: usize = 256;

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

    /// The manifest of `folder`, as far as it can be read. All that is wrong is added to `faults`.
    pub(super) fn read(folder: &Folder, faults: &mut Faults) -> Option<Self> {
        if !folder.has(Self::FILE) {
            let files = folder.list("");
            let misnamed = |file: &&String| {
                strays::meant(file).is_some_and(|it| spelling::same(&it, Self::FILE))
            };
            let cause = match files.iter().find(misnamed) {
                Some(file) => format!(
                    "there is no such file; rename {} to `mod.ron`",
                    quoted(file)
                ),
                None => {
                    "there is no such file; a mod is an unpacked folder with a mod.ron at its top"
                        .into()
                }
            };
            return faults.absorb(Err(Fault::of_file(&folder.name(Self::FILE), &cause).into()));
        }
        faults.absorb(folder.confines("levels"))?;
        let source = faults.absorb(folder.source(Self::FILE))?;
        source.read_values(faults, |root| {
            let known = ["version", "name", "about", "prologue", "epilogue", "levels"];
            let fields = root.file("Mod", "(version: 1, name: \"The Marsh\")", &known)?;
            let words = |field: Option<Value>| field.and_then(Value::words).unwrap_or_default();
            Some(Self {
                name: words(fields.required("name")),
                about: words(fields.optional("about")),
                prologue: fields.lines("prologue"),
                epilogue: fields.lines("epilogue"),
                levels: order(root, &fields, level_names(folder))?,
            })
        })
    }
}

/// Every level file of `folder`, by its name less `.ron`.
pub(super) fn level_names(folder: &Folder) -> Vec<String> {
    let files = folder.list("levels").into_iter();
    files
        .filter_map(|file| Some(file.strip_suffix(".ron")?.to_owned()))
        .collect()
}

fn order(root: Value, fields: &Record, present: Vec<String>) -> Option<Vec<String>> {
    if present.is_empty() {
        return root.error("this mod has no level; save one as levels/NAME.ron");
    }
    let Some(list) = fields.optional("levels") else {
        return root.within_limit(present, MOST_LEVELS, "levels");
    };
    let entries = list.list(MOST_LEVELS, "levels")?;
    if entries.is_empty() {
        return list.mismatch("a list of one level or more");
    }
    let mut order = Vec::new();
    for name in entries.into_iter().filter_map(Value::reference) {
        let level = name.text.trim_end_matches(".ron");
        match spelling::position(level, &present).map(|index| &present[index]) {
            Some(level) if order.contains(level) => {
                name.place.error::<()>("this level is listed twice");
            }
            Some(level) => order.push(level.clone()),
            None => {
                let present: Vec<_> = present.iter().map(String::as_str).collect();
                name.place.error::<()>(unknown("level", level, &present));
            }
        }
    }
    // A level that is misspelt in the list would seem to be left out too.
    if !root.findings.failed() {
        for level in present.iter().filter(|level| !order.contains(level)) {
            list.warning(format!(
                "levels/{level}.ron is left out of this list, so it is never played"
            ));
        }
    }
    Some(order)
}
