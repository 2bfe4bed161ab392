//! What a reader guessed or noticed on the way to a valid result.

use std::fmt;

use crate::error::{Error, Result};

/// A value read from text, with the guesses made in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What was read.
    pub value: T,
    /// One line for each guess or oddity. Show these to whoever wrote the input.
    pub notes: Vec<Note>,
}

impl<T> Parsed<Vec<T>> {
    /// The item of a text that must hold exactly one. `plural` is what an error calls several.
    pub(crate) fn only(self, plural: &str) -> Result<T> {
        let [one] = <[T; 1]>::try_from(self.value).map_err(|all| {
            Error::input(format!("the text holds {} {plural}", all.len()), "give one")
        })?;
        Ok(one)
    }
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
