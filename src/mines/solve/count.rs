//! Counting a position, by the closed form for one row or by the engine for a grid.

use super::grid;
use super::layout_count::{Count, CountOptions};
use super::row::RowSummary;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::model::Position;

impl Position {
    /// Counts the layouts, modulo a [`Modulus`](crate::Modulus) or, for `None`, in full.
    ///
    /// Fails if the full number has over 10 million digits, or the budget runs out. Also fails for
    /// a board that is cut, or that has a density or several possible totals.
    ///
    /// ```
    /// use boardmath::{Budget, Modulus, mines::Position};
    ///
    /// let row = Position::covered(100, 1)?;
    /// assert_eq!(row.count(None, &Budget::default())?.to_string(), "1267650600228229401496703205376");
    /// assert_eq!(row.count(Some(Modulus::new(1000)?), &Budget::default())?.to_string(), "376");
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn count(&self, options: impl Into<CountOptions>, budget: &Budget) -> Result<Count> {
        self.check_countable()?;
        let options = options.into();
        if self.height() == 1 {
            let row = RowSummary::of(self.codes(), self.total().is_some());
            return count_row(&row, self.total(), options, budget);
        }
        grid::count(self, options, &mut budget.meter())
    }
}

fn count_row(
    row: &RowSummary,
    total: Option<u64>,
    options: CountOptions,
    budget: &Budget,
) -> Result<Count> {
    let count = row.count(total, options.modulus, &mut budget.meter())?;
    if count.conflict().is_some() && !options.find_conflict {
        return Ok(Count::zero(options.modulus, None));
    }
    Ok(count)
}

/// A position from [`scan`](crate::mines::scan), kept only as far as counting it needs.
#[derive(Clone, Debug)]
pub struct Countable(pub(crate) Kept);

/// What is kept of a position to count it: all of it, or the summary of a long row.
#[derive(Clone, Debug)]
pub(crate) enum Kept {
    Whole(Position),
    Summary { line: RowSummary, total: Option<u64> },
}

impl From<Position> for Countable {
    fn from(position: Position) -> Self {
        Self(Kept::Whole(position))
    }
}

impl Countable {
    /// Counts the layouts, as [`Position::count`] does.
    pub fn count(&self, options: impl Into<CountOptions>, budget: &Budget) -> Result<Count> {
        match &self.0 {
            Kept::Whole(position) => position.count(options, budget),
            Kept::Summary { line, total } => count_row(line, *total, options.into(), budget),
        }
    }
}
