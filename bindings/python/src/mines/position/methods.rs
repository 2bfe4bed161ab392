//! What a `Position` does.

use boardmath::Modulus;
use boardmath::mines::{self, Cell, Tile};
use boardmath_results::to_json;
use numpy::{PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyType};

use super::{Position, read_options};
use crate::convert::{MINES, Object, Reduced, from_json, integer, parsed, reduce, seed_or_random};
use crate::failure::{Failure, Result};
use crate::input;
use crate::limits::within_limits;
use crate::mines::grid::{Coordinates, array, cell_within, cells, density, sides};
use crate::mines::layout::Layout;
use crate::mines::odds::Odds;

impl Position {
    fn cell(&self, cell: Coordinates) -> Result<Cell> {
        cell_within(cell, self.0.width(), self.0.height())
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (grid, mines=None, *, legend=None, trust_flags=false, grids=None, cut=None, density=None))]
    fn new(
        grid: &Object,
        mines: Option<u64>,
        legend: Option<&str>,
        trust_flags: bool,
        grids: Option<&str>,
        cut: Option<&Object>,
        density: Option<&Object>,
    ) -> Result<Self> {
        if legend.is_none()
            && cut.or(density).is_none()
            && let Some((width, numbers)) = small_numbers(grid)
        {
            return Ok(Self(
                mines::Position::from_numbers(width, &numbers, trust_flags)?.with_total(mines),
            ));
        }
        let mut options = read_options(mines, legend, trust_flags)?;
        options.grids = parsed(grids)?;
        options.cut = cut.map(sides).transpose()?;
        options.density = density.map(self::density).transpose()?;
        input::read(grid, |bytes| mines::read(bytes, &options)?.only("positions")).map(Self)
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    #[getter]
    fn height(&self) -> usize {
        self.0.height()
    }

    /// The total, if it is known.
    #[getter]
    fn mines(&self) -> Option<u64> {
        self.0.total()
    }

    /// The chance of a mine in each cell, if that stands in place of a total.
    #[getter]
    fn density(&self) -> Option<f64> {
        self.0.density().map(mines::Density::to_f64)
    }

    /// The sides past which the board goes on.
    #[getter]
    fn cut_sides(&self) -> Vec<String> {
        self.0.cut().to_vec().iter().map(ToString::to_string).collect()
    }

    /// The cells that could be anything. They count as covered, and none is given as safe or as a move.
    #[getter]
    fn unsure<'py>(&self, py: Python<'py>) -> PyResult<Vec<Object<'py>>> {
        cells(py, self.0.unsure().iter().copied())
    }

    /// Each row as a string of `?`, `0` to `8`, `F` and `*`.
    #[getter]
    fn rows(&self) -> Vec<String> {
        self.0.rows()
    }

    /// The cells in ms_toollib's numbers. A known mine is 11, as a flag is.
    fn to_array<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        array(py, self.0.width(), self.0.to_numbers())
    }

    /// The position with `cell` showing `tile`: a clue, `"?"`, `"F"` or `"*"`.
    fn with_tile(&self, cell: Coordinates, tile: &Object) -> Result<Self> {
        let symbol = tile.str()?.to_string();
        let Some(tile) = symbol.parse().ok().and_then(Tile::from_symbol) else {
            let message = format!("`{symbol}` is not a tile; give 0 to 8, ?, F or *");
            return Err(Failure::input("unknown_symbol", message));
        };
        let mut position = self.0.clone();
        position.set(self.cell(cell)?, tile)?;
        Ok(Self(position))
    }

    /// The position with another total, or with none.
    fn with_mines(&self, mines: Option<u64>) -> Self {
        Self(self.0.clone().with_total(mines))
    }

    /// The position with its total out of sight, so that it has certain cells and no chances.
    fn with_unknown_mines(&self) -> Self {
        Self(self.0.clone().with_unknown_total())
    }

    /// The position with a density in place of any total: `0.2`, `"20%"`, or a size such as `"expert"`.
    fn with_density(&self, density: &Object) -> Result<Self> {
        Ok(Self(self.0.clone().with_density(self::density(density)?)))
    }

    /// The position as a board that goes on past these sides, such as `["top", "left"]`, and no others.
    fn with_cut(&self, sides: &Object) -> Result<Self> {
        Ok(Self(self.0.clone().with_cut(self::sides(sides)?)))
    }

    /// The number of layouts: in full, or modulo `modulus`.
    #[pyo3(signature = (modulus=None))]
    fn count<'py>(&self, py: Python<'py>, modulus: Option<u64>) -> Result<Object<'py>> {
        let modulus = modulus.map(Modulus::new).transpose()?;
        let count = within_limits(py, |budget| self.0.count(modulus, budget))?;
        Ok(integer(py, count.layouts())?)
    }

    /// Why a single row has its count.
    #[pyo3(signature = (modulus=None))]
    fn explain<'py>(&self, py: Python<'py>, modulus: Option<u64>) -> Result<Object<'py>> {
        let modulus = modulus.map(Modulus::new).transpose()?;
        MINES.convert(py, within_limits(py, |budget| self.0.explain(modulus, budget))?)
    }

    /// Every cell's chance of a mine; with `exact`, as fractions too.
    #[pyo3(signature = (*, exact=false))]
    fn odds(&self, py: Python, exact: bool) -> Result<Odds> {
        let weigh = if exact { mines::Position::exact_odds } else { mines::Position::odds };
        Ok(Odds::new(within_limits(py, |budget| weigh(&self.0, budget))?, exact))
    }

    /// The best next move and its reason. Given a `cell`, why that is safe or a mine, or its odds.
    #[pyo3(signature = (cell=None, *, effort="normal"))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        cell: Option<Coordinates>,
        effort: &str,
    ) -> Result<Object<'py>> {
        let asked = cell.map(|cell| self.cell(cell)).transpose()?;
        let effort = effort.parse::<mines::Effort>()?;
        let hint = within_limits(py, |budget| match asked {
            Some(cell) => self.0.hint_for(cell, budget),
            None => self.0.hint(effort, budget),
        })?;
        MINES.convert(py, hint)
    }

    /// Whether a guess is needed or `cell` is uncertain, and whether a flag is wrong, but no move.
    #[pyo3(signature = (cell=None))]
    fn nudge<'py>(&self, py: Python<'py>, cell: Option<Coordinates>) -> Result<Object<'py>> {
        let asked = cell.map(|cell| self.cell(cell)).transpose()?;
        let nudge = within_limits(py, |budget| match asked {
            Some(cell) => self.0.nudge_for(cell, budget),
            None => self.0.nudge(budget),
        })?;
        MINES.convert(py, nudge)
    }

    /// The 50/50s that no later move can settle, as in a hint. Each is a group of cells.
    fn unavoidable<'py>(&self, py: Python<'py>) -> Result<Vec<Vec<Object<'py>>>> {
        let groups = within_limits(py, |budget| self.0.unavoidable(budget))?;
        groups.into_iter().map(|group| Ok(cells(py, group)?)).collect()
    }

    /// `count` layouts, each drawn uniformly from those that fit.
    #[pyo3(signature = (count=1, *, seed=None))]
    fn fill(&self, py: Python, count: u64, seed: Option<u64>) -> Result<Vec<Layout>> {
        let seed = seed_or_random(py, seed)?;
        let bytes_each = (size_of::<Layout>() + self.0.width() * self.0.height()) as u64;
        within_limits(py, |budget| {
            let filler = self.0.filler(budget)?;
            let draw = |index| {
                budget.check("drawing", count.saturating_mul(bytes_each))?;
                Ok(Layout(filler.draw(seed, index)))
            };
            (0..count).map(draw).collect::<boardmath::Result<_>>()
        })
    }

    /// Each layout once. There may be up to 100,000.
    fn layouts(&self, py: Python) -> Result<Vec<Layout>> {
        within_limits(py, |budget| {
            let layouts = self.0.layouts(budget)?;
            let bytes = layouts.len() as u64 * (self.0.width() * self.0.height()) as u64;
            let keep = |layout| budget.check("listing", bytes).map(|()| Layout(layout));
            layouts.map(keep).collect::<boardmath::Result<_>>()
        })
    }

    /// An address that opens the position in JSMinesweeper.
    fn to_jsminesweeper_link(&self) -> Result<String> {
        Ok(self.0.to_jsminesweeper_link()?)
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
        format!("mines.Position({:?})", self.0.to_string())
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.0.to_svg().ok()
    }
}

/// The width and the cells of a matrix that a bot would hold. These skip the reader, for speed.
fn small_numbers(grid: &Object) -> Option<(usize, Vec<i8>)> {
    if let Ok(rows) = grid.cast::<PyList>() {
        let width = rows.get_item(0).ok()?.len().ok()?;
        let mut numbers = Vec::with_capacity(width);
        for row in rows {
            let row = row.cast::<PyList>().ok().filter(|row| row.len() == width)?;
            for number in row {
                numbers.push(number.extract().ok()?);
            }
        }
        return Some((width, numbers));
    }
    narrowed::<i8>(grid).or_else(|| narrowed::<i64>(grid)).or_else(|| narrowed::<i32>(grid))
}

fn narrowed<T: numpy::Element + Copy + TryInto<i8>>(grid: &Object) -> Option<(usize, Vec<i8>)> {
    let grid = grid.extract::<PyReadonlyArray2<T>>().ok()?;
    let grid = grid.as_array();
    let rows = grid.as_standard_layout();
    let numbers = rows.as_slice()?.iter().map(|&number| number.try_into().ok());
    Some((grid.ncols(), numbers.collect::<Option<_>>()?))
}
