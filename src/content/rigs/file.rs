//! A rig file as it is written. `docs/rigs.md` describes each field.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use glam::Vec2;
use serde::Deserialize;

use crate::content::{Faults, Source};

/// The bone that every view has, at the origin.
pub const ROOT: &str = "root";

/// A point or a shift in a rig's files as one on the card: from hundredths of a tile with y down,
/// to tiles with y up.
pub fn on_card(point: Vec2) -> Vec2 {
    point * Vec2::new(0.01, -0.01)
}

#[derive(Deserialize)]
#[serde(rename = "Rig", deny_unknown_fields)]
pub struct RigFile {
    version: u32,
    pub like: Option<String>,
    pub sided: Option<bool>,
    #[serde(default)]
    pub side: ViewFile,
    #[serde(default)]
    pub front: ViewFile,
    #[serde(default)]
    pub back: Vec<PartFile>,
    #[serde(default)]
    pub clips: BTreeMap<String, ClipFile>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "View", default, deny_unknown_fields)]
pub struct ViewFile {
    pub bones: BTreeMap<String, BoneFile>,
    pub limbs: BTreeMap<String, LimbFile>,
    pub parts: Vec<PartFile>,
}

#[derive(Deserialize)]
#[serde(rename = "Bone", deny_unknown_fields)]
pub struct BoneFile {
    pub parent: Option<String>,
    pub at: Vec2,
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Deserialize)]
#[serde(rename = "Limb", deny_unknown_fields)]
pub struct LimbFile {
    pub from: String,
    pub at: Vec2,
    pub joint: Vec2,
    pub to: String,
}

#[derive(Deserialize)]
#[serde(rename = "Part", deny_unknown_fields)]
pub struct PartFile {
    pub art: String,
    #[serde(default)]
    pub on: Vec<String>,
    #[serde(default)]
    pub at: Vec2,
    #[serde(default)]
    pub glows: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Clip", default, deny_unknown_fields)]
pub struct ClipFile {
    pub seconds: Option<f32>,
    pub once: Option<bool>,
    pub stride: Option<f32>,
    pub side: BTreeMap<String, TrackFile>,
    pub front: BTreeMap<String, TrackFile>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Track", default, deny_unknown_fields)]
pub struct TrackFile {
    pub at: Vec<f32>,
    pub lag: f32,
    pub x: Vec<f32>,
    pub y: Vec<f32>,
    pub turn: Vec<f32>,
    pub wide: Vec<f32>,
    pub tall: Vec<f32>,
}

impl RigFile {
    pub fn parse(path: &str, bytes: &[u8]) -> Result<Self, Faults> {
        let source = Source::decode(path, bytes)?;
        let file: Self = source.parse()?;
        if file.version != 1 {
            let cause = format!("the version is {}, and only 1 is known", file.version);
            return Err(source.fault("version", cause));
        }
        Ok(file)
    }

    /// This file, with whatever it leaves out taken from `base`.
    pub fn over(self, mut base: Self) -> Self {
        for (name, clip) in self.clips {
            let under = base.clips.entry(name).or_default();
            under.seconds = clip.seconds.or(under.seconds);
            under.once = clip.once.or(under.once);
            under.stride = clip.stride.or(under.stride);
            under.side.extend(clip.side);
            under.front.extend(clip.front);
        }
        Self {
            sided: self.sided.or(base.sided),
            side: self.side.over(base.side),
            front: self.front.over(base.front),
            back: own_or(self.back, base.back),
            ..base
        }
    }
}

impl ViewFile {
    fn over(self, mut base: Self) -> Self {
        for (name, mut bone) in self.bones {
            let under = base.bones.remove(&name);
            bone.parent = bone.parent.or(under.and_then(|bone| bone.parent));
            base.bones.insert(name, bone);
        }
        base.limbs.extend(self.limbs);
        base.parts = own_or(self.parts, base.parts);
        base
    }
}

fn own_or(own: Vec<PartFile>, base: Vec<PartFile>) -> Vec<PartFile> {
    if own.is_empty() { base } else { own }
}

/// Refuses what RON accepts as a number but no rig can use, such as `NaN`.
pub fn sane(numbers: impl IntoIterator<Item = f32>) -> Result<()> {
    const LIMIT: f32 = 10_000.0;
    for number in numbers {
        ensure!(number.abs() <= LIMIT, "{number} is not within ±{LIMIT}");
    }
    Ok(())
}
