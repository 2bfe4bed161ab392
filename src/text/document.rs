//! Decoded text, and the way back from an offset in it to a line and column.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::UTF_8;

use super::lines::Location;
use super::lookalike::fold;
use super::size_limit::check_held;
use crate::message::{Code, Error, Place, Result};

/// How much of an input is searched for a zero byte, which no text holds.
pub(super) const SNIFFED_BYTES: usize = 1024;

/// An input, or a part of one. Plain ASCII is borrowed, never copied.
pub(crate) struct Document<'a> {
    original: Cow<'a, str>,
    /// The text with look-alikes folded to ASCII, where it has any.
    folded: Option<String>,
    origin: Location,
}

impl<'a> Document<'a> {
    /// A whole input, in UTF-8 or in the encoding that its byte-order mark names.
    pub(crate) fn decode(bytes: &'a [u8]) -> Result<Self> {
        check_held(bytes.len())?;
        let document = Self::new(UTF_8.decode(bytes).0, Location::START);
        document.refuse_binary()?;
        Ok(document)
    }

    /// Bytes from a [`Stream`](super::Stream), which has dealt with any mark.
    pub(crate) fn part(bytes: &'a [u8], origin: Location) -> Self {
        Self::new(UTF_8.decode_without_bom_handling(bytes).0, origin)
    }

    fn new(original: Cow<'a, str>, origin: Location) -> Self {
        let folded = (!original.is_ascii()).then(|| original.chars().map(fold).collect());
        Self { original, folded, origin }
    }

    pub(super) fn refuse_binary(&self) -> Result<()> {
        let Some(zero) = self.text().bytes().take(SNIFFED_BYTES).position(|byte| byte == 0) else {
            return Ok(());
        };
        let problem = "the input is binary, not text (it holds a zero byte)";
        let remedy = "save it as plain text in UTF-8, and a spreadsheet as CSV";
        Err(self.location(zero).blame(Error::new(Code::NotText, problem, remedy)))
    }

    /// The text that readers see, and that offsets count in.
    pub(crate) fn text(&self) -> &str {
        self.folded.as_deref().unwrap_or(&self.original)
    }

    /// What the user wrote in `range`, before folding.
    pub(crate) fn as_written(&self, range: Range<usize>) -> &str {
        &self.original[self.unfolded(range.start)..self.unfolded(range.end)]
    }

    fn unfolded(&self, offset: usize) -> usize {
        let Some(folded) = &self.folded else { return offset };
        let mut starts = self.original.char_indices().map(|(start, _)| start);
        starts.nth(folded[..offset].chars().count()).unwrap_or(self.original.len())
    }

    pub(crate) fn location(&self, offset: usize) -> Location {
        self.origin.after(&self.text()[..offset])
    }

    /// Gives `error` the place of its offset. If the word there lost a byte, that is the fault.
    pub(crate) fn locate(&self, mut error: Error) -> Error {
        let (Some(offset), None) = (error.offset(), error.place()) else { return error };
        let (before, after) = self.original.split_at(self.unfolded(offset));
        if after.trim_start_matches(char::is_alphanumeric).starts_with(char::REPLACEMENT_CHARACTER)
        {
            error = Error::new(Code::NotText, "a byte here is not UTF-8", "save the file as UTF-8");
        }
        let Location { line, column } = self.location(offset);
        error.placed(Place::new(line, column, before, after))
    }
}
