//! The order in which tables are merged, which decides what a count costs.
//!
//! A table's *boundary* is the clues that it holds some but not all cells of, and its size grows
//! exponentially with that. Each connected part of the frontier gets the cheapest plan that is
//! worth looking for: a [`sweep`] if that stays narrow, else a [`tree`] built [`greedy`] or along
//! a direction, and improved by [`anneal`] for as long as the count would take.

mod anneal;
mod boundary;
mod greedy;
mod sweep;
#[cfg(test)]
mod tests;
mod tree;

use self::boundary::Model;
use self::sweep::Sweeper;
use self::tree::Tree;
use super::frontier::Frontier;
use crate::budget::Meter;
use crate::message::{Code, Error, Result};

/// Clues that one merge can involve: a key has four bits for each.
const SLOTS: u32 = u128::BITS / 4;
/// Predictions ignore that clues constrain each other, so they are high. Only one that is this
/// many times the memory is trusted to refuse a position untried.
const OVERESTIMATE: f64 = 1e4;

/// Tables 0 to G-1 are the groups; merge `i` makes table G+i. The last table is the whole frontier.
pub(super) struct Plan {
    pub(super) merges: Vec<[u32; 2]>,
    /// Each clue's place in a key. Clues that meet in a merge have different ones, so keys are
    /// added without being rearranged.
    pub(super) slots: Vec<u8>,
    groups: u32,
}

impl Plan {
    /// `stride` is the grid's, and `by_mines` tells whether tables will count their mines.
    pub(super) fn new(
        frontier: &Frontier,
        stride: u32,
        by_mines: bool,
        meter: &mut Meter,
    ) -> Result<Self> {
        let mut plan = Self::empty(frontier);
        let mut sweeper = Sweeper::new(frontier);
        let mut parts = Vec::with_capacity(32);
        while let Some(is_cheap) = sweeper.next_part(&mut plan.slots) {
            parts.push(if is_cheap {
                let (first, rest) = (sweeper.order()[0], &sweeper.order()[1..]);
                rest.iter().fold(first, |table, &group| plan.merge(table, group))
            } else {
                let model = Model { frontier, by_mines };
                plan.adopt(&search(&model, sweeper.order(), stride, meter)?)?
            });
        }
        plan.pair_off(parts);
        Ok(plan)
    }

    fn empty(frontier: &Frontier) -> Self {
        let groups = frontier.groups.len();
        Self {
            merges: Vec::with_capacity(groups),
            slots: vec![0; frontier.clues.len()],
            groups: groups as u32,
        }
    }

    /// Merges the tables of the connected parts in pairs, so that the long polynomials meet last.
    fn pair_off(&mut self, mut parts: Vec<u32>) {
        let mut next = 0;
        while let Some(&[left, right]) = parts[next..].first_chunk() {
            parts.push(self.merge(left, right));
            next += 2;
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
                (self.slots[clue as usize], taken) = (slot as u8, taken | 1 << slot);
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

/// The cheapest tree found for `groups`, which come in the sweep's order.
fn search(model: &Model, groups: &[u32], stride: u32, meter: &mut Meter) -> Result<Tree> {
    meter.reach("planning", 0, 1);
    let mut best = greedy::build(model, groups, meter)?;
    if anneal::is_worthwhile(&best) {
        let place = |group: u32| {
            let clues = &model.frontier.groups[group as usize].clues;
            let last = i64::from(model.frontier.clues[clues[clues.len() - 1] as usize].index);
            (last / i64::from(stride), last % i64::from(stride))
        };
        let mut starts = vec![best];
        for (down, across) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let mut order = groups.to_vec();
            order.sort_by_cached_key(|&group| {
                (down * place(group).0 + across * place(group).1, place(group))
            });
            starts.extend(Tree::path(model, order, meter)?);
        }
        best = anneal::improve(model, starts, meter)?;
    }
    meter.check_memory((best.bytes(model) / OVERESTIMATE) as u64)?;
    Ok(best)
}
