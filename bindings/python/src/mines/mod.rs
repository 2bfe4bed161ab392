//! `boardmath.mines`
//!
//! Each class has a file of its name, as do the functions for a [`batch`], a [`screenshot`] and
//! [`coaching`]. The other functions are here. [`grid`] converts the cells, sizes and arrays that all
//! of them take.

mod autoplay;
mod batch;
mod coaching;
mod game;
mod grid;
mod layout;
mod odds;
mod player;
mod position;
mod replay;
mod screenshot;

use boardmath::mines::{self, Generator};
use boardmath_results::mines::Puzzle;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use self::grid::{Coordinates, cell, cell_within, size};
use self::layout::Layout;
use self::position::{Position, read_options};
use crate::convert::{MINES, Object, parsed, seed_or_random};
use crate::failure::Result;
use crate::limits::within_limits;
use crate::{input, testing};

pub(crate) fn add_items(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<autoplay::Autoplay>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<Layout>()?;
    module.add_class::<odds::Odds>()?;
    module.add_class::<player::Player>()?;
    module.add_class::<Position>()?;
    module.add_class::<replay::Replay>()?;
    module.add_function(wrap_pyfunction!(batch::odds_batch, module)?)?;
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(read_layouts, module)?)?;
    module.add_function(wrap_pyfunction!(screenshot::read_screenshot, module)?)?;
    module.add_function(wrap_pyfunction!(screenshot::mark_screenshot, module)?)?;
    module.add_function(wrap_pyfunction!(coaching::summarise, module)?)?;
    module.add_function(wrap_pyfunction!(coaching::practice, module)?)?;
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(cases, module)?)?;
    module.add_function(wrap_pyfunction!(judge, module)?)
}

/// Every position in `source`. It takes the forms that `Position` does; with `lines`, each line is a field.
/// `grids` says whether rows with blank lines between them are `"one"` grid or `"several"`.
#[pyfunction]
#[pyo3(signature = (source, *, mines=None, legend=None, trust_flags=false, lines=false, grids=None))]
fn read(
    source: &Object,
    mines: Option<u64>,
    legend: Option<&str>,
    trust_flags: bool,
    lines: bool,
    grids: Option<&str>,
) -> Result<Vec<Position>> {
    let mut options = read_options(mines, legend, trust_flags)?;
    options.lines = lines;
    options.grids = parsed(grids)?;
    let positions = input::read(source, |bytes| mines::read(bytes, &options))?;
    Ok(positions.into_iter().map(Position).collect())
}

/// Every layout in `source`, each with its first click. It takes what `Layout` does.
#[pyfunction]
#[pyo3(signature = (source, *, legend=None))]
fn read_layouts<'py>(
    source: &Object<'py>,
    legend: Option<&str>,
) -> Result<Vec<(Layout, Object<'py>)>> {
    let legend = parsed(legend)?.unwrap_or_default();
    let mut options = mines::LayoutOptions::default();
    options.legend = legend;
    let found = input::read(source, |bytes| mines::read_layouts(bytes, options.clone()))?;
    found.into_iter().map(|one| Ok((Layout(one.layout), cell(source.py(), one.start)?))).collect()
}

/// A board that deduction alone finishes from `start`, which is by default the centre.
///
/// `logic` is the hardest deduction that it needs: `"single"`, `"pairs"` or `"full"`. A seed names a
/// series of boards, and `index` is the place in that. A hopeless request runs until it is stopped.
#[pyfunction]
#[pyo3(signature = (size, *, start=None, logic=None, seed=None, index=0))]
fn generate<'py>(
    size: &Object<'py>,
    start: Option<Coordinates>,
    logic: Option<&str>,
    seed: Option<u64>,
    index: u64,
) -> Result<Object<'py>> {
    let py = size.py();
    let size = self::size(size)?;
    let start = start.map(|start| cell_within(start, size.width(), size.height())).transpose()?;
    let generator = Generator::new(size, start, parsed(logic)?)?;
    let seed = seed_or_random(py, seed)?;
    let puzzle = within_limits(py, |budget| generator.generate(seed, index, budget))?;
    MINES.convert(py, Puzzle::from(puzzle))
}

/// Tests for Codeforces 404D with their answers, smallest first.
#[pyfunction]
#[pyo3(signature = (*, count=None, max_size=None, seed=None))]
fn cases(
    py: Python<'_>,
    count: Option<u64>,
    max_size: Option<u64>,
    seed: Option<u64>,
) -> Result<Vec<Object<'_>>> {
    testing::cases(py, &testing::test_set(py, count, max_size, seed, false, mines::cases)?)
}

/// Finds a short field on which `solution`, a function from the field to its count, fails.
///
/// It runs in this process, so only Ctrl+C stops a solution that never returns.
#[pyfunction]
#[pyo3(signature = (solution, *, count=None, max_size=None, seed=None))]
fn judge<'py>(
    solution: &Object<'py>,
    count: Option<u64>,
    max_size: Option<u64>,
    seed: Option<u64>,
) -> Result<Object<'py>> {
    let set = testing::test_set(solution.py(), count, max_size, seed, true, mines::cases)?;
    testing::judge(solution, &set, |py, input| input.into_bound_py_any(py))
}
