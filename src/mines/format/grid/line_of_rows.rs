//! A line of rows, which may stand in quotes and have `/` between them.

use std::ops::Range;

use super::items::Items;
use super::row::RowReader;
use super::symbols::Symbols;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::text::{Document, Location, is_quote};

pub(super) struct LineOfRows<'a> {
    pub(super) row: RowReader<'a>,
    pub(super) has_slash: bool,
    open_quote: Option<Location>,
}

impl<'a> LineOfRows<'a> {
    pub(super) fn new(row: RowReader<'a>) -> Self {
        Self { row, has_slash: false, open_quote: None }
    }

    /// Takes `span` of the next piece of the line, and hands each whole row to `items`.
    pub(super) fn take(
        &mut self,
        piece: &Document,
        span: Range<usize>,
        symbols: &'a Symbols,
        items: &mut Items,
    ) -> Result<()> {
        let text = piece.text();
        let is_mark = |c: char| (c == '/' || is_quote(c)) && symbols.code_of(c).is_none();
        let plain = self.row.take_plain(&text.as_bytes()[span.clone()]);
        let mut start = span.start + plain.map_err(|error| piece.locate(error.at(span.start)))?;
        for part in text[start..span.end].split_inclusive(is_mark) {
            let cells = part.strip_suffix(|c| c == '/' && is_mark(c)).unwrap_or(part);
            self.row.take(text, start..start + cells.len()).map_err(|error| piece.locate(error))?;
            start += part.len();
            let mut at = self.row.at;
            if cells.len() < part.len() {
                if self.row.is_empty() {
                    return Err(
                        piece.locate(slash_or_cell("no cell comes before it").at(start - 1))
                    );
                }
                at.column += 1;
                let next = RowReader::new(symbols, &text[start..], at);
                items.take_row(std::mem::replace(&mut self.row, next), symbols)?;
                self.has_slash = true;
            } else if part.ends_with(is_mark) {
                at.column -= 1;
                self.open_quote = self.open_quote.xor(Some(at));
            }
        }
        Ok(())
    }

    /// `mixes_endings` tells whether this line, which starts `at`, and the one above both have a `/`.
    pub(super) fn finish(
        self,
        mixes_endings: bool,
        at: Location,
        symbols: &Symbols,
        items: &mut Items,
    ) -> Result<()> {
        if let Some(at) = self.open_quote {
            let remedy = "close it, or check whether the input was cut off";
            return Err(at.blame(Error::new(Code::Missing, "this quote has no partner", remedy)));
        }
        if mixes_endings {
            return Err(at.blame(slash_or_cell("a line break ends one of these rows too")));
        }
        items.take_row(self.row, symbols)
    }
}

fn slash_or_cell(doubt: &str) -> Error {
    let remedy = phrase![
        "put `/` only between the rows of a grid on one line, and a blank line between grids; if it is a cell, give it a meaning with ",
        Setting::Legend
    ];
    Error::new(Code::Ambiguous, format!("`/` ends a row, but {doubt}"), remedy)
}
