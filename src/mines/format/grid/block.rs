//! Rows of one width: part of a grid, or all of one.

use super::symbols::Usage;
use crate::message::english::counted;
use crate::message::{Code, Error, Phrase, Result};
use crate::mines::model::{Cell, check_size, code, too_many_cells};
use crate::mines::solve::row::RowSummary;
use crate::text::Location;

pub(super) const SAME_LENGTH: &str = "give every row the same length";

pub(crate) struct Block {
    pub(crate) at: Location,
    pub(crate) width: u64,
    pub(crate) height: u64,
    pub(crate) cells: Cells,
    pub(crate) usage: Usage,
    /// The mine total and the first click, where the input states them.
    pub(crate) total: Option<u64>,
    pub(crate) start: Option<Cell>,
    /// Whether separators stand between the cells of the first row.
    pub(super) is_split: bool,
    /// Whether a line with no cells stands above it.
    pub(super) follows_gap: bool,
    /// For a layout: where each row starts, and the columns from each cell to the next, or 0 if
    /// that varies.
    pub(super) row_starts: Vec<(Location, u64)>,
}

pub(crate) enum Cells {
    Kept(Vec<u8>),
    Counted(RowSummary),
}

impl Block {
    /// Adds rows below. `remedy` is for rows of another width.
    pub(super) fn append(&mut self, below: Self, remedy: impl Into<Phrase>) -> Result<()> {
        if below.width != self.width {
            let problem = format!(
                "the rows are ragged: this one has {}, but the one above has {}",
                counted(below.width, "cell"),
                self.width
            );
            return Err(below.at.blame(Error::new(Code::BadShape, problem, remedy)));
        }
        let (Cells::Kept(codes), Cells::Kept(more)) = (&mut self.cells, below.cells) else {
            return Err(below.at.blame(too_many_cells()));
        };
        self.height += below.height;
        check_size(self.width, self.height).map_err(|error| below.at.blame(error))?;
        codes.extend(more);
        self.row_starts.extend(below.row_starts);
        self.usage = self.usage.join(below.usage);
        Ok(())
    }

    /// Makes a covered `cell` one that is known to be safe.
    pub(super) fn mark_safe(&mut self, cell: Cell) -> Result<()> {
        let (width, height) = (self.width as usize, self.height as usize);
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

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        let cells = if let Cells::Kept(codes) = &self.cells { codes.len() } else { 0 };
        cells + size_of_val(&self.row_starts[..])
    }
}
