//! The cells of one row, taken in pieces: kept, or counted as they pass.

use std::ops::Range;

use super::block::{Block, Boundary, Cells};
use super::meanings::Meanings;
use super::symbols::{Purpose, Symbols, Unsettled, Usage, unsettled};
use crate::limits;
use crate::message::{Code, Error, Place, Result};
use crate::mines::format::legend::Symbol;
use crate::mines::format::numbers;
use crate::mines::model::{code, too_many_cells};
use crate::mines::solve::row::{Kernel, RowCounter};
use crate::text::{AS_EMOJI, KEYCAP, Location, Part, Splitter, whole_number};

/// Room is made at once for this many cells.
const USUAL_WIDTH: usize = 128;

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
    /// Whether its frame has more room on one side, where a cell may be blank.
    pub(super) is_off_centre: bool,
    has_inner_tab: bool,
    width: u64,
    kept: Vec<u8>,
    counter: Option<RowCounter>,
    /// Whether a total may apply, so that a row which is not kept must count its mines.
    pub(super) may_have_total: bool,
    /// Whether the row is known to be a whole position, so that a count need not keep its cells.
    pub(super) stands_alone: bool,
    pub(super) has_bars: bool,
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
            is_off_centre: false,
            has_inner_tab: false,
            width: 0,
            kept: Vec::with_capacity(head.len().min(USUAL_WIDTH)),
            counter: None,
            may_have_total: symbols.has_total,
            stands_alone: symbols.options.lines,
            has_bars: false,
            usage: Usage::default(),
        }
    }

    /// Takes `piece` of `text`, in which each character is a cell or a separator.
    pub(super) fn take(&mut self, text: &str, piece: Range<usize>) -> Result<()> {
        let plain = self.take_plain(&text.as_bytes()[piece.clone()]);
        let start = piece.start + plain.map_err(|error| error.at(piece.start))?;
        for (index, character) in text[start..piece.end].char_indices() {
            let offset = start + index;
            self.take_character(character, text, offset).map_err(|error| error.at(offset))?;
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
        self.usage.has_covered =
            self.usage.has_covered || memchr::memchr(code::COVERED, run).is_some();
        self.extend(run)?;
        self.at.column += run.len() as u64;
        self.step = Some(1);
        self.last_column = self.at.column - 1;
        Ok(run.len())
    }

    /// Takes one whole cell, which is written as `cell` at `offset` of `text`. It may be one of
    /// ms_toollib's numbers.
    pub(super) fn take_cell(&mut self, cell: &str, text: &str, offset: usize) -> Result<()> {
        let flag = self.symbols.flag();
        let (symbol, code) = match (whole_number(cell), Symbol::of(cell)) {
            (Some(-1), _) => (Symbol::MinusOne, self.symbols.look_up(Symbol::MinusOne)),
            (_, Some(symbol)) => (symbol, self.symbols.look_up(symbol)),
            (Some(14), _) if self.symbols.is_layout() => (Symbol::Blank, Some(code::SAFE)),
            (Some(15 | 16), _) if self.symbols.is_layout() => (Symbol::Blank, Some(code::MINE)),
            (number, None) => match number.and_then(|number| numbers::tile_code(number, flag)) {
                Some(code::COVERED) => (Symbol::Blank, Some(self.symbols.hidden())),
                Some(code) => (Symbol::Blank, Some(code)),
                None => return Err(numbers::not_a_cell(cell).at(offset)),
            },
        };
        self.step = self.step.or((self.width > 0).then_some(2));
        self.is_even = false;
        self.push(symbol, code, text, offset).map_err(|error| error.at(offset))
    }

    #[inline]
    fn take_character(&mut self, character: char, text: &str, offset: usize) -> Result<()> {
        let code = self.symbols.code_of(character);
        match code.map_or_else(|| self.splitter.part(character), |_| Part::Content) {
            Part::Content if matches!(character, AS_EMOJI | KEYCAP) => self.last_column += 1,
            Part::Content => {
                self.push(Symbol::Character(character), code, text, offset)?;
                self.check_spacing()?;
            }
            Part::EndOfEmptyCell if character == '\t' && self.width == 0 => self.is_indented = true,
            Part::EndOfEmptyCell => self.empty_cells += 1,
            Part::Gap => self.has_inner_tab |= character == '\t' && self.width == 1,
        }
        Ok(())
    }

    /// Refuses the two ways in which separators before the latest cell would hide a misreading.
    #[inline]
    fn check_spacing(&mut self) -> Result<()> {
        if self.empty_cells > 0 {
            let problem = "the cell before this one is empty";
            return Err(Error::new(Code::EmptyCell, problem, self.symbols.usual()));
        }
        let step = self.at.column - std::mem::replace(&mut self.last_column, self.at.column);
        if self.width == 1 {
            return Ok(());
        }
        let first_step = *self.step.get_or_insert(step);
        self.is_even &= step == first_step;
        if (step == 1) == (first_step == 1) {
            return Ok(());
        }
        if let Some(other) = self.usage.find(unsettled::OTHER) {
            return Err(self.symbols.unknown(other.symbol).placed(other.place.clone()));
        }
        let problem = "only some cells of this row are split, so a group could be one cell, several, or a row of its own";
        let remedy = "split all the cells or none, and put a matrix of ms_toollib's codes in JSON's brackets";
        Err(Error::new(Code::Ambiguous, problem, remedy))
    }

    /// `code` is `None` for a symbol that has no usual meaning.
    #[inline]
    fn push(&mut self, symbol: Symbol, code: Option<u8>, text: &str, offset: usize) -> Result<()> {
        let mut codes = [match (code, symbol) {
            (Some(code), _) => code,
            (None, Symbol::Character(c)) if !could_be_a_cell(c) => {
                return Err(self.symbols.unknown(symbol));
            }
            (None, _) => unsettled::OTHER,
        }];
        let [code] = codes;
        self.usage.has_covered |= matches!(code, code::COVERED | unsettled::HIDDEN);
        if code <= unsettled::OTHER
            && self.usage.find(code).is_none_or(|first| first.symbol != symbol)
        {
            let place = Place::new(self.at.line, self.at.column, &text[..offset], &text[offset..]);
            self.usage.add(Unsettled { code, symbol, place }, self.symbols)?;
        }
        if self.counter.is_some() {
            Meanings::USUAL.apply(&mut codes);
        }
        self.extend(&codes)
    }

    #[inline]
    fn extend(&mut self, codes: &[u8]) -> Result<()> {
        if self.width == 0 {
            self.first = self.at;
        }
        self.width += codes.len() as u64;
        self.splitter.is_filled = true;
        if let Some(counter) = &mut self.counter {
            counter.extend(codes);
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
        let mut kept = std::mem::take(&mut self.kept);
        if !self.usage.unsettled.is_empty() {
            Meanings::USUAL.apply(&mut kept);
        }
        self.counter.insert(RowCounter::new(Kernel::best(), self.may_have_total)).extend(&kept);
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.width == 0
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
            true => self.is_off_centre.into(),
            false => trailing,
        }
    }

    /// `None` if there was no cell.
    pub(super) fn finish(mut self) -> Option<Box<Block>> {
        if self.is_empty() {
            return None;
        }
        if self.stands_alone && self.counter.is_none() && self.usage.unsettled.is_empty() {
            self.stop_keeping().ok()?;
        }
        let step = self.step.filter(|_| self.is_even).unwrap_or(0);
        Some(Box::new(Block {
            at: self.first,
            width: self.width,
            height: 1,
            total: None,
            start: None,
            view: None,
            is_split: self.is_split(),
            has_bars: self.has_bars,
            boundary: Boundary::LineBreak,
            row_starts: Vec::from_iter(self.symbols.is_layout().then_some((self.first, step))),
            cells: self
                .counter
                .map_or(Cells::Kept(self.kept), |counter| Cells::Counted(counter.finish())),
            usage: self.usage,
        }))
    }
}

fn could_be_a_cell(c: char) -> bool {
    !(c.is_control()
        || c.is_numeric()
        || "[]{}(),'\"".contains(c)
        || c == char::REPLACEMENT_CHARACTER)
}
