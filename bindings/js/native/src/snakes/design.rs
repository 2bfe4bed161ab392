//! Designing a board.

use boardmath::snakes::{self, Rules};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::rules::RuleOptions;
use crate::convert::{Json, Whole, result, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct DesignOptions {
    /// The mean length of one token's game, in turns.
    mean: Option<f64>,
    /// In place of `mean`, the mean time until one of the `players` wins.
    minutes: Option<f64>,
    /// With `minutes`, how many play.
    players: Option<u32>,
    /// With `minutes`, the time that one player's turn takes. The default is 10.
    seconds_per_turn: Option<f64>,
    /// The last square, up to 2,500. The default is 100.
    squares: Option<u64>,
    /// The squares in a row. By default the board is about square.
    columns: Option<u32>,
    /// The default is one for each 12 squares.
    ladders: Option<u32>,
    /// The default is one for each 12 squares.
    snakes: Option<u32>,
}

#[wasm_bindgen]
pub fn design(given: Ts<DesignOptions>, rules: Ts<RuleOptions>, seed: Ts<Whole>) -> Result<Json> {
    let given = take(given)?;
    let mut options = snakes::DesignOptions::default();
    options.mean = given.mean;
    options.minutes = given.minutes;
    options.players = given.players;
    options.seconds_per_turn = given.seconds_per_turn;
    options.squares = given.squares.unwrap_or(options.squares);
    options.columns = given.columns;
    options.ladders = given.ladders;
    options.snakes = given.snakes;
    options.rules = take(rules)?.overrides()?.apply(Rules::default());
    Ok(result(snakes::design(&options, take(seed)?.0, &budget())?))
}
