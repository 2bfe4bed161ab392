//! Why a game was lost.

use std::fmt;

use serde::Serialize;

use crate::budget::Budget;
use crate::message::Result;
use crate::message::english::{listed, percent};
use crate::mines::guess::Effort;
use crate::mines::hint::{Hint, win_chance_from};
use crate::mines::model::{Cell, Tile};
use crate::mines::play::{Action, Game, Move, Outcome, Record};
use crate::mines::solve::Odds;

/// Chances this close count as equal, since each is right only to within 10^-9.
const ROUNDING: f64 = 1e-8;

/// What a loss comes down to. Where several apply, the first in this list is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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
#[non_exhaustive]
pub struct Loss {
    /// What it comes down to.
    pub cause: LossCause,
    /// The mine that was opened.
    pub cell: Cell,
    /// That cell's chance of a mine, by what the player could see. Flags are not trusted.
    pub mine_odds: f64,
    /// The wrong flags that made it look safe, by completing a clue beside it.
    pub misleading_flags: Vec<Cell>,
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
        let mine_odds = odds.chance(cell).expect("the mine that was opened still shows as covered");
        let hint = game.position().hint(effort, budget)?;
        let misleading_flags = misleading_flags(game, cell);

        let is_bad_luck =
            opens_one_cell(game, last) && is_as_good_a_guess(cell, &odds, &hint, effort, budget)?;
        let cause = if is_bad_luck {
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
        Ok(Some(Loss { cause, cell, mine_odds, misleading_flags, hint }))
    }
}

/// A chord that opens several cells risks more than any one of them does.
fn opens_one_cell(game: &Game, last: Move) -> bool {
    last.action != Action::Chord || around(game, last.cell, Tile::Covered).count() == 1
}

fn is_as_good_a_guess(
    cell: Cell,
    odds: &Odds,
    hint: &Hint,
    effort: Effort,
    budget: &Budget,
) -> Result<bool> {
    let mine_odds = odds.chance(cell).unwrap_or(1.0);
    if !hint.guess || mine_odds == 1.0 {
        return Ok(false);
    }
    let listed = hint.alternatives.iter().find(|other| other.cell == cell);
    if hint.cell == Some(cell) || listed.is_some_and(|other| other.equal) {
        return Ok(true);
    }
    if let Some(best) = hint.win_chance {
        let own = match listed {
            Some(other) => other.win_chance,
            None => win_chance_from(odds, cell, effort, &mut budget.meter())?,
        };
        if let Some(own) = own {
            return Ok(own >= best - ROUNDING);
        }
    }
    Ok(hint.mine_odds.is_some_and(|best| mine_odds <= best + ROUNDING))
}

fn misleading_flags(game: &Game, mine: Cell) -> Vec<Cell> {
    let mut wrong = Vec::new();
    for neighbour in mine.neighbours() {
        let flags: Vec<Cell> = around(game, neighbour, Tile::Flag).collect();
        if game.position().tile(neighbour) == Some(Tile::Clue(flags.len() as u8)) {
            wrong.extend(flags.into_iter().filter(|&flag| !game.layout().is_mine(flag)));
        }
    }
    wrong.sort_unstable();
    wrong.dedup();
    wrong
}

/// The neighbours of `cell` that show `tile`.
fn around(game: &Game, cell: Cell, tile: Tile) -> impl Iterator<Item = Cell> {
    cell.neighbours().filter(move |&neighbour| game.position().tile(neighbour) == Some(tile))
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cell;
        let risk = percent(self.mine_odds, 1);
        f.write_str(if self.hint.guess { "No safe move existed" } else { "A safe move existed" })?;
        match self.cause {
            LossCause::BadLuck => {
                write!(
                    f,
                    ", so this was bad luck. Your guess, whose chance of a mine was {risk}, "
                )?;
                if self.hint.cell == Some(cell) {
                    f.write_str("was the best.")
                } else {
                    f.write_str("was as good as the hint's.")
                }
            }
            LossCause::WrongFlag => {
                let flags = if self.misleading_flags.len() == 1 { "flag" } else { "flags" };
                let places = listed(&self.misleading_flags);
                write!(f, ". The wrong {flags} at {places} made {cell} look safe.")
            }
            LossCause::CertainMine => write!(f, ". The cell {cell} was certainly a mine."),
            LossCause::NeedlessGuess => {
                write!(f, ". Your guess, whose chance of a mine was {risk}, was not needed.")
            }
            LossCause::WorseGuess => {
                write!(f, ", but a better guess did. The chance of a mine in yours was {risk}.")
            }
        }
    }
}
