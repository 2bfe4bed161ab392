//! Reading a position from pixels.

use boardmath::mines::{ReadOptions, Screenshot, Side};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::Cell;
use crate::convert::{converted, give, save, take};
use crate::failure::{NoteData, Result};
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

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScreenshotData {
    position: String,
    /// The cells of `position` that are unsure or were added, for `hint({ avoid })`.
    unseen: Vec<Cell>,
    seen: String,
    /// The cells of `seen` that a person should check.
    unsure: Vec<Cell>,
    /// Whether any layout fits `seen`, allowing for its cut sides.
    consistent: bool,
    /// The sides on which the board goes on, past the edge of the picture.
    #[tsify(type = r#"("top" | "bottom" | "left" | "right")[]"#)]
    cut_sides: Vec<Side>,
    /// Where `seen` is in the picture, in pixels.
    #[tsify(type = "[left: number, top: number, width: number, height: number]")]
    bounds: [f64; 4],
    notes: Vec<NoteData>,
}

#[wasm_bindgen(js_name = checkScreenshotSize)]
pub fn check_screenshot_size(size: Ts<PictureSize>) -> Result<()> {
    let PictureSize { width, height } = take(size)?;
    Ok(Screenshot::check_size(width as u64, height as u64)?)
}

#[wasm_bindgen(js_name = readScreenshot)]
pub fn read_screenshot(
    rgba: &[u8],
    size: Ts<PictureSize>,
    given: Ts<ScreenshotOptions>,
) -> Result<Ts<ScreenshotData>> {
    let PictureSize { width, height } = take(size)?;
    let given = take(given)?;
    let mut options = ReadOptions::default();
    options.total = given.mines;
    options.trust_flags = given.trust_flags;
    let parsed = Screenshot::read(rgba, width, height, &options, &budget())?;
    let shot = parsed.value;
    give(ScreenshotData {
        position: save(&shot.position),
        unseen: converted(shot.unseen),
        seen: save(&shot.seen),
        unsure: converted(shot.unsure),
        consistent: shot.consistent,
        cut_sides: shot.cut_sides,
        bounds: shot.bounds,
        notes: converted(parsed.notes),
    })
}
