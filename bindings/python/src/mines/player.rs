//! `boardmath.mines.Player`

use boardmath::mines;
use pyo3::prelude::*;

use super::grid::{Coordinates, cell_within, cells, optional_cell, size};
use super::odds::Odds;
use super::position::Position;
use crate::convert::{Object, Reduced};
use crate::failure::Result;
use crate::limits::within_limits;

/// The engine as a player, who is told each opened cell and keeps what it has deduced.
///
/// `board` is a size for a new game, or a `Position` with its total to take over from.
#[pyclass(module = "boardmath.mines")]
pub(crate) struct Player(mines::Player);

#[pymethods]
impl Player {
    #[new]
    fn new(board: &Object) -> Result<Self> {
        Ok(Self(match board.cast::<Position>() {
            Ok(position) => mines::Player::resume(position.get().0.clone())?,
            Err(_) => mines::Player::new(size(board)?),
        }))
    }

    /// All that it has been told.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.position().clone())
    }

    /// Tells it that `cell` was opened and shows `clue`.
    fn see(&mut self, cell: Coordinates, clue: u8) -> Result<()> {
        let position = self.0.position();
        Ok(self.0.see(cell_within(cell, position.width(), position.height())?, clue)?)
    }

    /// The unopened safe cells that the easiest logic finds. Empty only if no cell is certainly safe.
    fn safe_cells<'py>(&mut self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        Ok(cells(py, within_limits(py, |budget| self.0.safe_cells(budget))?)?)
    }

    /// Every cell's chance of a mine.
    fn odds(&mut self, py: Python) -> Result<Odds> {
        Ok(Odds::new(within_limits(py, |budget| self.0.odds(budget))?, false))
    }

    /// A safe cell, or else the guess most likely to win. `None` once only mines are left.
    #[pyo3(signature = (*, effort="normal"))]
    fn best_guess<'py>(&mut self, py: Python<'py>, effort: &str) -> Result<Option<Object<'py>>> {
        let effort = effort.parse()?;
        Ok(optional_cell(py, within_limits(py, |budget| self.0.best_guess(effort, budget))?)?)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, Position> {
        (py.get_type::<Self>().into_any(), (self.position(),))
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.0.position().to_svg().ok()
    }
}
