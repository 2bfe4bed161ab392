//! A place on a grid, which an error can point at.

use std::fmt;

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

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{},{}]", self.row.saturating_add(1), self.column.saturating_add(1))
    }
}
