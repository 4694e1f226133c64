//! Reads a RON file one value at a time, so that a fault in one value does not hide the next.
//!
//! A derived `Deserialize` stops at the first fault and forgets where each value stood. Here the
//! parser only splits a value into the slices of text that its parts occupy.

use std::fmt;
use std::ops::RangeInclusive;

use glam::Vec2;
use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::fault::{nearest, quoted, unknown};
use super::source::{Findings, Source, options};

/// A value that is known to be RON, and no more. Each way of reading it that returns `None` has
/// noted why.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    findings: &'a Findings<'a>,
    /// The field that it is, or is a part of.
    field: &'a str,
    /// The slice of the source that it occupies.
    pub text: &'a str,
}

impl<'a> Value<'a> {
    /// The whole of `source`, whose syntax has been checked.
    pub fn root(source: &'a Source, findings: &'a Findings<'a>) -> Self {
        Self {
            findings,
            field: "",
            text: uncommented(source.text()),
        }
    }

    /// Notes a fault here.
    pub fn error<T>(self, cause: impl Into<String>) -> Option<T> {
        self.findings.error(self.text, cause);
        None
    }

    /// Notes that this is not what its field takes.
    pub fn mismatch<T>(self, wanted: &str) -> Option<T> {
        let found = quoted(self.text.lines().next().unwrap_or_default());
        self.error(format!("`{}` must be {wanted}, not {found}", self.field))
    }

    /// The place of a string's `index`th character, or of the string if an escape hides that.
    pub fn character(self, index: usize) -> Self {
        let plain = self.text.strip_prefix('"').filter(|s| !s.contains('\\'));
        let rest = plain.and_then(|s| Some(&s[s.char_indices().nth(index)?.0..]));
        self.part(rest.unwrap_or(self.text))
    }

    /// The word before its opening bracket.
    pub fn name(self) -> &'a str {
        let mut words = self.text.split(|c: char| !c.is_alphanumeric() && c != '_');
        words.next().unwrap_or_default()
    }

    /// A number within `range`.
    pub fn number(self, range: RangeInclusive<f32>) -> Option<f32> {
        let (least, most) = (range.start(), range.end());
        let number = self.parse().filter(|number| range.contains(number));
        number.or_else(|| self.mismatch(&format!("a number from {least} to {most}")))
    }

    /// A pair of finite numbers, in round or square brackets.
    pub fn pair(self) -> Option<Vec2> {
        let pair = self.parse::<(f32, f32)>().map(Vec2::from).or_else(|| {
            let numbers: Vec<f32> = self.parse()?;
            Some(Vec2::from_array(numbers.try_into().ok()?))
        });
        let pair = pair.filter(|pair| pair.is_finite());
        pair.or_else(|| self.mismatch("a column and a row, such as (3, 4)"))
    }

    /// Text in quotes.
    pub fn string(self) -> Option<String> {
        self.parse()
            .or_else(|| self.mismatch("text in double quotes"))
    }

    /// Which of `names` this string is, in any letter case.
    pub fn choice(self, what: &str, names: &[&str]) -> Option<usize> {
        self.among(what, self.string()?.trim(), names)
    }

    /// Which of `names` the word `found` is, in any letter case.
    pub fn among(self, what: &str, found: &str, names: &[&str]) -> Option<usize> {
        let index = names.iter().position(|n| n.eq_ignore_ascii_case(found));
        index.or_else(|| self.error(unknown(what, found, names)))
    }

    /// The entries of a list.
    pub fn list(self) -> Option<Vec<Self>> {
        let entries: Option<Vec<&RawValue>> = self.parse();
        let entries = entries.or_else(|| self.mismatch("a list in square brackets"))?;
        let texts = entries.into_iter().map(|raw| uncommented(raw.get_ron()));
        Some(texts.map(|text| self.part(text)).collect())
    }

    /// Named fields in round brackets. `example` shows how they are written.
    pub fn record(self, example: &str) -> Option<Record<'a>> {
        let fields = self.parse().filter(|_| !self.text.starts_with(['{', '[']));
        let Some(Fields(fields)) = fields else {
            return self.error(format!("expected named fields, as in {example}"));
        };
        Some(Record {
            whole: self,
            fields,
        })
    }

    /// The value as a `T`, noting nothing if it is not one.
    pub fn parse<T: Deserialize<'a>>(self) -> Option<T> {
        options().from_str(self.text).ok()
    }

    fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }
}

/// `text` from its first token on.
fn uncommented(text: &str) -> &str {
    let parser = ron::Deserializer::from_str(text);
    parser.map_or(text, |parser| parser.remainder().trim_end())
}

/// A value with named fields.
pub(super) struct Record<'a> {
    whole: Value<'a>,
    fields: Vec<(&'a str, Option<&'a RawValue>)>,
}

impl<'a> Record<'a> {
    /// Notes each field that is repeated or is not among `known`. A misspelt field is then read
    /// as the one that was meant, so that one slip makes one fault.
    pub fn limited_to(mut self, known: &[&'static str]) -> Self {
        let given = |name: &&str| self.fields.iter().any(|(key, _)| key == name);
        let mut absent: Vec<&str> = known.iter().copied().filter(|n| !given(n)).collect();
        let mut seen = Vec::new();
        let findings = self.whole.findings;
        for (key, _) in &mut self.fields {
            if seen.contains(key) {
                findings.error(key, format!("`{key}` is given twice"));
            } else if known.contains(key) {
                seen.push(*key);
            } else if let Some(meant) = nearest(key, &absent) {
                findings.error(key, unknown("field", key, &[meant]));
                absent.retain(|name| *name != meant);
                *key = meant;
            } else {
                findings.error(key, unknown("field", key, known));
            }
        }
        self
    }

    /// The field called `name`, unless it is left out or is `None`.
    pub fn optional(&self, name: &'static str) -> Option<Value<'a>> {
        let (_, raw) = self.fields.iter().find(|(key, _)| *key == name)?;
        Some(Value {
            findings: self.whole.findings,
            field: name,
            text: uncommented((*raw)?.get_ron()),
        })
    }

    /// The field called `name`, noting a fault if it is left out.
    pub fn required(&self, name: &'static str) -> Option<Value<'a>> {
        let missing = || self.whole.error(format!("`{name}` is missing"));
        self.optional(name).or_else(missing)
    }

    /// The number called `name`, if one within `range` is given.
    pub fn number(&self, name: &'static str, range: RangeInclusive<f32>) -> Option<f32> {
        self.optional(name)?.number(range)
    }
}

/// The fields of any struct, in the order written, each still unread.
struct Fields<'a>(Vec<(&'a str, Option<&'a RawValue>)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("named fields")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }

    /// `Name()` reads as an empty tuple. The parser refuses one that has entries left unread.
    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Self, A::Error> {
        Ok(self)
    }
}
