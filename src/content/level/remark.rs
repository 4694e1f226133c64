use crate::content::Severity;

/// Something wrong with a well-formed level, which only the rules or the renderer can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// What it is about.
    pub part: Part,
    /// How much it matters.
    pub severity: Severity,
    /// What is wrong.
    pub cause: String,
}

/// A part of a level that has its own place in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The exit.
    Exit,
    /// The thing with this index.
    Thing(usize),
    /// A point of a guard's route: the index of the thing, then of the point.
    Stop(usize, usize),
}

impl Part {
    /// A fault in this part.
    pub fn error(self, cause: impl Into<String>) -> Remark {
        Remark {
            part: self,
            severity: Severity::Error,
            cause: cause.into(),
        }
    }

    /// Something doubtful in this part.
    pub fn warning(self, cause: impl Into<String>) -> Remark {
        Remark {
            severity: Severity::Warning,
            ..self.error(cause)
        }
    }
}
