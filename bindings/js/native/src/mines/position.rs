//! Reading, changing and writing a position.

use boardmath::mines::{self, Position, ReadOptions, Tile};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, Density, Sides};
use crate::convert::{give, load, notes_json, save, take};
use crate::failure::{Failure, Result};

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PositionOptions {
    /// The total of mines, known ones included, in place of any that the input gives.
    mines: Option<u64>,
    /// The chance of a mine in each cell, in place of any total.
    density: Option<Density>,
    /// The sides past which the board goes on, in place of any that the input gives.
    cut: Option<Sides>,
    /// Meanings for symbols, as in `".=covered,x=mine"`.
    legend: Option<String>,
    /// Whether a flag is a known mine. Otherwise it counts as covered.
    trust_flags: bool,
    /// Whether each line is a field of its own.
    lines: bool,
    /// What rows with blank lines between them are. By default the clues must settle that.
    #[tsify(type = r#""one" | "several""#)]
    grids: Option<mines::Grids>,
}

/// The saved form of each.
#[derive(Serialize, Tsify)]
pub struct PositionsRead {
    positions: Vec<String>,
    notes: String,
}

#[wasm_bindgen(js_name = readPositions)]
pub fn read_positions(
    bytes: &[u8],
    given: Ts<PositionOptions>,
    must_be_one: bool,
) -> Result<Ts<PositionsRead>> {
    let given = take(given)?;
    let mut options = ReadOptions::default();
    options.total = given.mines;
    options.density = given.density.map(Density::parsed).transpose()?;
    options.cut = given.cut.map(Sides::parsed).transpose()?;
    options.legend = given.legend.map(|legend| legend.parse()).transpose()?.unwrap_or_default();
    options.trust_flags = given.trust_flags;
    options.lines = given.lines;
    options.grids = given.grids;
    let mut parsed = mines::read(bytes, &options)?;
    if must_be_one {
        parsed = parsed.only("positions")?.map(|position| vec![position]);
    }
    let positions = parsed.value.iter().map(save).collect();
    give(PositionsRead { positions, notes: notes_json(&parsed.notes) })
}

#[wasm_bindgen(js_name = positionOfNumbers)]
pub fn position_of_numbers(
    width: usize,
    numbers: &[i8],
    given: Ts<PositionOptions>,
) -> Result<String> {
    let given = take(given)?;
    Ok(save(&Position::from_numbers(width, numbers, given.trust_flags)?.with_total(given.mines)))
}

#[wasm_bindgen(js_name = loadPosition)]
pub fn load_position(saved: &str) -> Result<String> {
    Ok(save(&load::<Position>(saved)?))
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PositionEdit {
    Set { cell: Cell, tile: String },
    Resize { width: usize, height: usize },
    Total(Option<u64>),
    UnknownTotal,
    Density(Density),
    Cut(Sides),
}

#[wasm_bindgen(js_name = editPosition)]
pub fn edit_position(saved: &str, edit: Ts<PositionEdit>) -> Result<String> {
    let mut position: Position = load(saved)?;
    match take(edit)? {
        PositionEdit::Set { cell, tile: symbol } => {
            let Some(tile) = symbol.parse().ok().and_then(Tile::from_symbol) else {
                let problem = format!("{symbol:?} is not a tile, which is 0 to 8, ?, F or *");
                return Err(Failure::input("unknown_symbol", problem));
            };
            position.set(cell.of(&position)?, tile)?;
        }
        PositionEdit::Resize { width, height } => position.resize(width, height)?,
        PositionEdit::Total(total) => position = position.with_total(total),
        PositionEdit::UnknownTotal => position = position.with_unknown_total(),
        PositionEdit::Density(density) => position = position.with_density(density.parsed()?),
        PositionEdit::Cut(sides) => position = position.with_cut(sides.parsed()?),
    }
    Ok(save(&position))
}

#[wasm_bindgen(js_name = positionText)]
pub fn position_text(saved: &str) -> Result<String> {
    Ok(load::<Position>(saved)?.to_string())
}

#[wasm_bindgen(js_name = positionDensity)]
pub fn position_density(saved: &str) -> Result<Option<f64>> {
    Ok(load::<Position>(saved)?.density().map(mines::Density::to_f64))
}

#[wasm_bindgen(js_name = positionNumbers)]
pub fn position_numbers(saved: &str) -> Result<Vec<i8>> {
    Ok(load::<Position>(saved)?.to_numbers())
}

#[wasm_bindgen(js_name = positionLink)]
pub fn position_link(saved: &str) -> Result<String> {
    Ok(load::<Position>(saved)?.to_jsminesweeper_link()?)
}

#[wasm_bindgen(js_name = drawPosition)]
pub fn draw_position(saved: &str) -> Result<String> {
    Ok(load::<Position>(saved)?.to_svg()?)
}
