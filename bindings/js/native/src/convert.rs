//! Values on their way in from JavaScript, and out to it.

pub use boardmath_results::messages::notes_json;
pub use boardmath_results::to_json as save;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, Result};
use crate::host;

/// Every argument comes this way, since WebAssembly itself would quietly round or wrap a number.
pub fn take<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T> {
    let json = host::to_json(value.into()).map_err(Failure::Thrown)?;
    let tree: serde_json::Value = load(&json)?;
    serde_path_to_error::deserialize(tree)
        .map_err(|error| Failure::input("bad_value", error.to_string()))
}

#[wasm_bindgen]
extern "C" {
    /// A result's JSON, parsed. The generated functions of `results/` give it its type.
    #[wasm_bindgen(typescript_type = "unknown")]
    pub type Json;
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> Json;
}

/// Every result of the library goes out this way.
pub fn result(value: impl Serialize) -> Json {
    parse(&save(&value))
}

/// For the package's own small values, whose types tsify writes.
pub fn give<T: Tsify + Serialize>(value: T) -> Result<Ts<T>> {
    Ok(value.into_ts().expect("it is plain data with string keys"))
}

pub fn load<T: DeserializeOwned>(saved: &str) -> Result<T> {
    serde_json::from_str(saved).map_err(|error| Failure::input("bad_syntax", error.to_string()))
}

pub fn converted<From, To: std::convert::From<From>>(
    items: impl IntoIterator<Item = From>,
) -> Vec<To> {
    items.into_iter().map(To::from).collect()
}

/// For a key where `null` turns something off, and leaving the key out keeps it.
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> std::result::Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// A whole number from 0 up to 2^64 - 1.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(try_from = "serde_json::Value")]
#[tsify(type = "number | bigint")]
pub struct Whole(pub u64);

impl TryFrom<serde_json::Value> for Whole {
    type Error = String;

    /// A `bigint` arrives as its digits.
    fn try_from(value: serde_json::Value) -> std::result::Result<Self, String> {
        let number = value.as_u64().or_else(|| value.as_str()?.parse().ok());
        number.map(Self).ok_or_else(|| format!("{value} is not a whole number from 0 to 2^64 - 1"))
    }
}
