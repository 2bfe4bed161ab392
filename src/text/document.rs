//! A whole input in memory, and the way back from an offset in it to a line and column.

use std::borrow::Cow;
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};

use super::decode::{decode_line, fold, refuse_binary};
use super::lines::line_and_column;
use super::size_limit::check_held;
use crate::message::{Error, Place, Result};

/// Decoded text. Plain ASCII is borrowed, never copied.
pub(crate) struct Document<'a> {
    original: Cow<'a, str>,
    /// The text with look-alikes folded to ASCII, where it has any.
    folded: Option<String>,
}

impl<'a> Document<'a> {
    pub(crate) fn decode(bytes: &'a [u8]) -> Result<Self> {
        check_held(bytes.len())?;
        let original = match Encoding::for_bom(bytes) {
            Some((encoding, mark)) if encoding == UTF_8 => decode_line(&bytes[mark..]),
            Some((encoding, mark)) => encoding.decode_without_bom_handling(&bytes[mark..]).0,
            None => decode_line(bytes),
        };
        refuse_binary(original.as_bytes())?;
        let folded = (!original.is_ascii()).then(|| original.chars().map(fold).collect());
        Ok(Self { original, folded })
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

    /// Gives `error` the place of its offset.
    pub(crate) fn locate(&self, error: Error) -> Error {
        self.locate_from(error, (1, 1))
    }

    /// The same, for a document that starts at `line` and `column` of a longer input.
    pub(crate) fn locate_from(&self, error: Error, (line, column): (u64, u64)) -> Error {
        let Some(offset) = error.offset() else { return error };
        let (before, after) = self.original.split_at(self.unfolded(offset));
        let (line, column) = match line_and_column(before) {
            (1, along) => (line, column + along - 1),
            (down, along) => (line + down - 1, along),
        };
        error.placed(Place::new(line, column, before, after))
    }
}
