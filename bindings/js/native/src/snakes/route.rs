//! Moving a token, and the fewest rolls.

use boardmath::snakes::{self, Game};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::board::Jump;
use crate::convert::{converted, give, load, take};
use crate::failure::Result;
use crate::host::budget;

/// What a roll does to a token.
#[derive(Serialize, Tsify)]
pub struct TokenMove {
    roll: u32,
    land: u32,
    /// Where the token ends up: `land`, unless that holds a jump.
    to: u32,
}

impl From<snakes::Move> for TokenMove {
    fn from(step: snakes::Move) -> Self {
        Self { roll: step.roll, land: step.land, to: step.to }
    }
}

#[derive(Serialize, Tsify)]
pub struct Solution {
    /// The fewest rolls; `null` if the way is `blocked`.
    rolls: Option<usize>,
    route: Vec<TokenMove>,
    blocked: Option<Blockage>,
}

#[derive(Serialize, Tsify)]
pub struct Blockage {
    /// The highest square that a token can stand on.
    farthest: u32,
    /// Every landing beyond that square, and where it sends the token back to.
    snakes: Vec<Jump>,
    reason: String,
}

#[wasm_bindgen(js_name = fewestRolls)]
pub fn fewest_rolls(saved: &str) -> Result<Option<u32>> {
    Ok(load::<Game>(saved)?.fewest_rolls_within(&budget())?)
}

#[wasm_bindgen]
pub fn solve(saved: &str) -> Result<Ts<Solution>> {
    give(match load::<Game>(saved)?.solve_within(&budget())? {
        snakes::Solution::Route(route) => {
            Solution { rolls: Some(route.len()), route: converted(route), blocked: None }
        }
        snakes::Solution::Blocked(found) => {
            let reason = found.to_string();
            let blockage =
                Blockage { farthest: found.farthest, snakes: converted(found.snakes), reason };
            Solution { rolls: None, route: Vec::new(), blocked: Some(blockage) }
        }
    })
}

#[derive(Deserialize, Tsify)]
pub struct Throw {
    square: u32,
    roll: u32,
}

#[wasm_bindgen(js_name = playRoll)]
pub fn play_roll(saved: &str, given: Ts<Throw>) -> Result<Option<Ts<TokenMove>>> {
    let Throw { square, roll } = take(given)?;
    load::<Game>(saved)?.play(square, roll).map(|step| give(step.into())).transpose()
}

#[derive(Deserialize, Tsify)]
pub struct Roll(u32);

#[wasm_bindgen(js_name = earnsAnother)]
pub fn earns_another(saved: &str, roll: Ts<Roll>) -> Result<bool> {
    Ok(load::<Game>(saved)?.rules().earns_another(take(roll)?.0))
}
