//! The library's plain values as Python's, and back.

use std::any::type_name;
use std::str::FromStr;

use boardmath::{Error, Fraction, Natural};
use boardmath_results::to_json;
use pyo3::PyTypeInfo;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Result};

pub(crate) type Object<'py> = Bound<'py, PyAny>;

/// A module of generated dataclasses.
#[derive(Clone, Copy)]
pub(crate) struct Results(&'static str);

pub(crate) const COACHING: Results = Results("boardmath.mines._coaching");
pub(crate) const MINES: Results = Results("boardmath.mines._results");
pub(crate) const REVIEWS: Results = Results("boardmath.mines._reviews");
pub(crate) const SNAKES: Results = Results("boardmath.snakes._results");
pub(crate) const TESTING: Results = Results("boardmath.testing");

impl Results {
    /// `result` as the dataclass of the same name as its type.
    pub(crate) fn convert<'py, T: Serialize>(
        self,
        py: Python<'py>,
        result: T,
    ) -> Result<Object<'py>> {
        static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let json = LOADS.import(py, "json", "loads")?.call1((to_json(&result),))?;
        let name = type_name::<T>().rsplit("::").next().unwrap_or_default();
        Ok(py.import(self.0)?.getattr(name)?.call_method1("_from_json", (json,))?)
    }
}

pub(crate) fn integer<'py>(py: Python<'py>, number: &Natural) -> PyResult<Object<'py>> {
    let bytes = PyBytes::new(py, &number.to_le_bytes());
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

pub(crate) fn fraction<'py>(py: Python<'py>, value: &Fraction) -> PyResult<Object<'py>> {
    let parts = (integer(py, value.numerator())?, integer(py, value.denominator())?);
    py.import("fractions")?.getattr("Fraction")?.call1(parts)
}

pub(crate) fn parsed<T: FromStr<Err = Error>>(text: Option<&str>) -> Result<Option<T>> {
    Ok(text.map(str::parse).transpose()?)
}

/// Python draws it, so that forked workers do not draw the same.
pub(crate) fn seed_or_random(py: Python, seed: Option<u64>) -> PyResult<u64> {
    match seed {
        Some(seed) => Ok(seed),
        None => py.import("secrets")?.call_method1("randbits", (64,))?.extract(),
    }
}

pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Failure::input("bad_syntax", error.to_string()))
}

/// What `__reduce__` gives: a callable, and its one argument.
pub(crate) type Reduced<'py, A> = (Object<'py>, (A,));

/// Pickles a `Class` as the JSON that every later version loads.
pub(crate) fn reduce<'py, Class: PyTypeInfo>(
    py: Python<'py>,
    value: &impl Serialize,
) -> PyResult<Reduced<'py, String>> {
    Ok((py.get_type::<Class>().getattr("from_json")?, (to_json(value),)))
}
