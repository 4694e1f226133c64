//! A rig file as it is written. `docs/rigs.md` describes each field.
//!
//! A faulty value is noted and read as its default, so that the rest of the file has its say.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::Vec2;

use super::track::{self, TrackFile};
use crate::content::record::Record;
use crate::content::value::{Name, Value};

/// The bone that every view has, at the origin.
pub const ROOT: &str = "root";
/// The most bones of a view, and the most parts: more than a puppet needs, and few enough that
/// a crowd is quick to pose.
pub const MOST: usize = 256;
/// Where a point or a shift may lie, each way.
pub const REACH: RangeInclusive<f32> = -2000.0..=2000.0;

/// A point or a shift in a rig's files as one on the card: from hundredths of a tile with y down,
/// to tiles with y up.
pub fn on_card(point: Vec2) -> Vec2 {
    point * Vec2::new(0.01, -0.01)
}

/// Things by name, each with the place where that name is written.
pub type Named<'a, T> = BTreeMap<String, (Value<'a>, T)>;

pub struct RigFile<'a> {
    pub like: Option<Name<'a>>,
    pub sided: Option<bool>,
    pub casts: Option<bool>,
    pub depth: Option<f32>,
    pub footprint: Option<f32>,
    pub flame: Option<f32>,
    pub side: ViewFile<'a>,
    pub front: ViewFile<'a>,
    pub back: Option<Vec<PartFile<'a>>>,
    pub clips: Named<'a, ClipFile<'a>>,
}

#[derive(Default)]
pub struct ViewFile<'a> {
    pub bones: Named<'a, BoneFile<'a>>,
    pub limbs: Named<'a, LimbFile<'a>>,
    pub parts: Option<Vec<PartFile<'a>>>,
}

#[derive(Default)]
pub struct BoneFile<'a> {
    pub parent: Option<Name<'a>>,
    pub at: Vec2,
    pub hidden: Option<bool>,
}

#[derive(Default)]
pub struct LimbFile<'a> {
    /// The bones `from` and `to`.
    pub ends: [Option<Name<'a>>; 2],
    /// `at` and `joint`, if both are sound.
    pub points: Option<(Vec2, Vec2)>,
}

pub struct PartFile<'a> {
    pub art: Name<'a>,
    pub on: Vec<Name<'a>>,
    pub at: Vec2,
    pub scale: f32,
    pub glows: bool,
}

#[derive(Default)]
pub struct ClipFile<'a> {
    pub seconds: Option<f32>,
    pub once: Option<bool>,
    pub stride: Option<f32>,
    pub side: Named<'a, TrackFile<'a>>,
    pub front: Named<'a, TrackFile<'a>>,
}

impl<'a> RigFile<'a> {
    pub fn read(root: Value<'a>) -> Option<Self> {
        let known = [
            "version",
            "like",
            "sided",
            "casts",
            "depth",
            "footprint",
            "flame",
            "side",
            "front",
            "back",
            "clips",
        ];
        let rig = root.file("Rig", "Rig(version: 1, side: (parts: [...]))", &known)?;
        let view = |name| rig.optional(name).and_then(view).unwrap_or_default();
        Some(Self {
            like: rig.optional("like").and_then(Value::reference),
            sided: rig.flag("sided"),
            casts: rig.flag("casts"),
            depth: rig.number("depth", 0.2..=1.0),
            footprint: rig.number("footprint", 0.01..=10.0),
            flame: rig.number("flame", 0.01..=15.0),
            side: view("side"),
            front: view("front"),
            back: rig.optional("back").map(parts),
            clips: named(&rig, "clips", 64, clip),
        })
    }

    /// This file, with whatever it leaves out taken from `base`.
    pub fn over(self, mut base: Self) -> Self {
        for (name, (place, clip)) in self.clips {
            let (_, under) = base
                .clips
                .entry(name)
                .or_insert((place, ClipFile::default()));
            under.seconds = clip.seconds.or(under.seconds);
            under.once = clip.once.or(under.once);
            under.stride = clip.stride.or(under.stride);
            under.side.extend(clip.side);
            under.front.extend(clip.front);
        }
        Self {
            sided: self.sided.or(base.sided),
            casts: self.casts.or(base.casts),
            depth: self.depth.or(base.depth),
            footprint: self.footprint.or(base.footprint),
            flame: self.flame.or(base.flame),
            side: self.side.over(base.side),
            front: self.front.over(base.front),
            back: self.back.or(base.back),
            ..base
        }
    }
}

