//! `boardmath.mines.read_screenshot` and `mark_screenshot`

use boardmath::mines::{Marks, Screenshot};
use numpy::{PyArrayMethods, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::grid::{self, Coordinates, cell_within};
use super::position::{Position, read_options};
use crate::convert::{MINES, Object};
use crate::failure::{Result, noted};
use crate::limits::within_limits;

/// Finds and reads the board in a picture.
///
/// `image` is the path or the bytes of a PNG, JPEG, WebP, BMP or GIF file, a Pillow image, or an
/// array of bytes in grey, RGB or RGBA. OpenCV's arrays are BGR, so give `array[..., 2::-1]`.
/// `cut` names the sides past which the board goes on, in place of those that are seen.
#[pyfunction]
#[pyo3(signature = (image, mines=None, *, cut=None, density=None, trust_flags=false))]
pub(crate) fn read_screenshot<'py>(
    image: &Object<'py>,
    mines: Option<u64>,
    cut: Option<&Object>,
    density: Option<&Object>,
    trust_flags: bool,
) -> Result<Object<'py>> {
    let py = image.py();
    let mut options = read_options(mines, None, trust_flags)?;
    options.cut = cut.map(grid::sides).transpose()?;
    options.density = density.map(grid::density).transpose()?;
    let image = as_file_or_rgba(image)?;
    let parsed = if let Ok(pixels) = image.extract::<PyReadonlyArray3<u8>>() {
        let (height, width) = (pixels.shape()[0], pixels.shape()[1]);
        let rgba = pixels.as_slice().expect("the array was made contiguous");
        within_limits(py, |budget| Screenshot::read(rgba, width, height, &options, budget))?
    } else {
        let file: PyBackedBytes = image.extract().map_err(PyErr::from)?;
        within_limits(py, |budget| Screenshot::decode(&file, &options, budget))?
    };
    MINES.convert(py, boardmath_results::mines::Screenshot::from(noted(py, parsed)?))
}

/// The bytes of a PNG file: `image` with a tick on each safe cell, a cross on each certain mine that
/// has no flag, and a frame round `cell`. `shot` is what `read_screenshot` gave for that image.
#[pyfunction]
#[pyo3(signature = (image, shot, cell=None))]
pub(crate) fn mark_screenshot(
    image: &Object,
    shot: &Object,
    cell: Option<Coordinates>,
) -> Result<Vec<u8>> {
    let py = image.py();
    let bounds = shot.getattr("bounds")?.extract()?;
    let position = shot.getattr("position")?;
    let Position(position) = position.cast::<Position>().map_err(PyErr::from)?.get();
    let cell =
        cell.map(|cell| cell_within(cell, position.width(), position.height())).transpose()?;
    let marks = Marks::new(bounds, &within_limits(py, |budget| position.odds(budget))?, cell);
    let image = as_file_or_rgba(image)?;
    if let Ok(pixels) = image.extract::<PyReadonlyArray3<u8>>() {
        let rgba = pixels.to_vec().expect("the array was made contiguous");
        return Ok(marks.on_pixels(rgba, pixels.shape()[1])?);
    }
    let file: PyBackedBytes = image.extract().map_err(PyErr::from)?;
    within_limits(py, |budget| marks.on_file(&file, budget))
}

fn as_file_or_rgba<'py>(image: &Object<'py>) -> PyResult<Object<'py>> {
    image.py().import("boardmath._input")?.call_method1("as_file_or_rgba", (image,))
}
