//! Reading a position from pixels.

use boardmath::mines::{ReadOptions, Screenshot};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Json, notes_json, result, take};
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
    /// The total of mines, in place of the counter's or the usual one for the size.
    mines: Option<u64>,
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
    options.trust_flags = given.trust_flags;
    let parsed = Screenshot::read(rgba, width, height, &options, &budget())?;
    Ok(result((
        boardmath_results::mines::Screenshot::from(parsed.value),
        notes_json(&parsed.notes),
    )))
}
