//! Which cells are worth a look ahead, judged by what is cheap to see.

use super::lookahead::DEAD_WEIGHT;
use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;

/// A candidate has at least this share of the best safety.
const SAFETY_CUTOFF: f64 = 0.88;
/// The weight, in ordering candidates, of a rough chance that the cell leads to progress.
const OPENING_WEIGHT: f64 = 0.15;
/// The safety that a neighbour on the frontier is given in that rough chance of progress.
const SHARED_SAFETY: f64 = 0.95;
const STEPS_PER_CELL: usize = 50;

/// How many cells to look ahead from, on the frontier and off it.
#[derive(Clone, Copy)]
pub(super) struct Shortlist {
    pub(super) frontier_cells: usize,
    pub(super) interior_cells: usize,
}

struct Candidate {
    cell: usize,
    /// The cell's safety, raised by a rough chance of progress.
    priority: f64,
}

/// The cells worth a look ahead, most promising first. `weight` scales a cell's safety.
pub(super) fn candidates(
    situation: &Situation,
    room: Shortlist,
    weight: impl Fn(usize) -> f64,
    meter: &mut Meter,
) -> Result<Vec<usize>> {
    let Situation { knowledge, analysis, chances, .. } = situation;
    // The chance that a cell is safe, scaled by its weight and lowered if it is dead. The test for
    // a dead cell is slow, so it is skipped for a cell that is under `floor` anyway.
    let safety = |cell: usize, floor: f64| {
        let safety = (1.0 - chances[cell]) * weight(cell);
        if safety >= floor && knowledge.is_trivially_dead(cell) {
            safety * DEAD_WEIGHT
        } else {
            safety
        }
    };
    let mut best_safety = 0.0;
    for cell in situation.unknown_cells() {
        meter.spend(STEPS_PER_CELL)?;
        best_safety = safety(cell, f64::next_up(best_safety)).max(best_safety);
    }
    let cutoff = SAFETY_CUTOFF * best_safety;

    let mut is_frontier = vec![false; knowledge.length()];
    let mut is_near_frontier = is_frontier.clone();
    for (cell, _) in analysis.frontier(knowledge) {
        is_frontier[cell] = true;
        is_near_frontier[cell] = true;
        knowledge.neighbours(cell, u8::MAX).for_each(|near| is_near_frontier[near] = true);
    }
    // Cells far from every clue differ only in how many neighbours they have, so one of each will do.
    let mut has_far_cell = [false; 9];
    let mut on_frontier = Vec::new();
    let mut in_interior = Vec::new();
    for cell in situation.unknown_cells() {
        meter.spend(STEPS_PER_CELL)?;
        let around = || knowledge.neighbours(cell, knowledge.unknown_neighbours(cell));
        let is_far = !is_near_frontier[cell] && weight(cell) == 1.0;
        let neighbours = knowledge.unknown_neighbours(cell).count_ones() as usize;
        if is_far && std::mem::replace(&mut has_far_cell[neighbours], true) {
            continue;
        }
        let safety = safety(cell, cutoff);
        if safety < cutoff {
            continue;
        }
        // A cheap stand-in for progress: all its neighbours are safe, or it shares most with clues.
        let opens_up: f64 = around()
            .map(|other| if is_frontier[other] { SHARED_SAFETY } else { 1.0 - chances[other] })
            .product();
        let candidate = Candidate { cell, priority: safety * (1.0 + OPENING_WEIGHT * opens_up) };
        if is_frontier[cell] {
            shortlist(candidate, &mut on_frontier, room.frontier_cells);
        } else {
            shortlist(candidate, &mut in_interior, room.interior_cells);
        }
    }
    let mut all: Vec<Candidate> = on_frontier.into_iter().chain(in_interior).collect();
    all.sort_by(|a, b| b.priority.total_cmp(&a.priority).then(a.cell.cmp(&b.cell)));
    Ok(all.into_iter().map(|candidate| candidate.cell).collect())
}

/// Inserts `candidate` in the sorted list `best`, and keeps only the first `room`.
fn shortlist(candidate: Candidate, best: &mut Vec<Candidate>, room: usize) {
    let place = best.partition_point(|better| better.priority >= candidate.priority);
    best.insert(place, candidate);
    best.truncate(room);
}
