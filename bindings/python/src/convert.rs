//! The library's plain values as Python's, and back.

use std::str::FromStr;

use boardmath::{Error, Fraction, Natural};
use pyo3::PyTypeInfo;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::failure::{Failure, Result};

pub type Object<'py> = Bound<'py, PyAny>;

/// Calls the class `$class` of the module `$module` with these keywords.
macro_rules! record {
    ($py:expr, $module:expr, $class:expr, { $($field:ident: $value:expr),* $(,)? }) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(pyo3::intern!($py, stringify!($field)), $value)?;)*
        $py.import($module)?.getattr($class)?.call((), Some(&fields))?
    }};
}
pub(crate) use record;

pub fn integer<'py>(py: Python<'py>, number: &Natural) -> PyResult<Object<'py>> {
    let bytes = PyBytes::new(py, &number.to_le_bytes());
    py.get_type::<PyInt>().call_method1("from_bytes", (bytes, "little"))
}

pub fn fraction<'py>(py: Python<'py>, value: &Fraction) -> PyResult<Object<'py>> {
    let parts = (integer(py, value.numerator())?, integer(py, value.denominator())?);
    py.import("fractions")?.getattr("Fraction")?.call1(parts)
}

/// The word that a variant has in the command's JSON.
pub fn word(variant: impl Serialize) -> String {
    let json = serde_json::to_value(variant).expect("a variant has no data");
    json.as_str().expect("a variant is a string").to_owned()
}

pub fn parsed<T: FromStr<Err = Error>>(text: Option<&str>) -> Result<Option<T>> {
    Ok(text.map(str::parse).transpose()?)
}

/// Python draws it, so that forked workers do not draw the same.
pub fn seed_or_random(py: Python, seed: Option<u64>) -> PyResult<u64> {
    match seed {
        Some(seed) => Ok(seed),
        None => py.import("secrets")?.call_method1("randbits", (64,))?.extract(),
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a saved value is plain data with string keys")
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Failure::input("bad_syntax", error.to_string()))
}

/// What `__reduce__` gives: a callable, and its one argument.
pub type Reduced<'py, A> = (Object<'py>, (A,));

/// Pickles a `Class` as the JSON that every later version loads.
pub fn reduce<'py, Class: PyTypeInfo>(
    py: Python<'py>,
    value: &impl Serialize,
) -> PyResult<Reduced<'py, String>> {
    Ok((py.get_type::<Class>().getattr("from_json")?, (to_json(value),)))
}
