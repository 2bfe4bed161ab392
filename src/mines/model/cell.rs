//! A place on a grid.

use std::fmt;
use std::str::FromStr;

use crate::message::english::quoted;
use crate::message::{Code, Error, Result};

/// A cell of a Minesweeper grid, counted from 0 at the top left.
///
/// People count from 1, so it prints and serialises as `[row + 1, column + 1]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from 0.
    pub row: usize,
    /// The column, from 0.
    pub column: usize,
}

impl Cell {
    /// The cell at `row` and `column`, both from 0.
    pub fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The centre of a grid. Of two middle rows or columns, it is in the later.
    pub(crate) fn centre(width: usize, height: usize) -> Self {
        Self::new(height / 2, width / 2)
    }

    /// The eight cells around this one, some of which may be off the grid.
    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        let near = |at: usize, step: usize| at.wrapping_add(step).wrapping_sub(1);
        let steps = (0..9).filter(|&step| step != 4);
        steps.map(move |step| Self::new(near(self.row, step / 3), near(self.column, step % 3)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.row.saturating_add(1), self.column.saturating_add(1))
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
