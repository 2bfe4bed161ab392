//! The policy for a position with no safe cell.

use super::effort::{Allowance, Effort};
use super::endgame;
use super::fifty_fifty::CoinTosses;
use super::lookahead::{Prospects, Situation};
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// How much of a cell's risk is excused where its mine would be part of a 50/50.
const TOSS_RELIEF: f64 = 0.9;
/// A candidate has at least this share of the best safety.
const SAFETY_CUTOFF: f64 = 0.88;
/// In ordering candidates: the weight of a rough chance of opening up, and what a neighbour on the
/// frontier counts for in that chance.
const OPENING_WEIGHT: f64 = 0.15;
const SHARED_SAFETY: f64 = 0.95;

/// A cell to open, and the grounds for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Guess {
    pub(crate) cell: usize,
    pub(crate) mine_odds: f64,
    pub(crate) grounds: Grounds,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Grounds {
    /// A full search gives this chance of winning.
    Searched(f64),
    /// It is part of a 50/50 that cannot be avoided.
    CoinToss,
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
    let analysis =
        Analysis::new(knowledge, Some(total), meter)?.filter(|_| knowledge.unknown_cells() > 0);
    let (Some(analysis), allowance) = (&analysis, effort.allowance()) else {
        return Ok(Vec::new());
    };
    let situation = Situation { knowledge, analysis, chances: analysis.by_cell(knowledge), total };
    let guess = |cell: usize, grounds| Guess { cell, mine_odds: situation.chances[cell], grounds };

    if knowledge.unknown_cells() <= endgame::MOST_CELLS
        && analysis.chances.log10 <= libm::log10(allowance.endgame_layouts)
        && let Some(openers) =
            endgame::best_guesses(knowledge, analysis, wanted, allowance.endgame_steps, meter)?
    {
        return Ok(openers
            .into_iter()
            .map(|opener| guess(opener.cell, Grounds::Searched(opener.win_chance)))
            .collect());
    }
    let tosses = CoinTosses::find(&situation, meter)?;
    let mut guesses: Vec<Guess> =
        tosses.unavoidable.map(|cell| guess(cell, Grounds::CoinToss)).into_iter().collect();
    if guesses.len() == wanted {
        return Ok(guesses);
    }
    let relief = |cell: usize| {
        1.0 + TOSS_RELIEF * tosses.stakes[cell].min(situation.chances[cell])
            / (1.0 - situation.chances[cell])
    };
    let mut ranked: Vec<(f64, Guess)> = Vec::new();
    for cell in candidates(&situation, &allowance, relief)
        .into_iter()
        .filter(|&cell| Some(cell) != tosses.unavoidable)
    {
        let floor = ranked.get(wanted - 1).map_or(0.0, |&(score, _)| score / relief(cell));
        let Some(prospects) = situation.prospects(cell, floor, meter)? else { continue };
        // A dead cell tells nothing, so it is guessed only when all are.
        let score = prospects.merit * relief(cell) * if prospects.is_dead { 1e-3 } else { 1.0 };
        // Rounding must not decide between cells that are alike.
        let place = ranked.partition_point(|&(better, _)| better >= score * (1.0 - 1e-9));
        ranked
            .insert(place, (score, guess(cell, Grounds::Weighed(prospects, relief(cell) > 1.02))));
    }
    guesses.extend(ranked.into_iter().map(|(_, guess)| guess));
    guesses.truncate(wanted);
    Ok(guesses)
}

/// The grounds that a look ahead gives for `cell`, to compare with the best.
pub(crate) fn weigh(
    knowledge: &Knowledge,
    total: u64,
    cell: usize,
    meter: &mut Meter,
) -> Result<Option<Grounds>> {
    let Some(analysis) = &Analysis::new(knowledge, Some(total), meter)? else { return Ok(None) };
    let situation = Situation { knowledge, analysis, chances: analysis.by_cell(knowledge), total };
    Ok(situation.prospects(cell, 0.0, meter)?.map(|prospects| Grounds::Weighed(prospects, false)))
}

/// The cells worth a look ahead, most promising first.
fn candidates(
    situation: &Situation,
    allowance: &Allowance,
    relief: impl Fn(usize) -> f64,
) -> Vec<usize> {
    let (knowledge, chances) = (situation.knowledge, &situation.chances);
    let mut is_frontier = vec![false; knowledge.length()];
    situation.analysis.frontier(knowledge).for_each(|(cell, _)| is_frontier[cell] = true);
    // Cells far from every clue differ only in how many neighbours they have.
    let mut has_far_cell = [false; 9];
    let mut cells = Vec::new();
    for cell in knowledge.rows().flatten().filter(|&cell| knowledge.state(cell).is_unknown()) {
        let around = || knowledge.neighbours(cell, knowledge.unknown_neighbours(cell));
        let is_far =
            !is_frontier[cell] && relief(cell) == 1.0 && !around().any(|other| is_frontier[other]);
        if is_far && std::mem::replace(&mut has_far_cell[around().count()], true) {
            continue;
        }
        let safety = (1.0 - chances[cell])
            * relief(cell)
            * if knowledge.is_plainly_dead(cell) { 1e-3 } else { 1.0 };
        // A cheap stand-in for progress: all its neighbours are safe, or it shares most with clues.
        let opens_up: f64 = around()
            .map(|other| if is_frontier[other] { SHARED_SAFETY } else { 1.0 - chances[other] })
            .product();
        cells.push((safety * (1.0 + OPENING_WEIGHT * opens_up), safety, cell));
    }
    cells.sort_by(|a, b| b.0.total_cmp(&a.0));
    let cutoff = SAFETY_CUTOFF * cells.iter().map(|&(_, safety, _)| safety).fold(0.0, f64::max);
    let mut room = [allowance.interior_cells, allowance.frontier_cells];
    let mut has_room = |cell: usize| {
        let room = &mut room[usize::from(is_frontier[cell])];
        room.checked_sub(1).map(|left| *room = left).is_some()
    };
    cells
        .into_iter()
        .filter(|&(_, safety, cell)| safety >= cutoff && has_room(cell))
        .map(|(_, _, cell)| cell)
        .collect()
}
