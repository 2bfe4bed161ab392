//! Errors and notes on their way to `boardmath._messages`, which words them.

use boardmath::{Error, Note, Parsed};
use boardmath_results::messages::{bad_input_json, error_json, notes_json};
use pyo3::prelude::*;

const MESSAGES: &str = "boardmath._messages";

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// It becomes an exception only on its way out, so it can be made without the GIL.
pub(crate) enum Failure {
    Library(Error),
    /// Its place is in a text that was made from the caller's lists, and so means nothing to them.
    InLists(Error),
    /// It is about the item at this index of a batch, which the noun names.
    InBatch(&'static str, usize, Error),
    Input {
        code: &'static str,
        message: String,
    },
    Python(PyErr),
}

impl Failure {
    pub(crate) fn input(code: &'static str, message: String) -> Self {
        Self::Input { code, message }
    }

    fn into_exception(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        let arguments = match self {
            Self::Library(error) => (error_json(&error), false, None),
            Self::InLists(error) => (error_json(&error), true, None),
            Self::InBatch(noun, index, error) => (error_json(&error), false, Some((noun, index))),
            Self::Input { code, message } => (bad_input_json(code, &message), false, None),
            Self::Python(error) => return Err(error),
        };
        py.import(MESSAGES)?.call_method1("to_exception", arguments)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        Python::attach(|py| failure.into_exception(py).map_or_else(|error| error, Self::from_value))
    }
}

pub(crate) fn warn(py: Python, notes: &[Note]) -> PyResult<()> {
    if !notes.is_empty() {
        py.import(MESSAGES)?.call_method1("warn", (notes_json(notes),))?;
    }
    Ok(())
}

/// Warns of a reader's notes, and gives what it read.
pub(crate) fn noted<T>(py: Python, parsed: Parsed<T>) -> PyResult<T> {
    warn(py, &parsed.notes)?;
    Ok(parsed.value)
}
