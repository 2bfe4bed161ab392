//! The deductions that a search has made, and which of them build on which.

use rustc_hash::FxHashMap;

use super::deduction::Deduction;
use crate::mines::model::Cell;

#[derive(Default)]
pub(super) struct History {
    /// Each deduction, with the cost of reaching it.
    steps: Vec<(Deduction, u32)>,
    settled_by: FxHashMap<Cell, usize>,
}

impl History {
    pub(super) fn push(&mut self, deduction: Deduction, cost: u32) {
        self.settled_by.extend(deduction.settled().map(|(cell, _)| (cell, self.steps.len())));
        self.steps.push((deduction, cost));
    }

    pub(super) fn settled_cells(&self) -> impl Iterator<Item = Cell> {
        self.settled_by.keys().copied()
    }

    /// The steps, among the first `made`, that settled a cell which `deduction` looks at.
    fn premises(&self, deduction: &Deduction, made: usize) -> Vec<usize> {
        if deduction.uses_total() {
            return (0..made).collect();
        }
        let cells = deduction.clues().into_iter().flat_map(Cell::neighbours);
        let steps = cells.filter_map(|cell| self.settled_by.get(&cell).copied());
        let mut premises: Vec<usize> = steps.filter(|&step| step < made).collect();
        premises.sort_unstable();
        premises.dedup();
        premises
    }

    /// About what it costs to reach `deduction`. Its premises may share theirs, so only the
    /// dearest is counted with all that it builds on.
    pub(super) fn cost_with(&self, deduction: &Deduction) -> u32 {
        let mut own = deduction.cost();
        let mut inherited = 0;
        for premise in self.premises(deduction, self.steps.len()) {
            let (step, cost) = &self.steps[premise];
            own += step.cost();
            inherited = inherited.max(cost - step.cost());
        }
        own + inherited
    }

    /// The steps that `last` builds on, in order, and then `last`.
    pub(super) fn leading_to(&self, last: Deduction) -> Vec<Deduction> {
        let mut is_needed = vec![false; self.steps.len()];
        let mut proof = vec![last];
        let mut made = self.steps.len();
        loop {
            for premise in self.premises(&proof[proof.len() - 1], made) {
                is_needed[premise] = true;
            }
            let Some(latest) = is_needed[..made].iter().rposition(|&needed| needed) else { break };
            proof.push(self.steps[latest].0.clone());
            made = latest;
        }
        proof.reverse();
        proof
    }
}
