//! The clues that a contradiction rests on, found by retracing the deductions that led to it.

use crate::budget::Meter;
use crate::message::{Error, Result};
use crate::mines::logic::{Contradiction, Knowledge, Observer, Reason, State};
use crate::mines::model::Position;
use crate::mines::solve::grid::frontier::Frontier;
use crate::mines::solve::grid::screening::screened_solver;

const STEPS_PER_CLUE: usize = 50;

/// The indices of clues that cannot all hold, in reading order. There are none if all can.
pub(super) fn find(position: &Position, meter: &mut Meter) -> Result<Vec<usize>> {
    let mut knowledge = Knowledge::new(position);
    let mut log = ReasonLog { settled: Vec::new(), meter };
    let outcome = knowledge.apply_pairs_with(&mut log)?;
    let settled = log.settled;
    let mut is_needed = vec![false; knowledge.length()];
    if let Err(Contradiction(clue)) = outcome {
        mark_needed(clue, |_| true, &knowledge, &mut is_needed);
    } else {
        let solver = meter.while_holding(size_of_val(&settled[..]), |meter| {
            screened_solver(position, &knowledge, Frontier::new(&knowledge, meter)?, None, meter)
        })?;
        let Err(Contradiction(clue)) = solver else { return Ok(Vec::new()) };
        mark_whole_part(clue, &knowledge, &mut is_needed, meter)?;
    }
    // Going back, a cell can be needed only by a deduction that came after it.
    for &(cell, reason) in settled.iter().rev() {
        meter.spend(STEPS_PER_CLUE)?;
        if !is_needed[cell as usize] {
            continue;
        }
        let grounds = [(reason.short_of_cells, State::Safe), (reason.short_of_mines, State::Mine)];
        for (clue, kind) in grounds {
            if let Some(clue) = clue {
                mark_needed(clue as usize, |state| state == kind, &knowledge, &mut is_needed);
            }
        }
    }
    Ok((0..knowledge.length())
        .filter(|&index| is_needed[index] && knowledge.is_clue(index))
        .collect())
}

/// Marks `clue`, and the other cells around it whose state `matters`.
fn mark_needed(
    clue: usize,
    matters: impl Fn(State) -> bool,
    knowledge: &Knowledge,
    is_needed: &mut [bool],
) {
    is_needed[clue] = true;
    for cell in knowledge.neighbours(clue, u8::MAX) {
        is_needed[cell] |= !knowledge.is_clue(cell) && matters(knowledge.state(cell));
    }
}

/// Marks every clue that unknown cells join to `first`, and the cells around them.
fn mark_whole_part(
    first: usize,
    knowledge: &Knowledge,
    is_needed: &mut [bool],
    meter: &mut Meter,
) -> Result<()> {
    mark_needed(first, |_| true, knowledge, is_needed);
    let mut waiting = vec![first];
    while let Some(clue) = waiting.pop() {
        meter.spend(4 * STEPS_PER_CLUE)?;
        for other in knowledge.overlapping_clues(clue) {
            if !is_needed[other] {
                mark_needed(other, |_| true, knowledge, is_needed);
                waiting.push(other);
            }
        }
    }
    Ok(())
}

/// Each cell that was settled, in order, with its reason.
struct ReasonLog<'a, 'b> {
    settled: Vec<(u32, Reason)>,
    meter: &'a mut Meter<'b>,
}

impl Observer for ReasonLog<'_, '_> {
    type Stop = Error;

    fn worked(&mut self, steps: usize) -> Result<()> {
        self.meter.check_memory(size_of_val(&self.settled[..]) as u64)?;
        self.meter.spend(steps)
    }

    fn settled(&mut self, cell: usize, reason: Reason) {
        self.settled.push((cell as u32, reason));
    }
}
