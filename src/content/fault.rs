use std::fmt;

/// A quoted line shows at most this many characters on each side of its caret.
const CONTEXT: usize = 50;
/// A word from a file is cut to this many characters in a message.
const LONGEST_QUOTE: usize = 40;
/// A message lists at most this many right names.
const MOST_CHOICES: usize = 40;
/// The words that open that list.
const CHOOSE: &str = "choose from";

/// How much a fault matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file works, but probably not as its author meant.
    Warning,
    /// The file must be mended.
    Error,
}

/// One thing wrong with a file. It prints as `FILE:LINE:COLUMN: cause`, the line, and a caret.
///
/// No text in it holds a control character, so it is safe to send to a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The file's path.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong, and often how to mend it.
    pub cause: String,
    /// The line as it reads before the fault and from the fault on, cut short if long.
    pub excerpt: (String, String),
}

impl Fault {
    /// A fault of a whole file, such as one that cannot be read.
    pub(super) fn of_file(file: &str, cause: &str) -> Self {
        Self {
            file: printable(file),
            line: 1,
            column: 1,
            severity: Severity::Error,
            cause: printable(cause),
            excerpt: Default::default(),
        }
    }

    /// The two halves of the line that runs from the end of `before` into `after`.
    pub(super) fn excerpt(before: &str, after: &str) -> (String, String) {
        let in_line = |c: &char| *c != '\n';
        let backwards = cut(before.chars().rev().take_while(in_line), CONTEXT);
        let before: String = backwards.chars().rev().collect();
        let after = cut(after.chars().take_while(in_line), CONTEXT);
        (printable(before.trim_start()), printable(after.trim_end()))
    }

    /// The cause without the list of every name that would have been right, which is for modders.
    pub fn brief(&self) -> &str {
        let listed = self.cause.split_once(&format!("; {CHOOSE}"));
        listed.map_or(&self.cause, |(brief, _)| brief)
    }

    /// `FILE:LINE:COLUMN: cause`.
    pub fn headline(&self) -> String {
        let label = match self.severity {
            Severity::Warning => "warning: ",
            Severity::Error => "",
        };
        let (file, cause) = (&self.file, &self.cause);
        format!("{file}:{}:{}: {label}{cause}", self.line, self.column)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.headline())?;
        let (before, after) = &self.excerpt;
        if before.is_empty() && after.is_empty() {
            return Ok(());
        }
        let indent = unicode_width::UnicodeWidthStr::width(before.as_str());
        write!(f, "\n    {before}{after}\n    {:indent$}^", "")
    }
}

/// Everything wrong with a file or a mod, in the order of the text.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// Whether any of them is more than a warning.
    pub fn has_errors(&self) -> bool {
        self.0.iter().any(|fault| fault.severity == Severity::Error)
    }

    /// Adds those of another file.
    pub fn extend(&mut self, more: Self) {
        self.0.extend(more.0);
        self.0.dedup();
    }

    /// What `result` holds, or else its faults are added to these.
    pub fn absorb<T>(&mut self, result: Result<T, Self>) -> Option<T> {
        result.map_err(|faults| self.extend(faults)).ok()
    }

    /// What was `made` while these were found, unless any is more than a warning.
    pub(super) fn verdict<T>(mut self, made: Option<T>) -> Result<T, Self> {
        self.0.retain(|fault| fault.severity == Severity::Error);
        made.filter(|_| self.0.is_empty()).ok_or(self)
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let faults: Vec<String> = self.0.iter().map(Fault::to_string).collect();
        f.write_str(&faults.join("\n"))
    }
}

/// The same as `Display`, so that `unwrap` shows the faults as they are meant to be read.
impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Faults {}

/// `text` with a mark for each character that a terminal would obey instead of showing.
pub fn printable(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = text.chars().map(|c| match c {
        '\t' | '\n' => ' ',
        c if c.is_control() || reorders(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    });
    shown.collect()
}

/// `text` in backticks, cut short if long.
pub(super) fn quoted(text: &str) -> String {
    format!("`{}`", cut(text.chars(), LONGEST_QUOTE))
}

fn cut(mut chars: impl Iterator<Item = char>, most: usize) -> String {
    let mut text: String = chars.by_ref().take(most).collect();
    text.extend(chars.next().map(|_| '…'));
    text
}

/// The one of `names` that `found` is probably a slip for.
pub(super) fn nearest<'a>(found: &str, names: &[&'a str]) -> Option<&'a str> {
    let found = cut(found.chars(), LONGEST_QUOTE).to_lowercase();
    let likeness = |name: &str| {
        let name = name.to_lowercase();
        let by_edits = strsim::normalized_damerau_levenshtein(&found, &name);
        let extends = found.len() > 2 && (found.starts_with(&name) || name.starts_with(&found));
        by_edits.max(if extends { 0.5 } else { 0.0 })
    };
    let scored = names.iter().map(|&name| (likeness(name), name));
    let best = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (best.0 >= 0.5).then_some(best.1)
}

/// The cause to give when `found` is none of `names`: the nearest of them, or else all.
///
/// ```
/// let cause = emberwatch::content::unknown("bone", "haed", &["head", "hip"]);
/// assert_eq!(cause, "unknown bone `haed`; did you mean `head`?");
/// ```
pub fn unknown(what: &str, found: &str, names: &[&str]) -> String {
    let advice = match nearest(found, names) {
        Some(name) => format!("did you mean `{name}`?"),
        None if names.is_empty() => "there are none to choose from".into(),
        None if names.len() > MOST_CHOICES => {
            format!("{CHOOSE} `{}` and more", names[..MOST_CHOICES].join("`, `"))
        }
        None => format!("{CHOOSE} `{}`", names.join("`, `")),
    };
    format!("unknown {what} {}; {advice}", quoted(found))
}
