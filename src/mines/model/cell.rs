//! Making a cell, reading one, and finding those around it.

use std::str::FromStr;

pub use crate::message::Cell;
use crate::message::english::quoted;
use crate::message::{Code, Error, Result};

impl Cell {
    /// The cell at `row` and `column`, both from 0.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The centre of a grid. Of two middle rows or columns, it is in the later.
    pub(crate) fn centre(width: usize, height: usize) -> Self {
        Self::new(height / 2, width / 2)
    }

    /// The king's moves from this cell to `other`.
    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }

    /// The eight cells around this one, some of which may be off the grid.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        let near = |at: usize, step: usize| at.wrapping_add(step).wrapping_sub(1);
        let steps = (0..9).filter(|&step| step != 4);
        steps.map(move |step| Self::new(near(self.row, step / 3), near(self.column, step % 3)))
    }
}

impl FromStr for Cell {
    type Err = Error;

    /// Reads `row,column` or `[row,column]`, counted from 1.
    fn from_str(text: &str) -> Result<Self> {
        let from_one = |part: &str| part.trim().parse::<usize>().ok()?.checked_sub(1);
        let bare = text.trim().trim_start_matches('[').trim_end_matches(']');
        if let Some((row, column)) = bare.split_once(',')
            && let (Some(row), Some(column)) = (from_one(row), from_one(column))
        {
            return Ok(Self::new(row, column));
        }
        let problem = format!("{} is not a cell", quoted(text));
        Err(Error::new(Code::BadValue, problem, "give its row and column from 1, as in 4,4"))
    }
}
