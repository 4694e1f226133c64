//! Which fires get a silhouette pass, when more burn than can have one.

use glam::{Vec2, Vec3Swizzles};

use super::Fires;
use crate::geometry::Rect;
use crate::light::{Kind, Light, brightness};

/// How many fires have a pass even though they do not light the focus.
const AT_LEAST: usize = 4;
/// How long silhouettes take to fade in or out.
const FADE_SECONDS: f32 = 0.4;

/// A fire's silhouette pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    /// Which of the lights it is.
    pub light: usize,
    /// How dark its silhouettes are, 0 to 1. The fire's own light never fades.
    pub fade: f32,
}

impl Pass {
    /// A full pass for every fire among `lights` that reaches `ground`.
    pub fn every(lights: &[Light], ground: Rect) -> Vec<Self> {
        let fires = fires(lights, ground);
        fires.map(|(light, _)| Self { light, fade: 1.0 }).collect()
    }
}

/// Hands the passes from fire to fire as the focus moves, fading so that no shadow pops.
#[derive(Clone, Debug, Default)]
pub struct Handover {
    /// The id and fade of each fire that has a pass.
    held: Vec<(u64, f32)>,
    time: Option<f32>,
}

impl Handover {
    /// The passes at `time`, in seconds. Fires that light `focus` come first, the brightest there
    /// leading, and then the nearest that reach `ground`.
    ///
    /// The first call, and any after a cut in time, starts with no fade.
    pub fn passes(&mut self, lights: &[Light], ground: Rect, focus: Vec2, time: f32) -> Vec<Pass> {
        let elapsed = self.time.replace(time).map(|before| time - before);
        let step = elapsed
            .filter(|&seconds| seconds >= 0.0)
            .map_or(1.0, |s| s / FADE_SECONDS);

        let claim = |light: &Light| match brightness(light.colour) * light.falloff(focus) {
            0.0 => light.radius - light.at.xy().distance(focus),
            there => there,
        };
        let mut ranked: Vec<(usize, u64)> = fires(lights, ground).collect();
        ranked.sort_by(|a, b| claim(&lights[b.0]).total_cmp(&claim(&lights[a.0])));
        let on_focus = ranked.partition_point(|fire| claim(&lights[fire.0]) > 0.0);
        let wanted = &ranked[..on_focus.clamp(AT_LEAST, Fires::SLOTS).min(ranked.len())];

        let find = |fires: &[(usize, u64)], id| Some(fires.iter().find(|fire| fire.1 == id)?.0);
        self.held.retain_mut(|(id, fade)| {
            let stays = find(wanted, *id).is_some();
            *fade = (*fade + if stays { step } else { -step }).min(1.0);
            stays || (*fade > 0.0 && find(&ranked, *id).is_some())
        });
        for &(_, id) in wanted {
            if self.held.len() < Fires::SLOTS && self.held.iter().all(|held| held.0 != id) {
                self.held.push((id, step.min(1.0)));
            }
        }
        let pass = |&(id, fade)| find(&ranked, id).map(|light| Pass { light, fade });
        self.held.iter().filter_map(pass).collect()
    }
}

/// The number and id of each fire that reaches `ground`.
fn fires(lights: &[Light], ground: Rect) -> impl Iterator<Item = (usize, u64)> {
    let numbered = lights.iter().enumerate();
    numbered.filter_map(move |(number, light)| match light.kind {
        Kind::Fire { id, .. } if light.reach().touches(ground) => Some((number, id)),
        _ => None,
    })
}
