//! The hint where no cell is safe.

use super::wording::guess::{Choice, Rival};
use super::{Alternative, Hint};
use crate::budget::Meter;
use crate::message::english::listed;
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::guess::{Effort, Grounds, Guess, ROUNDING, best_guesses, rate, win_chance};
use crate::mines::logic::Knowledge;
use crate::mines::model::Cell;
use crate::mines::solve::Odds;

pub(super) const RUNNERS_UP: usize = 3;

pub(super) fn best(odds: &Odds, effort: Effort, meter: &mut Meter) -> Result<Hint> {
    let Some((safest, lowest)) = odds.safest() else {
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
    let knowledge = with_certain_mines(odds);
    let unsure = odds.position().unsure();
    let mut guesses =
        best_guesses(&knowledge, total, effort, 1 + RUNNERS_UP + unsure.len(), meter)?;
    let cells: Vec<Cell> = guesses.iter().map(|guess| knowledge.cell(guess.cell)).collect();
    guesses.retain(|guess| !odds.position().is_unsure(knowledge.cell(guess.cell)));
    let (best, others) =
        guesses.split_first().ok_or_else(|| only_unsure("worth a guess", &cells))?;
    let runners_up = &others[..others.len().min(RUNNERS_UP)];

    let as_rival = |guess: &Guess| Rival {
        cell: knowledge.cell(guess.cell),
        mine_odds: guess.mine_odds,
        grounds: Some(guess.grounds),
    };
    let is_safest = |guess: &Guess| guess.mine_odds <= lowest + ROUNDING;
    let rival = if is_safest(best) {
        runners_up.iter().find(|other| !other.is_as_good_as(best)).map(as_rival)
    } else if let Some(listed) = others.iter().find(|other| is_safest(other)) {
        Some(as_rival(listed))
    } else {
        let cell = knowledge.index(safest);
        let grounds = match best.grounds {
            Grounds::Searched(_) => {
                win_chance(&knowledge, total, effort, cell, meter)?.map(Grounds::Searched)
            }
            Grounds::Rated(_) => rate(&knowledge, total, effort, cell, meter)?.map(Grounds::Rated),
            Grounds::FiftyFifty { .. } | Grounds::PlayedOut(_) => None,
        };
        Some(Rival { cell: safest, mine_odds: lowest, grounds })
    };

    let described = |guess: &Guess| Alternative {
        cell: knowledge.cell(guess.cell),
        mine_odds: guess.mine_odds,
        win_chance: if let Grounds::Searched(wins) = guess.grounds { Some(wins) } else { None },
        equal: guess.is_as_good_as(best),
    };
    let alternatives: Vec<Alternative> = runners_up.iter().map(described).collect();
    let equals = alternatives.iter().filter(|other| other.equal).map(|other| other.cell).collect();
    let choice = Choice { knowledge: &knowledge, best, is_safest: is_safest(best), equals, rival };
    let Alternative { cell, mine_odds, win_chance, .. } = described(best);
    Ok(Hint {
        guess: true,
        cell: Some(cell),
        mine_odds: Some(mine_odds),
        reason: choice.reason(),
        win_chance,
        alternatives,
        ..Hint::default()
    })
}

/// The error where the only `cells` that are fit to open, in the way that `quality` says, are unsure.
pub(super) fn only_unsure(quality: &str, cells: &[Cell]) -> Error {
    let problem =
        format!("no cell is {quality} but the unsure {}, which may be open already", listed(cells));
    Error::new(
        Code::Unsure,
        problem,
        "open any that is still covered, or else put its number in the position",
    )
}

/// The chance of winning from an uncertain `cell`, where the hint has a `win_chance` of its own.
/// `None` if the search takes more than `effort` allows.
pub(crate) fn win_chance_from(
    odds: &Odds,
    cell: Cell,
    effort: Effort,
    meter: &mut Meter,
) -> Result<Option<f64>> {
    let Some(total) = odds.position().total() else { return Ok(None) };
    let knowledge = with_certain_mines(odds);
    win_chance(&knowledge, total, effort, knowledge.index(cell), meter)
}

fn with_certain_mines(odds: &Odds) -> Knowledge {
    let mut knowledge = Knowledge::new(odds.position());
    for mine in odds.mined() {
        knowledge.settle(knowledge.index(mine), true);
    }
    knowledge
}
