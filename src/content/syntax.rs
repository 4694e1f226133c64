//! Turns the RON parser's errors into causes that someone who does not know Rust can act on.

use ron::error::{Error, Position, SpannedError};

use super::fault::{quoted, unknown};

/// Where in `text` the error lies, as the rest of the text from there, and its cause.
pub(super) fn explain<'a>(text: &'a str, error: &SpannedError) -> (&'a str, String) {
    let (token, next) = (from(text, error.span.start), from(text, error.span.end));
    match &error.code {
        Error::NoSuchStructField {
            expected, found, ..
        } => (token, unknown("field", found, expected)),
        Error::NoSuchEnumVariant {
            expected, found, ..
        } => (token, unknown("name", found, expected)),
        Error::MissingStructField { field, .. } => (next, format!("`{field}` is missing")),
        Error::DuplicateStructField { field, .. } => (token, format!("`{field}` is given twice")),
        Error::Message(cause) => (token.trim_start(), cause.clone()),
        Error::ExpectedStructLike if next.starts_with('[') => {
            (next, "write this in round brackets, as in (3, 4)".into())
        }
        _ if text.trim().is_empty() => (text, "the file is empty".into()),
        code => (next, format!("{}; found {}", code, quoted(next))),
    }
}

/// The rest of `text` from `position` on.
fn from(text: &str, position: Position) -> &str {
    let lines = text.split_inclusive('\n').take(position.line - 1);
    let line = &text[lines.map(str::len).sum()..];
    let column = line.char_indices().nth(position.col - 1);
    &line[column.map_or(line.len(), |(offset, _)| offset)..]
}
