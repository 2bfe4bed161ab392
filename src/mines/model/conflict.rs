//! The error for a position that has no layout.

pub use crate::message::Conflict;
use crate::message::{Code, Error, Setting, phrase};

impl Conflict {
    pub(crate) fn into_error(self) -> Error {
        let problem = format!("the position is impossible: {self}");
        let error = match self {
            Self::Total { .. } | Self::TooFewMines { .. } | Self::TooManyMines { .. } => {
                let remedy = phrase!["check the total, or give another with ", Setting::Mines];
                Error::new(Code::TotalConflict, problem, remedy)
            }
            _ => Error::new(Code::CluesConflict, problem, "check the position there"),
        };
        error.with_conflict(self)
    }
}
