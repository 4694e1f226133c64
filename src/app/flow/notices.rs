use crate::content::{Faults, printable};
use crate::render::menu::Notice;

/// The seconds for which a warning stays, and in which it then fades.
const STAY: (f32, f32) = (12.0, 0.6);
/// How many warnings, and how many faults of a broken file, fit over the picture.
const SHOWN: usize = 3;

/// What the player is told in the corner of the picture, and in the terminal.
#[derive(Debug, Default)]
pub struct Notices {
    /// Lines that wait to be printed.
    pub news: Vec<String>,
    /// The faults of the last save of the level in play. They stay until it is mended.
    pub broken: Option<Faults>,
    /// Each with the seconds that it has left.
    warnings: Vec<(String, String, f32)>,
}

impl Notices {
    /// Tells the terminal what has happened in `level`.
    pub fn print(&mut self, level: &str, what: &str) {
        self.news.push(printable(&format!("{level}: {what}")));
    }

    /// Tells the player something for a while.
    pub fn warn(&mut self, heading: String, words: String) {
        self.print(&heading, &words.replace('\n', "; "));
        self.warnings.retain(|warning| warning.0 != heading);
        self.warnings.push((heading, words, STAY.0));
    }

    /// Lets `seconds` pass. A warning's time runs only while the player is `present`.
    pub fn advance(&mut self, seconds: f32, present: bool) {
        for (.., left) in self.warnings.iter_mut().take(SHOWN) {
            if present || *left < STAY.1 {
                *left -= seconds;
            }
        }
        self.warnings.retain(|warning| warning.2 > 0.0);
    }

    /// What to draw.
    pub fn shown(&self) -> Vec<Notice> {
        let broken = self.broken.iter().map(|faults| Notice {
            heading: "This save has a fault".into(),
            words: summary(faults) + "\nThe last good level is still running.",
            opacity: 1.0,
        });
        let warnings = self.warnings.iter().map(|(heading, words, left)| Notice {
            heading: heading.clone(),
            words: words.clone(),
            opacity: (left / STAY.1).min(1.0),
        });
        broken.chain(warnings.take(SHOWN)).collect()
    }
}

/// The first few of `faults`, a line each.
pub fn summary(faults: &Faults) -> String {
    let lines = faults.0.iter().take(SHOWN).map(|fault| {
        let file = fault.file.rsplit(['/', '\\']).next().unwrap_or_default();
        format!(
            "{file}, line {}, column {}: {}",
            fault.line, fault.column, fault.cause
        )
    });
    let more = faults.0.len().checked_sub(SHOWN + 1);
    let more = more.map(|more| format!("and {} more", more + 1));
    lines.chain(more).collect::<Vec<_>>().join("\n")
}
