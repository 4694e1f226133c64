//! Values with named fields, and the opening that every kind of file shares.

use std::ops::RangeInclusive;

use ron::value::RawValue;

use super::fault::{nearest, unknown};
use super::split::Pairs;
use super::value::Value;

/// The newest version of the files' formats that this game reads.
const VERSION: f32 = 1.0;

/// A value with named fields.
pub(super) struct Record<'a> {
    whole: Value<'a>,
    fields: Vec<(&'a str, Option<&'a RawValue>)>,
}

impl<'a> Value<'a> {
    /// Named fields in round brackets. `example` shows how they are written.
    pub fn record(self, example: &str) -> Option<Record<'a>> {
        let Some(mut record) = self.fields() else {
            return self.error(format!("expected named fields, as in {example}"));
        };
        record.fields = self.within_limit(record.fields, Pairs::<(), ()>::MOST, "fields")?;
        Some(record)
    }

    /// The same, noting nothing if this is anything else.
    pub fn fields(self) -> Option<Record<'a>> {
        let Pairs(fields) = self
            .parse()
            .filter(|_| self.text.contains('(') && !self.text.starts_with(['{', '[']))?;
        Some(Record {
            whole: self,
            fields,
        })
    }

    /// The field at the end of a `path` of names, noting nothing if there is none.
    pub fn field(self, path: &[&'static str]) -> Option<Self> {
        path.iter()
            .try_fold(self, |value, name| value.fields()?.optional(name))
    }

    /// The fields of a whole file of one `kind`, such as `Level`, which has a `version` and is
    /// limited to the `known` fields.
    pub fn file(self, kind: &str, example: &str, known: &[&'static str]) -> Option<Record<'a>> {
        let file = self.record(example)?;
        if let Some(version) = file.optional("version") {
            version.version(kind)?;
        }
        if !self.name().is_empty() {
            self.among("kind of file", self.name(), &[kind]);
        }
        let file = file.limited_to(known);
        file.required("version");
        Some(file)
    }

    /// Checks this as the version of a file of one `kind`. It fails only for a newer format, which
    /// may differ in any way, so that its other faults would only mislead.
    pub fn version(self, kind: &str) -> Option<()> {
        match self.parse::<f32>() {
            Some(VERSION) => Some(()),
            Some(newer) if newer >= VERSION + 1.0 && newer.is_finite() => self.error(format!(
                "this {} is version {newer}, newer than the version {VERSION} that this game \
                 reads; update the game",
                kind.to_lowercase()
            )),
            _ => self.mismatch(&VERSION.to_string()).or(Some(())),
        }
    }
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
        Some(self.whole.inner((*raw)?).called(name))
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

    /// The `true` or `false` called `name`, if one is given.
    pub fn flag(&self, name: &'static str) -> Option<bool> {
        self.optional(name)?.flag()
    }

    /// The list of texts called `name`, which is empty unless given.
    pub fn lines(&self, name: &'static str) -> Vec<String> {
        let lines = self.optional(name).and_then(|list| list.list(100, "texts"));
        lines
            .into_iter()
            .flatten()
            .filter_map(Value::words)
            .collect()
    }
}
