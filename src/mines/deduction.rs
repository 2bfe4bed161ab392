//! Playing a field as far as deduction goes.

use std::fmt;
use std::str::FromStr;

use super::grid::{Analysis, Knowledge};
use super::minefield::Minefield;
use crate::budget::Meter;
use crate::choice::choose;
use crate::error::{Error, Result};

/// A kind of deduction, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Logic {
    /// From one clue.
    Single,
    /// From two clues that overlap.
    Pairs,
    /// From any number of clues, and the mine total.
    Full,
}

impl Logic {
    fn name(self) -> &'static str {
        ["single", "pairs", "full"][self as usize]
    }
}

impl fmt::Display for Logic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Logic {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        choose(
            word,
            "a kind of logic",
            &[Self::Single, Self::Pairs, Self::Full].map(|logic| (logic.name(), logic)),
        )
    }
}

/// A game in progress, from the player's side.
pub(super) struct Deduction {
    pub(super) knowledge: Knowledge,
    safe_cells_left: usize,
    /// The hardest kind that has been needed. An easier one is always used up first.
    pub(super) hardest: Logic,
}

impl Deduction {
    /// Clicks `start`, which must be safe.
    pub(super) fn new(field: &Minefield, start: usize) -> Self {
        let mut knowledge = field.blank().clone();
        knowledge.settle(start, false);
        Self {
            knowledge,
            safe_cells_left: field.size.cells() - field.size.mines(),
            hardest: Logic::Single,
        }
    }

    /// Opens every cell that logic up to `allowed` proves safe, and tells whether that is all of them.
    pub(super) fn finishes(
        &mut self,
        field: &Minefield,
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
