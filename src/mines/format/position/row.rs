//! The cells of one row, read from the stream: kept, or counted as they pass.

use std::io::Read;

use super::legend::{Symbols, Usage, unknown_symbol};
use crate::limits;
use crate::message::{Code, Error, Place, Result};
use crate::mines::model::{code, too_many_cells};
use crate::mines::solve::row::{Kernel, RowSummary, Tally};
use crate::text::{Stream, first_char, fold, is_quote};

/// Rows of one width that follow each other.
pub(super) struct Block {
    /// The line and column at which it starts.
    pub(super) at: (u64, u64),
    pub(super) width: u64,
    pub(super) height: u64,
    pub(super) cells: Cells,
    pub(super) usage: Usage,
}

pub(super) enum Cells {
    Kept(Vec<u8>),
    Counted(RowSummary),
}

/// When a row's cells are counted and dropped instead of kept.
#[derive(Clone, Copy)]
pub(super) struct Spill {
    pub(super) past: usize,
    pub(super) counts_mines: bool,
}

/// A place in the stream, and the means to read cells there.
pub(super) struct Cursor<'a> {
    pub(super) stream: Stream<&'a mut dyn Read>,
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) symbols: &'a Symbols,
    pub(super) kernel: Kernel,
    /// The first line with a separator at an edge, which may stand for an empty cell.
    pub(super) first_loose_end: Option<u64>,
    /// Whether some row's cells were split by tabs.
    pub(super) has_tabs: bool,
    /// The column of a quote that this line has yet to close.
    pub(super) open_quote: Option<u64>,
}

impl Cursor<'_> {
    pub(super) fn place(&self) -> Place {
        self.stream.place(self.line, self.column)
    }

    /// The next character, folded, and its length. `None` at the end of the line.
    #[inline]
    pub(super) fn peek_char(&mut self) -> Result<Option<(char, usize)>> {
        Ok(match self.stream.peek(4)? {
            [] | [b'\n' | b'\r', ..] => None,
            &[byte @ ..0x80, ..] => Some((byte.into(), 1)),
            bytes => first_char(bytes).map(|(c, length)| (fold(c), length)),
        })
    }

    pub(super) fn step(&mut self, bytes: usize, columns: usize) {
        self.stream.consume(bytes);
        self.column += columns as u64;
    }

    /// Reads up to the end of the line, or past a `/`. `None` if there is no cell there.
    pub(super) fn read_row(&mut self, spill: Option<Spill>) -> Result<Option<Block>> {
        let at = (self.line, self.column);
        let mut sink = Sink { kept: Vec::new(), tally: None, width: 0, spill, kernel: self.kernel };
        let (mut spacing, mut usage) = (Spacing::default(), Usage::default());
        let keeps_plain = self.symbols.keeps_plain();
        while let Some((symbol, length)) = self.peek_char()? {
            let bytes = self.stream.peek(2)?;
            if keeps_plain
                && matches!(*bytes, [first, second, ..] if code::is_plain(first) && code::is_plain(second))
            {
                let run = &bytes[..self.kernel.plain_prefix(bytes)];
                usage.covered = usage.covered || memchr::memchr(code::COVERED, run).is_some();
                let (length, taken) =
                    (run.len(), spacing.cells(run.len()).and_then(|()| sink.extend(run)));
                taken.map_err(|error| error.placed(self.place()))?;
                self.step(length, length);
                continue;
            }
            let meaning = self.symbols.meaning(symbol);
            let taken = match (meaning, symbol) {
                (Some(meaning), _) => spacing
                    .cells(1)
                    .and_then(|()| sink.extend(&[usage.record(meaning, (self.line, self.column))])),
                (_, ' ' | '\t' | ',' | ';') => {
                    spacing.separator(symbol);
                    Ok(())
                }
                // A chat's code marks may open on one line and close on another.
                (_, '/' | '`') => Ok(()),
                _ if is_quote(symbol) => {
                    self.open_quote = self.open_quote.xor(Some(self.column));
                    Ok(())
                }
                _ => Err(unknown_symbol(symbol)),
            };
            taken.map_err(|error| error.placed(self.place()))?;
            self.step(length, 1);
            if meaning.is_none() && symbol == '/' {
                break;
            }
        }
        if let (Some(column), None) = (self.open_quote, self.peek_char()?) {
            let error = Error::new(
                Code::BadSyntax,
                "this quote has no partner",
                "close it, or check whether the input was cut off",
            );
            return Err(error.placed(Place::new(self.line, column, "", "")));
        }
        self.has_tabs |= spacing.has_inner_tab;
        if spacing.has_cell && spacing.commas_in_gap > 0
            || spacing.has_inner_tab && (spacing.is_indented || spacing.tabs_in_gap > 0)
        {
            self.first_loose_end.get_or_insert(self.line);
        }
        Ok((sink.width > 0).then(|| Block {
            at,
            width: sink.width,
            height: 1,
            cells: sink.finish(),
            usage,
        }))
    }
}

/// Watches a row's separators for the two ways in which they would hide a misreading.
#[derive(Default)]
struct Spacing {
    has_cell: bool,
    in_gap: bool,
    commas_in_gap: usize,
    tabs_in_gap: usize,
    is_split: bool,
    is_glued: bool,
    is_indented: bool,
    has_inner_tab: bool,
}

impl Spacing {
    fn separator(&mut self, symbol: char) {
        self.in_gap = true;
        self.commas_in_gap += usize::from(matches!(symbol, ',' | ';'));
        // Leading tabs only indent.
        self.tabs_in_gap += usize::from(symbol == '\t' && self.has_cell);
        self.is_indented |= symbol == '\t' && !self.has_cell;
    }

    #[inline]
    fn cells(&mut self, count: usize) -> Result<()> {
        if self.commas_in_gap.max(self.tabs_in_gap) > usize::from(self.has_cell) {
            return Err(Error::new(
                Code::BadSyntax,
                "the cell before this one is empty",
                "write ? for a covered cell, or 0 for an open one",
            ));
        }
        self.has_inner_tab |= self.tabs_in_gap > 0;
        self.is_split |= self.has_cell && self.in_gap;
        self.is_glued |= count > 1 || (self.has_cell && !self.in_gap);
        (self.has_cell, self.in_gap, self.commas_in_gap, self.tabs_in_gap) = (true, false, 0, 0);
        if self.is_split && self.is_glued {
            return Err(Error::new(
                Code::Ambiguous,
                "only some cells of this row are split, so a group could be one cell, several, or a row of its own",
                "split all the cells or none, and put a matrix of ms_toollib's codes in JSON's brackets",
            ));
        }
        Ok(())
    }
}

/// Where a row's codes go.
struct Sink {
    kept: Vec<u8>,
    tally: Option<Tally>,
    width: u64,
    spill: Option<Spill>,
    kernel: Kernel,
}

impl Sink {
    #[inline]
    fn extend(&mut self, codes: &[u8]) -> Result<()> {
        self.width += codes.len() as u64;
        match (&mut self.tally, self.spill) {
            (Some(tally), _) => tally.extend(codes),
            (None, Some(spill)) if self.width > spill.past as u64 => {
                let tally = self.tally.insert(Tally::new(self.kernel, spill.counts_mines));
                tally.extend(&std::mem::take(&mut self.kept));
                tally.extend(codes);
            }
            _ if self.width > limits::CELLS as u64 => return Err(too_many_cells()),
            _ => self.kept.extend_from_slice(codes),
        }
        Ok(())
    }

    fn finish(self) -> Cells {
        self.tally.map_or(Cells::Kept(self.kept), |tally| Cells::Counted(tally.finish()))
    }
}
