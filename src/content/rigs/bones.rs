//! Turns a view's named bones, limbs and tracks into numbered ones.

use glam::Vec2;

use super::file::{ClipFile, LimbFile, MOST, Named, ROOT, ViewFile, on_card};
use super::track::TrackFile;
use crate::content::fault::quoted;
use crate::content::unknown;
use crate::content::value::{Name, Value};
use crate::rig::{Bone, Clip, Limb, Skeleton};

/// The most that a bone and its parents together may enlarge a part.
const MOST_GROWTH: f32 = 20.0;

/// A bone in the row that a part bends along: its number and its pivot on the card.
pub type Link = (u16, Vec2);

/// A skeleton that still knows its names.
pub struct Bones<'a> {
    pub skeleton: Skeleton,
    names: Vec<&'a str>,
    /// Each limb's name, and its number unless it is faulty.
    limbs: Vec<(&'a str, Option<usize>)>,
}

impl<'a> Bones<'a> {
    /// The bones of `view`. Too many are reported at `rig`.
    pub fn new(view: &'a ViewFile, rig: Value) -> Option<Self> {
        let count = 1 + view.bones.len() + 2 * view.limbs.len();
        if count > MOST {
            return rig.error(format!(
                "{count} bones, with two to a limb, is over the limit of {MOST}"
            ));
        }
        let mut bones = Self {
            skeleton: Skeleton::default(),
            names: vec![ROOT],
            limbs: Vec::new(),
        };
        bones.skeleton.bones.push(Bone {
            parent: None,
            pivot: Vec2::ZERO,
            hidden: false,
        });
        if let Some((place, _)) = view.bones.get(ROOT) {
            place.error::<()>(format!("the bone `{ROOT}` is built in"));
        }
        for name in view.bones.keys() {
            bones.add_bone(view, name, &mut Vec::new());
        }
        for (name, (place, limb)) in &view.limbs {
            let number = match bones.names.contains(&name.as_str()) {
                true => place.error("a bone has the same name as this limb"),
                false => bones.add_limb(*place, limb),
            };
            bones.limbs.push((name, number));
        }
        Some(bones)
    }

    /// The bones that `names` stand for, a limb being two, or the root if there are none.
    pub fn chain(&self, names: &[Name]) -> Option<Vec<Link>> {
        let Skeleton { bones, limbs } = &self.skeleton;
        let links = |name: &Name| {
            if let Some(&(_, limb)) = self.limbs.iter().find(|(limb, _)| *limb == name.text) {
                let upper = (bones.len() + 2 * limb?) as u16;
                return Some(
                    [upper, upper + 1]
                        .into_iter()
                        .zip(limbs[limb?].rest)
                        .collect(),
                );
            }
            let Some(bone) = self.number(&name.text) else {
                let limbs = self.limbs.iter().map(|(name, _)| *name);
                let known: Vec<_> = self.names.iter().copied().chain(limbs).collect();
                return name
                    .place
                    .error(unknown("bone or limb", &name.text, &known));
            };
            Some(vec![(bone as u16, bones[bone].pivot)])
        };
        let links: Vec<_> = names.iter().map(links).collect();
        match links.is_empty() {
            true => Some(vec![(0, Vec2::ZERO)]),
            false => Some(links.into_iter().collect::<Option<Vec<_>>>()?.concat()),
        }
    }

    /// `clip` as it plays on these bones, given its `tracks` for their view.
    pub fn clip(&self, clip: &ClipFile, tracks: &Named<TrackFile>) -> Clip {
        let looped = clip.once != Some(true);
        let mut numbered = vec![None; self.names.len()];
        for (name, (place, track)) in tracks {
            let curves = track.curves(looped);
            if let Some(bone) = self.find(name, *place) {
                numbered[bone] = Some(curves);
                let line = std::iter::successors(Some(bone), |&b| self.skeleton.bones[b].parent);
                let line = line.filter_map(|bone| tracks.get(self.names[bone]));
                if line.map(|(_, track)| track.growth()).product::<f32>() > MOST_GROWTH {
                    place.error::<()>(format!(
                        "with its parents, this bone grows more than {MOST_GROWTH} times"
                    ));
                }
            }
        }
        Clip {
            seconds: clip.seconds.unwrap_or(1.0),
            looped,
            stride: clip.stride,
            tracks: numbered,
        }
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|&bone| bone == name)
    }

    fn find(&self, name: &str, place: Value) -> Option<usize> {
        let missing = || place.error(unknown("bone", name, &self.names));
        self.number(name).or_else(missing)
    }

    /// Numbers `name` after its ancestors. `below` holds the descendants that are waiting for it.
    /// A bone whose parent is faulty hangs from the root.
    fn add_bone(&mut self, view: &'a ViewFile, name: &'a str, below: &mut Vec<&'a str>) -> usize {
        if let Some(number) = self.number(name) {
            return number;
        }
        let (_, bone) = &view.bones[name];
        below.push(name);
        let parent = bone.parent.as_ref().and_then(|Name { text, place }| {
            if let Some(start) = below.iter().position(|bone| bone == text) {
                let ring: Vec<_> = below[start..].iter().map(|bone| quoted(bone)).collect();
                let cause = format!(
                    "a loop of bones: {0} hangs from {1}",
                    ring.join(" hangs from "),
                    ring[0]
                );
                place.error(cause)
            } else if text == ROOT || view.bones.contains_key(text) {
                Some(self.add_bone(view, text, below))
            } else {
                let others = view.bones.keys().map(String::as_str).filter(|&n| n != name);
                place.error(unknown(
                    "bone",
                    text,
                    &others.chain([ROOT]).collect::<Vec<_>>(),
                ))
            }
        });
        self.names.push(name);
        self.skeleton.bones.push(Bone {
            parent: Some(parent.unwrap_or(0)),
            pivot: on_card(bone.at),
            hidden: bone.hidden == Some(true),
        });
        self.names.len() - 1
    }

    fn add_limb(&mut self, place: Value, limb: &LimbFile) -> Option<usize> {
        let bone =
            |end: &Option<Name>| end.as_ref().and_then(|end| self.find(&end.text, end.place));
        let [from, to] = limb.ends.each_ref().map(bone);
        let (from, to, (at, joint)) = (from?, to?, limb.points?);
        let rest = [on_card(at), on_card(joint), self.skeleton.bones[to].pivot];
        if rest
            .windows(2)
            .any(|pair| pair[0].distance(pair[1]) <= 1e-3)
        {
            return place.error("this limb's `joint` lies on one of its ends");
        }
        self.skeleton.limbs.push(Limb { from, to, rest });
        Some(self.skeleton.limbs.len() - 1)
    }
}
