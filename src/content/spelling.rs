//! When two spellings are one name, and which characters only look like those of RON.

use unicode_normalization::UnicodeNormalization;

/// `name` without its letter case, and with each accent stored one way. macOS stores `é` in a
/// file's name as two characters, where a keyboard types one.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Whether `a` and `b` are the same name.
pub(super) fn same(a: &str, b: &str) -> bool {
    match a.is_ascii() && b.is_ascii() {
        true => a.eq_ignore_ascii_case(b),
        false => folded(a) == folded(b),
    }
}

/// Which of `names` is the same name as `found`. Of two, the one spelt exactly so wins.
pub(super) fn position(found: &str, names: &[impl AsRef<str>]) -> Option<usize> {
    let exact = names.iter().position(|name| name.as_ref() == found);
    exact.or_else(|| names.iter().position(|name| same(name.as_ref(), found)))
}

/// The character of ASCII that `odd` is mistaken for, as word processors and East Asian keyboards
/// put one for the other.
pub(super) fn look_alike(odd: char) -> Option<char> {
    match odd {
        _ if odd.is_ascii() => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '、' | '،' => Some(','),
        '。' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        _ => {
            let mut plain = std::iter::once(odd).nfkc();
            plain
                .next()
                .filter(|c| c.is_ascii() && plain.next().is_none())
        }
    }
}
