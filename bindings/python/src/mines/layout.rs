//! `boardmath.mines.Layout`

use boardmath::mines::{self, Cell, LayoutFormat};
use boardmath_results::mines::Verdict;
use boardmath_results::to_json;
use numpy::{PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyType};

use super::grid::{Coordinates, array, cell_within, cells, size};
use crate::convert::{MINES, Object, Reduced, from_json, parsed, reduce, seed_or_random};
use crate::failure::{Result, warn};
use crate::input;
use crate::limits::within_limits;

/// Where the mines really are. It never changes.
///
/// `grid` is an array of booleans, a matrix with -1 for a mine, rows of `*` and `.`, or text, bytes
/// or a `Path` in any format that `boardmath mines check` reads.
#[pyclass(module = "boardmath.mines", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Layout(pub(crate) mines::Layout);

impl Layout {
    fn cell(&self, cell: Coordinates) -> Result<Cell> {
        cell_within(cell, self.0.width(), self.0.height())
    }
}

#[pymethods]
impl Layout {
    #[new]
    #[pyo3(signature = (grid, *, legend=None))]
    fn new(grid: &Object, legend: Option<&str>) -> Result<Self> {
        if let Ok(mask) = grid.extract::<PyReadonlyArray2<bool>>() {
            let mask = mask.as_array();
            let mined = mask.indexed_iter().filter(|&(_, &is_mine)| is_mine);
            let mines = mined.map(|((row, column), _)| Cell::new(row, column));
            return Ok(Self(mines::Layout::new(mask.ncols(), mask.nrows(), mines)?));
        }
        let legend = parsed(legend)?.unwrap_or_default();
        input::read(grid, |bytes| mines::Layout::read(bytes, &legend)).map(Self)
    }

    /// An ordinary board, which may need guesses. `start` is a 0 if the mines leave room for that.
    #[staticmethod]
    #[pyo3(signature = (size, start, *, seed=None))]
    fn random(size: &Object, start: Coordinates, seed: Option<u64>) -> Result<Self> {
        let seed = seed_or_random(size.py(), seed)?;
        let size = self::size(size)?;
        let start = cell_within(start, size.width(), size.height())?;
        Ok(Self(mines::Layout::random(size, start, seed)?))
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    #[getter]
    fn height(&self) -> usize {
        self.0.height()
    }

    /// The cells that hold a mine.
    #[getter]
    fn mines<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        cells(py, self.0.mines())
    }

    /// What opening `cell` shows. `None` for a mine.
    fn clue(&self, cell: Coordinates) -> Result<Option<u8>> {
        Ok(self.0.clue(self.cell(cell)?))
    }

    /// Each cell's clue, with -1 for a mine.
    fn to_array<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        array(py, self.0.width(), self.0.to_numbers())
    }

    /// How far deduction alone gets from `start`.
    fn check<'py>(&self, py: Python<'py>, start: Coordinates) -> Result<Object<'py>> {
        let start = self.cell(start)?;
        MINES.convert(py, Verdict::from(within_limits(py, |budget| self.0.check(start, budget))?))
    }

    /// The layout in another program's format, with `start` as its first click.
    ///
    /// `"mbf"` gives bytes. `"grid"`, `"position"`, `"tatham"`, `"discord"`, `"hex"`, `"pttacg"` and
    /// `"jsminesweeper"` give text.
    fn write<'py>(&self, py: Python<'py>, format: &str, start: Coordinates) -> Result<Object<'py>> {
        let format = format.parse()?;
        let start = self.cell(start)?;
        let bytes = PyBytes::new(py, &self.0.write(format, start)?).into_any();
        warn(py, &LayoutFormat::notes(format, &self.0, start))?;
        Ok(if format == LayoutFormat::Mbf { bytes } else { bytes.call_method0("decode")? })
    }

    fn to_svg(&self) -> Result<String> {
        Ok(self.0.to_svg()?)
    }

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

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("mines.Layout({:?})", self.0.to_string())
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.0.to_svg().ok()
    }
}
