//! The policy for a position with no safe cell.

use super::effort::{Effort, EffortLimits};
use super::endgame::{self, SearchLimits, SearchedGuess};
use super::linked_cells::Unavoidable;
use super::ranking::{Ranked, Rater};
use super::rating::Rating;
use super::situation::Situation;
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

    /// Whether this guess does as well as `best`, on the grounds on which `best` was chosen.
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
    /// The cell is safe, or else its mine could swap with `partner` and change no clue.
    FiftyFifty { partner: usize },
    /// A narrow search shows at least this chance of winning.
    PlayedOut(f64),
    /// A look ahead gives this rating.
    Rated(Rating),
}

/// The best `wanted` guesses in order, and then any others that were rated in full. The best does
/// not depend on how many are wanted. There is none if every unknown cell is a mine. No cell may be
/// safe, and every certain mine must be settled.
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
    meter.while_holding(analysis.solver.bytes(), |meter| {
        choose(&situation, &effort.limits(), wanted, meter)
    })
}

fn choose(
    situation: &Situation,
    limits: &EffortLimits,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Guess>> {
    if endgame::is_within(situation, limits.endgame_layouts) {
        let full_search = SearchLimits::in_full(limits.endgame_steps);
        let searched = endgame::best_guesses(situation, None, wanted, full_search, meter)?;
        if !searched.is_empty() {
            return Ok(by_win_chance(situation, &searched, Grounds::Searched));
        }
    }
    let mut rater = Rater::new(situation, meter)?;
    let unavoidable = rater.fifty_fifties.unavoidable.iter().take(wanted);
    let taken = |&Unavoidable { cell, partner }| {
        Guess::new(situation, cell, Grounds::FiftyFifty { partner })
    };
    let mut guesses: Vec<Guess> = unavoidable.map(taken).collect();
    if guesses.len() == wanted {
        return Ok(guesses);
    }
    put_off_pockets(&mut rater, limits, meter)?;
    let mut cells = rater.candidates(limits.shortlist, meter)?;
    if !guesses.is_empty() {
        cells.retain(|&cell| guesses.iter().all(|taken| taken.cell != cell));
        guesses.extend(by_rating(situation, rater.rank(&cells, wanted, 0.0, meter)?));
    } else if endgame::is_within(situation, limits.played_layouts) {
        guesses = play_out(&rater, &cells, limits, wanted, meter)?;
    } else {
        let ranked = match limits.second_look {
            Some(finalists) => rater.rank_with_second_look(&cells, wanted, finalists, meter)?,
            None => rater.rank(&cells, wanted, 0.0, meter)?,
        };
        guesses = by_rating(situation, ranked);
    }
    Ok(guesses)
}

/// Makes `rater` put off guesses in pockets, unless the position is small enough to play out, which
/// shows the best order anyway.
fn put_off_pockets(rater: &mut Rater, limits: &EffortLimits, meter: &mut Meter) -> Result<()> {
    if endgame::is_within(rater.situation, limits.played_layouts) {
        return Ok(());
    }
    rater.put_off_pockets(meter)
}

/// Plays out the best rated of `cells`, and orders them by how often they win. If that passes a
/// limit, it orders `cells` by their ratings.
fn play_out(
    rater: &Rater,
    cells: &[usize],
    limits: &EffortLimits,
    wanted: usize,
    meter: &mut Meter,
) -> Result<Vec<Guess>> {
    let situation = rater.situation;
    let ranked = rater.rank(cells, wanted.max(limits.played_cells), 0.0, meter)?;
    let finalists: Vec<usize> =
        ranked.iter().take(limits.played_cells).map(|&(cell, _)| cell).collect();
    let search = |meter: &mut Meter| {
        endgame::best_guesses(situation, Some(&finalists), wanted, limits.play_out, meter)
    };
    let played = if finalists.len() > 1 { meter.attempt(u64::MAX, search)? } else { None };
    Ok(match played {
        Some(played) if !played.is_empty() => by_win_chance(situation, &played, Grounds::PlayedOut),
        _ => by_rating(situation, ranked),
    })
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

/// Rates any one unknown `cell`, to compare it with the best guess.
pub(crate) fn rate(
    knowledge: &Knowledge,
    total: u64,
    effort: Effort,
    cell: usize,
    meter: &mut Meter,
) -> Result<Option<Rating>> {
    let Some(analysis) = Analysis::new(knowledge, Some(total), meter)? else { return Ok(None) };
    let situation = Situation::new(knowledge, &analysis, total);
    meter.while_holding(analysis.solver.bytes(), |meter| {
        let mut rater = Rater::new(&situation, meter)?;
        put_off_pockets(&mut rater, &effort.limits(), meter)?;
        rater.rating(cell, 0.0, meter)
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
    let full_search = SearchLimits::in_full(effort.limits().endgame_steps);
    meter.while_holding(analysis.solver.bytes(), |meter| {
        let searched = endgame::best_guesses(&situation, Some(&[cell]), 1, full_search, meter)?;
        Ok(searched.first().map(|found| found.win_chance))
    })
}
