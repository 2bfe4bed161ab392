//! The cheapest proof, by making deductions in order of what they cost a reader.
//!
//! A deduction costs its own price on top of those that it builds on. The queue holds things to
//! try, each at the least that it could cost, so a hard rule is tried only when the easy ones have
//! run out. A supposition is a search of its own, for a contradiction.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::deduction::{Argument, Deduction, clues_of, cost, cost_of};
use super::history::History;
use super::prover::Prover;
use crate::message::Result;
use crate::mines::hint::pattern::Pattern;
use crate::mines::logic::State;
use crate::mines::model::Cell;

/// Large comparisons take long to look for, so small ones are tried first.
const GROUP_SIZES: [u32; 3] = [4, 7, 10];
/// For this many targets, a count against the total is also tried with groups that leave the target
/// out.
const SPARED_TARGETS: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    /// To settle any of these cells, which are in reading order.
    Settle(&'a [Cell]),
    /// To reach a contradiction from what has just been supposed of this cell.
    Refute(Cell),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Task {
    Single(Cell),
    Pair(Cell),
    /// Compare groups that include this clue, of up to this many clues in all.
    Groups(Cell, u32),
    /// Count against the total, with groups that leave out this cell.
    Total(Option<Cell>),
    /// Suppose that the cell is a mine, or if false that it is safe.
    Suppose(Cell, bool),
}

impl Task {
    fn least_cost(self) -> u32 {
        match self {
            Self::Single(_) => cost::SINGLE,
            Self::Pair(_) => cost::PATTERN,
            Self::Groups(_, most) => cost::PAIR + cost::GROUP * (most - 3),
            // A count builds on every step before it, so it is tried before any more are made.
            Self::Total(_) => 0,
            Self::Suppose(..) => cost::SUPPOSITION + 2 * cost::SINGLE,
        }
    }
}

#[derive(Default)]
struct Queue {
    heap: BinaryHeap<Reverse<(u32, Task)>>,
    waiting: FxHashSet<Task>,
}

impl Queue {
    fn push(&mut self, cost: u32, task: Task) {
        if self.waiting.insert(task) {
            self.heap.push(Reverse((cost, task)));
        }
    }

    fn pop(&mut self) -> Option<(u32, Task)> {
        let Reverse((cost, task)) = self.heap.pop()?;
        self.waiting.remove(&task);
        Some((cost, task))
    }
}

impl Prover<'_, '_> {
    /// Steps that reach `goal` for less than `limit`, with suppositions up to `depth` deep.
    pub(super) fn prove(
        &mut self,
        goal: Goal,
        depth: u32,
        limit: u32,
    ) -> Result<Option<Vec<Deduction>>> {
        let Some(mut best) = self.search(goal, depth, limit)? else { return Ok(None) };
        // A step takes whatever is settled around its clues as known, whether it needs that or
        // not. So the proof is sought again without each step's clues.
        let mut place = 0;
        while place + 1 < best.len() {
            let others = best.iter().enumerate().filter(|&(other, _)| other != place);
            let local = others.map(|(_, step)| step);
            let clues = clues_of(local.filter(|step| !matches!(step.argument, Argument::Tally(_))));
            let in_view = std::mem::replace(&mut self.in_view, clues);
            let shorter = self.search(goal, depth, cost_of(&best));
            self.in_view = in_view;
            match shorter? {
                Some(shorter) => best = shorter,
                None => place += 1,
            }
        }
        Ok(Some(best))
    }

    /// As [`Self::prove`], but the steps may have some to spare.
    pub(super) fn search(
        &mut self,
        goal: Goal,
        depth: u32,
        mut limit: u32,
    ) -> Result<Option<Vec<Deduction>>> {
        let mut queue = Queue::default();
        let first_clues = match goal {
            Goal::Settle(_) => self.in_view.clone(),
            Goal::Refute(cell) => self.board.clues_around(cell).collect(),
        };
        self.enqueue(&mut queue, 0, &first_clues, goal, depth);
        let mut history = History::default();
        let mut best = None;
        while let Some((least, task)) = queue.pop().filter(|&(least, _)| least < limit) {
            self.check_budget()?;
            if self.is_out_of_work() {
                break;
            }
            let mut cheapest: Option<(u32, Deduction)> = None;
            for deduction in self.attempt(task, depth, limit)? {
                if goal.is_reached_by(&deduction) {
                    let proof = history.leading_to(deduction);
                    if cost_of(&proof) < limit {
                        limit = cost_of(&proof);
                        best = Some(proof);
                    }
                } else if !deduction.is_contradiction() {
                    let cost = history.cost_with(&deduction);
                    if cheapest.as_ref().is_none_or(|&(other, _)| cost < other) {
                        cheapest = Some((cost, deduction));
                    }
                }
            }
            let Some((cost, deduction)) = cheapest else { continue };
            // A deduction that costs more than its place in the queue waits its turn, and is then
            // worked out again from what is known by then.
            queue.push(cost, task);
            if cost <= least {
                let mut clues = Vec::new();
                for (cell, state) in deduction.settled() {
                    self.board.set(cell, state);
                    clues.extend(self.board.clues_around(cell));
                }
                self.enqueue(&mut queue, cost, &clues, goal, depth);
                history.push(deduction, cost);
            }
        }
        for cell in history.settled_cells() {
            self.board.set(cell, State::Unknown);
        }
        Ok(best)
    }

    /// Adds what is worth trying now that `clues` have changed, at a cost of `so_far`.
    fn enqueue(&mut self, queue: &mut Queue, so_far: u32, clues: &[Cell], goal: Goal, depth: u32) {
        let mut push = |task: Task| queue.push(so_far + task.least_cost(), task);
        self.spend_work(clues.len());
        for &clue in clues.iter().filter(|clue| self.in_view.binary_search(clue).is_ok()) {
            push(Task::Single(clue));
            push(Task::Pair(clue));
            if !self.is_supposing() && self.hardest >= Pattern::Groups {
                for most in GROUP_SIZES {
                    push(Task::Groups(clue, most));
                }
            }
        }
        let targets = if let Goal::Settle(targets) = goal { targets } else { &[] };
        if self.may_count {
            push(Task::Total(None));
            let touched = targets.iter().filter(|&&cell| self.board.clues_around(cell).count() > 0);
            for &cell in touched.take(SPARED_TARGETS) {
                push(Task::Total(Some(cell)));
            }
        }
        if depth == 0 {
            return;
        }
        // Within a supposition nothing is certain, so the cells nearby are tried both ways.
        let clues = if self.is_supposing() && !self.may_count { clues } else { &self.in_view };
        let around = clues.iter().flat_map(|clue| clue.neighbours());
        let cells = around.chain(targets.first().copied());
        for cell in cells.filter(|&cell| self.board.state(cell).is_unknown()) {
            let certain = self.certainties.state(cell);
            if self.is_supposing() || certain == State::Safe {
                push(Task::Suppose(cell, true));
            }
            if self.is_supposing() || certain == State::Mine {
                push(Task::Suppose(cell, false));
            }
        }
        self.spend_work(clues.len());
    }

    fn attempt(&mut self, task: Task, depth: u32, limit: u32) -> Result<Vec<Deduction>> {
        let clue = match task {
            Task::Single(clue) | Task::Pair(clue) | Task::Groups(clue, _) => clue,
            Task::Total(spared) => return Ok(self.by_total(spared)),
            Task::Suppose(cell, is_mine) => {
                return Ok(Vec::from_iter(self.by_supposing(cell, is_mine, depth, limit)?));
            }
        };
        let Some(need) = self.need(clue) else { return Ok(Vec::new()) };
        Ok(match task {
            Task::Single(_) => Vec::from_iter(self.by_one_clue(need)),
            _ if need.mines <= 0 || need.safes() <= 0 => Vec::new(),
            Task::Groups(_, most) => self.by_groups(&need, most as usize),
            _ if self.is_supposing() => self.by_two_clues(&need),
            _ => {
                let mut found = [self.by_patterns(clue), self.by_two_clues(&need)].concat();
                found.retain(|pair| pair.name().unwrap_or(Pattern::Pair) <= self.hardest);
                found
            }
        })
    }

    fn by_supposing(
        &mut self,
        cell: Cell,
        is_mine: bool,
        depth: u32,
        limit: u32,
    ) -> Result<Option<Deduction>> {
        if !self.board.state(cell).is_unknown() {
            return Ok(None);
        }
        self.board.set(cell, if is_mine { State::Mine } else { State::Safe });
        self.suppositions += 1;
        let limit = limit.saturating_sub(cost::SUPPOSITION);
        let steps = self.prove(Goal::Refute(cell), depth - 1, limit)?;
        self.suppositions -= 1;
        self.board.set(cell, State::Unknown);
        let (safe, mined) =
            if is_mine { (vec![cell], Vec::new()) } else { (Vec::new(), vec![cell]) };
        Ok(steps.map(|steps| Deduction::new(Argument::Supposition(steps), safe, mined)))
    }
}

impl Goal<'_> {
    fn is_reached_by(self, deduction: &Deduction) -> bool {
        match self {
            Self::Settle(targets) => {
                deduction.settled().any(|(cell, _)| targets.binary_search(&cell).is_ok())
            }
            Self::Refute(_) => deduction.is_contradiction(),
        }
    }
}
