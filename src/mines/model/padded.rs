//! A cut position as a whole board, which is all that the solvers take.

use super::cell::Cell;
use super::position::Position;
use super::sides::Side;
use super::tile::code;
use crate::message::{Code, Conflict, Error, Result};

/// A position with a line of covered cells on each cut side, and no unsure cell.
///
/// An open cell, or the lack of any cell, is the same to a clue as a covered cell with no mine. So
/// every game that the position could be part of is a layout of the padded one, and what is certain
/// there is certain in them all.
pub(crate) struct Padded<'a> {
    /// It has no total.
    pub(crate) position: Position,
    original: &'a Position,
    /// Where the original's first cell is.
    corner: Cell,
}

impl<'a> Padded<'a> {
    pub(crate) fn new(original: &'a Position) -> Self {
        let added = |side| usize::from(original.cut().contains(side));
        let corner = Cell::new(added(Side::Top), added(Side::Left));
        let width = corner.column + original.width() + added(Side::Right);
        let height = corner.row + original.height() + added(Side::Bottom);
        let mut codes = vec![code::COVERED; width * height];
        let rows = codes.chunks_mut(width).skip(corner.row);
        for (padded, row) in rows.zip(original.codes().chunks(original.width())) {
            padded[corner.column..][..row.len()].copy_from_slice(row);
        }
        Self { position: Position::from_codes(width, codes, None), original, corner }
    }

    /// Where a cell of the original is.
    pub(crate) fn placed(&self, cell: Cell) -> Cell {
        Cell::new(cell.row + self.corner.row, cell.column + self.corner.column)
    }

    /// The cell of the original that is at `cell`, unless that was added.
    pub(crate) fn original(&self, cell: Cell) -> Option<Cell> {
        Some(self.nearest_original(cell)).filter(|&nearest| self.placed(nearest) == cell)
    }

    pub(crate) fn nearest_original(&self, cell: Cell) -> Cell {
        Cell::new(
            cell.row.saturating_sub(self.corner.row).min(self.original.height() - 1),
            cell.column.saturating_sub(self.corner.column).min(self.original.width() - 1),
        )
    }

    pub(crate) fn in_original(&self, conflict: &Conflict) -> Conflict {
        match conflict {
            Conflict::FirstClue(clue) => Conflict::FirstClue(self.nearest_original(*clue)),
            Conflict::Clues(clues) => {
                Conflict::Clues(clues.iter().map(|&clue| self.nearest_original(clue)).collect())
            }
            of_total => of_total.clone(),
        }
    }

    /// `outcome`, with the cells that any error names counted as in the original.
    pub(crate) fn restated<T>(&self, outcome: Result<T>) -> Result<T> {
        outcome.map_err(|error| match error.conflict() {
            Some(conflict) => self.in_original(conflict).into_error(),
            None if error.is(Code::CluesConflict) => Error::new(
                Code::CluesConflict,
                "the position is impossible: its clues conflict",
                "check the position",
            ),
            None => error,
        })
    }
}
