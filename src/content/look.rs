//! A level's palette and weather. None of it changes the light that the rules judge.

use std::sync::LazyLock;

use glam::Vec3;

use super::record::Record;
use super::value::Value;
use super::{Findings, Rigs, SourceFile};

/// The field for each [`Dye`], in its order.
const DYES: [&str; 6] = ["grass", "earth", "leaves", "rock", "water", "haze"];
const OTHER_FIELDS: [&str; 5] = [
    "wood",
    "mist",
    "fireflies",
    "falling_leaves",
    "falling_snow",
];
const EXAMPLE: &str = "(palette: \"river\", mist: 0.2), or a palette's name in double quotes";

/// The named palettes. The first is the art's own.
static PALETTES: LazyLock<Vec<(String, Look)>> = LazyLock::new(|| {
    let source = SourceFile::new("looks.ron", include_str!("../../assets/terrain/looks.ron"));
    let findings = Findings::new(&source);
    let mut palettes: Vec<(String, Look)> = Vec::new();
    for entry in Value::root(&source, &findings)
        .list(100, "palettes")
        .into_iter()
        .flatten()
    {
        let base = palettes.first().map_or(Look::BLANK, |own| own.1.clone());
        palettes.extend(fields(entry, "name").and_then(|fields| {
            Some((
                fields.required("name")?.string()?,
                base.with(&fields, Rigs::embedded()),
            ))
        }));
    }
    findings.finish().expect("the embedded palettes are sound");
    palettes
});

/// A part of the picture that takes one colour from the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dye {
    /// Meadow, tall grass and all that grows.
    Grass,
    /// Paths, mud, sand and furrows.
    Earth,
    /// The floor of a wood.
    Leaves,
    /// Cliffs, walls, flagstones and scree.
    Rock,
    /// Streams and pools.
    Water,
    /// Mist, within the level and beyond its edge.
    Haze,
}

/// How a land is coloured, and what hangs in its air. Amounts run from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    colours: [Vec3; DYES.len()],
    /// The rigs that fill the view beyond the edge, each as often as it is listed.
    pub wood: Vec<String>,
    /// How much mist drifts over the ground.
    pub mist: f32,
    /// How many fireflies come out at dusk.
    pub fireflies: f32,
    /// How many leaves fall.
    pub falling_leaves: f32,
    /// How much snow falls.
    pub falling_snow: f32,
}

impl Default for Look {
    fn default() -> Self {
        PALETTES[0].1.clone()
    }
}

impl Look {
    const BLANK: Self = Self {
        colours: [Vec3::ONE; DYES.len()],
        wood: Vec::new(),
        mist: 0.0,
        fireflies: 0.0,
        falling_leaves: 0.0,
        falling_snow: 0.0,
    };

    /// The name of each palette.
    pub fn palettes() -> Vec<&'static str> {
        PALETTES.iter().map(|(name, _)| name.as_str()).collect()
    }

    /// What the art of `dye` is multiplied by to give it this palette's colour.
    pub fn tint(&self, dye: Dye) -> Vec3 {
        self.colours[dye as usize] / PALETTES[0].1.colours[dye as usize]
    }

    /// A level's `look`: a palette's name, or fields laid over a palette.
    pub(super) fn read(value: Value, rigs: &Rigs) -> Option<Self> {
        let named = |name: Value| {
            Some(
                PALETTES[name.choice("palette", &Self::palettes())?]
                    .1
                    .clone(),
            )
        };
        if value.parse::<String>().is_some() {
            return named(value);
        }
        let fields = fields(value, "palette")?;
        let base = fields.optional("palette").and_then(named);
        Some(base.unwrap_or_default().with(&fields, rigs))
    }

    fn with(mut self, fields: &Record, rigs: &Rigs) -> Self {
        for (name, own) in DYES.into_iter().zip(&mut self.colours) {
            *own = fields.optional(name).and_then(colour).unwrap_or(*own);
        }
        if let Some(kinds) = fields
            .optional("wood")
            .and_then(|list| list.list(100, "kinds"))
        {
            let kind = |kind: Value| kind.one_of("kind", rigs.scenery());
            self.wood = kinds.into_iter().filter_map(kind).collect();
        }
        let amount = |name, own| fields.number(name, 0.0..=1.0).unwrap_or(own);
        Self {
            mist: amount("mist", self.mist),
            fireflies: amount("fireflies", self.fireflies),
            falling_leaves: amount("falling_leaves", self.falling_leaves),
            falling_snow: amount("falling_snow", self.falling_snow),
            ..self
        }
    }
}

/// A look's fields, and one more called `naming`.
fn fields<'a>(value: Value<'a>, naming: &'static str) -> Option<Record<'a>> {
    let known = [&[naming][..], &DYES, &OTHER_FIELDS].concat();
    Some(value.record(EXAMPLE)?.limited_to(&known))
}

/// Red, green and blue as on the web, with three or six digits.
fn colour(value: Value) -> Option<Vec3> {
    let read = |text: String| {
        let digits = text.trim().trim_start_matches('#').chars();
        let digits: Vec<u32> = digits
            .map(|digit| digit.to_digit(16))
            .collect::<Option<_>>()?;
        let channels = match digits[..] {
            [r, g, b] => [r, g, b].map(|digit| digit * 17),
            [r, rr, g, gg, b, bb] => [r * 16 + rr, g * 16 + gg, b * 16 + bb],
            _ => return None,
        };
        Some(Vec3::from(channels.map(|channel| channel as f32 / 255.0)))
    };
    let colour = value.parse().and_then(read);
    colour.or_else(|| value.mismatch("a colour in double quotes, such as \"#7f936c\""))
}
