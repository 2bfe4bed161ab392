//! Counting a position, by the closed form for one row or by the engine for a grid.

use super::grid;
use super::layout_count::Count;
use super::row::RowSummary;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::model::Position;
use crate::number::Modulus;

impl Position {
    /// Counts the layouts, modulo `modulus` or, for `None`, in full.
    ///
    /// Fails if the full number has over 10 million digits, or the budget runs out.
    ///
    /// ```
    /// use boardmath::{Budget, Modulus, mines::Position};
    ///
    /// let row = Position::covered(100, 1)?;
    /// assert_eq!(row.count(None, &Budget::default())?.to_string(), "1267650600228229401496703205376");
    /// assert_eq!(row.count(Some(Modulus::new(1000)?), &Budget::default())?.to_string(), "376");
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn count(&self, modulus: Option<Modulus>, budget: &Budget) -> Result<Count> {
        let meter = &mut budget.meter();
        if self.height() == 1 {
            let row = RowSummary::of(self.codes(), self.total().is_some());
            return row.count(self.total(), modulus, meter);
        }
        grid::count(self, modulus, meter)
    }
}

/// A position from [`scan`](crate::mines::scan), kept only as far as counting it needs.
#[derive(Clone, Debug)]
pub struct Countable(pub(crate) Kept);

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
    /// As [`Position::count`].
    pub fn count(&self, modulus: Option<Modulus>, budget: &Budget) -> Result<Count> {
        match &self.0 {
            Kept::Whole(position) => position.count(modulus, budget),
            Kept::Summary { line, total } => line.count(*total, modulus, &mut budget.meter()),
        }
    }

    /// The same, but a count of 0 never has a [conflict](Count::conflict). On a tangled grid,
    /// finding one can take far longer than the count.
    pub fn count_without_conflict(
        &self,
        modulus: Option<Modulus>,
        budget: &Budget,
    ) -> Result<Count> {
        let count = match &self.0 {
            Kept::Whole(position) if position.height() > 1 => {
                grid::count_if_possible(position, modulus, &mut budget.meter())?
            }
            _ => Some(self.count(modulus, budget)?).filter(|count| count.conflict().is_none()),
        };
        Ok(count.unwrap_or_else(|| Count::zero(modulus, None)))
    }
}
