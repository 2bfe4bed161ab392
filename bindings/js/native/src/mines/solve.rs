//! A position's count, odds and layouts.

use boardmath::mines::{Density, Odds, Position};
use boardmath::{Budget, Modulus};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::convert::{Json, Whole, load, result, save, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct CountOptions {
    /// From 2 to 2^63, prime or not. Without it the count is given in full.
    modulus: Option<Whole>,
}

fn modulus(options: Ts<CountOptions>) -> Result<Option<Modulus>> {
    Ok(take(options)?.modulus.map(|modulus| Modulus::new(modulus.0)).transpose()?)
}

#[wasm_bindgen]
pub fn count(saved: &str, options: Ts<CountOptions>) -> Result<String> {
    Ok(load::<Position>(saved)?.count(modulus(options)?, &budget())?.layouts().to_string())
}

#[wasm_bindgen]
pub fn explain(saved: &str, options: Ts<CountOptions>) -> Result<Json> {
    Ok(result(load::<Position>(saved)?.explain(modulus(options)?, &budget())?))
}

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct OddsOptions {
    /// Gives each chance as a fraction too.
    exact: bool,
}

/// Odds that JavaScript reads out at once, and frees. Arrays of numbers cross faster than JSON.
#[wasm_bindgen]
pub struct HeldOdds(Odds);

impl From<Odds> for HeldOdds {
    fn from(odds: Odds) -> Self {
        Self(odds)
    }
}

#[wasm_bindgen]
impl HeldOdds {
    pub fn width(&self) -> usize {
        self.0.position().width()
    }

    /// In reading order, with NaN where there is none.
    pub fn chances(&self) -> Vec<f64> {
        self.0.chances().map(|chance| chance.unwrap_or(f64::NAN)).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "(string | null)[]")]
    pub fn fractions(&self) -> Json {
        result(self.0.position().cells().map(|cell| self.0.fraction(cell)).collect::<Vec<_>>())
    }

    pub fn safe(&self) -> Vec<u32> {
        flat(self.0.safe())
    }

    pub fn mined(&self) -> Vec<u32> {
        flat(self.0.mined())
    }

    #[wasm_bindgen(js_name = wrongFlags)]
    pub fn wrong_flags(&self) -> Vec<u32> {
        flat(self.0.wrong_flags())
    }

    pub fn safest(&self) -> Vec<u32> {
        flat(self.0.safest().into_iter().map(|(cell, _)| cell))
    }

    #[wasm_bindgen(js_name = hasChances)]
    pub fn has_chances(&self) -> bool {
        self.0.has_chances()
    }

    pub fn density(&self) -> Option<f64> {
        self.0.position().density().map(Density::to_f64)
    }

    pub fn log10(&self) -> Option<f64> {
        self.0.log10()
    }

    /// A float, so that it crosses as a number and not as a `bigint`.
    pub fn mines(&self) -> Option<f64> {
        self.0.position().total().map(|total| total as f64)
    }
}

/// Each cell's row and then its column.
fn flat(cells: impl Iterator<Item = boardmath::mines::Cell>) -> Vec<u32> {
    let mut numbers = Vec::new();
    cells.for_each(|cell| numbers.extend([cell.row as u32, cell.column as u32]));
    numbers
}

#[wasm_bindgen]
pub fn odds(saved: &str, options: Ts<OddsOptions>) -> Result<HeldOdds> {
    let weigh = if take(options)?.exact { Position::exact_odds } else { Position::odds };
    Ok(weigh(&load(saved)?, &budget())?.into())
}

#[wasm_bindgen(js_name = drawOdds)]
pub fn draw_odds(saved: &str) -> Result<String> {
    Ok(load::<Position>(saved)?.odds(&budget())?.to_svg()?)
}

#[wasm_bindgen]
pub fn fill(saved: &str, count: Ts<Whole>, seed: Ts<Whole>) -> Result<Vec<String>> {
    let seed = take(seed)?.0;
    let filler = load::<Position>(saved)?.filler(&budget())?;
    saved_layouts((0..take(count)?.0).map(|index| filler.draw(seed, index)), &budget())
}

#[wasm_bindgen]
pub fn layouts(saved: &str) -> Result<Vec<String>> {
    saved_layouts(load::<Position>(saved)?.layouts(&budget())?, &budget())
}

fn saved_layouts(
    layouts: impl Iterator<Item = boardmath::mines::Layout>,
    budget: &Budget,
) -> Result<Vec<String>> {
    let mut held_bytes = 0;
    let saved = layouts.map(|layout| {
        let saved = save(&layout);
        held_bytes += (size_of::<String>() + saved.capacity()) as u64;
        budget.check("listing", held_bytes)?;
        Ok(saved)
    });
    saved.collect()
}
