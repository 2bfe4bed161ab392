//! The policy for a position with no safe cell.

use super::candidates::candidates;
use super::effort::{Allowance, Effort};
use super::endgame;
use super::fifty_fifty::FiftyFifties;
use super::lookahead::{DEAD_WEIGHT, Prospects, Situation};
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// With a relief above this, a mine on the cell would often be part of a 50/50.
const NOTABLE_RELIEF: f64 = 1.02;
/// Scores within this share of each other tie: rounding must not decide between cells that are alike.
const TIE: f64 = 1e-9;

/// A cell to open, and the grounds for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guess {
    pub(crate) cell: usize,
    pub(crate) mine_odds: f64,
    pub(crate) grounds: Grounds,
}

impl Guess {
    fn new(situation: &Situation, cell: usize, grounds: Grounds) -> Self {
        Self { cell, mine_odds: situation.chances[cell], grounds }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Grounds {
    /// A full search gives this chance of winning.
    Searched(f64),
    /// It is part of a 50/50 that cannot be avoided.
    FiftyFifty,
    /// A look ahead, and whether a mine there would often be part of a 50/50.
    Weighed(Prospects, bool),
}

/// Up to `wanted` guesses, best first; the best does not depend on how many. There is none if
/// every unknown cell is a mine. No cell may be safe, and every certain mine must be settled.
pub(crate) fn best_guesses(
    knowledge: &Knowledge,
    total: u64,
    effort: Effort,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Guess>> {
    let Some(analysis) = Analysis::new(knowledge, Some(total), meter)? else {
        return Ok(Vec::new());
    };
    if knowledge.unknown_cells() == 0 {
        return Ok(Vec::new());
    }
    let situation = Situation::new(knowledge, &analysis, total);
    meter.beside(analysis.solver.bytes(), |meter| {
        choose(&situation, &effort.allowance(), wanted, meter)
    })
}

fn choose(
    situation: &Situation,
    allowance: &Allowance,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Guess>> {
    if let Some(guesses) = search_endgame(situation, allowance, wanted, meter)? {
        return Ok(guesses);
    }

    let fifty_fifties = FiftyFifties::find(situation, meter)?;
    let mut guesses = Vec::new();
    if let Some(cell) = fifty_fifties.unavoidable {
        guesses.push(Guess::new(situation, cell, Grounds::FiftyFifty));
    }
    if guesses.len() < wanted {
        let relief = |cell: usize| fifty_fifties.relief(cell, situation.chances[cell]);
        let mut cells = candidates(situation, allowance, relief, meter)?;
        cells.retain(|&cell| Some(cell) != fifty_fifties.unavoidable);
        guesses.extend(rank_by_lookahead(situation, &cells, relief, wanted, meter)?);
        guesses.truncate(wanted);
    }
    Ok(guesses)
}

/// `None` if the position is too large to search in full.
fn search_endgame(
    situation: &Situation,
    allowance: &Allowance,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Option<Vec<Guess>>> {
    let Situation { knowledge, analysis, .. } = situation;
    if knowledge.unknown_cells() > endgame::MOST_CELLS
        || analysis.chances.log10 > libm::log10(allowance.endgame_layouts)
    {
        return Ok(None);
    }
    let steps = allowance.endgame_steps;
    let Some(searched) = endgame::best_guesses(knowledge, analysis, wanted, steps, meter)? else {
        return Ok(None);
    };
    let guesses = searched
        .iter()
        .map(|found| Guess::new(situation, found.cell, Grounds::Searched(found.win_chance)));
    Ok(Some(guesses.collect()))
}

/// `cells`, best first. One is dropped as soon as it is known not to be among the first `wanted`.
pub(super) fn rank_by_lookahead(
    situation: &Situation,
    cells: &[usize],
    relief: impl Fn(usize) -> f64,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Guess>> {
    let mut ranked: Vec<(f64, Guess)> = Vec::new();
    for &cell in cells {
        let relief = relief(cell);
        let score_to_beat = ranked.get(wanted - 1).map_or(0.0, |&(score, _)| score);
        let Some(prospects) = situation.prospects(cell, score_to_beat / relief, meter)? else {
            continue;
        };
        let mut score = prospects.merit * relief;
        if prospects.is_dead {
            score *= DEAD_WEIGHT;
        }
        let grounds = Grounds::Weighed(prospects, relief > NOTABLE_RELIEF);
        let place = ranked.partition_point(|&(better, _)| better >= score * (1.0 - TIE));
        ranked.insert(place, (score, Guess::new(situation, cell, grounds)));
    }
    Ok(ranked.into_iter().map(|(_, guess)| guess).collect())
}

/// The grounds that a look ahead gives for `cell`, to compare with the best.
pub(crate) fn weigh(
    knowledge: &Knowledge,
    total: u64,
    cell: usize,
    meter: &mut Meter,
) -> Result<Option<Grounds>> {
    let Some(analysis) = Analysis::new(knowledge, Some(total), meter)? else { return Ok(None) };
    let situation = Situation::new(knowledge, &analysis, total);
    let prospects =
        meter.beside(analysis.solver.bytes(), |meter| situation.prospects(cell, 0.0, meter))?;
    Ok(prospects.map(|prospects| Grounds::Weighed(prospects, false)))
}
