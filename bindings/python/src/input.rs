//! Whatever a caller holds a board in, as the bytes that the library reads.

use boardmath::Parsed;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::Object;
use crate::failure::{Failure, Result, noted};

/// Runs `reader` on text, bytes, a path's file or the JSON of anything else, and warns of its notes.
pub(crate) fn read<T: Send>(
    source: &Object,
    reader: impl FnOnce(&[u8]) -> boardmath::Result<Parsed<T>> + Send,
) -> Result<T> {
    let py = source.py();
    let converted = py.import("boardmath._input")?.call_method1("as_bytes", (source,))?;
    let (bytes, is_text): (PyBackedBytes, bool) = converted.extract()?;
    let blame = if is_text { Failure::Library } else { Failure::InLists };
    Ok(noted(py, py.detach(|| reader(&bytes)).map_err(blame)?)?)
}
