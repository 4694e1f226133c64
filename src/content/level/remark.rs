use crate::content::Severity;

/// Something wrong with a well-formed level, which only the rules or the renderer can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What it is about.
    pub subject: Subject,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong.
    pub cause: String,
}

/// A part of a level that has its own place in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The exit.
    Exit,
    /// The thing with this index.
    Thing(usize),
    /// A point of a guard's route: the index of the thing, then of the point.
    Stop(usize, usize),
}

impl Subject {
    /// A fault in this.
    pub fn error(self, cause: impl Into<String>) -> Remark {
        Remark {
            subject: self,
            severity: Severity::Error,
            cause: cause.into(),
        }
    }

    /// Something doubtful in this.
    pub fn warning(self, cause: impl Into<String>) -> Remark {
        Remark {
            severity: Severity::Warning,
            ..self.error(cause)
        }
    }
}
