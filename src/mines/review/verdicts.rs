//! Whether each move was safe, by what the player could see when they made it.

use serde::{Serialize, Serializer};

use super::figures::seconds;
use crate::budget::{Budget, Meter};
use crate::message::Result;
use crate::mines::guess::Effort;
use crate::mines::hint::Hint;
use crate::mines::loss::Loss;
use crate::mines::loss::RiskyMove;
use crate::mines::model::{Cell, Tile, code};
use crate::mines::play::{Action, Move, Player, Record};
use crate::mines::solve::Odds;
use crate::text::keyword;

const STEPS_PER_MOVE: usize = 500;

/// What a move amounted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum MoveVerdict {
    /// The move opened the game's first cell.
    First,
    /// All that the move opened was certainly safe.
    Safe,
    /// The move might open a mine, and no cell was certainly safe.
    ForcedGuess,
    /// The move might open a mine, though some cell was certainly safe.
    NeedlessGuess,
    /// The move flagged a mine.
    RightFlag,
    /// The move flagged a cell that has no mine.
    WrongFlag,
    /// The move took a flag off.
    Unflag,
}

keyword!(MoveVerdict, "a verdict");

/// One move of a [`Review`](super::Review). It prints as a line for the player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Seconds since the first cell was opened.
    pub time: Option<f64>,
    /// What was done.
    pub action: Action,
    /// The cell that it was done to.
    pub cell: Cell,
    /// What the move amounted to, or `None` in a mode that supports no verdict.
    pub verdict: Option<MoveVerdict>,
    /// The chance that it opened a mine, for a safe move or a guess.
    pub risk: Option<f64>,
}

/// A move after the first that opened a cell which was not certainly safe. Flags are not trusted.
/// It prints as a sentence or two for the player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewedGuess {
    /// The guess's place among the moves, from 0. It serialises as `move`, from 1.
    #[serde(rename = "move", serialize_with = "from_one")]
    #[cfg_attr(feature = "schema", schemars(description = "Its number among the moves, from 1."))]
    pub index: usize,
    /// Seconds since the first cell was opened.
    pub time: Option<f64>,
    /// The cell that was clicked, or the covered cells around a chord.
    pub cells: Vec<Cell>,
    /// The clue, if it was a chord.
    pub chord: Option<Cell>,
    /// The chance that any of `cells` held a mine.
    pub risk: f64,
    /// Whether some cell was certainly safe.
    pub needless: bool,
    /// Whether no 0 was open yet. Fast players guess on purpose until one is.
    pub before_opening: bool,
    /// The lowest chance of a mine in any cell.
    pub lowest_risk: f64,
    /// The hint's cell: the safe one that was easiest to see, or else the best guess.
    pub best: Cell,
    /// Whether the guess was forced and as good as `best`, as
    /// [`LossCause::BadLuck`](crate::mines::LossCause::BadLuck) has it.
    pub as_good_as_best: bool,
    /// Whether the guess lost the game.
    pub fatal: bool,
    /// The proof that one of `cells` held a mine, if there was one. Show this before the `hint`.
    pub mine_proof: Option<Hint>,
    /// The grounds for `best`. For a needless guess, its steps prove that cell safe.
    pub hint: Hint,
}

fn from_one<S: Serializer>(index: &usize, serializer: S) -> Result<S::Ok, S::Error> {
    (index + 1).serialize(serializer)
}

/// The moves of `record`, with no verdicts. They have times only if the game `is_timed`.
pub(super) fn unjudged(record: &Record, is_timed: bool) -> Vec<ReviewedMove> {
    let clock = record.clock();
    let listed = |&made: &Move| ReviewedMove {
        time: clock(made).filter(|_| is_timed).map(seconds),
        action: made.action,
        cell: made.cell,
        verdict: None,
        risk: None,
    };
    record.moves().iter().map(listed).collect()
}

