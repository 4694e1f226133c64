//! Turns the RON parser's errors into causes that someone who does not know Rust can act on.

use ron::error::{Error, Position, SpannedError};

use super::fault::{quoted, unknown};
use super::{SourceFile, spelling};

const UNCLOSED_QUOTE: &str = "this `\"` is never closed";

/// Where in `source` the error lies, as the rest of the text from there, and its cause.
pub(super) fn explain<'a>(source: &'a SourceFile, error: &SpannedError) -> (&'a str, String) {
    let (text, from) = (source.text(), |at: Position| source.rest(at.line, at.col));
    let (token, next) = (from(error.span.start), from(error.span.end));
    let before = text[..text.len() - next.len()].trim_end();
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
        Error::InvalidValueForType { expected, .. } => {
            (token.trim_start(), format!("expected {expected}"))
        }
        Error::ExpectedStringEnd => {
            let opening = before.rfind('"').unwrap_or(before.len());
            (&text[opening..], UNCLOSED_QUOTE.into())
        }
        Error::InvalidEscape(_) => (
            &text[before.rfind('\\').unwrap_or(before.len())..],
            "unknown escape; write a backslash as `\\\\`".into(),
        ),
        Error::UnclosedBlockComment => (
            &text[text.rfind("/*").unwrap_or(0)..],
            "this comment is never closed with `*/`".into(),
        ),
        Error::ExceededRecursionLimit => (next, "brackets are nested too deeply".into()),
        _ if text.trim().is_empty() => (text, "the file is empty".into()),
        _ if source.is_blank() => (text, "the file holds only comments".into()),
        _ if next.trim().is_empty() => (
            &text[before.len()..],
            "the file ends too soon; is a closing bracket missing?".into(),
        ),
        code => match runaway_string(before) {
            Some(opening) => (&text[opening..], UNCLOSED_QUOTE.into()),
            None => (next, unexpected(code, before, next)),
        },
    }
}

/// A string that lacks its closing quote swallows the text up to the next string, where the parser
/// then stumbles. This finds the opening of such a string at the end of `before`.
fn runaway_string(before: &str) -> Option<usize> {
    let inside = before.strip_suffix('"')?;
    let opening = inside.rfind('"')?;
    inside[opening..].contains('\n').then_some(opening)
}

/// The cause when the parser stops between `before` and `next`.
fn unexpected(code: &Error, before: &str, next: &str) -> String {
    let first = next.chars().next().unwrap_or_default();
    let in_word = |c: char| c.is_alphanumeric() || c == '_';
    let word = next.split(|c| !in_word(c)).next().filter(|w| !w.is_empty());
    let found = quoted(word.unwrap_or(&next[..first.len_utf8()]));
    let after_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
    let splits_number = first.is_ascii_digit() && before.strip_suffix(',').is_some_and(after_digit);
    let odd = format!("the character U+{:04X}", u32::from(first));
    match spelling::look_alike(first) {
        Some(' ') => {
            return format!("{odd} only looks like a space; type a plain one in its place");
        }
        Some(plain) => return format!("{odd} only looks like `{plain}`; type that in its place"),
        None => {}
    }
    match (code, first) {
        (_, '“' | '”' | '„' | '‘' | '’' | '\'') | (Error::ExpectedChar, _) => {
            "text goes in straight double quotes, as in \"text\"".into()
        }
        (_, '#') | (Error::ExpectedAttribute, _) => "a comment starts with `//`, not `#`".into(),
        (_, '=') => "write `:` after the name of a field, not `=`".into(),
        (_, ';') => "write `,` between values, not `;`".into(),
        (_, c) if !c.is_ascii_graphic() && !in_word(c) => {
            format!("{odd} can only stand in text or in a comment; delete it")
        }
        (Error::TrailingCharacters, _) => {
            format!("{found} comes after the end; is there a closing bracket too many above?")
        }
        (Error::ExpectedComma, ':') if after_digit(before) => {
            "write one number here, such as 17.5 for half past five".into()
        }
        (Error::ExpectedComma, ':') => {
            "a field cannot start here; is a bracket missing above?".into()
        }
        (Error::ExpectedComma, ')') => "expected `,` or `]`, not `)`".into(),
        (Error::ExpectedComma, ']') => "expected `,` or `)`, not `]`".into(),
        (Error::ExpectedComma, _) => format!("expected `,` before {found}"),
        (Error::ExpectedMapColon, '(') => "expected `:` here, or a `)` is missing above".into(),
        (Error::ExpectedMapColon, _) => format!("expected `:` before {found}"),
        (Error::SuggestRawIdentifier(_), _) if splits_number => {
            "write a fraction with a point, as in 1.5, and a position in brackets, as in (3, 4)"
                .into()
        }
        (Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_), _) => {
            format!("expected the name of a field, not {found}")
        }
        (Error::ExpectedStructLike, '[') => "write this in round brackets, as in (3, 4)".into(),
        (Error::ExpectedFloat, _) => format!("expected a number, not {found}"),
        (Error::ExpectedInteger, _) => format!("expected a whole number, not {found}"),
        (Error::ExpectedString, _) => format!("expected text in double quotes, not {found}"),
        (Error::UnexpectedChar(_), _) => format!("expected a value, not {found}"),
        _ => {
            let mut cause = code.to_string();
            cause[..1].make_ascii_lowercase();
            format!("{cause} at {found}")
        }
    }
}
