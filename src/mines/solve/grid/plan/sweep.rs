//! The plan that costs nothing to find: add one group at a time, finishing the clue that has the
//! fewest groups left. It suits the thin frontiers of real games.

use super::SLOTS;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::solve::grid::frontier::Frontier;

/// About what it costs, for each group, to build a tree instead.
const TREE_COST: u64 = 600;
/// What a position's sweeps may cost beyond that, in all. On the few small parts of a real game a
/// tree saves less than it costs, but on many parts wide sweeps would add up to much memory.
const ALLOWANCE: u64 = 200_000;
const STEPS_PER_CLUE: usize = 100;

pub(super) struct Sweeper<'a> {
    frontier: &'a Frontier,
    is_taken: Vec<bool>,
    /// Each clue's groups that are not yet taken.
    waiting: Vec<u8>,
    /// Clues with some groups taken and some waiting.
    open: Vec<u32>,
    used_slots: u64,
    order: Vec<u32>,
    /// No group before this is still to be taken.
    first_untaken: usize,
    allowance_left: u64,
}

impl<'a> Sweeper<'a> {
    pub(super) fn new(frontier: &'a Frontier) -> Self {
        Self {
            frontier,
            is_taken: vec![false; frontier.groups.len()],
            waiting: frontier.clues.iter().map(|clue| clue.groups.len() as u8).collect(),
            open: Vec::with_capacity(SLOTS as usize),
            used_slots: 0,
            order: Vec::with_capacity(64),
            first_untaken: 0,
            allowance_left: ALLOWANCE,
        }
    }

    /// The groups of the latest part.
    pub(super) fn order(&self) -> &[u32] {
        &self.order
    }

    /// Sweeps the next connected part, and tells whether that is cheap enough to be its plan.
    /// Only then are its clues' `slots` valid.
    pub(super) fn next_part(
        &mut self,
        slots: &mut [u8],
        meter: &mut Meter,
    ) -> Result<Option<bool>> {
        let rest = &self.is_taken[self.first_untaken..];
        let Some(taken) = rest.iter().position(|&is_taken| !is_taken) else { return Ok(None) };
        self.first_untaken += taken;
        self.order.clear();
        let mut cost = 0u64;
        let mut widest = self.take(self.first_untaken as u32, slots);
        while let Some(clue) = self.next_clue() {
            meter.spend(STEPS_PER_CLUE + self.open.len() / 8)?;
            for &group in &self.frontier.clues[clue as usize].groups {
                if !self.is_taken[group as usize] {
                    let width = self.take(group, slots);
                    widest = widest.max(width);
                    let terms = 8 + self.order.len() as u64 / 8;
                    cost = cost.saturating_add(terms << width.min(SLOTS as usize));
                }
            }
        }
        let excess = cost.saturating_sub(TREE_COST * self.order.len() as u64);
        let is_cheap = widest < SLOTS as usize && excess <= self.allowance_left;
        if is_cheap {
            self.allowance_left -= excess;
        }
        Ok(Some(is_cheap))
    }

    /// The open clue with the fewest groups left. Only the latest few are compared, so that a wide
    /// part is still swept in linear time.
    #[inline]
    fn next_clue(&self) -> Option<u32> {
        self.open.iter().rev().take(12).min_by_key(|&&clue| self.waiting[clue as usize]).copied()
    }

    /// Adds `group` to the sweep, and gives the number of clues that its merge involves.
    fn take(&mut self, group: u32, slots: &mut [u8]) -> usize {
        self.is_taken[group as usize] = true;
        self.order.push(group);
        let mut width = self.open.len();
        let mut freed = 0;
        for (number, clue) in self.frontier.shared_clues(&self.frontier.groups[group as usize]) {
            let waiting = &mut self.waiting[number as usize];
            let slot = &mut slots[number as usize];
            if usize::from(*waiting) == clue.groups.len() {
                *slot = self.used_slots.trailing_ones().min(SLOTS) as u8;
                self.used_slots |= 1 << *slot;
                self.open.push(number);
                width += 1;
            }
            *waiting -= 1;
            if *waiting == 0 {
                freed |= 1 << *slot;
                self.open.remove(self.open.iter().rposition(|&open| open == number).unwrap_or(0));
            }
        }
        self.used_slots &= !freed;
        width
    }
}
