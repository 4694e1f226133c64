use std::cell::{Cell, RefCell};
use std::collections::HashSet;

use super::SourceFile;
use super::fault::{Fault, Faults, Severity, printable};

/// Gathers what is wrong with one [`SourceFile`], so that all of it is reported in one run.
#[derive(Debug)]
pub struct Findings<'a> {
    source: &'a SourceFile,
    found: RefCell<Vec<(usize, Severity, String)>>,
    /// How many faults there were past [`Self::MOST`].
    unlisted: Cell<usize>,
    failed: Cell<bool>,
}

impl<'a> Findings<'a> {
    /// Faults past this many are only counted.
    const MOST: usize = 1000;

    /// Nothing found yet.
    pub fn new(source: &'a SourceFile) -> Self {
        Self {
            source,
            found: RefCell::default(),
            unlisted: Cell::new(0),
            failed: Cell::new(false),
        }
    }

    /// Notes a fault at `part`: a slice of the source's text, as a borrowed `&str` or `&RawValue`
    /// is. Any other string stands for the first place where the text holds it.
    pub fn error(&self, part: &str, cause: impl Into<String>) {
        self.note(part, Severity::Error, cause.into());
    }

    /// Notes a fault or a warning at `part`.
    pub fn note(&self, part: &str, severity: Severity, cause: String) {
        self.failed
            .update(|failed| failed || severity == Severity::Error);
        let mut found = self.found.borrow_mut();
        match found.len() < Self::MOST {
            true => found.push((self.source.offset(part), severity, cause)),
            false => self.unlisted.update(|count| count + 1),
        }
    }

    /// Whether any fault has been noted.
    pub fn failed(&self) -> bool {
        self.failed.get()
    }

    /// Fails with all that was found, unless it is only warnings.
    pub fn finish(self) -> Result<(), Faults> {
        match self.failed.get() {
            true => Err(self.into_faults()),
            false => Ok(()),
        }
    }

    /// All that was found, in the order of the text.
    pub fn into_faults(self) -> Faults {
        let text = self.source.text();
        let mut found = self.found.into_inner();
        found.sort_by_key(|(offset, ..)| *offset);
        // A value that is used twice, as a bone of the front and the back is, is reported once.
        let mut seen = HashSet::new();
        found.retain(|(offset, _, cause)| seen.insert((*offset, cause.clone())));
        if let unlisted @ 1.. = self.unlisted.get() {
            let severity = match self.failed.get() {
                true => Severity::Error,
                false => Severity::Warning,
            };
            let cause = format!("{unlisted} more faults are not listed");
            found.push((text.len(), severity, cause));
        }

        // One walk through the text places them all, however long its lines.
        let (mut walked, mut line, mut column) = (0, 1, 1);
        let faults = found.into_iter().map(|(offset, severity, cause)| {
            for c in text[walked..offset].chars() {
                (line, column) = match c {
                    '\n' => (line + 1, 1),
                    _ => (line, column + 1),
                };
            }
            walked = offset;
            Fault {
                file: printable(self.source.name()),
                line,
                column,
                severity,
                cause: printable(&cause),
                excerpt: Fault::excerpt(&text[..offset], &text[offset..]),
            }
        });
        Faults(faults.collect())
    }
}
