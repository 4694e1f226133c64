//! Words in curly brackets, which the game fills in before it shows a text.

use super::fault::{quoted, unknown};
use super::value::Value;

/// Those that become the name of a key or a button.
const CONTROLS: [&str; 13] = [
    "move", "sneak", "run", "use", "rest", "throw", "parry", "lantern", "pause", "up", "left",
    "down", "right",
];

/// Those that are filled in a text of this `field`: a hint's or a relic's, or one of the `news`.
fn filled_in(field: &str) -> Vec<&'static str> {
    match field {
        "text" | "checkpoint" | "cold" | "uneasy" | "overlooked" | "hollow" => CONTROLS.into(),
        "key" | "locked" => [&["key"][..], &CONTROLS].concat(),
        _ => Vec::new(),
    }
}

/// Warns of each placeholder in `words`, the text of `value`, that would be shown as written.
pub(super) fn check(value: Value, words: &str) {
    for (start, _) in words.match_indices('{') {
        let Some((name, _)) = words[start + 1..].split_once('}') else {
            return;
        };
        let known = filled_in(value.field);
        if known.contains(&name) || !name.contains(char::is_alphabetic) || name.contains('{') {
            continue;
        }
        let cause = match known.is_empty() {
            true => format!(
                "{} will show as written; only a Hint, a Relic and `news` have placeholders",
                quoted(&format!("{{{name}}}"))
            ),
            false => unknown("placeholder", name, &known),
        };
        let place = value.character(words[..start].chars().count());
        place.warning(cause);
    }
}
