//! The rows and other lines found so far, and the checks on what was skipped between them.

use super::block::{Block, SAME_LENGTH};
use super::encoded::Encoded;
use super::header::Header;
use super::row::RowReader;
use super::statement::Statement;
use super::symbols::Purpose;
use crate::message::{Code, Error, Note, Parsed, Phrase, Result, Setting, phrase};
use crate::text::{Location, check_held};

pub(super) enum Item {
    Rows(Box<Block>),
    /// A grid in brackets.
    Whole(Box<Block>),
    /// With its reading as a row, if it has one.
    Header(Header, Option<Box<Block>>),
    /// The same.
    Statement(Box<Statement>, Option<Box<Block>>),
    Encoded(Encoded),
}

#[derive(Default)]
pub(super) struct Items {
    list: Vec<Item>,
    pub(super) notes: Vec<Note>,
    keeps_lines_apart: bool,
    is_layout: bool,
    /// About how many bytes `list` takes.
    held: usize,
    /// The rows that the latest header still promises.
    rows_owed: u64,
    follows_gap: bool,
    has_tabs: bool,
    /// A spreadsheet's row with no cell in it, since the last row.
    empty_row: Option<Location>,
    /// A title that may be a row with a label, and that row's width.
    labelled_row: Option<(Location, u64)>,
    first_margin: Option<u64>,
    /// The latest line with a `/` between rows.
    slash_line: Option<u64>,
}

impl Items {
    pub(super) fn new(keeps_lines_apart: bool, purpose: Purpose) -> Self {
        Self { keeps_lines_apart, is_layout: purpose == Purpose::Layout, ..Self::default() }
    }

    pub(super) fn owes_rows(&self) -> bool {
        self.rows_owed > 0
    }

    /// Whether the next line can be expected to be a row.
    pub(super) fn is_within_grid(&self) -> bool {
        let is_row = matches!(self.list.last(), Some(Item::Rows(_) | Item::Statement(_, Some(_))));
        self.owes_rows() || (is_row && !self.follows_gap)
    }

    /// Even a line with no cell counts for something, so that an endless run of them is refused.
    pub(super) fn hold(&mut self, bytes: usize) -> Result<()> {
        self.held += bytes;
        check_held(self.held)
    }

    pub(super) fn push(&mut self, mut item: Item) -> Result<()> {
        let bytes = match &mut item {
            Item::Header(header, _) => {
                self.rows_owed = header.height;
                (self.empty_row, self.labelled_row, self.slash_line) = (None, None, None);
                0
            }
            Item::Statement(_, Some(row)) => self.check_above(row).map(|()| 0)?,
            Item::Statement(_, None) => 0,
            Item::Rows(block) => block.bytes(),
            Item::Whole(block) => {
                self.rows_owed = 0;
                let is_like = |above: &Block| above.height == 1 && above.width == block.width;
                let follows_like =
                    matches!(self.list.last(), Some(Item::Whole(above)) if is_like(above));
                if follows_like && block.height == 1 {
                    self.doubt("took each list for a grid of one row; if they are the rows of one grid, put brackets around them all".into());
                }
                block.bytes()
            }
            Item::Encoded(line) => line.text.len(),
        };
        self.follows_gap = false;
        self.list.push(item);
        self.hold(size_of::<Item>() + size_of::<Block>() + bytes)
    }

    /// Takes a line with no cell. `separators` is its text if it has some.
    pub(super) fn take_gap(&mut self, at: Location, separators: Option<&str>) {
        self.follows_gap = true;
        if separators.is_some_and(|text| self.has_tabs || text.contains([',', ';'])) {
            self.empty_row.get_or_insert(at);
        }
    }

    /// `Level: #12` is a common title, so it counts as a row only with a `?` or a `*`, or if it is
    /// as wide as the next.
    pub(super) fn take_labelled_cells(&mut self, cells: &str, at: Location) -> Result<()> {
        self.labelled_row = Some((at, cells.chars().count() as u64));
        let is_row = cells.contains('?') || (self.is_layout && cells.contains('*'));
        if is_row { Err(labelled_row(at)) } else { Ok(()) }
    }

    pub(super) fn saw_slash(&mut self, line: u64) {
        if self.slash_line.replace(line) == Some(line - 1) && !self.owes_rows() {
            let remark =
                "took each `/` for the end of a row; if it is a cell, give it a meaning with ";
            self.doubt(phrase![remark, Setting::Legend]);
        }
    }

    /// Warns once of a reading, unless the caller has said how lines are meant.
    fn doubt(&mut self, remark: Phrase) {
        let warning = Note::warning(Code::Assumed, remark);
        if !self.keeps_lines_apart && !self.notes.iter().rev().take(2).any(|note| *note == warning)
        {
            self.notes.push(warning);
        }
    }

    /// Tells whether the row had a cell.
    pub(super) fn take_row(&mut self, reader: RowReader) -> Result<bool> {
        let loose_ends = reader.loose_ends();
        self.has_tabs |= reader.is_split_by_tabs();
        let Some(mut row) = reader.finish() else { return Ok(false) };
        // A layout's safe cells may well be the ones left empty.
        match loose_ends {
            2.. if self.is_layout => return Err(empty("a cell at the edge of this row", row.at)),
            1.. if !self.is_layout => self.first_margin = self.first_margin.or(Some(row.at.line)),
            _ => {}
        }
        self.check_above(&mut row)?;
        self.rows_owed = self.rows_owed.saturating_sub(1);
        let bytes = row.bytes();
        match self.list.last_mut() {
            Some(Item::Rows(above))
                if above.width == row.width && !row.follows_gap && !self.keeps_lines_apart =>
            {
                above.append(*row, SAME_LENGTH)?;
                self.follows_gap = false;
                self.hold(bytes)?;
            }
            _ => self.push(Item::Rows(row))?,
        }
        Ok(true)
    }

    /// Refuses a line above `row` that was skipped but may be a row too.
    fn check_above(&mut self, row: &mut Block) -> Result<()> {
        if let Some((at, _)) = self.labelled_row.take().filter(|&(_, width)| width == row.width) {
            return Err(labelled_row(at));
        }
        let has_rows_above =
            matches!(self.list.last(), Some(Item::Rows(_) | Item::Statement(_, Some(_))));
        row.follows_gap = self.follows_gap && !self.owes_rows();
        self.skip_empty_row(has_rows_above && row.follows_gap && !self.keeps_lines_apart)
    }

    fn skip_empty_row(&mut self, is_inside_grid: bool) -> Result<()> {
        match self.empty_row.take() {
            Some(at) if is_inside_grid || self.is_layout => return Err(empty("this row", at)),
            Some(at) => self.first_margin = self.first_margin.or(Some(at.line)),
            None => {}
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<Parsed<Vec<Item>>> {
        self.skip_empty_row(false)?;
        if let Some(line) = self.first_margin {
            let remark =
                format!("skipped the empty cells at the edge of the grid, from line {line} on");
            self.notes.push(Note::new(Code::Skipped, remark));
        }
        Ok(Parsed { value: self.list, notes: self.notes })
    }
}

fn empty(what: &str, at: Location) -> Error {
    let remedy = "write a symbol in every cell of the grid, and remove what is outside it";
    at.blame(Error::new(Code::EmptyCell, format!("{what} is empty"), remedy))
}

fn labelled_row(at: Location) -> Error {
    let problem = "this line could be a title, or a row with a label before it";
    at.blame(Error::new(Code::Ambiguous, problem, "remove the label, or the whole line"))
}
