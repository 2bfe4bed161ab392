//! The hint where no cell is safe.

use super::{Alternative, Hint, wording};
use crate::budget::Meter;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::guess::{Effort, Grounds, Guess, best_guesses, weigh};
use crate::mines::logic::Knowledge;
use crate::mines::model::Cell;
use crate::mines::solve::Odds;

const RUNNERS_UP: usize = 3;

pub(super) fn best(odds: &Odds, effort: Effort, meter: &mut Meter) -> Result<Hint> {
    let Some(safest) = odds.safest() else {
        let reason = "Only mines are left, so the game is won.".into();
        return Ok(Hint { reason, ..Hint::default() });
    };
    let Some(total) = odds.position().total() else {
        return Err(Error::new(
            Code::TotalNeeded,
            "no cell is safe by the clues alone, and choosing a guess needs the mine total",
            phrase!["give it with ", Setting::Mines],
        ));
    };
    guess(odds, total, safest, effort, meter)
}

fn guess(
    odds: &Odds,
    total: u64,
    (safest, lowest): (Cell, f64),
    effort: Effort,
    meter: &mut Meter,
) -> Result<Hint> {
    let mut knowledge = Knowledge::new(odds.position());
    odds.mined().for_each(|mine| knowledge.settle(knowledge.index(mine), true));
    let guesses = best_guesses(&knowledge, total, effort, 1 + RUNNERS_UP, meter)?;
    let (best, others) = guesses.split_first().expect("some cell is not certainly a mine");
    let is_safer = |odds: f64| odds < best.mine_odds - 5e-4;
    let safer = match others.iter().find(|other| other.mine_odds <= lowest + 1e-12) {
        _ if !is_safer(lowest) => None,
        Some(other) => Some((knowledge.cell(other.cell), lowest, Some(other.grounds))),
        None => Some((safest, lowest, weigh(&knowledge, total, knowledge.index(safest), meter)?)),
    };
    let described = |guess: &Guess| Alternative {
        cell: knowledge.cell(guess.cell),
        mine_odds: guess.mine_odds,
        win_chance: if let Grounds::Searched(wins) = guess.grounds { Some(wins) } else { None },
    };
    let Alternative { cell, mine_odds, win_chance } = described(best);
    Ok(Hint {
        guess: true,
        cell: Some(cell),
        mine_odds: Some(mine_odds),
        reason: wording::guess::for_guess(cell, best, safer),
        win_chance,
        alternatives: others.iter().map(described).collect(),
        ..Hint::default()
    })
}
