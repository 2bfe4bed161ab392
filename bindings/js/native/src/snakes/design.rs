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
#[serde(rename_all = "camelCase")]
pub struct DesignOptions {
    /// The mean length of one token's game, in turns.
    #[serde(default)]
    mean: Option<f64>,
    /// In place of `mean`, the mean time until one of the `players` wins.
    #[serde(default)]
    minutes: Option<f64>,
    /// With `minutes`, how many play.
    #[serde(default)]
    players: Option<u32>,
    /// With `minutes`, the time that one player's turn takes. The default is 10.
    #[serde(default)]
    seconds_per_turn: Option<f64>,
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
    mean_moves: Option<f64>,
    minutes: Option<f64>,
    is_on_target: bool,
}

#[wasm_bindgen]
pub fn design(
    given: Ts<DesignOptions>,
    rules: Ts<RuleOptions>,
    seed: Ts<Whole>,
) -> Result<Ts<DesignData>> {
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
    let found = snakes::design(&options, take(seed)?.0, &budget())?;
    give(DesignData {
        game: found.game.into(),
        mean: found.mean,
        mean_moves: found.mean_moves,
        minutes: found.minutes,
        is_on_target: found.is_on_target,
    })
}
