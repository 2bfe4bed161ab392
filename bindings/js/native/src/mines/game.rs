//! A game in progress. It changes with each move, so it stays in this half.

use boardmath::mines::{self, Action, Outcome, Record};
use boardmath_results::mines::Loss;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, EffortOptions, Opened, effort};
use crate::convert::{Json, Whole, give, load, result, save, take};
use crate::failure::Result;
use crate::host::budget;

/// A move to make.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MoveInput {
    #[tsify(type = r#""open" | "chord" | "flag""#)]
    action: Action,
    cell: Cell,
    /// When it was made, such as `Date.now()`, from which a review gives speeds.
    #[serde(default)]
    time_ms: Option<f64>,
}

/// `None` if the move changed nothing.
#[derive(Serialize, Tsify)]
pub struct MoveResult(Option<Vec<Opened>>);

#[wasm_bindgen]
pub struct HeldGame(Record);

impl From<Record> for HeldGame {
    fn from(record: Record) -> Self {
        Self(record)
    }
}

#[wasm_bindgen]
impl HeldGame {
    pub fn start(layout: &str) -> Result<Self> {
        Ok(Self(Record::new(load(layout)?)))
    }

    pub fn load(saved: &str) -> Result<Self> {
        load(saved).map(Self)
    }

    pub fn save(&self) -> String {
        save(&self.0)
    }

    pub fn play(&mut self, next: Ts<MoveInput>) -> Result<Ts<MoveResult>> {
        let next = take(next)?;
        let cell = next.cell.of(self.0.game().position())?;
        let mut made = mines::Move::new(next.action, cell);
        // `performance.now()` has a fraction.
        made.time_ms = next.time_ms.map(|time| time.round() as u64);
        let opened = self.0.play(made);
        self.with_clues(opened)
    }

    #[wasm_bindgen(js_name = moveForClick)]
    pub fn move_for_click(&self, cell: Ts<Cell>) -> Result<Json> {
        Ok(result(self.0.move_for_click(take(cell)?.of(self.0.game().position())?)))
    }

    pub fn before(&self, index: Ts<Whole>) -> Result<Self> {
        Ok(Self(self.0.before(take(index)?.0.try_into().unwrap_or(usize::MAX))))
    }

    #[wasm_bindgen(js_name = toRawvf)]
    pub fn to_rawvf(&self) -> String {
        self.0.to_rawvf()
    }

    pub fn undo(&mut self) -> Json {
        result(self.0.undo())
    }

    pub fn moves(&self) -> Json {
        result(self.0.moves())
    }

    pub fn position(&self) -> String {
        save(self.0.game().position())
    }

    pub fn layout(&self) -> String {
        save(self.0.game().layout())
    }

    #[wasm_bindgen(js_name = isWon)]
    pub fn is_won(&self) -> bool {
        self.0.game().outcome() == Some(Outcome::Won)
    }

    pub fn exploded(&self) -> Result<Option<Ts<Cell>>> {
        self.0.game().exploded().map(|mine| give(mine.into())).transpose()
    }

    #[wasm_bindgen(js_name = flagsLeft)]
    pub fn flags_left(&self) -> f64 {
        self.0.game().flags_left() as f64
    }

    #[wasm_bindgen(js_name = judgeLoss)]
    pub fn judge_loss(&self, options: Ts<EffortOptions>) -> Result<Json> {
        Ok(result(self.0.judge_loss(effort(options)?, &budget())?.map(Loss::from)))
    }

    fn with_clues(&self, opened: Option<Vec<mines::Cell>>) -> Result<Ts<MoveResult>> {
        let layout = self.0.game().layout();
        let shown =
            |cell: mines::Cell| Some(Opened { cell: cell.into(), clue: layout.clue(cell)? });
        give(MoveResult(opened.map(|cells| cells.into_iter().filter_map(shown).collect())))
    }
}
