use ron::extensions::Extensions;
use serde::Deserialize;

use super::split::Skim;
use super::value::{Value, uncommented};
use super::{Fault, Faults, Findings, syntax};

/// The text of a RON file, and the name that its faults are reported under.
///
/// ```
/// use emberwatch::content::{Findings, SourceFile};
///
/// #[derive(serde::Deserialize)]
/// #[serde(deny_unknown_fields)]
/// struct Part<'a> {
///     bone: &'a str,
/// }
///
/// let source = SourceFile::new("part.ron", "(\n  bone: \"tail\",\n)");
/// let part: Part = source.parse().unwrap();
///
/// // A value that parses but makes no sense is reported where it stands.
/// let findings = Findings::new(&source);
/// findings.error(part.bone, "people have no tail");
/// let faults = findings.finish().unwrap_err();
/// assert_eq!(faults.0[0].headline(), "part.ron:2:10: people have no tail");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceFile {
    name: String,
    text: String,
}

impl SourceFile {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 16 << 20;

    /// `text`, with any kind of line ending.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self {
            name: name.to_owned(),
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
        }
    }

    /// The contents of a file in UTF-8, or in UTF-16 with a byte order mark.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Faults> {
        if bytes.len() > Self::MAX_BYTES {
            let cause = format!("the file is over the limit of {} MB", Self::MAX_BYTES >> 20);
            return Err(Fault::of_file(name, &cause).into());
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source = Self::new(name, &text);
        if source.text.contains('\0') {
            let cause = "this is a NUL character; remove it, or save the file as UTF-8 text";
            return Err(source.fault("\0", cause));
        }
        match malformed {
            true => Err(source.fault("\u{fffd}", "this is not UTF-8 text; save it as UTF-8")),
            false => Ok(source),
        }
    }

    /// The text, with every line ending in `\n`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it holds nothing but comments.
    pub(super) fn is_blank(&self) -> bool {
        uncommented(&self.text).is_empty()
    }

    /// The text as a `T`, in which `Some(..)` may be left out. Give `T` serde's
    /// `deny_unknown_fields`, and a misspelt field is reported with the nearest right one.
    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, Faults> {
        options().from_str(&self.text).map_err(|error| {
            let (part, cause) = syntax::explain(self, &error);
            self.fault(part, cause)
        })
    }

    /// What `read` makes of the text, one value at a time. All that it finds is added to `faults`.
    pub(super) fn read_values<T>(
        &self,
        faults: &mut Faults,
        read: impl FnOnce(Value) -> Option<T>,
    ) -> Option<T> {
        faults.absorb(self.parse::<Skim>())?;
        let findings = Findings::new(self);
        let made = read(Value::root(self, &findings));
        faults.extend(findings.into_faults());
        made
    }

    /// A single fault at `part`, which is placed as in [`Findings::error`].
    pub fn fault(&self, part: &str, cause: impl Into<String>) -> Faults {
        let findings = Findings::new(self);
        findings.error(part, cause);
        findings.into_faults()
    }

    /// The rest of the text from a `line` and a `column`, each counted from 1.
    pub(super) fn rest(&self, line: usize, column: usize) -> &str {
        let lines = self.text.split_inclusive('\n').take(line - 1);
        let line = &self.text[lines.map(str::len).sum()..];
        let column = line.char_indices().nth(column - 1);
        &line[column.map_or(line.len(), |(offset, _)| offset)..]
    }

    /// The name that its faults are reported under.
    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// Where `part` starts in the text, as [`Findings::error`] places it.
    pub(super) fn offset(&self, part: &str) -> usize {
        let within = part.as_ptr().addr().checked_sub(self.text.as_ptr().addr());
        let within = within.filter(|&offset| self.text.is_char_boundary(offset));
        within.or_else(|| self.text.find(part)).unwrap_or(0)
    }
}

/// The dialect of RON that every file is read in.
pub(super) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}
