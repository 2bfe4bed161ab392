//! Designing a board.

use boardmath::snakes::{self, Rules};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::GameData;
use super::rules::RuleOptions;
use crate::convert::{Whole, give, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Deserialize, Tsify)]
pub struct DesignOptions {
    /// The mean length of a game, in turns.
    mean: f64,
    /// The last square, up to 2,500. The default is 100.
    #[serde(default)]
    squares: Option<u64>,
    /// The squares in a row. By default the board is about square.
    #[serde(default)]
    columns: Option<u32>,
    /// The default is one for each 12 squares.
    #[serde(default)]
    ladders: Option<u32>,
    /// The default is one for each 12 squares.
    #[serde(default)]
    snakes: Option<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DesignData {
    game: GameData,
    mean: f64,
    is_on_target: bool,
}

#[wasm_bindgen]
pub fn design(
    given: Ts<DesignOptions>,
    rules: Ts<RuleOptions>,
    seed: Ts<Whole>,
) -> Result<Ts<DesignData>> {
    let given = take(given)?;
    let mut options = snakes::DesignOptions::new(given.mean);
    options.squares = given.squares.unwrap_or(options.squares);
    options.columns = given.columns;
    options.ladders = given.ladders;
    options.snakes = given.snakes;
    options.rules = take(rules)?.overrides()?.apply(Rules::default());
    let found = snakes::design(&options, take(seed)?.0, &budget())?;
    give(DesignData { game: found.game.into(), mean: found.mean, is_on_target: found.is_on_target })
}
