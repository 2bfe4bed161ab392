//! The engine as a player. It keeps its deductions, so it stays in this half.

use boardmath::mines::Player;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, Cells, EffortOptions, Opened, SizeInput, effort, size};
use super::solve::HeldOdds;
use crate::convert::{converted, give, load, save, take};
use crate::failure::Result;
use crate::host::budget;

#[wasm_bindgen]
pub struct HeldPlayer(Player);

#[wasm_bindgen]
impl HeldPlayer {
    pub fn start(given: Ts<SizeInput>) -> Result<Self> {
        Ok(Self(Player::new(size(given)?)))
    }

    pub fn resume(position: &str) -> Result<Self> {
        Ok(Self(Player::resume(load(position)?)?))
    }

    pub fn position(&self) -> String {
        save(self.0.position())
    }

    pub fn see(&mut self, opened: Ts<Opened>) -> Result<()> {
        let Opened { cell, clue } = take(opened)?;
        Ok(self.0.see(cell.of(self.0.position())?, clue)?)
    }

    #[wasm_bindgen(js_name = safeCells)]
    pub fn safe_cells(&mut self) -> Result<Ts<Cells>> {
        give(Cells(converted(self.0.safe_cells(&budget())?)))
    }

    pub fn odds(&mut self) -> Result<HeldOdds> {
        Ok(self.0.odds(&budget())?.into())
    }

    #[wasm_bindgen(js_name = bestGuess)]
    pub fn best_guess(&mut self, options: Ts<EffortOptions>) -> Result<Option<Ts<Cell>>> {
        self.0.best_guess(effort(options)?, &budget())?.map(|cell| give(cell.into())).transpose()
    }
}
