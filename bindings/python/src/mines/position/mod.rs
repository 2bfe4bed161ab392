//! `boardmath.mines.Position`. Its [`methods`] stand apart, as they give `Odds`, which hold a position.

mod methods;

use boardmath::mines::{self, ReadOptions};
use pyo3::prelude::*;

use crate::convert::parsed;
use crate::failure::Result;

/// What a player sees, with or without the total of mines. It never changes.
///
/// `grid` is text such as `"1??/???"`, a list of rows, a `Path`, or a matrix of ms_toollib's
/// numbers: 0 to 8 for a clue, 10 for covered, 11 for a flag and 12 for covered but safe. A flag
/// counts as covered unless `trust_flags` is set. `cut` and `density` are as for `with_cut` and `with_density`.
#[pyclass(module = "boardmath.mines", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(crate) struct Position(pub(crate) mines::Position);

pub(crate) fn read_options(
    total: Option<u64>,
    legend: Option<&str>,
    trust_flags: bool,
) -> Result<ReadOptions> {
    let mut options = ReadOptions::default();
    options.total = total;
    options.legend = parsed(legend)?.unwrap_or_default();
    options.trust_flags = trust_flags;
    Ok(options)
}
