//! The extension module of the Python package. It converts types and holds no logic.
//!
//! [`mines`] and [`snakes`] have a class for each value with methods, and [`testing`] serves both.
//! A call reads its argument through [`input`], runs under [`limits`], and gives its result through
//! [`convert`] as a generated dataclass, or raises a [`failure`].

mod convert;
mod failure;
mod input;
mod limits;
mod mines;
mod snakes;
mod testing;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    add_submodule(module, "mines", mines::add_items)?;
    add_submodule(module, "snakes", snakes::add_items)
}

/// An import finds a submodule of an extension only if it is in `sys.modules`.
fn add_submodule(
    parent: &Bound<PyModule>,
    name: &str,
    add_items: fn(&Bound<PyModule>) -> PyResult<()>,
) -> PyResult<()> {
    let full_name = format!("boardmath._native.{name}");
    let module = PyModule::new(parent.py(), &full_name)?;
    add_items(&module)?;
    parent.setattr(name, &module)?;
    parent.py().import("sys")?.getattr("modules")?.set_item(full_name, module)
}
