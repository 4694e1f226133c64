//! Reads a RON file one value at a time, so that a fault in one value does not hide the next.
//!
//! A derived `Deserialize` stops at the first fault and forgets where each value stood. Here the
//! parser only splits a value into the slices of text that its parts occupy.

use std::ops::RangeInclusive;

use glam::Vec2;
use ron::value::RawValue;
use serde::Deserialize;

use super::fault::{Severity, quoted, unknown};
use super::source::options;
use super::split::{Entries, Pairs};
use super::{Findings, SourceFile, letters, placeholders, spelling};

/// The most characters in a text that is shown.
const LONGEST_TEXT: usize = 400;

/// A value that is known to be RON, and no more. Each way of reading it that returns `None` has
/// noted why.
#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub findings: &'a Findings<'a>,
    /// The field that it is, or is a part of.
    pub field: &'a str,
    /// The slice of the source that it occupies.
    pub text: &'a str,
}

/// A name in double quotes, and the place where it is written.
#[derive(Clone)]
pub(super) struct Name<'a> {
    pub text: String,
    pub place: Value<'a>,
}

impl<'a> Value<'a> {
    /// The whole of `source`, whose syntax has been checked.
    pub fn root(source: &'a SourceFile, findings: &'a Findings<'a>) -> Self {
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

    /// Notes something doubtful here.
    pub fn warning(self, cause: String) {
        self.findings.note(self.text, Severity::Warning, cause);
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

    /// A pair of finite numbers, in round or square brackets, which stand for what is `wanted`.
    pub fn pair(self, wanted: &str) -> Option<Vec2> {
        let pair = self.parse::<(f32, f32)>().map(Vec2::from).or_else(|| {
            let numbers: Vec<f32> = self.parse()?;
            Some(Vec2::from_array(numbers.try_into().ok()?))
        });
        let pair = pair.filter(|pair| pair.is_finite());
        pair.or_else(|| self.mismatch(wanted))
    }

    /// `true` or `false`.
    pub fn flag(self) -> Option<bool> {
        self.parse().or_else(|| self.mismatch("true or false"))
    }

    /// Text that the player will read, with a warning if it cannot all be shown.
    pub fn words(self) -> Option<String> {
        let words = self.string()?;
        let count = words.chars().count();
        if count > LONGEST_TEXT {
            return self.error(format!(
                "{count} characters is over the limit of {LONGEST_TEXT}"
            ));
        }
        if let Some((index, letter)) = words.chars().enumerate().find(|(_, c)| letters::lacks(*c)) {
            self.character(index).warning(format!(
                "the font lacks `{letter}` (U+{:04X}), which will show as a mark",
                u32::from(letter)
            ));
        }
        placeholders::check(self, &words);
        Some(words)
    }

    /// Text that names something else.
    pub fn reference(self) -> Option<Name<'a>> {
        let text = self.string()?;
        Some(Name { text, place: self })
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

    /// The same, as `names` spells it.
    pub fn one_of<'n>(self, what: &str, names: impl Iterator<Item = &'n str>) -> Option<String> {
        let names: Vec<_> = names.collect();
        Some(names[self.choice(what, &names)?].to_owned())
    }

    /// Which of `names` the word `found` is, in any letter case.
    pub fn among(self, what: &str, found: &str, names: &[&str]) -> Option<usize> {
        let index = spelling::position(found, names);
        index.or_else(|| self.error(unknown(what, found, names)))
    }

    /// The entries of a list, which may hold at `most` so many of `what`.
    pub fn list(self, most: usize, what: &str) -> Option<Vec<Self>> {
        let entries = options().from_str_seed(self.text, Entries(most)).ok();
        let entries = entries.filter(|_| self.text.starts_with('['));
        let entries = entries.or_else(|| self.mismatch("a list in square brackets"))?;
        let entries: Vec<_> = entries.into_iter().map(|raw| self.inner(raw)).collect();
        let last = entries.last().copied().unwrap_or(self);
        last.within_limit(entries, most, what)
    }

    /// Exactly `count` values, in round or square brackets.
    pub fn tuple(self, count: usize) -> Option<Vec<Self>> {
        match options().from_str_seed(self.text, Entries(count)) {
            Ok(parts) if parts.len() == count => {
                Some(parts.into_iter().map(|raw| self.inner(raw)).collect())
            }
            _ => self.mismatch(&format!("{count} numbers in round brackets")),
        }
    }

    /// The entries of a map from names to at `most` so many of `what`, in the order written.
    pub fn map(self, most: usize, what: &str) -> Option<Vec<(Name<'a>, Self)>> {
        let pairs = self.parse().filter(|_| self.text.starts_with('{'));
        let wanted = "names and values in curly brackets, as in {\"name\": ...}";
        let Pairs(pairs) = pairs.or_else(|| self.mismatch(wanted))?;
        let mut entries: Vec<(Name, Self)> = Vec::new();
        for (key, value) in self.within_limit(pairs, most, what)? {
            let key = self.inner(key);
            match key.parse::<String>() {
                None => _ = key.error::<()>("write this name in double quotes"),
                Some(text) if entries.iter().any(|(name, _)| name.text == text) => {
                    key.error::<()>(format!("{} is given twice", quoted(&text)));
                }
                Some(text) => entries.push((Name { text, place: key }, self.inner(value))),
            }
        }
        Some(entries)
    }

    /// `entries`, unless there are more than `most`.
    pub fn within_limit<T>(self, entries: Vec<T>, most: usize, what: &str) -> Option<Vec<T>> {
        match entries.len() > most {
            true => self.error(format!("this is over the limit of {most} {what}")),
            false => Some(entries),
        }
    }

    /// The value as a `T`, noting nothing if it is not one.
    pub fn parse<T: Deserialize<'a>>(self) -> Option<T> {
        options().from_str(self.text).ok()
    }

    /// A value that the parser has cut out of this one.
    pub fn inner(self, raw: &'a RawValue) -> Self {
        self.part(uncommented(raw.get_ron()))
    }

    /// The same, as the field called `field`.
    pub fn called(self, field: &'a str) -> Self {
        Self { field, ..self }
    }

    fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }
}

/// `text` from its first token on.
pub(super) fn uncommented(text: &str) -> &str {
    let parser = ron::Deserializer::from_str(text);
    parser.map_or(text, |parser| parser.remainder().trim_end())
}
