//! Errors as exceptions and notes as warnings, with each setting named as Python takes it.

use boardmath::mines::Conflict;
use boardmath::{Error, ErrorKind, Note, Parsed, Setting};
use pyo3::prelude::*;
use pyo3::types::PyRange;

use crate::convert::Object;
use crate::mines::cells;

const ERRORS: &str = "boardmath.errors";

pub type Result<T> = std::result::Result<T, Failure>;

/// It becomes an exception only on its way out, so it can be made without the GIL.
pub enum Failure {
    Library(Error),
    /// Its place is in a text that was made from the caller's lists, and so means nothing to them.
    InLists(Error),
    /// It is about the board at this index of a batch.
    InBatch(usize, Error),
    Input {
        code: &'static str,
        message: String,
    },
    Python(PyErr),
}

impl Failure {
    pub fn input(code: &'static str, message: String) -> Self {
        Self::Input { code, message }
    }

    fn into_exception(self, py: Python<'_>) -> PyResult<Object<'_>> {
        match self {
            Self::Library(error) => {
                let Some(place) = error.place() else { return exception(py, &error, "") };
                let exception = exception(py, &error, &format!("{place}: "))?;
                exception.setattr("line", place.line())?;
                exception.setattr("column", place.column())?;
                Ok(exception)
            }
            Self::InLists(error) => {
                let excerpt = error.place().map(|place| format!("at `{}`: ", place.excerpt().1));
                exception(py, &error, &excerpt.unwrap_or_default())
            }
            Self::InBatch(index, error) => {
                let exception = exception(py, &error, &format!("the board at index {index}: "))?;
                exception.setattr("index", index)?;
                Ok(exception)
            }
            Self::Input { code, message } => {
                let exception = py.import(ERRORS)?.call_method1("InputError", (message,))?;
                exception.setattr("code", code)?;
                Ok(exception)
            }
            Self::Python(error) => Err(error),
        }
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

fn exception<'py>(py: Python<'py>, error: &Error, place: &str) -> PyResult<Object<'py>> {
    let class = match error.kind() {
        ErrorKind::Impossible => "ImpossibleError",
        ErrorKind::NotFound => "NotFoundError",
        ErrorKind::Limit => "LimitError",
        ErrorKind::Cancelled => "TimedOutError",
        _ => "InputError",
    };
    let remedy = match error.setting() {
        Some(Setting::HeatMap) => "use the arrays instead".into(),
        _ => error.remedy_naming(keyword),
    };
    let message = format!("{place}{}; {remedy}", error.problem());
    let exception = py.import(ERRORS)?.call_method1(class, (message,))?;
    exception.setattr("code", error.code())?;
    exception.setattr("setting", error.setting().map(|setting| setting.to_string()))?;
    match error.conflict() {
        Some(Conflict::FirstClue(clue)) => exception.setattr("cells", cells(py, [*clue])?)?,
        Some(Conflict::Clues(clues)) => exception.setattr("cells", cells(py, clues.clone())?)?,
        Some(Conflict::Total { possible, .. }) => {
            let runs = possible.iter().map(|run| (*run.start() as isize, *run.end() as isize));
            let ranges = runs.map(|(first, last)| PyRange::new(py, first, last + 1));
            exception.setattr("totals", ranges.collect::<PyResult<Vec<_>>>()?)?;
        }
        _ => {}
    }
    Ok(exception)
}

/// How a caller writes `setting`.
fn keyword(setting: Setting, value: Option<&str>) -> String {
    let name = match setting {
        Setting::Memory | Setting::Timeout => return format!("`limits({setting}=...)`"),
        Setting::Count => return "`fill()`".into(),
        Setting::Explain => return "`explain()`".into(),
        Setting::Lines => return "`mines.read(..., lines=True)`".into(),
        Setting::Chain | Setting::RollAgain | Setting::TrustFlags | Setting::Exact => {
            return format!("`{setting}=True`");
        }
        Setting::FirstClick => "start".into(),
        _ => setting.to_string(),
    };
    match value {
        Some(number) if number.parse::<u64>().is_ok() => format!("`{name}={number}`"),
        Some(text) => format!("`{name}={text:?}`"),
        None => format!("`{name}=`"),
    }
}

pub fn warn(py: Python, notes: &[Note]) -> PyResult<()> {
    for note in notes {
        let class = if note.is_warning() { "LikelyMistake" } else { "Note" };
        let warning = py.import(ERRORS)?.call_method1(class, (note.message_naming(keyword),))?;
        warning.setattr("code", note.code())?;
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    Ok(())
}

/// Warns of a reader's notes, and gives what it read.
pub fn noted<T>(py: Python, parsed: Parsed<T>) -> PyResult<T> {
    warn(py, &parsed.notes)?;
    Ok(parsed.value)
}
