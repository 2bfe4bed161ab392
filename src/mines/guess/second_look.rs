//! A look one guess further, to choose among cells that one look ahead rates about the same.

use super::candidates::{Shortlist, candidates};
use super::lookahead::{Branch, Situation};
use super::rating::Rating;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::solve::grid::Analysis;

/// What the further look counts for, against the first look's view of the same position.
const WEIGHT: f64 = 0.5;
/// A number with less than this chance keeps the first look's view.
const UNLIKELY: f64 = 0.005;
const NEXT_GUESSES: Shortlist = Shortlist { frontier_cells: 3, interior_cells: 1 };

/// The score of `cell` once each number that would need another guess has had a look ahead too.
pub(super) fn second_look(
    situation: &Situation,
    cell: usize,
    rating: &Rating,
    meter: &mut Meter,
) -> Result<f64> {
    let mut merit = rating.prospects.merit;
    let mut untried = 1.0 - situation.chances[cell];
    for number in situation.numbers(cell) {
        if untried < UNLIKELY {
            break;
        }
        let Some(branch) = situation.branch(cell, number, meter)? else { continue };
        untried -= branch.chance;
        if branch.has_next_guess && branch.chance >= UNLIKELY {
            let (chance, first_view) = (branch.chance, branch.merit);
            let further = best_merit(branch, situation.total, meter)?.unwrap_or(first_view);
            merit += chance * WEIGHT * (further - first_view);
        }
    }
    Ok(rating.score() * merit / rating.prospects.merit)
}

/// That of the best next guess, unless all that are tried are dead.
fn best_merit(branch: Branch, total: u64, meter: &mut Meter) -> Result<Option<f64>> {
    let Branch { mut knowledge, mut analysis, .. } = branch;
    let unknown_cells = knowledge.unknown_cells();
    analysis.settle_certain(&mut knowledge);
    if knowledge.unknown_cells() < unknown_cells {
        let Some(settled) = Analysis::new(&knowledge, Some(total), meter)? else { return Ok(None) };
        analysis = settled;
    }
    let situation = Situation::new(&knowledge, &analysis, total);
    let mut best = None;
    for cell in candidates(&situation, NEXT_GUESSES, |_| 1.0, meter)? {
        let prospects = situation.prospects(cell, best.unwrap_or(0.0), meter)?;
        if let Some(found) = prospects.filter(|found| !found.is_dead && Some(found.merit) > best) {
            best = Some(found.merit);
        }
    }
    Ok(best)
}
