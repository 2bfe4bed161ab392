//! Reading, dealing, checking and writing a layout.

use boardmath::mines::{self, Generator, Layout, Legend};
use boardmath_results::mines::{Puzzle, Verdict};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, Cells, Logic, SizeInput, size};
use crate::convert::{Json, Whole, converted, give, load, notes_json, result, save, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct LayoutOptions {
    /// Meanings for symbols, as in `"x=mine"`.
    legend: Option<String>,
}

fn legend(options: Ts<LayoutOptions>) -> Result<Legend> {
    Ok(take(options)?.legend.map(|legend| legend.parse()).transpose()?.unwrap_or_default())
}

fn cell_of(layout: &Layout, cell: Ts<Cell>) -> Result<mines::Cell> {
    take(cell)?.within(layout.width(), layout.height())
}

#[derive(Serialize, Tsify)]
pub struct LayoutRead {
    saved: String,
    notes: String,
}

#[wasm_bindgen(js_name = readLayout)]
pub fn read_layout(bytes: &[u8], options: Ts<LayoutOptions>) -> Result<Ts<LayoutRead>> {
    let parsed = Layout::read(bytes, &legend(options)?)?;
    give(LayoutRead { saved: save(&parsed.value), notes: notes_json(&parsed.notes) })
}

/// The saved form and the start of each.
#[derive(Serialize, Tsify)]
pub struct LayoutsRead {
    layouts: Vec<(String, Cell)>,
    notes: String,
}

#[wasm_bindgen(js_name = readLayouts)]
pub fn read_layouts(bytes: &[u8], options: Ts<LayoutOptions>) -> Result<Ts<LayoutsRead>> {
    let mut reading = mines::LayoutOptions::default();
    reading.legend = legend(options)?;
    let parsed = mines::read_layouts(bytes, reading)?;
    let layouts = parsed.value.iter().map(|one| (save(&one.layout), one.start.into())).collect();
    give(LayoutsRead { layouts, notes: notes_json(&parsed.notes) })
}

#[wasm_bindgen(js_name = loadLayout)]
pub fn load_layout(saved: &str) -> Result<String> {
    Ok(save(&load::<Layout>(saved)?))
}

#[wasm_bindgen(js_name = randomLayout)]
pub fn random_layout(given: Ts<SizeInput>, start: Ts<Cell>, seed: Ts<Whole>) -> Result<String> {
    let size = size(given)?;
    let start = take(start)?.within(size.width(), size.height())?;
    Ok(save(&Layout::random(size, start, take(seed)?.0)?))
}

#[wasm_bindgen(js_name = layoutMines)]
pub fn layout_mines(saved: &str) -> Result<Ts<Cells>> {
    give(Cells(converted(load::<Layout>(saved)?.mines())))
}

#[wasm_bindgen(js_name = layoutNumbers)]
pub fn layout_numbers(saved: &str) -> Result<Vec<i8>> {
    Ok(load::<Layout>(saved)?.to_numbers())
}

#[wasm_bindgen(js_name = drawLayout)]
pub fn draw_layout(saved: &str) -> Result<String> {
    Ok(load::<Layout>(saved)?.to_svg()?)
}

#[derive(Deserialize, Tsify)]
#[tsify(
    type = r#""grid" | "position" | "mbf" | "tatham" | "discord" | "hex" | "pttacg" | "jsminesweeper""#
)]
pub struct LayoutFormat(mines::LayoutFormat);

#[derive(Serialize, Tsify)]
pub struct Written {
    bytes: Vec<u8>,
    notes: String,
}

#[wasm_bindgen(js_name = writeLayout)]
pub fn write_layout(saved: &str, format: Ts<LayoutFormat>, start: Ts<Cell>) -> Result<Ts<Written>> {
    let layout: Layout = load(saved)?;
    let format = take(format)?.0;
    let start = cell_of(&layout, start)?;
    let bytes = layout.write(format, start)?;
    give(Written { bytes, notes: notes_json(&format.notes(&layout, start)) })
}

#[wasm_bindgen(js_name = checkLayout)]
pub fn check_layout(saved: &str, start: Ts<Cell>) -> Result<Json> {
    let layout: Layout = load(saved)?;
    Ok(result(Verdict::from(layout.check(cell_of(&layout, start)?, &budget())?)))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct GeneratorOptions {
    /// The first click, which will be a 0. The default is the centre.
    start: Option<Cell>,
    /// The hardest deduction that a board needs. By default any will do.
    logic: Option<Logic>,
}

fn generator(given: Ts<SizeInput>, options: Ts<GeneratorOptions>) -> Result<Generator> {
    let size = size(given)?;
    let options = take(options)?;
    let start = options.start.map(|start| start.within(size.width(), size.height())).transpose()?;
    Ok(Generator::new(size, start, options.logic.map(|logic| logic.0))?)
}

#[wasm_bindgen(js_name = checkGenerator)]
pub fn check_generator(size: Ts<SizeInput>, options: Ts<GeneratorOptions>) -> Result<()> {
    generator(size, options).map(drop)
}

#[wasm_bindgen]
pub fn generate(
    size: Ts<SizeInput>,
    options: Ts<GeneratorOptions>,
    seed: Ts<Whole>,
    index: Ts<Whole>,
) -> Result<Json> {
    let puzzle = generator(size, options)?.generate(take(seed)?.0, take(index)?.0, &budget())?;
    Ok(result(Puzzle::from(puzzle)))
}
