//! Playing a field as far as deduction goes.

use super::hidden_field::HiddenField;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::model::Logic;
use crate::mines::solve::grid::Analysis;

/// A game in progress, from the player's side.
pub(crate) struct Deduction {
    pub(crate) knowledge: Knowledge,
    safe_cells_left: usize,
    /// The hardest kind that has been needed. An easier one is always used up first.
    pub(crate) hardest: Logic,
}

impl Deduction {
    /// Clicks `start`, which must be safe.
    pub(crate) fn new(field: &HiddenField, start: usize) -> Self {
        let mut knowledge = field.blank().clone();
        knowledge.settle(start, false);
        Self {
            knowledge,
            safe_cells_left: field.size.cells() - field.size.mines(),
            hardest: Logic::Single,
        }
    }

    /// Opens every cell that logic up to `allowed` proves safe, and tells whether that is all of them.
    pub(crate) fn finishes(
        &mut self,
        field: &HiddenField,
        allowed: Logic,
        meter: &mut Meter,
    ) -> Result<bool> {
        loop {
            // The clues come from a real layout, so they cannot contradict each other.
            while let Some(cell) = self.knowledge.next_safe() {
                field.open(cell, &mut self.knowledge);
                self.safe_cells_left -= 1;
            }
            meter.spend(self.knowledge.length())?;
            if self.safe_cells_left == 0 {
                return Ok(true);
            }
            let needed = if allowed >= Logic::Pairs && self.knowledge.apply_some_pairs() {
                Logic::Pairs
            } else if allowed == Logic::Full
                && self.settle_certain(field.size.mines() as u64, meter)?
            {
                Logic::Full
            } else {
                return Ok(false);
            };
            self.hardest = self.hardest.max(needed);
        }
    }

    /// Tells whether a safe cell was among them.
    fn settle_certain(&mut self, total: u64, meter: &mut Meter) -> Result<bool> {
        Ok(Analysis::new(&self.knowledge, Some(total), meter)?
            .is_some_and(|analysis| analysis.settle_certain(&mut self.knowledge)))
    }
}
