//! The next move, and why.

mod certainties;
mod essential_clues;
mod nudge;
mod proof;
mod window;
mod wording;

use serde::Serialize;

use self::certainties::Certainties;
pub use self::nudge::Nudge;
use crate::budget::{Budget, Meter};
use crate::message::{Code, Error, Result, Setting, phrase};
use crate::mines::guess::{Effort, Grounds, Guess, best_guesses, weigh};
use crate::mines::logic::Knowledge;
use crate::mines::model::{Cell, Position};
use crate::mines::solve::Odds;

const RUNNERS_UP: usize = 3;

/// The best next move.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// Whether the move is a guess, as no cell is certainly safe.
    pub guess: bool,
    /// The cell to open. `None` if only mines are left.
    pub cell: Option<Cell>,
    /// Its chance of a mine.
    pub mine_odds: Option<f64>,
    /// Every cell that is certainly safe.
    pub safe: Vec<Cell>,
    /// Clues that prove `cell` safe, of which none can be left out.
    pub clues: Vec<Cell>,
    /// Whether the proof needs the mine total too.
    pub uses_total: bool,
    /// The grounds for the move, in sentences.
    pub reason: String,
    /// The chance of winning with the best play, if the endgame was searched in full.
    pub win_chance: Option<f64>,
    /// The next best guesses, in order.
    pub alternatives: Vec<Alternative>,
    /// Every flag on a cell that is certainly safe.
    pub wrong_flags: Vec<Cell>,
    /// Whether the position was too large to work out in full. `safe` and `wrong_flags` may then
    /// lack some cells, and `clues` may have some to spare.
    pub partial: bool,
}

/// A guess that is not the best.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Alternative {
    /// The cell to open.
    pub cell: Cell,
    /// Its chance of a mine.
    pub mine_odds: f64,
    /// The chance of winning with the best play from it, if the endgame was searched in full.
    pub win_chance: Option<f64>,
}

impl Position {
    /// The safe cell that is easiest to see, with its proof; or else the guess most likely to win.
    ///
    /// Fails as [`Position::odds`] does, and if a guess is needed but there is no mine total.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Effort, Position};
    ///
    /// let hint = "???/11?".parse::<Position>()?.hint(Effort::Normal, &Budget::default())?;
    /// assert_eq!((hint.guess, hint.clues.len()), (false, 2));
    /// assert_eq!(hint.cell, Some(Cell::new(0, 2)));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn hint(&self, effort: Effort, budget: &Budget) -> Result<Hint> {
        let certainties = Certainties::find(self, budget)?;
        let Certainties::Counted(odds) = certainties else {
            let safe = certainties.safe(self);
            let proof = proof::nearby(self, &safe, budget)?;
            return Ok(Hint {
                cell: Some(proof.cell),
                mine_odds: Some(0.0),
                reason: wording::for_proof(self, &proof),
                clues: proof.clues,
                safe,
                wrong_flags: certainties.wrong_flags(self),
                partial: true,
                ..Hint::default()
            });
        };
        let meter = &mut budget.meter();
        let known = Hint {
            safe: odds.safe().collect(),
            wrong_flags: odds.wrong_flags().collect(),
            ..Hint::default()
        };
        match (odds.safest(), self.total()) {
            (None, _) => {
                Ok(Hint { reason: "Only mines are left, so the game is won.".into(), ..known })
            }
            (Some((_, 0.0)), _) => {
                let proof = proof::easiest(self, &known.safe, meter)?;
                let reason = wording::for_proof(self, &proof);
                Ok(Hint {
                    cell: Some(proof.cell),
                    mine_odds: Some(0.0),
                    clues: proof.clues,
                    uses_total: proof.uses_total,
                    reason,
                    ..known
                })
            }
            (Some(safest), Some(total)) => guess(&odds, total, safest, effort, meter),
            (Some(_), None) => Err(Error::new(
                Code::TotalNeeded,
                "no cell is safe by the clues alone, and choosing a guess needs the mine total",
                phrase!["give it with ", Setting::Mines],
            )),
        }
    }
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
        reason: wording::for_guess(cell, best, safer),
        win_chance,
        alternatives: others.iter().map(described).collect(),
        ..Hint::default()
    })
}
