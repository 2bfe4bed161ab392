//! Which cells are worth a look ahead, judged by what is cheap to see.

use super::effort::Allowance;
use super::lookahead::{DEAD_WEIGHT, Situation};

/// A candidate has at least this share of the best safety.
const SAFETY_CUTOFF: f64 = 0.88;
/// In ordering candidates: the weight of a rough chance of opening up, and what a neighbour on the
/// frontier counts for in that chance.
const OPENING_WEIGHT: f64 = 0.15;
const SHARED_SAFETY: f64 = 0.95;

struct Candidate {
    cell: usize,
    is_frontier: bool,
    /// The chance that it is safe, raised by its relief and lowered if it is dead.
    safety: f64,
    /// That, raised by a rough chance of opening up.
    promise: f64,
}

/// The cells worth a look ahead, most promising first.
pub(super) fn candidates(
    situation: &Situation,
    allowance: &Allowance,
    relief: impl Fn(usize) -> f64,
) -> Vec<usize> {
    let mut rated = rate_cells(situation, relief);
    rated.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let best_safety = rated.iter().map(|candidate| candidate.safety).fold(0.0, f64::max);

    let mut frontier_room = allowance.frontier_cells;
    let mut interior_room = allowance.interior_cells;
    let mut cells = Vec::new();
    for candidate in rated {
        let room = if candidate.is_frontier { &mut frontier_room } else { &mut interior_room };
        if *room > 0 && candidate.safety >= SAFETY_CUTOFF * best_safety {
            *room -= 1;
            cells.push(candidate.cell);
        }
    }
    cells
}

fn rate_cells(situation: &Situation, relief: impl Fn(usize) -> f64) -> Vec<Candidate> {
    let Situation { knowledge, analysis, chances, .. } = situation;
    let mut is_frontier = vec![false; knowledge.length()];
    for (cell, _) in analysis.frontier(knowledge) {
        is_frontier[cell] = true;
    }
    // Cells far from every clue differ only in how many neighbours they have, so one of each will do.
    let mut has_far_cell = [false; 9];
    let mut rated = Vec::new();
    for cell in situation.unknown_cells() {
        let around = || knowledge.neighbours(cell, knowledge.unknown_neighbours(cell));
        let is_far =
            !is_frontier[cell] && relief(cell) == 1.0 && !around().any(|other| is_frontier[other]);
        if is_far {
            let neighbours = around().count();
            if has_far_cell[neighbours] {
                continue;
            }
            has_far_cell[neighbours] = true;
        }
        let mut safety = (1.0 - chances[cell]) * relief(cell);
        if knowledge.is_plainly_dead(cell) {
            safety *= DEAD_WEIGHT;
        }
        // A cheap stand-in for progress: all its neighbours are safe, or it shares most with clues.
        let opens_up: f64 = around()
            .map(|other| if is_frontier[other] { SHARED_SAFETY } else { 1.0 - chances[other] })
            .product();
        let promise = safety * (1.0 + OPENING_WEIGHT * opens_up);
        rated.push(Candidate { cell, is_frontier: is_frontier[cell], safety, promise });
    }
    rated
}
