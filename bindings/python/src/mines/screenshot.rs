//! `boardmath.mines.read_screenshot`

use boardmath::mines::Screenshot;
use numpy::{PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::position::read_options;
use crate::convert::{MINES, Object};
use crate::failure::{Result, noted};
use crate::limits::within_limits;

/// Finds and reads the board in a picture.
///
/// `image` is the path or the bytes of a PNG, JPEG, WebP, BMP or GIF file, a Pillow image, or an
/// array of bytes in grey, RGB or RGBA. OpenCV's arrays are BGR, so give `array[..., 2::-1]`.
#[pyfunction]
#[pyo3(signature = (image, mines=None, *, trust_flags=false))]
pub(crate) fn read_screenshot<'py>(
    image: &Object<'py>,
    mines: Option<u64>,
    trust_flags: bool,
) -> Result<Object<'py>> {
    let py = image.py();
    let options = read_options(mines, None, trust_flags)?;
    let image = py.import("boardmath._input")?.call_method1("as_file_or_rgba", (image,))?;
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
