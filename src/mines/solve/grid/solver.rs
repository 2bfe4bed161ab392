//! A frontier ready to be counted, with the cells beyond it and the mine total.

use std::ops::RangeInclusive;

use super::arithmetic::{Arithmetic, Possible};
use super::circuit::Circuit;
use super::frontier::Frontier;
use super::plan::Plan;
use super::splits::Split;
use super::sums::Sums;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Contradiction, Knowledge};

pub(crate) struct Solver {
    pub(crate) frontier: Frontier,
    pub(super) circuit: Circuit,
    /// The unknown cells that touch no clue.
    pub(crate) interior: u64,
    known_mines: u64,
    pub(super) total: Option<u64>,
}

/// The upward pass, completed by the interior.
pub(super) struct Weighed<V> {
    pub(super) sums: Sums<V>,
    /// For each term of the whole frontier, the weight of the interior's layouts that meet the total.
    pub(super) completions: Vec<V>,
    /// The weight of all layouts. Without a total, the interior is left out.
    pub(super) weight: V,
}

/// A value for each group, and one for the interior.
#[derive(Clone, Debug)]
pub(crate) struct ByGroup<T> {
    pub(crate) groups: Vec<T>,
    pub(crate) interior: T,
}

impl<T> ByGroup<T> {
    /// The interior's value, and then each group's.
    pub(super) fn by_class(self) -> impl Iterator<Item = T> {
        std::iter::once(self.interior).chain(self.groups)
    }
}

impl Solver {
    /// Single clues must have been applied to `knowledge`. The inner error is a clue near where
    /// the clues contradict each other; a wrong total shows only later.
    pub(crate) fn new(
        knowledge: &Knowledge,
        total: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Result<Self, Contradiction>> {
        let frontier = Frontier::new(knowledge, meter)?;
        let plan = Plan::new(&frontier, total.is_some(), meter)?;
        Self::from_plan(knowledge, frontier, plan, total, meter)
    }

    pub(super) fn from_plan(
        knowledge: &Knowledge,
        frontier: Frontier,
        plan: Plan,
        total: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Result<Self, Contradiction>> {
        let interior = (knowledge.unknown_cells() - frontier.cells) as u64;
        let known_mines = knowledge.known_mines() as u64;
        let circuit = Circuit::new(&frontier, plan, meter)?;
        Ok(circuit.map(|circuit| Self { frontier, circuit, interior, known_mines, total }))
    }

    /// The memory that the solver holds between passes.
    pub(crate) fn bytes(&self) -> usize {
        self.frontier.bytes() + self.circuit.bytes()
    }

    /// The mines left for the interior if the frontier has `mines`, where they fit.
    #[inline]
    pub(super) fn interior_mines(&self, mines: u64) -> Option<u64> {
        self.total?.checked_sub(self.known_mines + mines).filter(|&left| left <= self.interior)
    }

    /// The mines in unknown cells, if there is a total.
    pub(crate) fn mines_left(&self) -> Option<u64> {
        self.total.map(|total| total.saturating_sub(self.known_mines))
    }

    /// The upward pass, which weighs all the layouts.
    pub(super) fn weigh<A: Arithmetic>(
        &self,
        arithmetic: &mut A,
        meter: &mut Meter,
    ) -> Result<Weighed<A::Value>> {
        let sums =
            Sums::new(arithmetic, (&self.frontier, &self.circuit), self.total.is_some(), meter)?;
        let (fewest, terms) = sums.root();
        let mut completions = vec![arithmetic.integer(self.total.is_none().into()); terms.len()];
        if let Some(left) = self.mines_left() {
            // Terms that were trimmed count too, so that their weights are known to be at most 1.
            let (low, high) = if arithmetic.trims() {
                (0, self.frontier.cells as u64)
            } else {
                (fewest, fewest + terms.len() as u64 - 1)
            };
            let range = left.saturating_sub(high)..=left.saturating_sub(low).min(self.interior);
            let mut binomials = if range.is_empty() {
                Vec::new()
            } else {
                let binomials =
                    |meter: &mut Meter| arithmetic.binomials(self.interior, range.clone(), meter);
                meter.while_holding(sums.bytes(), binomials)?
            };
            for (completion, mines) in completions.iter_mut().zip(fewest..) {
                if let Some(inside) = self.interior_mines(mines) {
                    std::mem::swap(completion, &mut binomials[(inside - range.start()) as usize]);
                }
            }
        }
        let mut weight = A::Value::default();
        for (term, completion) in terms.iter().zip(&completions) {
            A::charge([term, completion], meter)?;
            arithmetic.add_product(&mut weight, term, completion);
        }
        Ok(Weighed { sums, completions, weight })
    }

    /// The downward pass, which splits that weight by whether each cell holds a mine.
    pub(super) fn split<A: Arithmetic>(
        &self,
        arithmetic: &A,
        weighed: &Weighed<A::Value>,
        meter: &mut Meter,
    ) -> Result<ByGroup<Split<A::Value>>> {
        let groups = weighed.sums.split_groups(
            arithmetic,
            (&self.frontier, &self.circuit),
            &weighed.completions,
            meter,
        )?;
        if self.total.is_none() || self.interior == 0 {
            return Ok(ByGroup {
                groups,
                interior: Split { mined: arithmetic.integer(1), safe: arithmetic.integer(1) },
            });
        }
        let (fewest, terms) = weighed.sums.root();
        let mut interior = Split::<A::Value>::default();
        for ((term, completion), mines) in terms.iter().zip(&weighed.completions).zip(fewest..) {
            let inside = self.interior_mines(mines).unwrap_or(0);
            let mut weight = A::Value::default();
            A::charge([term, completion], meter)?;
            arithmetic.add_product(&mut weight, term, completion);
            interior.add(arithmetic, &weight, inside, self.interior);
        }
        Ok(ByGroup { groups, interior })
    }

    /// Whether a group can hold a mine, and a safe cell, if the total is ignored.
    #[inline]
    pub(super) fn options_by_clues(&self, group: usize) -> Split<bool> {
        let mut options = Split::default();
        for entry in self.circuit.entries(group) {
            let is_live = self.circuit.is_live[entry];
            let mines = self.circuit.group_mines[entry];
            options.mined |= is_live & (mines > 0);
            options.safe |= is_live & (mines < self.frontier.groups[group].size);
        }
        options
    }

    /// Every total that the clues allow, in ascending runs.
    pub(super) fn possible_totals(&self, meter: &mut Meter) -> Result<Vec<RangeInclusive<u64>>> {
        let sums = Sums::new(&mut Possible, (&self.frontier, &self.circuit), true, meter)?;
        let (fewest, terms) = sums.root();
        let mut runs = Vec::<RangeInclusive<u64>>::new();
        let totals = terms.iter().zip(self.known_mines + fewest..);
        for (_, least) in totals.filter(|&(&is_possible, _)| is_possible) {
            let start = runs.pop_if(|run| run.end() + 1 >= least).map_or(least, |run| *run.start());
            runs.push(start..=least + self.interior);
        }
        Ok(runs)
    }
}
