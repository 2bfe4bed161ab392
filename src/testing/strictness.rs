//! How closely an input must keep to its problem's format.

use crate::message::english::character;
use crate::message::{Code, Error, Result};
use crate::text::Document;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Strictness {
    /// Byte for byte, and within the problem's own limit on size.
    Exact,
    /// As typed or saved by a person: in any encoding, with any white space, and of any size.
    Lenient,
}

impl Strictness {
    /// Gives `parse` the text of one input, and places its errors. Where the format must be exact,
    /// the text comes without its last line break.
    pub(crate) fn read<T>(self, bytes: &[u8], parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let document = Document::decode(bytes)?;
        let text = document.text();
        let parsed = match self {
            Self::Lenient => parse(text),
            Self::Exact => check_bytes(bytes, document.as_written(0..text.len()))
                .and_then(|()| parse(text.strip_suffix('\n').unwrap_or(text))),
        };
        parsed.map_err(|error| document.locate(error))
    }
}

/// Refuses what a solution would read as data, though an editor does not show it.
fn check_bytes(bytes: &[u8], text: &str) -> Result<()> {
    let breach = |offset, problem: &str, remedy| {
        Err(Error::new(Code::BadSyntax, problem, remedy).at(offset))
    };
    if encoding_rs::Encoding::for_bom(bytes).is_some() {
        return breach(0, "the file starts with a byte-order mark", "save it as UTF-8 without one");
    }
    match text.char_indices().find(|&(_, c)| c == '\r' || !c.is_ascii()) {
        None => Ok(()),
        Some((offset, '\r')) => {
            breach(offset, "the line ends with a carriage return (CR)", "save it with LF line ends")
        }
        Some((offset, c)) => breach(offset, &format!("{} is not ASCII", character(c)), "retype it"),
    }
}

/// The error for finding `rest` at `offset`, where `wanted` belongs.
pub(crate) fn unexpected(rest: &str, offset: usize, wanted: &str, remedy: &str) -> Error {
    let found = match rest.chars().next() {
        None => "the end of the input".into(),
        Some('\n') => "a line break".into(),
        Some(' ') => "a space".into(),
        Some(c) => character(c),
    };
    Error::new(Code::BadSyntax, format!("expected {wanted}, and found {found}"), remedy).at(offset)
}
