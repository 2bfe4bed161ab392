//! The one error type of the crate.

use std::any::Any;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::code::{Code, ErrorKind};
use super::phrase::Phrase;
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
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    code: Code,
    problem: String,
    remedy: Phrase,
    /// A byte offset that the reader has yet to turn into a place.
    offset: Option<usize>,
    place: Option<Place>,
    evidence: Option<Arc<dyn Evidence>>,
}

/// Data that one of the games attaches to an error, and that only that game looks into.
pub(crate) trait Evidence: Any + fmt::Debug + Send + Sync + RefUnwindSafe {
    /// The key and value that it adds to the error's JSON.
    fn json_entry(&self) -> (&'static str, serde_json::Value);
}

impl PartialEq for dyn Evidence {
    fn eq(&self, other: &Self) -> bool {
        self.json_entry() == other.json_entry()
    }
}

impl Eq for dyn Evidence {}

impl Error {
    pub(crate) fn new(code: Code, problem: impl Into<String>, remedy: impl Into<Phrase>) -> Self {
        Self(Box::new(Details {
            code,
            problem: problem.into(),
            remedy: remedy.into(),
            offset: None,
            place: None,
            evidence: None,
        }))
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
        self
    }

    /// Names the `part` of the input that has the problem, such as `game 2`.
    pub(crate) fn in_part(mut self, part: &str) -> Self {
        self.0.problem = format!("{part}: {}", self.0.problem);
        self
    }

    pub(crate) fn with_evidence(mut self, evidence: impl Evidence) -> Self {
        self.0.evidence = Some(Arc::new(evidence));
        self
    }

    pub(crate) fn evidence<T: Evidence>(&self) -> Option<&T> {
        let evidence: &dyn Any = self.0.evidence.as_deref()?;
        evidence.downcast_ref()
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
        self.0.remedy.with_flags()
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
        map.serialize_entry("code", self.code())?;
        map.serialize_entry("message", &format_args!("{}; {}", self.problem(), self.remedy()))?;
        if let Some(setting) = self.setting() {
            map.serialize_entry("setting", &setting)?;
        }
        if let Some(place) = self.place() {
            map.serialize_entry("line", &place.line())?;
            map.serialize_entry("column", &place.column())?;
        }
        if let Some(evidence) = &self.0.evidence {
            let (key, value) = evidence.json_entry();
            map.serialize_entry(key, &value)?;
        }
        map.end()
    }
}
