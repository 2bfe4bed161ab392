//! The cells of one row, taken in pieces: kept, or counted as they pass.

use super::block::{Block, Cells};
use super::symbols::{Purpose, Sign, Symbols, Usage};
use crate::limits;
use crate::message::{Code, Error, Result};
use crate::mines::model::{code, too_many_cells};
use crate::mines::solve::row::{Kernel, Tally};
use crate::text::{Location, Part, Splitter};

pub(super) struct RowReader<'a> {
    symbols: &'a Symbols<'a>,
    splitter: Splitter,
    /// Of the next character.
    pub(super) at: Location,
    first: Location,
    last_column: u64,
    /// The columns from the first cell to the second, and whether all are so far apart.
    step: Option<u64>,
    is_even: bool,
    /// The empty cells since the last cell, and whether there were any before the first.
    empty_cells: usize,
    is_indented: bool,
    has_inner_tab: bool,
    width: u64,
    kept: Vec<u8>,
    tally: Option<Tally>,
    /// Whether a total may apply, so that a row which is not kept must count its mines.
    pub(super) may_have_total: bool,
    /// Whether the row is known to be a whole position, so that a count need not keep its cells.
    pub(super) stands_alone: bool,
    usage: Usage,
}

impl<'a> RowReader<'a> {
    /// For a row that starts `at` with `head`.
    pub(super) fn new(symbols: &'a Symbols, head: &str, at: Location) -> Self {
        Self {
            symbols,
            splitter: Splitter::new(head),
            at,
            first: at,
            last_column: 0,
            step: None,
            is_even: true,
            empty_cells: 0,
            is_indented: false,
            has_inner_tab: false,
            width: 0,
            kept: Vec::new(),
            tally: None,
            may_have_total: symbols.has_total,
            stands_alone: symbols.options.lines,
            usage: Usage::default(),
        }
    }

    /// Takes the next piece of the row, which is at `offset` of its document.
    pub(super) fn take(&mut self, text: &str, offset: usize) -> Result<()> {
        let plain = self.take_plain(text.as_bytes()).map_err(|error| error.at(offset))?;
        for (index, symbol) in text[plain..].char_indices() {
            self.take_symbol(symbol).map_err(|error| error.at(offset + plain + index))?;
            self.at.column += 1;
        }
        Ok(())
    }

    /// Takes the symbols at the start of `bytes` that are their own codes, unless the row's cells
    /// are split, and gives their number.
    pub(super) fn take_plain(&mut self, bytes: &[u8]) -> Result<usize> {
        let is_glued = self.step == Some(1) && self.last_column + 1 == self.at.column;
        if !self.symbols.keeps_plain || !(is_glued || self.width + self.empty_cells as u64 == 0) {
            return Ok(0);
        }
        let run = &bytes[..Kernel::best().plain_prefix(bytes)];
        if run.len() < 2 {
            return Ok(0);
        }
        if !self.usage.has(Sign::Covered) && memchr::memchr(code::COVERED, run).is_some() {
            self.usage.record(Sign::Covered, self.at);
        }
        self.extend(run)?;
        self.at.column += run.len() as u64;
        (self.step, self.last_column) = (Some(1), self.at.column - 1);
        Ok(run.len())
    }

    #[inline]
    fn take_symbol(&mut self, symbol: char) -> Result<()> {
        if let Some((code, sign)) = self.symbols.meaning(symbol) {
            self.check_spacing()?;
            return self.push(code, sign);
        }
        match self.splitter.part(symbol) {
            Part::Content => return Err(self.symbols.unknown(symbol)),
            Part::EndOfEmptyCell if symbol == '\t' && self.width == 0 => self.is_indented = true,
            Part::EndOfEmptyCell => self.empty_cells += 1,
            Part::Gap => self.has_inner_tab |= symbol == '\t' && self.width == 1,
        }
        Ok(())
    }

    /// Refuses the two ways in which separators before a cell would hide a misreading.
    #[inline]
    fn check_spacing(&mut self) -> Result<()> {
        if self.empty_cells > 0 {
            let problem = "the cell before this one is empty";
            return Err(Error::new(Code::EmptyCell, problem, self.symbols.usual()));
        }
        let step = self.at.column - std::mem::replace(&mut self.last_column, self.at.column);
        if self.width == 0 {
            return Ok(());
        }
        let first_step = *self.step.get_or_insert(step);
        self.is_even &= step == first_step;
        if (step == 1) == (first_step == 1) {
            return Ok(());
        }
        let problem = "only some cells of this row are split, so a group could be one cell, several, or a row of its own";
        let remedy = "split all the cells or none, and put a matrix of ms_toollib's codes in JSON's brackets";
        Err(Error::new(Code::Ambiguous, problem, remedy))
    }

    #[inline]
    pub(super) fn push(&mut self, code: u8, sign: Sign) -> Result<()> {
        self.usage.record(sign, self.at);
        self.extend(&[code])
    }

    #[inline]
    fn extend(&mut self, codes: &[u8]) -> Result<()> {
        if self.width == 0 {
            self.first = self.at;
        }
        self.width += codes.len() as u64;
        self.splitter.is_filled = true;
        if let Some(tally) = &mut self.tally {
            tally.extend(codes);
            return Ok(());
        }
        self.kept.extend_from_slice(codes);
        // A row longer than half the limit cannot be one of several.
        if self.kept.len() > limits::CELLS / 2 { self.stop_keeping() } else { Ok(()) }
    }

    /// Counts the cells from here on, where that is all that they are wanted for.
    fn stop_keeping(&mut self) -> Result<()> {
        if self.symbols.purpose != Purpose::Count {
            return if self.kept.len() > limits::CELLS { Err(too_many_cells()) } else { Ok(()) };
        }
        let tally = self.tally.insert(Tally::new(Kernel::best(), self.may_have_total));
        tally.extend(&std::mem::take(&mut self.kept));
        Ok(())
    }

    fn is_split(&self) -> bool {
        self.step.is_some_and(|step| step > 1)
    }

    pub(super) fn is_split_by_tabs(&self) -> bool {
        self.has_inner_tab && self.splitter.by_tabs && self.is_split()
    }

    /// How many empty cells stand at the edges of a spreadsheet's row. A tab counts twice, as only
    /// a comma may be a row's ending rather than the start of a cell.
    pub(super) fn loose_ends(&self) -> usize {
        let trailing = self.empty_cells + usize::from(!self.splitter.is_filled);
        match self.splitter.by_tabs {
            true if self.is_split_by_tabs() => 2 * (trailing + usize::from(self.is_indented)),
            true => 0,
            false => trailing,
        }
    }

    /// `None` if there was no cell.
    pub(super) fn finish(mut self) -> Option<Box<Block>> {
        if self.stands_alone && self.tally.is_none() {
            self.stop_keeping().ok()?;
        }
        let step = self.step.filter(|_| self.is_even).unwrap_or(0);
        let is_split = self.is_split();
        let is_layout = self.symbols.purpose == Purpose::Layout;
        if self.width == 0 {
            return None;
        }
        Some(Box::new(Block {
            at: self.first,
            width: self.width,
            height: 1,
            cells: self
                .tally
                .map_or(Cells::Kept(self.kept), |tally| Cells::Counted(tally.finish())),
            usage: self.usage,
            total: None,
            start: None,
            is_split,
            follows_gap: false,
            row_starts: if is_layout { vec![(self.first, step)] } else { Vec::new() },
        }))
    }
}
