//! What a reader skipped, took by default or noticed on the way to a valid result.

use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::code::Code;
use super::error::{Error, Result};
use super::phrase::{Part, Phrase};
use super::setting::Setting;

/// A value read from text, with the remarks made in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What was read.
    pub value: T,
    /// One line for each default, skipped part or oddity. Show these to whoever wrote the input.
    pub notes: Vec<Note>,
}

impl<T> Parsed<T> {
    /// The most notes that are kept, and the most warnings.
    const MOST_NOTES: usize = 20;

    /// The same notes, with `convert` of the value.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: convert(self.value), notes: self.notes }
    }

    pub(crate) fn with_notes(value: T, notes: impl IntoIterator<Item = Note>) -> Self {
        let mut parsed = Self { value, notes: Vec::new() };
        parsed.add_notes(notes);
        parsed
    }

    /// Adds those that are new, so that an input of many items does not repeat itself.
    pub(crate) fn add_notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            let alike = self.notes.iter().filter(|other| other.is_warning == note.is_warning);
            let note = match alike.count() {
                count if count < Self::MOST_NOTES => note,
                _ => {
                    Note { code: Code::LeftOut, message: "left out more like these".into(), ..note }
                }
            };
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }
}

impl<T> Parsed<Vec<T>> {
    /// For an input that must hold exactly one item. `plural` is what the error calls several.
    pub fn only(self, plural: &str) -> Result<Parsed<T>> {
        let [value] = <[T; 1]>::try_from(self.value).map_err(|all| {
            let problem = format!("the text holds {} {plural}", all.len());
            Error::new(Code::SeveralItems, problem, "give one")
        })?;
        Ok(Parsed { value, notes: self.notes })
    }
}

/// A one-line remark about an input or a result. It prints with settings named by their flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    code: Code,
    message: Phrase,
    is_warning: bool,
}

impl Note {
    pub(crate) fn new(code: Code, message: impl Into<Phrase>) -> Self {
        Self { code, message: message.into(), is_warning: false }
    }

    pub(crate) fn warning(code: Code, message: impl Into<Phrase>) -> Self {
        Self { is_warning: true, ..Self::new(code, message) }
    }

    /// Whether this points to a likely mistake, rather than to something routine.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    /// A stable name for what it is about, as [`Error::code`] is for an error.
    pub fn code(&self) -> &'static str {
        self.code.into()
    }

    /// The setting that would change what it remarks on, if there is one.
    pub fn setting(&self) -> Option<Setting> {
        self.message.first_setting()
    }

    /// The remark as a list of text and settings, in reading order.
    pub fn parts(&self) -> &[Part] {
        self.message.parts()
    }

    /// The remark, with your own `name` for each setting, as in [`Error::remedy_naming`].
    pub fn message_naming(&self, name: impl Fn(Setting, Option<&str>) -> String) -> String {
        self.message.with_names(name)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message.with_flags())
    }
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("message", &self.message.with_flags())?;
        map.serialize_entry("warning", &self.is_warning)?;
        map.serialize_entry("code", self.code())?;
        if let Some(setting) = self.setting() {
            map.serialize_entry("setting", &setting)?;
        }
        map.end()
    }
}
