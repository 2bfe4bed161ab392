//! All that is said of one played game.

use serde::Serialize;

use super::figures::{Figures, seconds};
use super::replay::Replay;
use super::verdicts::{self, ReviewedGuess, ReviewedMove};
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::format::replay::Mode;
use crate::mines::guess::Effort;
use crate::mines::loss::Loss;
use crate::mines::model::Cell;
use crate::mines::play::{Move, Outcome};

const ONLY_MOVES: &str = "Clicks that changed nothing were not saved, so the clicks, IOE and correctness leave them out.";

/// Where a game was skill, luck or a needless guess. It prints as a few lines for the player.
///
/// A game in which mines moved, or whose rules were not the ordinary ones, has figures but no
/// verdicts: its `guesses`, `survival` and `loss` are `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Review {
    /// The kind of game that the replay says it was.
    pub mode: Mode,
    /// What must be known to read the figures and the verdicts rightly, in a sentence each. An
    /// ordinary replay has none.
    pub conditions: Vec<&'static str>,
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The number of mines.
    pub mines: usize,
    /// The layout, with `*` for a mine and `.` for any other cell.
    pub rows: Vec<String>,
    /// Whether every safe cell was opened.
    pub won: bool,
    /// The mine that was opened. A game with neither this nor `won` was left unfinished.
    pub exploded: Option<Cell>,
    /// Seconds from the first opened cell to the end, if the moves have times.
    pub time: Option<f64>,
    /// The figures of speed. They serialise beside the other fields.
    #[serde(flatten)]
    pub figures: Figures,
    /// The guesses, in order.
    pub guesses: Option<Vec<ReviewedGuess>>,
    /// The product of 1 - `risk` over the guesses.
    pub survival: Option<f64>,
    /// The verdict on the move that lost the game, unless that was the first click.
    pub loss: Option<Loss>,
    /// Every move. They are not serialised with the rest.
    #[serde(skip)]
    pub moves: Vec<ReviewedMove>,
}

impl Replay {
    /// Judges every move by what the player could see. `effort` goes into the best guess, where
    /// one was needed. Fails if the budget runs out.
    pub fn review(&self, effort: Effort, budget: &Budget) -> Result<Review> {
        let record = self.record();
        let game = record.game();
        let layout = game.layout();
        // The moves are held as they were read, as they are played again, and with their verdicts.
        let move_bytes = record.moves().len() * (2 * size_of::<Move>() + size_of::<ReviewedMove>());
        let meter = &mut budget.meter();
        meter.check_memory(move_bytes as u64)?;
        let only_moves = self.has_only_moves.then_some(ONLY_MOVES);
        let mut review = Review {
            mode: self.mode,
            conditions: self.mode.condition().into_iter().chain(only_moves).collect(),
            width: layout.width(),
            height: layout.height(),
            mines: layout.mines().count(),
            rows: layout.plain_rows(),
            won: game.outcome() == Some(Outcome::Won),
            exploded: game.exploded(),
            time: self.time_ms.map(seconds),
            figures: Figures::of(self, meter)?,
            guesses: None,
            survival: None,
            loss: None,
            moves: verdicts::unjudged(record, self.time_ms.is_some()),
        };
        if self.has_verdicts() {
            let (guesses, loss) = meter.while_holding(move_bytes, |meter| {
                verdicts::judge(record, &mut review.moves, effort, budget, meter)
            })?;
            review.survival = Some(verdicts::survival(&guesses));
            review.loss = loss;
            review.guesses = Some(guesses);
        }
        Ok(review)
    }
}