impl ViewFile<'_> {
    fn over(self, mut base: Self) -> Self {
        for (name, (place, mut bone)) in self.bones {
            if let Some((_, under)) = base.bones.remove(&name) {
                bone.parent = bone.parent.or(under.parent);
                bone.hidden = bone.hidden.or(under.hidden);
            }
            base.bones.insert(name, (place, bone));
        }
        base.limbs.extend(self.limbs);
        base.parts = self.parts.or(base.parts);
        base
    }
}

/// The map in `field`, of at `most` so many entries.
fn named<'a, T: Default>(
    record: &Record<'a>,
    field: &'static str,
    most: usize,
    read: fn(Value<'a>) -> Option<T>,
) -> Named<'a, T> {
    let entries = record
        .optional(field)
        .and_then(|map| map.map(most, "names"));
    let entry =
        |(name, value): (Name<'a>, _)| (name.text, (name.place, read(value).unwrap_or_default()));
    entries.into_iter().flatten().map(entry).collect()
}

fn view(value: Value) -> Option<ViewFile> {
    let view = value.record("(bones: {...}, parts: [...])")?;
    let view = view.limited_to(&["bones", "limbs", "parts"]);
    Some(ViewFile {
        bones: named(&view, "bones", MOST, bone),
        limbs: named(&view, "limbs", MOST, limb),
        parts: view.optional("parts").map(parts),
    })
}

fn bone(value: Value) -> Option<BoneFile> {
    let bone = value.record("(parent: \"hips\", at: (0, -70))")?;
    let bone = bone.limited_to(&["parent", "at", "hidden"]);
    Some(BoneFile {
        parent: bone.optional("parent").and_then(Value::reference),
        at: bone.required("at").and_then(point).unwrap_or_default(),
        hidden: bone.flag("hidden"),
    })
}

fn limb(value: Value) -> Option<LimbFile> {
    let limb = value.record("(from: \"hips\", at: (0, -44), joint: (5, -24), to: \"foot\")")?;
    let limb = limb.limited_to(&["from", "at", "joint", "to"]);
    let [at, joint] = ["at", "joint"].map(|field| point(limb.required(field)?));
    Some(LimbFile {
        ends: ["from", "to"].map(|field| limb.required(field)?.reference()),
        points: at.zip(joint),
    })
}

fn parts(value: Value) -> Vec<PartFile> {
    let parts = value.list(MOST, "parts").into_iter().flatten();
    parts.filter_map(part).collect()
}

fn part(value: Value) -> Option<PartFile> {
    let part = value.record("(art: \"head\", on: [\"neck\"])")?;
    let part = part.limited_to(&["art", "on", "at", "scale", "glows"]);
    let on = part.optional("on").and_then(|on| on.list(32, "bones"));
    Some(PartFile {
        on: on
            .into_iter()
            .flatten()
            .filter_map(Value::reference)
            .collect(),
        at: part.optional("at").and_then(point).unwrap_or_default(),
        scale: part.number("scale", 0.01..=10.0).unwrap_or(1.0),
        glows: part.flag("glows").unwrap_or(false),
        art: part.required("art")?.reference()?,
    })
}

fn clip(value: Value) -> Option<ClipFile> {
    let clip = value.record("(seconds: 2, side: {...})")?;
    let clip = clip.limited_to(&["seconds", "once", "stride", "side", "front"]);
    let seconds = clip.optional("seconds");
    Some(ClipFile {
        seconds: seconds.map(|seconds| seconds.number(0.01..=3600.0).unwrap_or(1.0)),
        once: clip.flag("once"),
        stride: clip.number("stride", 0.01..=100.0),
        side: named(&clip, "side", MOST, track::read),
        front: named(&clip, "front", MOST, track::read),
    })
}

fn point(value: Value) -> Option<Vec2> {
    let wanted = format!("x and y within ±{}, such as (0, -70)", REACH.end());
    let point = value.pair(&wanted)?;
    match REACH.contains(&point.abs().max_element()) {
        true => Some(point),
        false => value.mismatch(&wanted),
    }
}
