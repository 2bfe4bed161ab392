//! The next move, and why.

use boardmath::mines::{self, Position};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, Cells, EffortOptions, effort};
use crate::convert::{converted, give, load, take};
use crate::failure::Result;
use crate::host::budget;

/// The best next move, or the verdict on one cell.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// Whether no cell is certainly safe. For a cell that was asked about, whether it is uncertain.
    guess: bool,
    /// It is `null` if only mines are left.
    cell: Option<Cell>,
    mine_odds: Option<f64>,
    /// The grounds in a player's words, so its cells count from 1.
    reason: String,
    safe: Vec<Cell>,
    wrong_flags: Vec<Cell>,
    /// Clues that prove `cell` with no mine taken as known.
    clues: Vec<Cell>,
    uses_total: bool,
    /// The certain mines that `steps` take as known.
    given: Vec<Cell>,
    steps: Vec<Step>,
    /// With the best play, if the endgame was searched in full.
    win_chance: Option<f64>,
    alternatives: Vec<Alternative>,
    /// Whether the position was too large to work out in full, so that `safe` may lack cells.
    partial: bool,
    /// The mine total that it holds for. With none, the true one may settle more cells.
    mines: Option<u64>,
}

/// A deduction from its `clues`, the hint's `given` mines and the steps before it.
#[derive(Serialize, Tsify)]
pub struct Step {
    #[tsify(type = r#""single" | "pair" | "groups" | "suppose" | "total""#)]
    rule: mines::Rule,
    clues: Vec<Cell>,
    safe: Vec<Cell>,
    mined: Vec<Cell>,
    text: String,
    /// The name that players know it by, such as `"1-2-1"`.
    pattern: Option<&'static str>,
    /// For a supposition, what would follow from the opposite.
    steps: Vec<Step>,
    /// For a supposition, the part of `text` that comes before its own steps.
    opening: Option<String>,
    /// For a supposition, the part of `text` that comes after its own steps.
    closing: Option<String>,
}

/// A guess other than the hint's.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Alternative {
    cell: Cell,
    mine_odds: f64,
    win_chance: Option<f64>,
    /// Whether it is as good as the hint's cell.
    equal: bool,
}

/// All that can be told without giving a move away.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Nudge {
    guess: bool,
    wrong_flag: bool,
    partial: bool,
    /// The mine total that it holds for. With none, the true one may settle more cells.
    mines: Option<u64>,
}

impl From<mines::Hint> for Hint {
    fn from(hint: mines::Hint) -> Self {
        let alternatives = hint.alternatives.iter().map(|other| Alternative {
            cell: other.cell.into(),
            mine_odds: other.mine_odds,
            win_chance: other.win_chance,
            equal: other.equal,
        });
        Self {
            guess: hint.guess,
            cell: hint.cell.map(Cell::from),
            mine_odds: hint.mine_odds,
            reason: hint.reason,
            safe: converted(hint.safe),
            wrong_flags: converted(hint.wrong_flags),
            clues: converted(hint.clues),
            uses_total: hint.uses_total,
            given: converted(hint.given),
            steps: converted(hint.steps),
            win_chance: hint.win_chance,
            alternatives: alternatives.collect(),
            partial: hint.partial,
            mines: hint.mines,
        }
    }
}

impl From<mines::Step> for Step {
    fn from(step: mines::Step) -> Self {
        Self {
            rule: step.rule,
            clues: converted(step.clues),
            safe: converted(step.safe),
            mined: converted(step.mined),
            text: step.text,
            pattern: step.pattern,
            steps: converted(step.steps),
            opening: step.opening,
            closing: step.closing,
        }
    }
}

#[wasm_bindgen]
pub fn hint(saved: &str, avoid: Ts<Cells>, options: Ts<EffortOptions>) -> Result<Ts<Hint>> {
    let position: Position = load(saved)?;
    let avoided = take(avoid)?.0.into_iter().map(|cell| cell.of(&position));
    let mut options = boardmath::mines::HintOptions::from(effort(options)?);
    options.avoided = avoided.collect::<Result<_>>()?;
    give(position.hint(options, &budget())?.into())
}

#[wasm_bindgen(js_name = hintFor)]
pub fn hint_for(saved: &str, cell: Ts<Cell>) -> Result<Ts<Hint>> {
    let position: Position = load(saved)?;
    give(position.hint_for(take(cell)?.of(&position)?, &budget())?.into())
}

#[wasm_bindgen]
pub fn nudge(saved: &str, cell: Option<Ts<Cell>>) -> Result<Ts<Nudge>> {
    let position: Position = load(saved)?;
    let nudge = match cell {
        Some(cell) => position.nudge_for(take(cell)?.of(&position)?, &budget())?,
        None => position.nudge(&budget())?,
    };
    give(Nudge {
        guess: nudge.guess,
        wrong_flag: nudge.wrong_flag,
        partial: nudge.partial,
        mines: nudge.mines,
    })
}
