//! The safe cell that is easiest to see, and the clues that prove it.

use super::essential_clues::essential_clues;
use crate::budget::{Budget, Meter};
use crate::message::Result;
use crate::mines::logic::{Knowledge, State};
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::solve::grid;

/// Proofs are sought for as many cells as make about this many cells of the grid in all.
const SEARCHED_AREA: usize = 200_000;

pub(super) struct Proof {
    pub(super) cell: Cell,
    /// None can be left out.
    pub(super) clues: Vec<Cell>,
    pub(super) uses_total: bool,
}

/// Of the `safe` cells, which must be some, the one with the shortest proof found. A proof that
/// needs the total comes last, as counting mines across the board is the hardest to see.
pub(super) fn easiest(position: &Position, safe: &[Cell], meter: &mut Meter) -> Result<Proof> {
    if let Some(&cell) = safe.iter().find(|&&cell| position.tile(cell) == Some(Tile::Safe)) {
        return Ok(Proof { cell, clues: Vec::new(), uses_total: false });
    }
    let (by_clues, _) = grid::odds(&position.clone().with_total(None), false, meter)?;
    let needs_total =
        |cell: Cell| position.index(cell).is_some_and(|index| by_clues.chance(index) > 0.0);
    let uses_total = safe.iter().all(|&cell| needs_total(cell));
    let mut candidates: Vec<Cell> =
        safe.iter().copied().filter(|&cell| uses_total || !needs_total(cell)).collect();

    // What one clue shows on its own comes first, then what chains of single clues do.
    let mut knowledge = Knowledge::new(position);
    let is_spent = |clue: usize| knowledge.is_clue(clue) && knowledge.owed(clue).0 == 0;
    candidates.sort_by_cached_key(|&cell| {
        !knowledge.neighbours(knowledge.index(cell), u8::MAX).any(is_spent)
    });
    let is_immediate = knowledge.neighbours(knowledge.index(candidates[0]), u8::MAX).any(is_spent);
    if !is_immediate && knowledge.apply_singles().is_ok() {
        candidates.sort_by_key(|&cell| knowledge.state(knowledge.index(cell)) != State::Safe);
    }
    candidates.truncate(if is_immediate {
        1
    } else {
        (SEARCHED_AREA / position.codes().len()).clamp(1, if uses_total { 4 } else { 100 })
    });

    let mut best = prove(position, candidates[0], uses_total, meter)?;
    for &cell in &candidates[1..] {
        // Short of a clue that shows it alone, no proof has fewer than two.
        if best.clues.len() <= 2 {
            break;
        }
        best = std::cmp::min_by_key(best, prove(position, cell, uses_total, meter)?, |proof| {
            proof.clues.len()
        });
    }
    Ok(best)
}

/// The same without a count of the whole position.
pub(super) fn nearby(position: &Position, safe: &[Cell], budget: &Budget) -> Result<Proof> {
    if let Some(&cell) = safe.iter().find(|&&cell| position.tile(cell) == Some(Tile::Safe)) {
        return Ok(Proof { cell, clues: Vec::new(), uses_total: false });
    }
    let is_zero = |cell: Cell| position.tile(cell) == Some(Tile::Clue(0));
    let cell = *safe.iter().find(|cell| cell.neighbours().any(is_zero)).unwrap_or(&safe[0]);
    let clues = essential_clues(position, cell, false, budget)?;
    Ok(Proof { cell, clues, uses_total: false })
}

/// The clues that cannot hold with a mine on `cell`.
fn prove(position: &Position, cell: Cell, uses_total: bool, meter: &mut Meter) -> Result<Proof> {
    let mut supposed = position.clone().with_total(position.total().filter(|_| uses_total));
    supposed.set(cell, Tile::Mine)?;
    Ok(Proof { cell, clues: grid::conflicting_clues(&supposed, cell, meter)?, uses_total })
}
