//! The policy for a position with no safe cell.

use super::effort::{Allowance, Effort};
use super::endgame::{self, Reach, SearchedGuess};
use super::fifty_fifty::Unavoidable;
use super::lookahead::Situation;
use super::ranking::{Ranked, Rater};
use super::rating::Rating;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// Chances this close are the same.
const ROUNDING: f64 = 1e-9;
/// The most cells to rate of those that a guess implies, so that the work does not grow with the board.
const MOST_IMPLIED: usize = 16;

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
            (Grounds::Searched(own), Grounds::Searched(best))
            | (Grounds::PlayedOut(own), Grounds::PlayedOut(best)) => own >= best,
            (Grounds::FiftyFifty { .. }, Grounds::FiftyFifty { .. }) => true,
            (Grounds::Rated(own), Grounds::Rated(best)) => {
                own.is_at_least(&best) && !best.leads_on_second_look(&own)
            }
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
    /// A narrow search shows at least this chance of winning.
    PlayedOut(f64),
    /// It is safe whenever `favourite` is, which a look ahead chose.
    Implied { favourite: usize },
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
    if endgame::is_within(situation, allowance.endgame_layouts) {
        let reach = Reach::in_full(allowance.endgame_steps);
        let searched = endgame::best_guesses(situation, None, wanted, reach, meter)?;
        if !searched.is_empty() {
            return Ok(by_win_chance(situation, &searched, Grounds::Searched));
        }
    }
    let rater = rater(situation, allowance, meter)?;
    let unavoidable = rater.fifty_fifties.unavoidable.iter().take(wanted);
    let taken = |&Unavoidable { cell, partner }| {
        Guess::new(situation, cell, Grounds::FiftyFifty { partner })
    };
    let mut guesses: Vec<Guess> = unavoidable.map(taken).collect();
    if guesses.len() == wanted {
        return Ok(guesses);
    }
    let mut cells = rater.candidates(allowance.shortlist, meter)?;
    if !guesses.is_empty() {
        cells.retain(|&cell| guesses.iter().all(|taken| taken.cell != cell));
        guesses.extend(by_rating(situation, rater.rank(&cells, wanted, 1, meter)?));
    } else if endgame::is_within(situation, allowance.played_layouts) {
        guesses = play_out(&rater, &cells, allowance, wanted, meter)?;
    } else {
        let mut ranked = rater.rank(&cells, wanted, allowance.second_looks, meter)?;
        rater.look_again(&mut ranked, allowance.second_looks, meter)?;
        guesses = by_rating(situation, ranked);
        if let Some(safer) = implied_by(guesses[0].cell, &rater, meter)? {
            guesses.retain(|other| other.cell != safer.cell);
            guesses.insert(0, safer);
        }
    }
    guesses.truncate(wanted);
    Ok(guesses)
}

/// Pockets are put off, unless playing out will show the best order.
fn rater<'a>(
    situation: &'a Situation,
    allowance: &Allowance,
    meter: &mut Meter,
) -> Result<Rater<'a>> {
    let mut rater = Rater::new(situation, meter)?;
    if !endgame::is_within(situation, allowance.played_layouts) {
        rater.put_off_pockets(meter)?;
    }
    Ok(rater)
}

/// The best rated of `cells`, by how often they win; or by their ratings, if that passes a limit.
fn play_out(
    rater: &Rater,
    cells: &[usize],
    allowance: &Allowance,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Guess>> {
    let situation = rater.situation;
    let ranked = rater.rank(cells, wanted.max(allowance.played_cells), 1, meter)?;
    let finalists: Vec<usize> =
        ranked.iter().take(allowance.played_cells).map(|&(cell, _)| cell).collect();
    let search = |meter: &mut Meter| {
        endgame::best_guesses(situation, Some(&finalists), wanted, allowance.play, meter)
    };
    let played = if finalists.len() > 1 { meter.attempt(u64::MAX, search)? } else { None };
    Ok(match played {
        Some(played) if !played.is_empty() => by_win_chance(situation, &played, Grounds::PlayedOut),
        _ => by_rating(situation, ranked),
    })
}

/// The best rated cell that is safer than `favourite`, is safe whenever that is, and is not dead.
/// Opening it first risks no layout that `favourite` would survive, and may show a better move.
fn implied_by(favourite: usize, rater: &Rater, meter: &mut Meter) -> Result<Option<Guess>> {
    let situation = rater.situation;
    let is_safer =
        |&cell: &usize| situation.chances[cell] < situation.chances[favourite] - ROUNDING;
    let mut cells: Vec<usize> = situation.unknown_cells().filter(is_safer).collect();
    let mut supposed = situation.knowledge.clone();
    supposed.settle(favourite, false);
    if cells.is_empty() || supposed.apply_singles().is_err() {
        return Ok(None);
    }
    let Some(analysis) = Analysis::new(&supposed, Some(situation.total), meter)? else {
        return Ok(None);
    };
    let chances = analysis.by_cell(&supposed);
    cells.retain(|&cell| chances[cell] == 0.0);
    cells.truncate(MOST_IMPLIED);
    let ranked = rater.rank(&cells, 1, 1, meter)?;
    let living = ranked.first().filter(|(_, rating)| !rating.prospects.is_dead);
    Ok(living.map(|&(cell, _)| Guess::new(situation, cell, Grounds::Implied { favourite })))
}

fn by_win_chance(
    situation: &Situation,
    found: &[SearchedGuess],
    grounds: fn(f64) -> Grounds,
) -> Vec<Guess> {
    found.iter().map(|one| Guess::new(situation, one.cell, grounds(one.win_chance))).collect()
}

fn by_rating(situation: &Situation, ranked: Ranked) -> Vec<Guess> {
    ranked
        .into_iter()
        .map(|(cell, rating)| Guess::new(situation, cell, Grounds::Rated(rating)))
        .collect()
}

/// The look ahead from any one unknown `cell`, to compare with the best.
pub(crate) fn rate(
    knowledge: &Knowledge,
    total: u64,
    effort: Effort,
    cell: usize,
    meter: &mut Meter,
) -> Result<Option<Rating>> {
    let Some(analysis) = Analysis::new(knowledge, Some(total), meter)? else { return Ok(None) };
    let situation = Situation::new(knowledge, &analysis, total);
    meter.beside(analysis.solver.bytes(), |meter| {
        rater(&situation, &effort.allowance(), meter)?.rating(cell, 0.0, meter)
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
    let situation = Situation::new(knowledge, &analysis, total);
    let reach = Reach::in_full(effort.allowance().endgame_steps);
    meter.beside(analysis.solver.bytes(), |meter| {
        let searched = endgame::best_guesses(&situation, Some(&[cell]), 1, reach, meter)?;
        Ok(searched.first().map(|found| found.win_chance))
    })
}
