//! The next move, and why.

use boardmath::mines::Position;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, EffortOptions, effort};
use crate::convert::{Json, load, result, take};
use crate::failure::Result;
use crate::host::budget;

#[wasm_bindgen]
pub fn hint(saved: &str, options: Ts<EffortOptions>) -> Result<Json> {
    let position: Position = load(saved)?;
    Ok(result(position.hint(effort(options)?, &budget())?))
}

#[wasm_bindgen(js_name = hintFor)]
pub fn hint_for(saved: &str, cell: Ts<Cell>) -> Result<Json> {
    let position: Position = load(saved)?;
    Ok(result(position.hint_for(take(cell)?.of(&position)?, &budget())?))
}

#[wasm_bindgen]
pub fn nudge(saved: &str, cell: Option<Ts<Cell>>) -> Result<Json> {
    let position: Position = load(saved)?;
    let nudge = match cell {
        Some(cell) => position.nudge_for(take(cell)?.of(&position)?, &budget())?,
        None => position.nudge(&budget())?,
    };
    Ok(result(nudge))
}

#[wasm_bindgen]
pub fn unavoidable(saved: &str) -> Result<Json> {
    Ok(result(load::<Position>(saved)?.unavoidable(&budget())?))
}
