//! The WebAssembly half of the JavaScript package. It converts types and holds no logic, and the
//! package's types are generated from its own.
//!
//! A board, a position or a layout lives in JavaScript as its saved JSON, and is loaded for each
//! call. So the garbage collector frees it, even in a loop that never yields.

mod convert;
mod failure;
mod host;
mod mines;
mod snakes;
mod testing;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn percent(chance: f64, decimals: u8) -> String {
    boardmath::percent(chance, decimals.into())
}
