//! Moving a token, and the fewest rolls.

use boardmath::snakes::Game;
use boardmath_results::snakes::Solution;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Json, load, result, take};
use crate::failure::Result;
use crate::host::budget;

#[wasm_bindgen(js_name = fewestRolls)]
pub fn fewest_rolls(saved: &str) -> Result<Option<u32>> {
    Ok(load::<Game>(saved)?.fewest_rolls_within(&budget())?)
}

#[wasm_bindgen]
pub fn solve(saved: &str) -> Result<Json> {
    Ok(result(Solution::from(load::<Game>(saved)?.solve_within(&budget())?)))
}

#[derive(Deserialize, Tsify)]
pub struct RollFrom {
    square: u32,
    roll: u32,
}

#[wasm_bindgen(js_name = playRoll)]
pub fn play_roll(saved: &str, given: Ts<RollFrom>) -> Result<Json> {
    let RollFrom { square, roll } = take(given)?;
    Ok(result(load::<Game>(saved)?.play(square, roll)))
}

#[derive(Deserialize, Tsify)]
pub struct Roll(u32);

#[wasm_bindgen(js_name = earnsAnother)]
pub fn earns_another(saved: &str, roll: Ts<Roll>) -> Result<bool> {
    Ok(load::<Game>(saved)?.rules().earns_another(take(roll)?.0))
}
