//! `boardmath.mines.Odds`

use std::collections::HashMap;

use boardmath::mines::{self, Cell};
use numpy::PyArray2;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::IntoPyDict;

use super::grid::{array, cells, optional_cell};
use super::position::Position;
use crate::convert::{Object, Reduced, fraction};
use crate::failure::Result;

/// Each cell's chance of a mine, within a relative 1e-9. One is 0 or 1 only where that is proved.
#[pyclass(module = "boardmath.mines", frozen)]
pub(crate) struct Odds {
    odds: mines::Odds,
    is_exact: bool,
    chances: PyOnceLock<Py<PyArray2<f64>>>,
}

impl Odds {
    pub(crate) fn new(odds: mines::Odds, is_exact: bool) -> Self {
        Self { odds, is_exact, chances: PyOnceLock::new() }
    }
}

#[pymethods]
impl Odds {
    /// An array of rows, with nan on a clue, and on each uncertain cell unless it `has_chances`.
    #[getter]
    fn chances<'py>(&self, py: Python<'py>) -> &Bound<'py, PyArray2<f64>> {
        let make = || {
            let chances = self.odds.chances().map(|chance| chance.unwrap_or(f64::NAN));
            array(py, self.odds.position().width(), chances.collect()).unbind()
        };
        self.chances.get_or_init(py, make).bind(py)
    }

    /// Whether the uncertain cells have a chance. They have none where the total is out of sight and
    /// there is no density.
    #[getter]
    fn has_chances(&self) -> bool {
        self.odds.has_chances()
    }

    /// The chances as rows of `Fraction`, with `None` on a clue. `None` unless the odds are exact.
    #[getter]
    fn fractions<'py>(&self, py: Python<'py>) -> PyResult<Option<Vec<Vec<Option<Object<'py>>>>>> {
        if !self.is_exact {
            return Ok(None);
        }
        let position = self.odds.position();
        let mut rows = vec![vec![None; position.width()]; position.height()];
        // Many cells share one long fraction, which Python would reduce again for each.
        let mut made = HashMap::new();
        for cell @ Cell { row, column } in position.cells() {
            let Some(exact) = self.odds.fraction(cell) else { continue };
            let shared = made.entry(std::ptr::from_ref(exact)).or_insert(None);
            if shared.is_none() {
                *shared = Some(fraction(py, exact)?);
            }
            rows[row][column].clone_from(shared);
        }
        Ok(Some(rows))
    }

    #[getter]
    fn position(&self) -> Position {
        Position(self.odds.position().clone())
    }

    /// The covered cells that are certainly safe.
    #[getter]
    fn safe<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        cells(py, self.odds.safe())
    }

    /// The covered cells that are certainly mines.
    #[getter]
    fn mined<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        cells(py, self.odds.mined())
    }

    /// The flags on cells that are certainly safe.
    #[getter]
    fn wrong_flags<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        cells(py, self.odds.wrong_flags())
    }

    /// The first covered cell with the lowest chance. `None` if all are mines.
    #[getter]
    fn safest<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        optional_cell(py, self.odds.safest().map(|(cell, _)| cell))
    }

    /// The logarithm of the number of layouts. `None` with a density, or with no chances.
    #[getter]
    fn log10(&self) -> Option<f64> {
        self.odds.log10()
    }

    /// The mine total that they hold for. With neither this nor a density, any chances count layouts
    /// with any number of mines alike.
    #[getter]
    fn mines(&self) -> Option<u64> {
        self.odds.position().total()
    }

    /// The density that they hold for, in place of a total.
    #[getter]
    fn density(&self) -> Option<f64> {
        self.odds.position().density().map(mines::Density::to_f64)
    }

    /// A heat map.
    fn to_svg(&self) -> Result<String> {
        Ok(self.odds.to_svg()?)
    }

    /// Only the position is stored, so loading works the odds out again.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py, Position>> {
        let keywords = [("exact", self.is_exact)].into_py_dict(py)?;
        let ask = py.import("operator")?.call_method("methodcaller", ("odds",), Some(&keywords))?;
        Ok((ask, (self.position(),)))
    }

    fn __repr__(&self) -> String {
        let safe = self.odds.safe().count();
        let mined = self.odds.mined().count();
        let total = match (self.mines(), self.density()) {
            (Some(total), _) => format!("a total of {total}"),
            (_, Some(density)) => format!("a density of {density}"),
            _ => "no mine total".into(),
        };
        format!(
            "<mines.Odds for {total}, with {safe} cells certainly safe and {mined} certainly mines>"
        )
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.odds.to_svg().ok()
    }
}
