//! Cells, sizes and arrays, between Python and the library.

use boardmath::mines::{Cell, Density, Sides, Size};
use numpy::ndarray::Array2;
use numpy::{Element, IntoPyArray, PyArray2};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;

use crate::convert::Object;
use crate::failure::{Failure, Result};

/// A row and a column as the caller gave them, in any sequence.
pub(crate) type Coordinates = [i64; 2];

/// The library's own error for a cell off the grid would count from 1.
pub(crate) fn cell_within([row, column]: Coordinates, width: usize, height: usize) -> Result<Cell> {
    if (0..height as i64).contains(&row) && (0..width as i64).contains(&column) {
        return Ok(Cell::new(row as usize, column as usize));
    }
    let message = format!(
        "the cell ({row}, {column}) is off the grid; give a row from 0 to {} and a column from 0 to {}",
        height - 1,
        width - 1
    );
    Err(Failure::input("off_board", message))
}

pub(crate) fn cell(py: Python<'_>, cell: Cell) -> PyResult<Object<'_>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "boardmath._values", "Cell")?.call1((cell.row, cell.column))
}

pub(crate) fn optional_cell(py: Python<'_>, found: Option<Cell>) -> PyResult<Option<Object<'_>>> {
    found.map(|found| cell(py, found)).transpose()
}

pub(crate) fn cells(
    py: Python<'_>,
    cells: impl IntoIterator<Item = Cell>,
) -> PyResult<Vec<Object<'_>>> {
    cells.into_iter().map(|each| cell(py, each)).collect()
}

/// Takes a name, `"WxHxM"`, or the width, the height and the mines.
pub(crate) fn size(size: &Object) -> Result<Size> {
    if let Ok(text) = size.extract::<&str>() {
        return Ok(text.parse()?);
    }
    let [width, height, mines] = size.extract()?;
    Ok(Size::new(width, height, mines)?)
}

/// Takes a number, or text such as `"20%"` or `"expert"`.
pub(crate) fn density(density: &Object) -> Result<Density> {
    match density.extract::<&str>() {
        Ok(text) => Ok(text.parse()?),
        Err(_) => Ok(density.extract::<f64>()?.to_string().parse()?),
    }
}

/// Takes a list of names, or text such as `"top,left"` or `"none"`.
pub(crate) fn sides(sides: &Object) -> Result<Sides> {
    if let Ok(text) = sides.extract::<&str>() {
        return Ok(text.parse()?);
    }
    let names: Vec<String> = sides.extract()?;
    Ok(if names.is_empty() { Sides::NONE } else { names.join(",").parse()? })
}

/// `values` are rows of `width`, laid end to end.
pub(crate) fn array<T: Element>(
    py: Python<'_>,
    width: usize,
    values: Vec<T>,
) -> Bound<'_, PyArray2<T>> {
    let rows = Array2::from_shape_vec((values.len() / width, width), values);
    rows.expect("the values fill their rows").into_pyarray(py)
}
