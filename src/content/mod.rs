//! Levels, rigs, tuning and mods: their types, loading and checking, and the embedded defaults.

mod cutout;
mod fault;
mod findings;
mod folder;
mod land;
pub mod letters;
mod level;
mod light_scene;
mod look;
mod materials;
mod mods;
mod placeholders;
mod record;
mod rigs;
mod route;
mod source;
mod spelling;
mod split;
mod syntax;
pub mod tuning;
mod value;

pub use cutout::Cutout;
pub use fault::{Fault, Faults, Severity, printable, unknown};
pub use findings::Findings;
pub use folder::Folder;
pub use land::{Ground, Land};
pub use level::{BeastKind, GuardKind, Level, Remark, Story, Subject, Thing, campaign};
pub use light_scene::{LightScene, SceneLight};
pub use look::{Dye, Look};
pub use materials::Materials;
pub use mods::{Creature, Installed, Kit, Manifest, Mod, check, check_mod};
pub use rigs::Rigs;
pub use route::{Gait, Leg, Route};
pub use source::SourceFile;
pub use tuning::{Difficulty, Tuning};
