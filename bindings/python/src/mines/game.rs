//! `boardmath.mines.Game`

use boardmath::mines::{Action, Cell, Move, Outcome, Record};
use boardmath_results::mines::Loss;
use boardmath_results::to_json;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use super::grid::{Coordinates, cell, cell_within, optional_cell};
use super::layout::Layout;
use super::position::Position;
use crate::convert::{MINES, Object, Reduced, from_json, reduce};
use crate::failure::Result;
use crate::limits::within_limits;

/// A game on `layout`, played a move at a time. A move that the rules do not allow does nothing.
///
/// Give each move a `time_ms` on any one clock, and a review of the game will have its speed.
#[pyclass(module = "boardmath.mines", eq)]
#[derive(PartialEq)]
pub(crate) struct Game(pub(crate) Record);

impl Game {
    fn play(
        &mut self,
        action: Action,
        cell: Coordinates,
        time_ms: Option<u64>,
    ) -> Result<Option<Vec<Cell>>> {
        let layout = self.0.game().layout();
        let cell = cell_within(cell, layout.width(), layout.height())?;
        let mut made = Move::new(action, cell);
        made.time_ms = time_ms;
        Ok(self.0.play(made))
    }

    fn clues<'py>(&self, py: Python<'py>, opened: Option<Vec<Cell>>) -> Result<Bound<'py, PyDict>> {
        let clues = PyDict::new(py);
        for opened in opened.unwrap_or_default() {
            clues.set_item(cell(py, opened)?, self.0.game().layout().clue(opened))?;
        }
        Ok(clues)
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(layout: &Layout) -> Self {
        Self(Record::new(layout.0.clone()))
    }

    /// Opens a cell that has no flag, and those around each 0. Gives the clue of each cell opened.
    #[pyo3(signature = (cell, *, time_ms=None))]
    fn open<'py>(
        &mut self,
        py: Python<'py>,
        cell: Coordinates,
        time_ms: Option<u64>,
    ) -> Result<Bound<'py, PyDict>> {
        let opened = self.play(Action::Open, cell, time_ms)?;
        self.clues(py, opened)
    }

    /// Opens the cells around a clue that has all its flags. Gives the clue of each cell opened.
    #[pyo3(signature = (cell, *, time_ms=None))]
    fn chord<'py>(
        &mut self,
        py: Python<'py>,
        cell: Coordinates,
        time_ms: Option<u64>,
    ) -> Result<Bound<'py, PyDict>> {
        let opened = self.play(Action::Chord, cell, time_ms)?;
        self.clues(py, opened)
    }

    /// Puts a flag on a covered cell, or takes it off. Tells whether it did either.
    #[pyo3(signature = (cell, *, time_ms=None))]
    fn toggle_flag(&mut self, cell: Coordinates, time_ms: Option<u64>) -> Result<bool> {
        Ok(self.play(Action::Flag, cell, time_ms)?.is_some())
    }

    /// Takes back the last move, even one that ended the game, and gives it.
    fn undo<'py>(&mut self, py: Python<'py>) -> Result<Option<Object<'py>>> {
        self.0.undo().map(|last| MINES.convert(py, last)).transpose()
    }

    #[getter]
    fn moves<'py>(&self, py: Python<'py>) -> Result<Vec<Object<'py>>> {
        self.0.moves().iter().map(|&each| MINES.convert(py, each)).collect()
    }

    /// What the player sees. After a loss it is what they saw before the last move.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.game().position().clone())
    }

    #[getter]
    fn layout(&self) -> Layout {
        Layout(self.0.game().layout().clone())
    }

    /// `"won"`, `"lost"`, or `None` while the game goes on.
    #[getter]
    fn outcome(&self) -> Option<&'static str> {
        self.0.game().outcome().map(|outcome| if outcome == Outcome::Won { "won" } else { "lost" })
    }

    /// The mine that lost the game.
    #[getter]
    fn exploded<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        optional_cell(py, self.0.game().exploded())
    }

    /// What the game's counter shows.
    #[getter]
    fn flags_left(&self) -> i64 {
        self.0.game().flags_left()
    }

    /// A copy of the game as it stood before the move at `index`.
    fn before(&self, index: usize) -> Self {
        Self(self.0.before(index))
    }

    /// The game as a RAWVF replay, which other programs read.
    fn to_rawvf(&self) -> String {
        self.0.to_rawvf()
    }

    /// Why the game was lost, or `None` if it was not.
    #[pyo3(signature = (*, effort="normal"))]
    fn judge_loss<'py>(&self, py: Python<'py>, effort: &str) -> Result<Option<Object<'py>>> {
        let effort = effort.parse()?;
        let loss = within_limits(py, |budget| self.0.judge_loss(effort, budget))?;
        loss.map(|loss| MINES.convert(py, Loss::from(loss))).transpose()
    }

    /// The layout and the moves, which every later version loads. It gives the mines away.
    fn to_json(&self) -> String {
        to_json(&self.0)
    }

    #[classmethod]
    fn from_json(_class: &Bound<PyType>, text: &str) -> Result<Self> {
        from_json(text).map(Self)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, String>> {
        reduce::<Self>(py, &self.0)
    }

    fn __repr__(&self) -> String {
        let state = self.outcome().unwrap_or("in play");
        format!("<mines.Game {state} after {} moves>", self.0.moves().len())
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.0.game().position().to_svg().ok()
    }
}
