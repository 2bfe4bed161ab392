//! What a reader guessed or noticed on the way to a valid result.

use std::fmt;

/// A value read from text, with the guesses made in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What was read.
    pub value: T,
    /// One line for each guess or oddity. Show these to whoever wrote the input.
    pub notes: Vec<Note>,
}

/// A one-line remark about an input or a result.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Note {
    message: String,
    warning: bool,
}

impl Note {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), warning: false }
    }

    pub(crate) fn warning(message: impl Into<String>) -> Self {
        Self { message: message.into(), warning: true }
    }

    /// Whether this points to a likely mistake, rather than to a routine guess.
    pub fn is_warning(&self) -> bool {
        self.warning
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
