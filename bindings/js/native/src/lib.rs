//! The WebAssembly half of the JavaScript package. It converts types and holds no logic.
//!
//! [`mines`], [`snakes`] and [`testing`] have the functions that the package's classes call. Their
//! arguments come in through [`convert`], which also sends each result out as the library's JSON.
//! A [`failure`] becomes an exception, and [`host`] asks JavaScript about the caller's limits.
//!
//! A board, a position or a layout lives in JavaScript as its saved JSON, and is loaded for each
//! call. So the garbage collector frees it, even in a loop that never yields.

#![expect(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod convert;
mod failure;
mod host;
mod mines;
mod snakes;
mod testing;

use wasm_bindgen::prelude::wasm_bindgen;

/// A chance in per cent, as the command prints it.
#[wasm_bindgen]
pub fn percent(chance: f64, decimals: u8) -> String {
    boardmath::percent(chance, decimals.into())
}
