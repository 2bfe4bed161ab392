//! `boardmath.mines.odds_batch`

use boardmath::Budget;
use boardmath::mines::Position;
use numpy::{PyArray3, PyArrayMethods, PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::convert::Object;
use crate::failure::{Failure, Result};
use crate::limits::in_parallel;

/// The chances of many positions of one size, worked out on all cores or on `threads`.
///
/// `boards` has the shape (n, rows, columns) and ms_toollib's numbers, as `Position` takes them.
/// `mines` is one total for all, or one for each. Without it, layouts with any number of mines count
/// alike. The result has the same shape, with nan on each clue. If a board fails, the exception has
/// the `index` of the first that does.
#[pyfunction]
#[pyo3(signature = (boards, mines=None, *, trust_flags=false, threads=None))]
pub(crate) fn odds_batch<'py>(
    boards: &Object<'py>,
    mines: Option<&Object<'py>>,
    trust_flags: bool,
    threads: Option<usize>,
) -> Result<Bound<'py, PyArray3<f64>>> {
    let py = boards.py();
    let converted = py.import("boardmath._input")?.call_method1("as_batch", (boards, mines))?;
    let (boards, totals): (PyReadonlyArray3<i8>, Vec<Option<u64>>) = converted.extract()?;
    let &[count, height, width] = boards.shape() else { unreachable!("it has three dimensions") };
    let cells = (height * width).max(1);
    // A copy, since another thread may write to the array once the GIL is released.
    let numbers = boards.to_vec().map_err(PyErr::from)?;

    let result = PyArray3::zeros(py, [count, height, width], false);
    let mut writable = result.readwrite();
    let chances = writable.as_slice_mut().map_err(PyErr::from)?;
    let solve = |index: usize, chances: &mut [f64], budget: &Budget| {
        budget.check("solving", 0)?;
        let position =
            Position::from_numbers(width, &numbers[index * cells..][..cells], trust_flags)?;
        let odds = position.with_total(totals[index]).odds(budget)?;
        for (slot, chance) in chances.iter_mut().zip(odds.chances()) {
            *slot = chance.unwrap_or(f64::NAN);
        }
        Ok(())
    };
    in_parallel(py, threads, |budget| {
        let boards = chances.par_chunks_mut(cells).enumerate();
        let failure = boards.find_map_first(|(index, chances)| {
            solve(index, chances, budget).err().map(|error| Failure::InBatch("board", index, error))
        });
        failure.map_or(Ok(()), Err)
    })?;
    drop(writable);
    Ok(result)
}
