//! Lines, under any of the three line endings.

use crate::message::{Error, Place};

/// A line and a column, from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Location {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Location {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// Where `text` ends, if it starts here.
    pub(crate) fn after(self, text: &str) -> Self {
        let (breaks, (_, last)) = lines(text, 0).enumerate().last().unwrap_or_default();
        let first_column = if breaks == 0 { self.column } else { 1 };
        Self { line: self.line + breaks as u64, column: first_column + last.chars().count() as u64 }
    }

    /// Places `error` here, in text that is no longer at hand.
    pub(crate) fn blame(self, error: Error) -> Error {
        error.placed(Place::new(self.line, self.column, "", ""))
    }
}

/// The lines of `text` from `start` on, with their offsets. LF, CRLF and CR all end a line.
pub(crate) fn lines(text: &str, start: usize) -> impl Iterator<Item = (usize, &str)> + Clone {
    let mut next = Some(start);
    std::iter::from_fn(move || {
        let start = next?;
        let rest = &text[start..];
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
        next = end.map(|end| start + end + if rest[end..].starts_with("\r\n") { 2 } else { 1 });
        Some((start, &rest[..end.unwrap_or(rest.len())]))
    })
}
