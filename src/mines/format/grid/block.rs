//! Rows of one width: part of a grid, or all of one.

use super::symbols::{Symbols, Usage};
use super::view::View;
use crate::limits;
use crate::message::english::counted;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::model::{Cell, check_size, code, too_many_cells};
use crate::mines::solve::row::{Kernel, RowSummary};
use crate::text::Location;

#[derive(Clone)]
pub(crate) struct Block {
    pub(crate) at: Location,
    pub(crate) width: u64,
    pub(crate) height: u64,
    pub(crate) cells: Cells,
    pub(crate) usage: Usage,
    /// The mine total and the first click, where the input states them.
    pub(crate) total: Option<u64>,
    pub(crate) start: Option<Cell>,
    pub(crate) view: Option<Box<View>>,
    /// Whether separators stand between the cells of the first row.
    pub(super) is_split: bool,
    pub(super) has_bars: bool,
    pub(super) boundary: Boundary,
    /// For a layout: where each row starts, and the columns from each cell to the next, or 0 if
    /// that varies.
    pub(super) row_starts: Vec<(Location, u64)>,
}

#[derive(Clone)]
pub(crate) enum Cells {
    Kept(Vec<u8>),
    Counted(RowSummary),
}

/// What parts a block from any rows above it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Boundary {
    LineBreak,
    /// A line with no cells.
    Gap,
    /// It is one row, in brackets of its own.
    Brackets,
    /// Brackets or an object make it a whole grid.
    Whole,
}

impl Block {
    /// Adds rows below.
    pub(super) fn append(&mut self, below: Self, symbols: &Symbols) -> Result<()> {
        for unsettled in below.usage.unsettled {
            self.usage.add(unsettled, symbols)?;
        }
        self.usage.has_covered |= below.usage.has_covered;
        if below.width != self.width {
            let problem = format!(
                "the rows are ragged: this one has {}, but the one above has {}",
                counted(below.width, "cell"),
                self.width
            );
            let other = match symbols.is_layout() {
                true => phrase![", and put a blank line between layouts"],
                false => {
                    phrase![", or add ", Setting::Lines, " if each line is a field of its own"]
                }
            };
            let remedy = phrase!["give every row the same length", other];
            return Err(below.at.blame(Error::new(Code::BadShape, problem, remedy)));
        }
        let (Cells::Kept(codes), Cells::Kept(more)) = (&mut self.cells, below.cells) else {
            return Err(below.at.blame(too_many_cells()));
        };
        self.height += below.height;
        check_size(self.width, self.height).map_err(|error| below.at.blame(error))?;
        codes.extend(more);
        self.row_starts.extend(below.row_starts);
        Ok(())
    }

    /// Adds the whole lines at the start of `bytes` that are rows of plain symbols, as wide as
    /// these and within the limits. Gives their number.
    pub(super) fn append_plain_lines(&mut self, bytes: &[u8]) -> usize {
        let Cells::Kept(codes) = &mut self.cells else { return 0 };
        let width = self.width as usize;
        let is_row =
            |line: &&[u8]| line[width] == b'\n' && Kernel::best().plain_prefix(line) == width;
        let room = limits::CELLS.saturating_sub(codes.len()) / width;
        let lines = bytes.chunks_exact(width + 1).take(room).take_while(is_row).count();
        codes.reserve(lines * width);
        for line in bytes.chunks_exact(width + 1).take(lines) {
            codes.extend_from_slice(&line[..width]);
        }
        self.usage.has_covered |= codes[codes.len() - lines * width..].contains(&code::COVERED);
        self.height += lines as u64;
        lines
    }

    /// Makes a covered `cell` one that is known to be safe.
    pub(super) fn mark_safe(&mut self, cell: Cell) -> Result<()> {
        let width = self.width as usize;
        let height = self.height as usize;
        match &mut self.cells {
            Cells::Kept(codes)
                if cell.row < height
                    && cell.column < width
                    && codes[cell.row * width + cell.column] == code::COVERED =>
            {
                codes[cell.row * width + cell.column] = code::SAFE;
                Ok(())
            }
            _ => Err(Error::new(
                Code::BadValue,
                format!("{cell} is not a covered cell of the grid"),
                "correct it",
            )),
        }
    }

    /// Where a layout's `cell` is written, or its row if the cells are unevenly spaced.
    pub(crate) fn location(&self, cell: Cell) -> Location {
        let (first, step) = self.row_starts[cell.row];
        Location { column: first.column + step * cell.column as u64, ..first }
    }

    /// The codes of its cells; none for a row that was counted as it passed.
    pub(super) fn codes(&self) -> &[u8] {
        if let Cells::Kept(codes) = &self.cells { codes } else { &[] }
    }

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        self.codes().len() + size_of_val(&self.row_starts[..])
    }
}
