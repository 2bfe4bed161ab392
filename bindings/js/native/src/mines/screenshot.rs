//! Reading a position from pixels, and marking its answer on them.

use boardmath::mines::{Marks, Position, ReadOptions, Screenshot};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{Cell, Density, Sides};
use crate::convert::{Json, load, notes_json, result, take};
use crate::failure::Result;
use crate::host::budget;

/// In pixels.
#[derive(Deserialize, Tsify)]
pub struct PictureSize {
    width: usize,
    height: usize,
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ScreenshotOptions {
    /// The total of mines, in place of the counter's.
    mines: Option<u64>,
    /// The sides past which the board goes on, in place of those that are seen.
    cut: Option<Sides>,
    /// The chance of a mine in each cell, in place of a total.
    density: Option<Density>,
    /// Whether a flag is a known mine. Otherwise it counts as covered.
    trust_flags: bool,
}

#[wasm_bindgen(js_name = checkScreenshotSize)]
pub fn check_screenshot_size(size: Ts<PictureSize>) -> Result<()> {
    let PictureSize { width, height } = take(size)?;
    Ok(Screenshot::check_size(width as u64, height as u64)?)
}

#[wasm_bindgen(js_name = readScreenshot, unchecked_return_type = "[shot: unknown, notes: string]")]
pub fn read_screenshot(
    rgba: &[u8],
    size: Ts<PictureSize>,
    given: Ts<ScreenshotOptions>,
) -> Result<Json> {
    let PictureSize { width, height } = take(size)?;
    let given = take(given)?;
    let mut options = ReadOptions::default();
    options.total = given.mines;
    options.cut = given.cut.map(Sides::parsed).transpose()?;
    options.density = given.density.map(Density::parsed).transpose()?;
    options.trust_flags = given.trust_flags;
    let parsed = Screenshot::read(rgba, width, height, &options, &budget())?;
    Ok(result((
        boardmath_results::mines::Screenshot::from(parsed.value),
        notes_json(&parsed.notes),
    )))
}

#[derive(Deserialize, Tsify)]
pub struct Marking {
    width: usize,
    bounds: [f64; 4],
    #[serde(default)]
    cell: Option<Cell>,
}

#[wasm_bindgen(js_name = markScreenshot)]
pub fn mark_screenshot(mut rgba: Vec<u8>, saved: &str, given: Ts<Marking>) -> Result<Vec<u8>> {
    let Marking { width, bounds, cell } = take(given)?;
    let position: Position = load(saved)?;
    let cell = cell.map(|cell| cell.of(&position)).transpose()?;
    Marks::new(bounds, &position.odds(&budget())?, cell).draw(&mut rgba, width);
    Ok(rgba)
}
