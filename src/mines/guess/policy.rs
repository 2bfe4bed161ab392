//! The policy for a position with no safe cell.

use super::candidates::candidates;
use super::effort::{Allowance, Effort};
use super::endgame;
use super::fifty_fifty::{FiftyFifties, Unavoidable};
use super::lookahead::Situation;
use super::rating::Rating;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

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

    /// Whether it does as well as `best`, on the grounds on which that was chosen.
    pub(crate) fn is_as_good_as(&self, best: &Self) -> bool {
        match (self.grounds, best.grounds) {
            (Grounds::Searched(own), Grounds::Searched(best)) => own >= best,
            (Grounds::FiftyFifty { .. }, Grounds::FiftyFifty { .. }) => true,
            (Grounds::Rated(own), Grounds::Rated(best)) => own.is_at_least(&best),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Grounds {
    /// A full search gives this chance of winning.
    Searched(f64),
    /// It is safe, or else its mine could swap with `partner` unseen.
    FiftyFifty { partner: usize },
    /// A look ahead.
    Rated(Rating),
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
    for &Unavoidable { cell, partner } in fifty_fifties.unavoidable.iter().take(wanted) {
        guesses.push(Guess::new(situation, cell, Grounds::FiftyFifty { partner }));
    }
    if guesses.len() < wanted {
        let relief = |cell: usize| fifty_fifties.relief(cell, situation.chances[cell]);
        let mut cells = candidates(situation, allowance, relief, meter)?;
        cells.retain(|&cell| guesses.iter().all(|taken| taken.cell != cell));
        guesses.extend(rank_by_lookahead(situation, &cells, &fifty_fifties, wanted, meter)?);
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
    fifty_fifties: &FiftyFifties,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Guess>> {
    let mut ranked: Vec<(usize, Rating)> = Vec::new();
    for &cell in cells {
        let score_to_beat = ranked.get(wanted - 1).map_or(0.0, |(_, rating)| rating.score());
        if let Some(rating) = rating(situation, fifty_fifties, cell, score_to_beat, meter)? {
            let place = ranked.partition_point(|(_, better)| better.is_at_least(&rating));
            ranked.insert(place, (cell, rating));
        }
    }
    let guess = |(cell, rating)| Guess::new(situation, cell, Grounds::Rated(rating));
    Ok(ranked.into_iter().map(guess).collect())
}

/// `None` as soon as its score is known to be under `floor`.
fn rating(
    situation: &Situation,
    fifty_fifties: &FiftyFifties,
    cell: usize,
    floor: f64,
    meter: &mut Meter,
) -> Result<Option<Rating>> {
    let relief = fifty_fifties.relief(cell, situation.chances[cell]);
    let fifty_fifty_share = fifty_fifties.share(cell, situation.chances[cell]);
    let prospects = situation.prospects(cell, floor / relief, meter)?;
    Ok(prospects.map(|prospects| Rating { prospects, fifty_fifty_share, relief }))
}

/// The look ahead from any one unknown `cell`, to compare with the best.
pub(crate) fn rate(
    knowledge: &Knowledge,
    total: u64,
    cell: usize,
    meter: &mut Meter,
) -> Result<Option<Rating>> {
    let Some(analysis) = Analysis::new(knowledge, Some(total), meter)? else { return Ok(None) };
    let situation = Situation::new(knowledge, &analysis, total);
    meter.beside(analysis.solver.bytes(), |meter| {
        let fifty_fifties = FiftyFifties::find(&situation, meter)?;
        rating(&situation, &fifty_fifties, cell, 0.0, meter)
    })
}

/// The chance of winning from any one unknown `cell`, in a position whose best guess was
/// [`Grounds::Searched`]. `None` if this search takes more than `effort` allows.
pub(crate) fn win_chance(
    knowledge: &Knowledge,
    total: u64,
    effort: Effort,
    cell: usize,
    meter: &mut Meter,
) -> Result<Option<f64>> {
    let Some(analysis) = Analysis::new(knowledge, Some(total), meter)? else { return Ok(None) };
    let steps = effort.allowance().endgame_steps;
    meter.beside(analysis.solver.bytes(), |meter| {
        endgame::win_chance(knowledge, &analysis, cell, steps, meter)
    })
}
