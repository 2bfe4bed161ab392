//! The position that a guess is chosen in.

use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// A position with no safe cell, in which every certain mine is settled.
pub(super) struct Situation<'a> {
    pub(super) knowledge: &'a Knowledge,
    pub(super) analysis: &'a Analysis,
    /// The chance of a mine, by index.
    pub(super) chances: Vec<f64>,
    pub(super) total: u64,
}

impl<'a> Situation<'a> {
    pub(super) fn new(knowledge: &'a Knowledge, analysis: &'a Analysis, total: u64) -> Self {
        Self { knowledge, analysis, chances: analysis.by_cell(knowledge), total }
    }

    /// The indices of the unknown cells, in reading order.
    pub(super) fn unknown_cells(&self) -> impl Iterator<Item = usize> {
        self.knowledge.rows().flatten().filter(|&cell| self.knowledge.state(cell).is_unknown())
    }

    /// The chance of a set of layouts, from log10 of their number.
    pub(super) fn chance_of(&self, log10: f64) -> f64 {
        libm::exp10(log10 - self.analysis.chances.log10)
    }
}
