//! Turns a view's named bones, limbs and tracks into numbered ones.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use glam::Vec2;

use super::file::{ClipFile, LimbFile, ROOT, TrackFile, ViewFile, on_card, sane};
use crate::content::unknown;
use crate::rig::{Bone, Clip, Curve, Limb, Skeleton, Track};

/// A bone in the row that a part bends along: its number and its pivot on the card.
pub type Link = (u16, Vec2);

/// A skeleton that still knows its names.
pub struct Bones<'a> {
    pub skeleton: Skeleton,
    names: Vec<&'a str>,
    limb_names: Vec<&'a str>,
}

impl<'a> Bones<'a> {
    /// More than a puppet needs, and few enough that many figures share a batch.
    const MOST: usize = 256;

    pub fn new(view: &'a ViewFile) -> Result<Self> {
        let count = 1 + view.bones.len() + 2 * view.limbs.len();
        ensure!(
            count <= Self::MOST,
            "{count} bones are more than {}",
            Self::MOST
        );
        let mut bones = Self {
            skeleton: Skeleton::default(),
            names: vec![ROOT],
            limb_names: Vec::new(),
        };
        bones.skeleton.bones.push(Bone {
            parent: None,
            pivot: Vec2::ZERO,
            hidden: false,
        });
        ensure!(
            !view.bones.contains_key(ROOT),
            "the bone {ROOT:?} is built in"
        );
        for name in view.bones.keys() {
            bones.add_bone(view, name, &mut Vec::new())?;
        }
        for (name, limb) in &view.limbs {
            let added = bones.add_limb(name, limb);
            added.with_context(|| format!("limb {name:?}"))?;
        }
        Ok(bones)
    }

    /// The bones that `names` stand for, a limb being two, or the root if there are none.
    pub fn chain(&self, names: &[String]) -> Result<Vec<Link>> {
        let Skeleton { bones, limbs } = &self.skeleton;
        let mut chain = Vec::new();
        for name in names {
            if let Some(limb) = self.limb_names.iter().position(|limb| limb == name) {
                let upper = (bones.len() + 2 * limb) as u16;
                chain.extend([upper, upper + 1].into_iter().zip(limbs[limb].rest));
            } else {
                let bone = self.index(name)?;
                chain.push((bone as u16, bones[bone].pivot));
            }
        }
        if chain.is_empty() {
            chain.push((0, Vec2::ZERO));
        }
        Ok(chain)
    }

    /// `clip` as it plays on these bones, given its `tracks` for their view.
    pub fn clip(&self, clip: &ClipFile, tracks: &BTreeMap<String, TrackFile>) -> Result<Clip> {
        let seconds = clip.seconds.context("`seconds` is missing")?;
        for (field, value) in [("seconds", Some(seconds)), ("stride", clip.stride)] {
            sane(value)?;
            let positive = value.is_none_or(|value| value > 0.0);
            ensure!(positive, "`{field}` must be above 0");
        }
        let looped = clip.once != Some(true);
        let mut numbered = vec![None; self.names.len()];
        for (name, file) in tracks {
            let track = track(file, looped).with_context(|| format!("track {name:?}"))?;
            numbered[self.index(name)?] = Some(track);
        }
        Ok(Clip {
            seconds,
            looped,
            stride: clip.stride,
            tracks: numbered,
        })
    }

    fn index(&self, name: &str) -> Result<usize> {
        let index = self.names.iter().position(|&bone| bone == name);
        index.with_context(|| unknown("bone", name, &self.names))
    }

    /// Numbers `name` after its ancestors. `below` holds the descendants that are waiting for it.
    fn add_bone(
        &mut self,
        view: &'a ViewFile,
        name: &'a str,
        below: &mut Vec<&'a str>,
    ) -> Result<usize> {
        if let Some(index) = self.names.iter().position(|&bone| bone == name) {
            return Ok(index);
        }
        if let Some(start) = below.iter().position(|&bone| bone == name) {
            bail!("the parents of {:?} form a loop", &below[start..]);
        }
        let Some(bone) = view.bones.get(name) else {
            bail!(
                "bone {:?}: its parent {name:?} is not a bone",
                below[below.len() - 1]
            );
        };
        sane(bone.at.to_array()).with_context(|| format!("bone {name:?}"))?;
        below.push(name);
        let parent = self.add_bone(view, bone.parent.as_deref().unwrap_or(ROOT), below)?;
        self.names.push(name);
        self.skeleton.bones.push(Bone {
            parent: Some(parent),
            pivot: on_card(bone.at),
            hidden: bone.hidden,
        });
        Ok(self.names.len() - 1)
    }

    fn add_limb(&mut self, name: &'a str, limb: &LimbFile) -> Result<()> {
        ensure!(!self.names.contains(&name), "a bone has the same name");
        sane([limb.at, limb.joint].iter().flat_map(Vec2::to_array))?;
        let (from, to) = (self.index(&limb.from)?, self.index(&limb.to)?);
        let rest = [
            on_card(limb.at),
            on_card(limb.joint),
            self.skeleton.bones[to].pivot,
        ];
        let apart = rest.windows(2).all(|pair| pair[0].distance(pair[1]) > 1e-3);
        ensure!(apart, "its `joint` lies on one of its ends");
        self.limb_names.push(name);
        self.skeleton.limbs.push(Limb { from, to, rest });
        Ok(())
    }
}

fn track(file: &TrackFile, looped: bool) -> Result<Track> {
    let at = &file.at;
    sane([file.lag])?;
    let within = at.iter().all(|at| (0.0..=1.0).contains(at));
    ensure!(
        within && at.is_sorted_by(|a, b| a < b),
        "`at` must rise from 0 to 1"
    );
    ensure!(
        !looped || at.last() != Some(&1.0),
        "`at` must stay below 1 in a loop, which returns to its first key by itself"
    );
    let curve = |channel: &str, values: &[f32], unit: f32, rest: f32| {
        sane(values.iter().copied())?;
        let count = values.len();
        if count < 2 {
            let value = values.first().map_or(rest, |value| value * unit);
            return Ok(Curve::new(&[(0.0, value)], looped));
        }
        let times = at.len();
        ensure!(
            times == 0 || times == count,
            "`{channel}` has {count} keys, but `at` has {times}"
        );
        let gaps = (count - usize::from(!looped)) as f32;
        let time = |key: usize| at.get(key).copied().unwrap_or(key as f32 / gaps);
        let keys: Vec<_> = (0..count)
            .map(|key| (time(key), values[key] * unit))
            .collect();
        Ok(Curve::new(&keys, looped))
    };
    let unit = on_card(Vec2::ONE);
    Ok(Track {
        shift: [
            curve("x", &file.x, unit.x, 0.0)?,
            curve("y", &file.y, unit.y, 0.0)?,
        ],
        turn: curve("turn", &file.turn, -1f32.to_radians(), 0.0)?,
        scale: [
            curve("wide", &file.wide, 1.0, 1.0)?,
            curve("tall", &file.tall, 1.0, 1.0)?,
        ],
        lag: file.lag,
    })
}