/// Gives each of `moves` its verdict, and returns the guesses among them and the loss, if any.
///
/// A [`Player`] follows the game and keeps what it has deduced, so most moves need no count.
pub(super) fn judge(
    record: &Record,
    moves: &mut [ReviewedMove],
    effort: Effort,
    budget: &Budget,
    meter: &mut Meter,
) -> Result<(Vec<ReviewedGuess>, Option<Loss>)> {
    let layout = record.game().layout();
    let mut so_far = record.before(0);
    let mut player = Player::resume(so_far.game().position().clone())?;
    let mut guesses = Vec::new();
    let mut loss = None;
    let mut held_bytes = 0;
    let mut has_started = false;
    for (index, (&made, reviewed)) in record.moves().iter().zip(moves).enumerate() {
        meter.set_progress("reviewing", index, record.moves().len());
        meter.spend(STEPS_PER_MOVE)?;
        reviewed.verdict = Some(if made.action == Action::Flag {
            flag_verdict(&so_far, made.cell)
        } else if !std::mem::replace(&mut has_started, true) {
            MoveVerdict::First
        } else if let Some(odds) = player.odds_if_in_doubt(&so_far.targets(made), meter)? {
            let position = so_far.game().position();
            let risky_move =
                RiskyMove::weigh(&so_far.targets(made), position, &odds, effort, budget)?;
            let is_last = index + 1 == record.moves().len();
            if let Some(mine) = record.game().exploded().filter(|_| is_last) {
                loss = Some(Loss::new(record.game(), mine, &odds, risky_move.clone()));
            }
            let guess = guess(&so_far, made, reviewed.time, &odds, risky_move);
            // The work on a hint is too short to reach the watcher by itself.
            meter.spend(Meter::STEPS_PER_REPORT)?;
            held_bytes += guess.bytes();
            meter.check_memory(held_bytes as u64)?;
            reviewed.risk = Some(guess.risk);
            let is_needless = guess.needless;
            guesses.push(guess);
            if is_needless { MoveVerdict::NeedlessGuess } else { MoveVerdict::ForcedGuess }
        } else {
            reviewed.risk = Some(0.0);
            MoveVerdict::Safe
        });
        for cell in so_far.play(made).unwrap_or_default() {
            player.see(cell, layout.clue(cell).expect("an opened cell has a clue"))?;
        }
    }
    Ok((guesses, loss))
}

pub(super) fn survival(guesses: &[ReviewedGuess]) -> f64 {
    guesses.iter().map(|guess| 1.0 - guess.risk).product()
}

fn flag_verdict(so_far: &Record, cell: Cell) -> MoveVerdict {
    match so_far.game().position().tile(cell) {
        Some(Tile::Flag) => MoveVerdict::Unflag,
        _ if so_far.game().layout().is_mine(cell) => MoveVerdict::RightFlag,
        _ => MoveVerdict::WrongFlag,
    }
}

fn guess(
    so_far: &Record,
    made: Move,
    time: Option<f64>,
    odds: &Odds,
    risky_move: RiskyMove,
) -> ReviewedGuess {
    let game = so_far.game();
    let cells = so_far.targets(made);
    let RiskyMove { risk, mine_proof, hint, is_as_good_as_hint } = risky_move;
    let (safest, lowest_risk) = odds.safest().expect("a game in play has a cell without a mine");
    ReviewedGuess {
        index: so_far.moves().len(),
        time,
        chord: (made.action == Action::Chord).then_some(made.cell),
        risk,
        needless: !hint.guess,
        before_opening: !game.position().codes().contains(&code::ZERO),
        lowest_risk,
        best: hint.cell.unwrap_or(safest),
        as_good_as_best: is_as_good_as_hint,
        fatal: cells.iter().any(|&cell| game.layout().is_mine(cell)),
        cells,
        mine_proof,
        hint,
    }
}

impl ReviewedGuess {
    /// Whether the move was certain to open a mine. It is listed among the guesses, but no player
    /// would call it one.
    pub(crate) fn is_certain_mine(&self) -> bool {
        self.risk == 1.0
    }

    /// Whether it was at a 50/50 that had to be guessed sooner or later.
    pub(crate) fn is_unavoidable(&self) -> bool {
        self.chord.is_none() && self.hint.is_unavoidable(self.cells[0])
    }

    /// Roughly the memory that the guess holds. The hint's steps hold its reason's text again.
    fn bytes(&self) -> usize {
        let cells = self.hint.safe.len() + self.hint.clues.len() + self.hint.given.len();
        size_of::<Self>() + cells * size_of::<Cell>() + 3 * self.hint.reason.len()
    }
}
