//! The engine as a player uses it: straight from what is known to each cell's chance.

use super::arithmetic::Possible;
use super::chances::Chances;
use super::solver::Solver;
use super::sums::Sums;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::{Knowledge, State};

/// A counted position: its solver, and each cell's chance of a mine.
pub(crate) struct Analysis {
    pub(crate) solver: Solver,
    pub(crate) chances: Chances,
}

impl Analysis {
    /// Counts the position. Single clues must have been applied. `None` if there is no layout.
    pub(crate) fn new(
        knowledge: &Knowledge,
        total: Option<u64>,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let Ok(solver) = Solver::new(knowledge, total, meter)? else { return Ok(None) };
        Ok(solver.chances(meter)?.map(|chances| Self { solver, chances }))
    }

    /// Each unknown cell that a clue touches, with its chance of a mine.
    pub(crate) fn frontier<'a>(
        &'a self,
        knowledge: &'a Knowledge,
    ) -> impl Iterator<Item = (usize, f64)> + 'a {
        let frontier = &self.solver.frontier;
        let groups = frontier.groups.iter().zip(&self.chances.by_group.groups);
        groups.flat_map(move |(group, &chance)| {
            frontier.cells_of(group, knowledge).map(move |cell| (cell, chance))
        })
    }

    /// The chance of a mine in a cell that no clue touches, if there is such a cell.
    pub(crate) fn interior(&self) -> Option<f64> {
        (self.solver.interior > 0).then_some(self.chances.by_group.interior)
    }

    /// The chance of a mine at every index.
    pub(crate) fn by_cell(&self, knowledge: &Knowledge) -> Vec<f64> {
        let settled = |&state: &State| {
            if state.is_unknown() {
                self.chances.by_group.interior
            } else {
                f64::from(state == State::Mine)
            }
        };
        let mut chances: Vec<f64> = knowledge.states().iter().map(settled).collect();
        self.frontier(knowledge).for_each(|(cell, chance)| chances[cell] = chance);
        chances
    }

    /// Settles every cell that is certain, and tells whether any is safe.
    pub(crate) fn settle_certain(&self, knowledge: &mut Knowledge) -> bool {
        let is_certain = |chance: f64| chance == 0.0 || chance == 1.0;
        let certain: Vec<(usize, f64)> = match self.interior() {
            Some(chance) if is_certain(chance) => {
                let cells = self.by_cell(knowledge).into_iter().enumerate();
                cells
                    .filter(|&(cell, chance)| {
                        is_certain(chance) && knowledge.state(cell).is_unknown()
                    })
                    .collect()
            }
            _ => self.frontier(knowledge).filter(|&(_, chance)| is_certain(chance)).collect(),
        };
        certain.iter().for_each(|&(cell, chance)| knowledge.settle(cell, chance == 1.0));
        certain.iter().any(|&(_, chance)| chance == 0.0)
    }

    /// Every layout, as a mask over `cells`: all the unknown ones, ascending, and at most 128.
    /// The walk meets no dead end, so it takes time in proportion to the layouts.
    pub(crate) fn layouts(
        &self,
        knowledge: &Knowledge,
        cells: &[usize],
        meter: &mut Meter,
    ) -> Result<Vec<u128>> {
        let solver = &self.solver;
        let bit = |cell: usize| 1u128 << cells.partition_point(|&other| other < cell);
        let groups: Vec<u128> = solver
            .frontier
            .groups
            .iter()
            .map(|group| solver.frontier.cells_of(group, knowledge).map(bit).sum())
            .collect();
        let interior =
            cells.iter().map(|&cell| bit(cell)).sum::<u128>() - groups.iter().sum::<u128>();
        let sums = Sums::new(&mut Possible, (&solver.frontier, &solver.circuit), true, meter)?;
        let (fewest, terms) = sums.root();
        let mut layouts = Vec::new();
        for (_, mines) in terms.iter().zip(fewest..).filter(|&(&is_possible, _)| is_possible) {
            let Some(inside) = solver.interior_mines(mines) else { continue };
            let walk = LayoutWalk { solver, sums: &sums, groups: &groups };
            let frontiers = (groups.len() + solver.circuit.merges.len())
                .checked_sub(1)
                .map_or(vec![0], |root| walk.layouts(root, sums.spans.len() - 1, mines as u32));
            layouts.extend(combined(&frontiers, &subsets(interior, inside as u32)));
        }
        Ok(layouts)
    }
}

/// Lists layouts by walking down the circuit. `groups` has each group's cells as a mask.
struct LayoutWalk<'a> {
    solver: &'a Solver,
    sums: &'a Sums<bool>,
    groups: &'a [u128],
}

impl LayoutWalk<'_> {
    /// The layouts of one entry of `table` that have `mines` mines.
    fn layouts(&self, table: usize, entry: usize, mines: u32) -> Vec<u128> {
        let circuit = &self.solver.circuit;
        let Some(merge) = table.checked_sub(self.groups.len()) else {
            return subsets(self.groups[table], mines);
        };
        let part =
            |entry: u32, mines| self.layouts(circuit.table_of(merge, entry), entry as usize, mines);
        let ways = self
            .sums
            .ways_to_make(circuit, merge, entry as u32, mines)
            .filter(|&(_, [&left, &right])| left && right);
        ways.flat_map(|([left, right], _)| combined(&part(left.0, left.1), &part(right.0, right.1)))
            .collect()
    }
}

fn combined(these: &[u128], those: &[u128]) -> Vec<u128> {
    these.iter().flat_map(|this| those.iter().map(move |that| this | that)).collect()
}

/// Every way to choose `count` bits of `mask`.
fn subsets(mask: u128, count: u32) -> Vec<u128> {
    if count == 0 || count == mask.count_ones() {
        return vec![if count == 0 { 0 } else { mask }];
    }
    let lowest = mask & mask.wrapping_neg();
    let rest = mask & (mask - 1);
    [combined(&[lowest], &subsets(rest, count - 1)), subsets(rest, count)].concat()
}
