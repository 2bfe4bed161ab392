//! The one error type of the crate.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::conflict::Conflict;
use crate::phrase::printable;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, where, and what to do about it.
///
/// ```
/// use boardmath::{ErrorKind, mines::Position};
///
/// let error = "?01a??".parse::<Position>().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Input);
/// assert_eq!(error.place().map(|place| place.column()), Some(4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    problem: String,
    remedy: String,
    /// A byte offset that the reader has yet to turn into a place.
    offset: Option<usize>,
    place: Option<Place>,
    conflict: Option<Conflict>,
}

/// The broad class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or an argument is not valid.
    Input,
    /// The input could not be read.
    Io,
    /// No layout fits the position.
    Impossible,
    /// A search ended without finding what was asked for.
    NotFound,
    /// A size or memory limit was passed.
    Limit,
    /// The [`Budget`](crate::Budget)'s watcher stopped the work.
    Cancelled,
}

impl Error {
    pub(crate) fn new(
        kind: ErrorKind,
        problem: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        let (problem, remedy) = (problem.into(), remedy.into());
        Self(Box::new(Details { kind, problem, remedy, offset: None, place: None, conflict: None }))
    }

    pub(crate) fn input(problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::new(ErrorKind::Input, problem, remedy)
    }

    pub(crate) fn limit(problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, problem, remedy)
    }

    pub(crate) fn io(error: &std::io::Error) -> Self {
        Self::new(
            ErrorKind::Io,
            format!("cannot read the input: {error}"),
            "check that it is a readable file",
        )
    }

    pub(crate) fn impossible(conflict: Conflict) -> Self {
        let remedy = match conflict {
            Conflict::Total { .. } => "check the total, or give another with --mines",
            _ => "check the position there",
        };
        let mut error = Self::new(
            ErrorKind::Impossible,
            format!("the position is impossible: {conflict}"),
            remedy,
        );
        error.0.conflict = Some(conflict);
        error
    }

    /// Blames the byte at `offset`, unless a closer reader has already blamed one.
    pub(crate) fn at(mut self, offset: usize) -> Self {
        self.0.offset.get_or_insert(offset);
        self
    }

    pub(crate) fn offset(&self) -> Option<usize> {
        self.0.offset
    }

    pub(crate) fn placed(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn with_remedy(mut self, remedy: impl Into<String>) -> Self {
        self.0.remedy = remedy.into();
        self
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong, as a sentence without the place or the remedy.
    pub fn problem(&self) -> &str {
        &self.0.problem
    }

    /// What to do about it. Where it names a flag of the command, such as `--mines`, the library
    /// has an option or an argument for the same thing.
    pub fn remedy(&self) -> &str {
        &self.0.remedy
    }

    /// Where the fault lies, if it lies in a text input.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The clues or totals at fault, for an impossible position.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.0.conflict.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        write!(f, "{}; {}", self.problem(), self.remedy())
    }
}

impl std::error::Error for Error {}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", &self.kind())?;
        map.serialize_entry("message", &format_args!("{}; {}", self.problem(), self.remedy()))?;
        if let Some(place) = self.place() {
            map.serialize_entry("line", &place.line)?;
            map.serialize_entry("column", &place.column)?;
        }
        if let Some(conflict) = self.conflict() {
            conflict.serialize_data(&mut map)?;
        }
        map.end()
    }
}

/// A place in a text input, as an editor shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    line: u64,
    column: u64,
    before: String,
    after: String,
}

impl Place {
    /// How many characters of the line are kept on each side of the place.
    pub(crate) const CONTEXT: usize = 30;

    /// `before` and `after` are the text on each side; only the nearest of the line is kept.
    pub(crate) fn new(line: u64, column: u64, before: &str, after: &str) -> Self {
        fn near(side: impl Iterator<Item = char>) -> Vec<char> {
            let in_line = side.take_while(|c| !matches!(c, '\n' | '\r'));
            in_line.take(Place::CONTEXT).map(printable).collect()
        }
        let before = near(before.chars().rev()).into_iter().rev().collect();
        Self { line, column, before, after: near(after.chars()).into_iter().collect() }
    }

    /// The line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column, in characters, from 1.
    pub fn column(&self) -> u64 {
        self.column
    }

    /// A little of the line before the place, and a little from the place on. Control characters
    /// are replaced, so both are safe to print. Both are empty where the text was not kept.
    pub fn excerpt(&self) -> (&str, &str) {
        (&self.before, &self.after)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}
