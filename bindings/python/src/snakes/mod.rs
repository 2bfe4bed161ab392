//! `boardmath.snakes`
//!
//! Its functions are here, and its one class is in [`game`]. Both take [`rules`] as keywords.

mod game;
mod rules;

use boardmath::snakes::{self, DesignOptions, MatrixForm, ReadOptions, Rules};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use self::game::Game;
use crate::convert::{Object, SNAKES, parsed, seed_or_random};
use crate::failure::Result;
use crate::limits::within_limits;
use crate::{input, testing};

pub(crate) fn add_items(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Game>()?;
    module.add_function(wrap_pyfunction!(read, module)?)?;
    module.add_function(wrap_pyfunction!(design, module)?)?;
    module.add_function(wrap_pyfunction!(cases, module)?)?;
    module.add_function(wrap_pyfunction!(judge, module)?)
}

fn read_options(
    format: Option<&str>,
    squares: Option<u64>,
    rules: Option<&Bound<PyDict>>,
) -> Result<ReadOptions> {
    let mut options = ReadOptions::default();
    options.format = parsed(format)?;
    options.squares = squares;
    options.rules = rules::overrides(rules)?;
    Ok(options)
}

/// Every board in `source`. It takes what `Game` does.
#[pyfunction]
#[pyo3(signature = (source, *, format=None, squares=None, **rules))]
fn read(
    source: &Object,
    format: Option<&str>,
    squares: Option<u64>,
    rules: Option<&Bound<PyDict>>,
) -> Result<Vec<Game>> {
    let options = read_options(format, squares, rules)?;
    let games = input::read(source, |bytes| snakes::read(bytes, &options))?;
    Ok(games.into_iter().map(Game).collect())
}

/// A board whose games last as long as asked, within 0.5%, under the rules given as for `Game`.
///
/// Give either the `mean` turns of one token, or the `minutes` until one of some `players` wins.
/// A turn is taken to last 10 seconds, unless `seconds_per_turn` is given.
///
/// If that is out of reach, the result has the nearest board found, and `is_on_target` is false.
#[pyfunction]
#[pyo3(signature = (
    mean=None, *, minutes=None, players=None, seconds_per_turn=None,
    squares=100, columns=None, ladders=None, snakes=None, seed=None, **rules
))]
#[expect(clippy::too_many_arguments, reason = "each keyword is a parameter")]
fn design<'py>(
    py: Python<'py>,
    mean: Option<f64>,
    minutes: Option<f64>,
    players: Option<u32>,
    seconds_per_turn: Option<f64>,
    squares: u64,
    columns: Option<u32>,
    ladders: Option<u32>,
    snakes: Option<u32>,
    seed: Option<u64>,
    rules: Option<&Bound<PyDict>>,
) -> Result<Object<'py>> {
    let mut options = DesignOptions::default();
    options.mean = mean;
    options.minutes = minutes;
    options.players = players;
    options.seconds_per_turn = seconds_per_turn;
    options.squares = squares;
    options.columns = columns;
    options.ladders = ladders;
    options.snakes = snakes;
    options.rules = rules::overrides(rules)?.apply(Rules::default());
    let seed = seed_or_random(py, seed)?;
    SNAKES.convert(py, within_limits(py, |budget| snakes::design(&options, seed, budget))?)
}

/// Tests for LeetCode 909 with their answers, smallest first.
#[pyfunction]
#[pyo3(signature = (*, count=None, max_size=None, form="leetcode", seed=None))]
fn cases<'py>(
    py: Python<'py>,
    count: Option<u64>,
    max_size: Option<u64>,
    form: &str,
    seed: Option<u64>,
) -> Result<Vec<Object<'py>>> {
    let form = form.parse()?;
    let set = testing::test_set(py, count, max_size, seed, false, |options, budget| {
        snakes::cases(options, form, budget)
    })?;
    testing::cases(py, &set)
}

/// Finds a small board on which `solution`, a function from the matrix to the fewest rolls, fails.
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
    let set = testing::test_set(solution.py(), count, max_size, seed, true, |options, budget| {
        snakes::cases(options, MatrixForm::Leetcode, budget)
    })?;
    testing::judge(solution, &set, |py, input| py.import("json")?.call_method1("loads", (input,)))
}
