//! A line of rows, which may stand in quotes and have `/` between them.

use super::items::Items;
use super::row::RowReader;
use super::symbols::Symbols;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::text::{Document, Location, is_quote};

pub(super) struct LineOfRows<'a> {
    pub(super) row: RowReader<'a>,
    pub(super) open_quote: Option<Location>,
}

impl<'a> LineOfRows<'a> {
    /// Takes the next piece of the line, from `start` on, and hands each whole row to `items`.
    pub(super) fn take(
        &mut self,
        piece: &Document,
        mut start: usize,
        symbols: &'a Symbols,
        items: &mut Items,
    ) -> Result<()> {
        let text = piece.text();
        let is_mark = |c: char| (c == '/' || is_quote(c)) && symbols.meaning(c).is_none();
        for part in text[start..].split_inclusive(is_mark) {
            let cells = part.strip_suffix(|c| c == '/' && is_mark(c)).unwrap_or(part);
            self.row.take(cells, start).map_err(|error| piece.locate(error))?;
            start += part.len();
            let mut at = self.row.at;
            if cells.len() < part.len() {
                at.column += 1;
                let row =
                    std::mem::replace(&mut self.row, RowReader::new(symbols, &text[start..], at));
                if !items.take_row(row)? {
                    let remedy = phrase![
                        "if it is a cell, give it a meaning, as in ",
                        Setting::Legend.set_to("/=0")
                    ];
                    let error = Error::new(
                        Code::EmptyCell,
                        "`/` ends a row, but no cell comes before this one",
                        remedy,
                    );
                    return Err(piece.locate(error.at(start - 1)));
                }
                items.saw_slash(at.line);
            } else if part.ends_with(is_mark) {
                at.column -= 1;
                self.open_quote = self.open_quote.xor(Some(at));
            }
        }
        Ok(())
    }
}
