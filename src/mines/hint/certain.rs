//! The hint for a cell that is certain: its steps, and the clues that prove it with none to spare.

use super::certainties::Certainties;
use super::proof::{Proof, Question};
use super::{Hint, Step, wording};
use crate::budget::{Budget, Meter};
use crate::message::Result;
use crate::mines::logic::State;
use crate::mines::model::{Cell, Position, Tile, code};
use crate::mines::solve::grid;

/// Leaving the spare clues out of a proof that uses the total takes a pass over the grid for each
/// clue. It is skipped if those passes would visit more cells than this.
const MOST_CELLS_PASSED: u64 = 1 << 28;
/// This many passes are allowed, however large the grid.
const FEW_PASSES: u64 = 16;

/// The certain cells among which the easiest proof is sought.
pub(super) struct Targets {
    cells: Vec<Cell>,
    /// What is certain without the total, if all the cells need the total.
    without_total: Option<Certainties>,
}

impl Targets {
    /// Those of `certain` that the clues alone prove, or else all of them. A proof that needs the
    /// total comes last, as counting mines across the board is the hardest to see.
    pub(super) fn easiest_of(
        certain: &[Cell],
        position: &Position,
        certainties: &Certainties,
        budget: &Budget,
    ) -> Result<Self> {
        let mut cells = certain.to_vec();
        if position.total().is_some() && !certainties.is_partial() {
            let found = Certainties::Counted(position.clone().with_total(None).odds(budget)?);
            cells.retain(|&cell| !found.state(cell).is_unknown());
            if cells.is_empty() {
                return Ok(Self { cells: certain.to_vec(), without_total: Some(found) });
            }
        }
        Ok(Self { cells, without_total: None })
    }

    pub(super) fn question<'a>(
        &'a self,
        position: &'a Position,
        certainties: &'a Certainties,
    ) -> Question<'a> {
        let without_total = self.without_total.as_ref();
        Question { position, certainties, targets: &self.cells, without_total }
    }
}

/// The hint for whichever of `targets` has the shortest proof. They are certain, and in reading
/// order. The last step names only the safe cells that `is_shown`.
pub(super) fn easiest(
    position: &Position,
    certainties: &Certainties,
    targets: &[Cell],
    is_shown: &dyn Fn(Cell) -> bool,
    budget: &Budget,
) -> Result<Hint> {
    if let Some(hint) = targets.iter().find_map(|&cell| marked(position, cell)) {
        return Ok(hint);
    }
    let targets = Targets::easiest_of(targets, position, certainties, budget)?;
    let uses_total = targets.without_total.is_some();
    let question = targets.question(position, certainties);
    let meter = &mut budget.meter();
    let mut proof = question.prove(meter)?;
    if let Some(Proof { cell, steps, .. }) = &mut proof
        && let Some(last) = steps.last_mut().filter(|last| !last.uses_total())
    {
        last.safe.retain(|safe| safe == cell || is_shown(*safe));
    }

    let cell = proof.as_ref().map_or(targets.cells[0], |proof| proof.cell);
    let is_mine = certainties.state(cell) == State::Mine;
    let mut opposite = match proof.as_ref().and_then(|proof| question.sufficient_clues(proof)) {
        Some(clues) if !uses_total => grid::with_only(position, &clues),
        _ => position.clone(),
    };
    opposite = opposite.with_total(position.total().filter(|_| uses_total));
    opposite.set(cell, if is_mine { Tile::Safe } else { Tile::Mine })?;
    let (clues, partial) = conflicting_clues(&opposite, cell, meter)?;

    let (given, mut steps) = match proof {
        Some(proof) => (proof.given.clone(), wording::steps(position, &proof)),
        None => without_short_proof(&question, cell, is_mine, meter)?,
    };
    if let (Some(Tile::Flag), false, Some(last)) = (position.tile(cell), is_mine, steps.last_mut())
    {
        last.append(&format!(" The flag on {cell} is wrong."));
    }
    Ok(Hint {
        cell: Some(cell),
        mine_odds: Some(f64::from(is_mine)),
        clues,
        uses_total,
        reason: wording::joined(&steps),
        given,
        steps,
        partial,
        ..Hint::default()
    })
}

/// The given mines and the one step for a cell that is certain, but has no short proof.
fn without_short_proof(
    question: &Question,
    cell: Cell,
    is_mine: bool,
    meter: &mut Meter,
) -> Result<(Vec<Cell>, Vec<Step>)> {
    let position = question.position;
    let uses_total = question.without_total.is_some();
    let mut opposite = position.clone().with_total(position.total().filter(|_| uses_total));
    let mut given = Vec::new();
    meter.spend(10 * position.codes().len())?;
    for (mine, &code) in position.cells().zip(position.codes()) {
        if code::is_unknown(code) && mine != cell && question.may_be_given(mine) {
            opposite.set(mine, Tile::Mine)?;
            given.push(mine);
        }
    }
    opposite.set(cell, if is_mine { Tile::Safe } else { Tile::Mine })?;
    let (clues, _) = conflicting_clues(&opposite, cell, meter)?;
    if !uses_total {
        given.retain(|mine| mine.neighbours().any(|near| clues.binary_search(&near).is_ok()));
    }
    Ok((given, vec![wording::without_short_proof(cell, is_mine, &clues, uses_total)]))
}

/// The hint for a cell that the position itself settles.
fn marked(position: &Position, cell: Cell) -> Option<Hint> {
    let (mine_odds, verdict) = match position.tile(cell)? {
        Tile::Safe => (0.0, "safe"),
        Tile::Mine => (1.0, "a mine"),
        _ => return None,
    };
    let reason = format!("{cell} is marked as {verdict}.");
    Some(Hint { cell: Some(cell), mine_odds: Some(mine_odds), reason, ..Hint::default() })
}

/// Clues that cannot all hold in `opposite`, which has `cell` set to what it is not, and whether
/// some of them may be spare.
fn conflicting_clues(
    opposite: &Position,
    cell: Cell,
    meter: &mut Meter,
) -> Result<(Vec<Cell>, bool)> {
    if opposite.total().is_some() {
        let is_covered = |near: Cell| {
            near == cell || matches!(opposite.tile(near), Some(Tile::Covered | Tile::Flag))
        };
        let mut clues = Vec::new();
        for (clue, &code) in opposite.cells().zip(opposite.codes()) {
            meter.spend(20)?;
            if code::is_clue(code) && clue.neighbours().any(is_covered) {
                clues.push(clue);
            }
        }
        let passes = FEW_PASSES.max(MOST_CELLS_PASSED / opposite.codes().len() as u64);
        if clues.len() as u64 > passes {
            return Ok((clues, true));
        }
    }
    Ok((grid::conflicting_clues(opposite, cell, meter)?, false))
}
