//! A played game, and its review.

use boardmath::mines::{self, Action, Mode, MoveVerdict, Replay, ReplayFile};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::game::{HeldGame, Loss};
use super::grid::{Cell, EffortOptions, effort};
use super::hint::Hint;
use crate::convert::{Whole, converted, give, take};
use crate::failure::Result;
use crate::host::budget;

/// Where a game was skill, luck or a needless guess.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Review {
    /// A few lines for the player.
    text: String,
    #[tsify(
        type = r#""standard" | "density" | "zero_start" | "upk" | "cheat" | "no_guess" | "moving_mines" | "recursive" | "unknown""#
    )]
    mode: Mode,
    /// What must be known to read the figures and the verdicts rightly, in a sentence each.
    conditions: Vec<String>,
    width: usize,
    height: usize,
    mines: usize,
    /// The layout, as `*` and `.`.
    rows: Vec<String>,
    won: bool,
    exploded: Option<Cell>,
    /// In seconds, if the moves have times.
    time: Option<f64>,
    bbbv: usize,
    solved_bbbv: usize,
    openings: usize,
    islands: usize,
    zini: usize,
    left: usize,
    right: usize,
    double: usize,
    clicks: usize,
    effective_clicks: usize,
    bbbv_per_second: Option<f64>,
    ioe: Option<f64>,
    throughput: Option<f64>,
    correctness: Option<f64>,
    /// It is `null` in a mode that moves mines or changes the rules, as are `survival` and `loss`.
    guesses: Option<Vec<ReviewedGuess>>,
    /// The product of 1 - `risk` over the guesses.
    survival: Option<f64>,
    loss: Option<Loss>,
    moves: Vec<ReviewedMove>,
}

/// A move after the first that opened a cell which was not certainly safe.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedGuess {
    text: String,
    /// Its place among the moves.
    index: usize,
    time: Option<f64>,
    cells: Vec<Cell>,
    /// The clue, if it was a chord.
    chord: Option<Cell>,
    /// The chance that any of `cells` held a mine. Flags are not trusted.
    risk: f64,
    /// Whether some cell was certainly safe.
    needless: bool,
    lowest_risk: f64,
    /// The hint's cell.
    best: Cell,
    as_good_as_best: bool,
    fatal: bool,
    /// The proof that one of `cells` held a mine, if there was one.
    mine_proof: Option<Hint>,
    hint: Hint,
}

#[derive(Serialize, Tsify)]
pub struct ReviewedMove {
    text: String,
    time: Option<f64>,
    #[tsify(type = r#""open" | "chord" | "flag""#)]
    action: Action,
    cell: Cell,
    #[tsify(
        type = r#""first" | "safe" | "forced_guess" | "needless_guess" | "right_flag" | "wrong_flag" | "unflag" | null"#
    )]
    verdict: Option<MoveVerdict>,
    risk: Option<f64>,
}

impl From<mines::Review> for Review {
    fn from(review: mines::Review) -> Self {
        let text = review.to_string();
        let figures = review.figures;
        Self {
            text,
            mode: review.mode,
            conditions: converted(review.conditions),
            width: review.width,
            height: review.height,
            mines: review.mines,
            rows: review.rows,
            won: review.won,
            exploded: review.exploded.map(Cell::from),
            time: review.time,
            bbbv: figures.bbbv,
            solved_bbbv: figures.solved_bbbv,
            openings: figures.openings,
            islands: figures.islands,
            zini: figures.zini,
            left: figures.left,
            right: figures.right,
            double: figures.double,
            clicks: figures.clicks,
            effective_clicks: figures.effective_clicks,
            bbbv_per_second: figures.bbbv_per_second,
            ioe: figures.ioe,
            throughput: figures.throughput,
            correctness: figures.correctness,
            guesses: review.guesses.map(converted),
            survival: review.survival,
            loss: review.loss.map(Loss::from),
            moves: converted(review.moves),
        }
    }
}

impl From<mines::ReviewedGuess> for ReviewedGuess {
    fn from(guess: mines::ReviewedGuess) -> Self {
        Self {
            text: guess.to_string(),
            index: guess.index,
            time: guess.time,
            cells: converted(guess.cells),
            chord: guess.chord.map(Cell::from),
            risk: guess.risk,
            needless: guess.needless,
            lowest_risk: guess.lowest_risk,
            best: guess.best.into(),
            as_good_as_best: guess.as_good_as_best,
            fatal: guess.fatal,
            mine_proof: guess.mine_proof.map(Hint::from),
            hint: guess.hint.into(),
        }
    }
}

impl From<mines::ReviewedMove> for ReviewedMove {
    fn from(made: mines::ReviewedMove) -> Self {
        let mines::ReviewedMove { time, action, cell, verdict, risk, .. } = made;
        Self { text: made.to_string(), time, action, cell: cell.into(), verdict, risk }
    }
}

#[wasm_bindgen]
pub struct HeldReplay(Replay);

#[wasm_bindgen]
impl HeldReplay {
    pub fn count(file: &[u8], name: &str) -> Result<usize> {
        Ok(ReplayFile::new(file, name)?.games())
    }

    pub fn read(file: &[u8], name: &str, index: Option<Ts<Whole>>) -> Result<Self> {
        let index = index.map(take).transpose()?;
        let index = index.map(|Whole(index)| index.try_into().unwrap_or(usize::MAX));
        Ok(Self(ReplayFile::new(file, name)?.read(index, &budget())?))
    }

    pub fn game(&self) -> HeldGame {
        self.0.record().clone().into()
    }

    pub fn review(&self, options: Ts<EffortOptions>) -> Result<Ts<Review>> {
        give(self.0.review(effort(options)?, &budget())?.into())
    }
}
