//! Lays a mod's `tuning.ron` over the game's, one value at a time.
//!
//! [`Tuning`]'s own `Deserialize` asks for each value by its name and type, so a field that is added
//! to it can be modded, and is checked, with no more code.

use std::collections::BTreeMap;

use serde::de::value::{Error, MapDeserializer, SeqDeserializer};
use serde::de::{DeserializeOwned, Deserializer, Error as _, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;

use super::creatures;
use crate::content::value::Value;
use crate::content::{Faults, Findings, Folder, SourceFile, Tuning};

/// A mod's number may be up to this many times the game's, or this much if that is more. Work
/// grows with the square of most distances, so each needs a ceiling.
const HEADROOM: f32 = 10.0;
/// The endings of the fields that the rules divide by, or draw at, and so cannot be 0.
const POSITIVE: [&str; 10] = [
    "seconds",
    "a_second",
    "windup",
    "gravity",
    "step_length",
    "radius",
    "scale",
    "health",
    "lively_range",
    "lamps",
];
/// The most entries of a list or a map.
pub(super) const MOST_ENTRIES: usize = 256;

impl Tuning {
    /// The game's own, with the numbers in `source` laid over it.
    pub fn modded(source: &SourceFile) -> Result<Self, Faults> {
        if source.is_blank() {
            return Ok(Self::clone(Self::embedded()));
        }
        let mut faults = Faults::default();
        let tuning = source.read_values(&mut faults, tuning);
        faults.verdict(tuning)
    }
}

/// The game's tuning with `over` laid on it. A faulty value is noted, and the game's is used.
pub(super) fn tuning(over: Value) -> Option<Tuning> {
    if let Some(version) = over.field(&["version"]) {
        version.version("tuning")?;
    }
    let game = Folder::game().source("tuning.ron").ok()?;
    let unheard = Findings::new(&game);
    let game = Value::root(&game, &unheard);
    let layers = Layers::new(Some(over), Some(game)).with(&["creatures", "version"]);
    let mut tuning: Tuning = layers.read()?;
    let creatures = over.field(&["creatures"]);
    let creatures = creatures.map(|creatures| creatures::read(creatures, game));
    tuning.creatures.extend(creatures.into_iter().flatten());
    Some(tuning)
}

/// One value, as the mod has it and as the game does.
#[derive(Clone, Copy)]
pub(super) struct Layers<'a> {
    over: Option<Value<'a>>,
    under: Option<Value<'a>>,
    /// Fields that it may have, which are read elsewhere.
    others: &'static [&'static str],
}

impl<'a> Layers<'a> {
    pub fn new(over: Option<Value<'a>>, under: Option<Value<'a>>) -> Self {
        let others = &[];
        Self {
            over,
            under,
            others,
        }
    }

    /// The same, with `others` allowed among its fields.
    pub fn with(self, others: &'static [&'static str]) -> Self {
        Self { others, ..self }
    }

    /// The two as one `T`.
    pub fn read<T: DeserializeOwned>(self) -> Option<T> {
        T::deserialize(self).map_or_else(|error| self.over?.error(error.to_string()), Some)
    }

    /// The mod's value if it is sound, and otherwise the game's.
    fn top<T>(self, read: impl Fn(Value<'a>) -> Option<T>) -> Result<T, Error> {
        let value = self
            .over
            .and_then(&read)
            .or_else(|| self.under.and_then(&read));
        value.ok_or_else(|| Error::custom("a value that the game has no default for is faulty"))
    }

    fn number(self, whole: bool) -> Result<f32, Error> {
        let usual: f32 = self.under.and_then(Value::parse).unwrap_or(0.0);
        let most = HEADROOM * usual.abs().max(1.0);
        self.top(|value| {
            let least = match usual {
                ..0.0 => -most,
                _ if POSITIVE.iter().any(|end| value.field.ends_with(end)) => 0.01,
                _ => 0.0,
            };
            match value.number(least.min(usual)..=most)? {
                number if whole && number.fract() != 0.0 => value.mismatch("a whole number"),
                number => Some(number),
            }
        })
    }
}

impl<'de, 'a> IntoDeserializer<'de> for Layers<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Layers<'_> {
    type Error = Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let known = [names, self.others].concat();
        let example = format!("({}: ...)", names[0]);
        let [over, under] =
            [self.over, self.under].map(|layer| Some(layer?.record(&example)?.limited_to(&known)));
        let fields = names.iter().filter_map(|&name| {
            let [over, under] = [&over, &under].map(|layer| layer.as_ref()?.optional(name));
            over.or(under).map(|_| (name, Layers::new(over, under)))
        });
        visitor.visit_map(MapDeserializer::new(fields))
    }

    /// The game's entries stay, and the mod changes them or adds to them.
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let [over, under] = [self.over, self.under].map(|layer| {
            layer
                .and_then(|map| map.map(MOST_ENTRIES, "names"))
                .unwrap_or_default()
        });
        let first = under.first().map(|(_, value)| *value);
        let under = under.into_iter();
        let mut entries: BTreeMap<_, _> = under
            .map(|(name, value)| (name.text, Layers::new(None, Some(value))))
            .collect();
        for (name, value) in over {
            entries
                .entry(name.text)
                .or_insert(Layers::new(None, first))
                .over = Some(value);
        }
        visitor.visit_map(MapDeserializer::new(entries.into_iter()))
    }

    /// A list is replaced as a whole.
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let under = self
            .under
            .and_then(|value| value.list(MOST_ENTRIES, "entries"))
            .unwrap_or_default();
        let over = self
            .over
            .and_then(|over| match over.list(MOST_ENTRIES, "entries")? {
                none if none.is_empty() && !under.is_empty() => {
                    over.mismatch("a list of one or more")
                }
                entries => Some(entries),
            });
        let entries: Vec<_> = match over {
            Some(over) => over
                .into_iter()
                .map(|entry| Layers::new(Some(entry), under.first().copied()))
                .collect(),
            None => under
                .iter()
                .map(|&entry| Layers::new(None, Some(entry)))
                .collect(),
        };
        visitor.visit_seq(SeqDeserializer::new(entries.into_iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        let rises = |parts: &[Value]| {
            parts
                .iter()
                .filter_map(|part| part.parse::<f32>())
                .is_sorted()
        };
        let under = self.under.and_then(|value| value.tuple(len));
        let over = self
            .over
            .and_then(|value| match (value.tuple(len)?, &under) {
                (pair, Some(usual)) if len == 2 && rises(usual) && !rises(&pair) => {
                    value.mismatch("a range, from least to most")
                }
                (parts, _) => Some(parts),
            });
        let part = |layer: &Option<Vec<_>>, index: usize| layer.as_ref().map(|parts| parts[index]);
        let parts = (0..len).map(|index| Layers::new(part(&over, index), part(&under, index)));
        visitor.visit_seq(SeqDeserializer::new(parts))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f32(self.number(false)?)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_u32(self.number(true)? as u32)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.top(Value::flag)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_string(self.top(Value::words)?)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom(
            "the tuning has a type of field that cannot be laid over",
        ))
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u64 f64 char str bytes byte_buf unit unit_struct newtype_struct enum
        identifier ignored_any
    }
}
