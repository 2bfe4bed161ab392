//! Why a game was lost.

use std::fmt;

use serde::Serialize;

use super::risky_move::RiskyMove;
use crate::budget::Budget;
use crate::message::Result;
use crate::message::english::{listed, percent};
use crate::mines::guess::Effort;
use crate::mines::hint::Hint;
use crate::mines::model::{Cell, Tile};
use crate::mines::play::{Game, Outcome, Record};
use crate::mines::solve::Odds;

/// What a loss comes down to. Where several apply, the first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LossCause {
    /// A guess was needed, and this one was as good as the hint's. Where the endgame can be
    /// searched in full, the chance of winning decides. Otherwise it is enough that the hint calls
    /// it equal, or that it is no more likely a mine.
    BadLuck,
    /// A wrong flag made the mine look safe.
    WrongFlag,
    /// The clues and the total proved that the cell held a mine.
    CertainMine,
    /// The player guessed, though some cell was certainly safe.
    NeedlessGuess,
    /// A guess was needed, but there was a better one.
    WorseGuess,
}

/// The verdict on the move that lost a game. It prints as a sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Loss {
    /// What the loss comes down to.
    pub cause: LossCause,
    /// The mine that was opened.
    pub cell: Cell,
    /// That cell's chance of a mine, by what the player could see. Flags are not trusted.
    pub mine_odds: f64,
    /// The wrong flags that made it look safe, by completing a clue beside it.
    pub misleading_flags: Vec<Cell>,
    /// Why the move was certain to fail: the proof that a cell which it opened held a mine, if
    /// there was one. Show this before the `hint`.
    pub mine_proof: Option<Hint>,
    /// The best move that there was.
    pub hint: Hint,
}

impl Record {
    /// The verdict on the last move, if it lost the game. Fails if the budget runs out.
    ///
    /// ```
    /// use boardmath::Budget;
    /// use boardmath::mines::{Cell, Effort, Layout, LossCause, Record};
    ///
    /// let mut record = Record::new(Layout::new(3, 2, [Cell::new(1, 2)])?);
    /// record.click(Cell::new(0, 0));
    /// record.click(Cell::new(1, 2)); // One side of a 50/50.
    /// let loss = record.judge_loss(Effort::Normal, &Budget::default())?.unwrap();
    /// assert_eq!((loss.cause, loss.mine_odds), (LossCause::BadLuck, 0.5));
    /// # Ok::<(), boardmath::Error>(())
    /// ```
    pub fn judge_loss(&self, effort: Effort, budget: &Budget) -> Result<Option<Loss>> {
        let game = self.game();
        let (Some(Outcome::Lost(cell)), Some(&last)) = (game.outcome(), self.moves().last()) else {
            return Ok(None);
        };
        let odds = game.position().odds(budget)?;
        let risky_move =
            RiskyMove::weigh(&self.targets(last), game.position(), &odds, effort, budget)?;
        Ok(Some(Loss::new(game, cell, &odds, risky_move)))
    }
}

impl Loss {
    /// The verdict on a `game` that `risky_move` lost at `cell`. The `odds` are from before that
    /// move.
    pub(crate) fn new(game: &Game, cell: Cell, odds: &Odds, risky_move: RiskyMove) -> Self {
        let RiskyMove { mine_proof, hint, is_as_good_as_hint, .. } = risky_move;
        let mine_odds = odds.chance(cell).expect("the mine that was opened still shows as covered");
        let misleading_flags = misleading_flags(game, cell);
        let cause = if is_as_good_as_hint {
            LossCause::BadLuck
        } else if !misleading_flags.is_empty() {
            LossCause::WrongFlag
        } else if mine_odds == 1.0 {
            LossCause::CertainMine
        } else if hint.guess {
            LossCause::WorseGuess
        } else {
            LossCause::NeedlessGuess
        };
        Self { cause, cell, mine_odds, misleading_flags, mine_proof, hint }
    }
}

fn misleading_flags(game: &Game, mine: Cell) -> Vec<Cell> {
    let complete = mine.neighbours().filter(|&clue| game.has_all_its_flags(clue));
    let flags = complete.flat_map(|clue| game.around(clue, Tile::Flag));
    let mut wrong: Vec<Cell> = flags.filter(|&flag| !game.layout().is_mine(flag)).collect();
    wrong.sort_unstable();
    wrong.dedup();
    wrong
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell;
        let risk = percent(self.mine_odds, 1);
        let choice = if self.hint.guess { "No safe move existed" } else { "A safe move existed" };
        match self.cause {
            LossCause::BadLuck => {
                let is_best = self.hint.cell == Some(cell);
                let rank = if is_best { "the best" } else { "as good as the hint's" };
                write!(f, "{choice}, so this was bad luck. ")?;
                write!(f, "Your guess, whose chance of a mine was {risk}, was {rank}.")
            }
            LossCause::WrongFlag => {
                let flags = if self.misleading_flags.len() == 1 { "flag" } else { "flags" };
                let places = listed(&self.misleading_flags);
                write!(f, "{choice}. The wrong {flags} at {places} made {cell} look safe.")?;
                match self.mine_proof.as_ref().and_then(|proof| proof.cell) {
                    Some(mine) => write!(f, " The cell {mine} was certainly a mine."),
                    None => Ok(()),
                }
            }
            LossCause::CertainMine => write!(f, "The cell {cell} was certainly a mine. {choice}."),
            LossCause::NeedlessGuess if self.hint.is_unavoidable(cell) => {
                write!(f, "{choice}, but no move could have settled the 50/50 at {cell}. ")?;
                write!(f, "Guessing it early lost nothing.")
            }
            LossCause::NeedlessGuess => {
                write!(
                    f,
                    "{choice}. Your guess, whose chance of a mine was {risk}, was not needed."
                )
            }
            LossCause::WorseGuess => {
                write!(f, "{choice}, but a better guess did. ")?;
                write!(f, "The chance of a mine in yours was {risk}.")
            }
        }
    }
}
