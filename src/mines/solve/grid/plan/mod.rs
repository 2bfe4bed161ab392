//! The order in which tables are merged, which decides what a count costs.
//!
//! A table's *boundary* is the clues that it holds some but not all cells of, and its size grows
//! exponentially with that. Each connected part of the frontier gets the cheapest plan that is
//! worth looking for: a [`sweep`] if that stays narrow, else a [`tree`] built [`greedy`] or along a
//! direction, and improved by [`anneal`] for as long as the count would take. [`boundary`] predicts
//! what each merge costs.

mod anneal;
mod boundary;
mod greedy;
mod sweep;
#[cfg(test)]
mod tests;
mod tree;

use self::boundary::CostModel;
use self::sweep::Sweeper;
use self::tree::Tree;
use super::frontier::Frontier;
use crate::budget::Meter;
use crate::limits;
use crate::message::{Code, Error, Result};

/// The slots in an entry's key. Each clue in a merge takes one.
const SLOTS: u32 = limits::MERGED_CLUES;
/// Predictions ignore that clues constrain each other, so they are high. Only one that is this
/// many times the memory is trusted to refuse a position untried.
const OVERESTIMATE: f64 = 1e4;
/// The memory for each group of a part while its greedy tree is built, and while it is annealed.
const GREEDY_BYTES: usize = 600;
const ANNEALING_BYTES: usize = 3_000;

/// Tables 0 to G-1 are the groups; merge `i` makes table G+i. The last table is the whole frontier.
pub(super) struct Plan {
    pub(super) merges: Vec<[u32; 2]>,
    /// Each clue's place in a key. Clues that meet in a merge have different ones, so keys are
    /// added without being rearranged.
    pub(super) slots: Vec<u8>,
    /// Whether some parts were left out, so that no table is the whole frontier.
    pub(super) is_partial: bool,
    groups: u32,
}

impl Plan {
    /// Plans the whole frontier. `by_mines` tells whether tables will count their mines.
    pub(super) fn new(frontier: &Frontier, by_mines: bool, meter: &mut Meter) -> Result<Self> {
        Self::with_ceiling(f64::INFINITY, frontier, by_mines, meter)
    }

    /// As [`Self::new`], but leaves out the parts whose greedy tree would take over `ceiling`
    /// steps.
    pub(super) fn with_ceiling(
        ceiling: f64,
        frontier: &Frontier,
        by_mines: bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        let mut plan = Self::empty(frontier);
        let mut sweeper = Sweeper::new(frontier);
        let mut parts = Vec::with_capacity(32);
        while let Some(is_cheap) = sweeper.next_part(&mut plan.slots, meter)? {
            let order = sweeper.order();
            if is_cheap {
                parts.push(
                    order[1..].iter().fold(order[0], |table, &group| plan.merge(table, group)),
                );
                continue;
            }
            let model = CostModel { frontier, by_mines };
            match meter
                .while_holding(frontier.bytes(), |meter| search(&model, order, ceiling, meter))?
            {
                Some(tree) => parts.push(plan.adopt(&tree)?),
                None => plan.leave_out(order, frontier),
            }
        }
        plan.merge_in_pairs(parts);
        Ok(plan)
    }

    fn empty(frontier: &Frontier) -> Self {
        let groups = frontier.groups.len();
        Self {
            merges: Vec::with_capacity(groups),
            slots: vec![0; frontier.clues.len()],
            is_partial: false,
            groups: groups as u32,
        }
    }

    /// Merges the tables of the connected parts in pairs, so that the long polynomials meet last.
    fn merge_in_pairs(&mut self, mut parts: Vec<u32>) {
        let mut next = 0;
        while let Some(&[left, right]) = parts[next..].first_chunk() {
            parts.push(self.merge(left, right));
            next += 2;
        }
    }

    fn leave_out(&mut self, groups: &[u32], frontier: &Frontier) {
        self.is_partial = true;
        // Each group still gets a table, and the sweep may have run out of slots.
        for &clue in groups.iter().flat_map(|&group| &frontier.groups[group as usize].clues) {
            self.slots[clue as usize] = 0;
        }
    }

    #[inline]
    fn merge(&mut self, left: u32, right: u32) -> u32 {
        self.merges.push([left, right]);
        self.groups + self.merges.len() as u32 - 1
    }

    /// Appends the merges of `tree`, and gives its table. Slots are handed out from the root
    /// down: a clue takes a free one at the merge that completes it.
    fn adopt(&mut self, tree: &Tree) -> Result<u32> {
        let top_down = tree.top_down();
        for &node in &top_down {
            let [left, _] = tree.children(node);
            let open = tree.boundary(node);
            let mut taken =
                open.clues().fold(0u64, |taken, clue| taken | 1 << self.slots[clue as usize]);
            for clue in tree.boundary(left).clues().filter(|&clue| !open.contains(clue)) {
                let slot = taken.trailing_ones();
                if slot >= SLOTS {
                    let problem = format!(
                        "an exact answer needs tables over more than {SLOTS} clues at once, which no memory holds"
                    );
                    return Err(Error::new(
                        Code::TooTangled,
                        problem,
                        "open more of the position, or ask about a smaller part",
                    ));
                }
                self.slots[clue as usize] = slot as u8;
                taken |= 1 << slot;
            }
        }
        let mut tables = tree.groups().to_vec();
        tables.resize(2 * tables.len() - 1, 0);
        for &node in top_down.iter().rev() {
            let [left, right] = tree.children(node);
            tables[node] = self.merge(tables[left], tables[right]);
        }
        Ok(tables[tree.root()])
    }
}

/// The cheapest tree found for `groups`, which come in the sweep's order. `None` if the first
/// would take over `ceiling` steps.
fn search(
    model: &CostModel,
    groups: &[u32],
    ceiling: f64,
    meter: &mut Meter,
) -> Result<Option<Tree>> {
    meter.set_progress("planning", 0, 1);
    meter.check_memory((GREEDY_BYTES * groups.len()) as u64)?;
    let mut best = greedy::build(model, groups, meter)?;
    if best.cost() > ceiling {
        return Ok(None);
    }
    if anneal::is_worthwhile(&best) && meter.has_room((ANNEALING_BYTES * groups.len()) as u64) {
        let mut starts = vec![best];
        for direction in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            starts.extend(Tree::path(model, along(direction, model.frontier, groups), meter)?);
        }
        best = anneal::improve(model, starts, meter)?;
    }
    meter.check_memory((best.bytes(model) / OVERESTIMATE) as u64)?;
    Ok(Some(best))
}

/// `groups` in the order in which a straight line, moving down and across, passes their last clues.
fn along((down, across): (i64, i64), frontier: &Frontier, groups: &[u32]) -> Vec<u32> {
    let stride = frontier.stride as i64;
    let mut order = groups.to_vec();
    order.sort_by_cached_key(|&group| {
        let clues = &frontier.groups[group as usize].clues;
        let last = i64::from(frontier.clues[clues[clues.len() - 1] as usize].index);
        (down * (last / stride) + across * (last % stride), last)
    });
    order
}
