//! Seeded games, played by the engine.

use boardmath::mines::{Autoplay, Opening, WinRate};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, EffortOptions, SizeInput, effort, size};
use crate::convert::{Json, Whole, give, result, save, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct SeriesOptions {
    /// The first click is a safe corner if `"classic"`, the default, and a 0 at [3, 3] if `"modern"`.
    #[tsify(type = r#""classic" | "modern""#)]
    opening: Opening,
}

/// The saved position at each guess, and the cell that was guessed.
#[derive(Serialize, Tsify)]
pub struct Guesses(Vec<(String, Cell)>);

#[wasm_bindgen]
pub struct HeldSeries(Autoplay);

#[wasm_bindgen]
impl HeldSeries {
    #[wasm_bindgen(constructor)]
    pub fn new(given: Ts<SizeInput>, options: Ts<SeriesOptions>, seed: Ts<Whole>) -> Result<Self> {
        Ok(Self(Autoplay::new(size(given)?, take(options)?.opening, take(seed)?.0)?))
    }

    pub fn start(&self) -> Result<Ts<Cell>> {
        give(self.0.start().into())
    }

    pub fn layout(&self, game: Ts<Whole>) -> Result<String> {
        Ok(save(&self.0.layout(take(game)?.0)))
    }

    pub fn play(&self, game: Ts<Whole>, options: Ts<EffortOptions>) -> Result<bool> {
        Ok(self.0.play(take(game)?.0, effort(options)?, &budget())?)
    }

    pub fn guesses(&self, game: Ts<Whole>, options: Ts<EffortOptions>) -> Result<Ts<Guesses>> {
        let guesses = self.0.guesses(take(game)?.0, effort(options)?, &budget())?;
        let points = guesses.iter().map(|guess| (save(guess.odds.position()), guess.cell.into()));
        give(Guesses(points.collect()))
    }

    #[wasm_bindgen(js_name = winRate)]
    pub fn win_rate(
        &self,
        games: Ts<Whole>,
        first_game: Ts<Whole>,
        options: Ts<EffortOptions>,
    ) -> Result<Json> {
        let games = take(games)?.0;
        let first_game = take(first_game)?.0;
        let effort = effort(options)?;
        let budget = budget();
        let mut wins = 0;
        for played in 0..games {
            budget.check("playing", 0)?;
            wins += u64::from(self.0.play(first_game.wrapping_add(played), effort, &budget)?);
        }
        Ok(result(WinRate::new(games, wins)))
    }
}
