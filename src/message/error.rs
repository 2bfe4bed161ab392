//! The one error type of the crate.

use std::fmt;
use std::time::Duration;

use serde::{Serialize, Serializer};

use super::code::{Code, ErrorKind};
use super::conflict::{Conflict, ConflictKeys};
use super::phrase::{Part, Phrase, phrase};
use super::place::Place;
use super::setting::Setting;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, where, and what to do about it.
///
/// ```
/// use boardmath::{ErrorKind, Setting, mines::Position};
///
/// let error = "?01a??".parse::<Position>().unwrap_err();
/// assert_eq!((error.kind(), error.code()), (ErrorKind::Input, "unknown_symbol"));
/// assert_eq!(error.setting(), Some(Setting::Legend));
/// assert_eq!(error.place().map(|place| place.column()), Some(4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "ErrorJson"))]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: Code,
    problem: String,
    remedy: Phrase,
    /// The remedy as [`Error::remedy`] lends it.
    remedy_with_flags: String,
    /// A byte offset that the reader has yet to turn into a place.
    offset: Option<usize>,
    place: Option<Place>,
    /// Where a binary file is at fault. It has no lines, and so no place.
    file_offset: Option<usize>,
    conflict: Option<Conflict>,
}

impl Error {
    pub(crate) fn new(code: Code, problem: impl Into<String>, remedy: impl Into<Phrase>) -> Self {
        let remedy = remedy.into();
        Self(Box::new(Details {
            code,
            problem: problem.into(),
            remedy_with_flags: remedy.with_flags(),
            remedy,
            offset: None,
            place: None,
            file_offset: None,
            conflict: None,
        }))
    }

    /// The error to report where a [`Budget`](crate::Budget)'s watcher cancelled the work because
    /// `timeout` had passed. Its code is `timed_out`.
    pub fn timed_out(timeout: Duration) -> Self {
        let problem = format!("no answer within the time limit of {} s", timeout.as_secs_f64());
        Self::new(Code::TimedOut, problem, phrase!["raise ", Setting::Timeout])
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

    pub(crate) fn with_remedy(mut self, remedy: impl Into<Phrase>) -> Self {
        self.0.remedy = remedy.into();
        self.0.remedy_with_flags = self.0.remedy.with_flags();
        self
    }

    /// Names the `part` of the input that has the problem, such as `game 2`.
    pub(crate) fn in_part(mut self, part: &str) -> Self {
        self.0.problem = format!("{part}: {}", self.0.problem);
        self
    }

    pub(crate) fn with_file_offset(mut self, offset: usize) -> Self {
        self.0.file_offset = Some(offset);
        self
    }

    pub(crate) fn with_conflict(mut self, conflict: Conflict) -> Self {
        self.0.conflict = Some(conflict);
        self
    }

    pub(crate) fn is(&self, code: Code) -> bool {
        self.0.code == code
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.code.kind()
    }

    /// A name for what is wrong, such as `off_board`. Unlike the wording, it stays the same in
    /// later versions. `docs/messages.md` lists the codes.
    pub fn code(&self) -> &'static str {
        self.0.code.into()
    }

    /// What is wrong, as a sentence without the place or the remedy.
    pub fn problem(&self) -> &str {
        &self.0.problem
    }

    /// What to do about it. Settings are named by the command's flags, such as `--mines`.
    pub fn remedy(&self) -> &str {
        &self.0.remedy_with_flags
    }

    /// The remedy as a list of text and settings, in reading order.
    pub fn remedy_parts(&self) -> &[Part] {
        self.0.remedy.parts()
    }

    /// The remedy, with your own `name` for each setting and for any value suggested for it.
    ///
    /// ```
    /// let error = "[[1,2],[3,4]]".parse::<boardmath::snakes::Game>().unwrap_err();
    /// let remedy = error.remedy_naming(|setting, value| format!("{setting}={}", value.unwrap_or("...")));
    /// assert_eq!(remedy, "add format=matrix or format=jumps");
    /// ```
    pub fn remedy_naming(&self, name: impl Fn(Setting, Option<&str>) -> String) -> String {
        self.0.remedy.with_names(name)
    }

    /// The setting that would help, if there is one. Of several, it is the first in the remedy.
    pub fn setting(&self) -> Option<Setting> {
        self.0.remedy.first_setting()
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

/// What went wrong, and where.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ErrorJson {
    /// The broad class of the error.
    kind: ErrorKind,
    /// A name for what is wrong, such as "off_board". It stays the same in later versions.
    code: &'static str,
    /// What is wrong, and what to do about it. The wording may change.
    message: String,
    /// The setting that would help. Of several, it is the first in the message.
    #[serde(skip_serializing_if = "Option::is_none")]
    setting: Option<Setting>,
    /// The line of the fault in a text, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    /// The column of the fault in a text, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<u64>,
    /// The byte at fault in a binary file, from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<usize>,
    #[serde(flatten)]
    conflict: ConflictKeys,
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let json = ErrorJson {
            kind: self.kind(),
            code: self.code(),
            message: format!("{}; {}", self.problem(), self.remedy()),
            setting: self.setting(),
            line: self.place().map(Place::line),
            column: self.place().map(Place::column),
            offset: self.0.file_offset,
            conflict: self.conflict().map(ConflictKeys::from).unwrap_or_default(),
        };
        json.serialize(serializer)
    }
}
