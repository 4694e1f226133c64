use std::ops::RangeInclusive;
use std::path::Path;

use glam::{UVec2, Vec2, Vec3};

use super::value::Value;
use super::{Faults, Findings, SourceFile};

/// A picture's side, in pixels.
const SIDE: RangeInclusive<f32> = 1.0..=16384.0;
/// Past a million, single precision no longer holds a tenth of a pixel.
const COORDINATE: RangeInclusive<f32> = -1.0e6..=1.0e6;
const RADIUS: RangeInclusive<f32> = 0.0..=1.0e6;
const CHANNEL: RangeInclusive<f32> = 0.0..=1.0e3;

/// A flat scene of polygons and lights, as the benchmarks use. Units are pixels, with y down.
///
/// ```
/// use emberwatch::content::{LightScene, SourceFile};
///
/// let text = "(
///     size: (800, 600),
///     occluders: [[(10, 10), (30, 10), (30, 30)]],
///     lights: [(at: (100, 100), radius: 160, color: (0.3, 0.2, 0.1))],
/// )";
/// let scene = LightScene::read(&SourceFile::new("scene.ron", text)).unwrap();
/// assert_eq!(scene.lights[0].radius, 160.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct LightScene {
    /// The picture's width and height.
    pub size: UVec2,
    /// Rings of either winding, which may touch and cross. Two points make a bare edge.
    pub occluders: Vec<Vec<Vec2>>,
    /// The lights, in the order of the file.
    pub lights: Vec<SceneLight>,
}

/// A point light of a [`LightScene`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SceneLight {
    /// Where it stands, which may be outside the picture.
    pub at: Vec2,
    /// The distance at which it has faded to nothing.
    pub radius: f32,
    /// Its red, green and blue at the centre.
    pub color: Vec3,
}

impl LightScene {
    /// The scene in the file at `path`, or all that is wrong with it.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Faults> {
        Self::read(&SourceFile::read(path)?)
    }

    /// The scene in `source`, or all that is wrong with it.
    pub fn read(source: &SourceFile) -> Result<Self, Faults> {
        source.parse::<serde::de::IgnoredAny>()?;
        let findings = Findings::new(source);
        let scene = scene(Value::root(source, &findings));
        findings.finish()?;
        scene.ok_or_else(|| source.fault(source.text(), "this is not a light scene"))
    }
}

fn scene(root: Value) -> Option<LightScene> {
    let scene = root.record("(size: (800, 600), occluders: [...], lights: [...])")?;
    let scene = scene.limited_to(&["size", "occluders", "lights"]);
    let size = scene.required("size").and_then(size);
    let occluders = scene.required("occluders").and_then(|all| each(all, ring));
    let lights = scene.required("lights").and_then(|all| each(all, light));
    Some(LightScene {
        size: size?,
        occluders: occluders?,
        lights: lights?,
    })
}

fn size(value: Value) -> Option<UVec2> {
    let size = Vec2::from_array(numbers(value, SIDE, "(800, 600)")?);
    match size == size.round() {
        true => Some(size.as_uvec2()),
        false => value.mismatch("whole numbers of pixels"),
    }
}

fn ring(value: Value) -> Option<Vec<Vec2>> {
    let corners = each(value, point)?;
    match corners.len() {
        0 | 1 => value.error("an occluder needs at least two points"),
        _ => Some(corners),
    }
}

fn light(value: Value) -> Option<SceneLight> {
    let light = value.record("(at: (100, 100), radius: 160, color: (0.3, 0.2, 0.1))")?;
    let light = light.limited_to(&["at", "radius", "color"]);
    let at = light.required("at").and_then(point);
    let radius = light.required("radius").and_then(|r| r.number(RADIUS));
    let color = light.required("color").and_then(color);
    Some(SceneLight {
        at: at?,
        radius: radius?,
        color: color?,
    })
}

fn point(value: Value) -> Option<Vec2> {
    numbers(value, COORDINATE, "(3, 4)").map(Vec2::from_array)
}

fn color(value: Value) -> Option<Vec3> {
    numbers(value, CHANNEL, "(0.3, 0.2, 0.1)").map(Vec3::from_array)
}

/// A list's entries, each given to `read`, even after a fault, so that all faults are noted.
fn each<T>(list: Value, read: fn(Value) -> Option<T>) -> Option<Vec<T>> {
    let entries: Vec<_> = list
        .list(usize::MAX, "entries")?
        .into_iter()
        .map(read)
        .collect();
    entries.into_iter().collect()
}

/// `N` numbers in round brackets, each within `range`.
fn numbers<const N: usize>(
    value: Value,
    range: RangeInclusive<f32>,
    example: &str,
) -> Option<[f32; N]>
where
    [f32; N]: serde::de::DeserializeOwned,
{
    let (least, most) = (range.start(), range.end());
    let wanted = || format!("{N} numbers from {least} to {most}, such as {example}");
    let numbers = value.parse::<[f32; N]>();
    let numbers = numbers.filter(|numbers| numbers.iter().all(|n| range.contains(n)));
    numbers.or_else(|| value.mismatch(&wanted()))
}
