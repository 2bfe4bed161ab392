//! A played game, and its review.

use boardmath::mines::{Replay, ReplayFile};
use boardmath_results::mines::Review;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::game::HeldGame;
use super::grid::{EffortOptions, effort};
use crate::convert::{Json, Whole, result, take};
use crate::failure::Result;
use crate::host::budget;

#[wasm_bindgen]
pub struct HeldReplay(Replay);

#[wasm_bindgen]
impl HeldReplay {
    pub fn count(file: &[u8], name: &str) -> Result<usize> {
        Ok(ReplayFile::new(file, name)?.games())
    }

    pub fn read(file: &[u8], name: &str, index: Option<Ts<Whole>>) -> Result<Self> {
        let index = index.map(take).transpose()?;
        let index = index.map(|Whole(index)| index.try_into().unwrap_or(usize::MAX));
        Ok(Self(ReplayFile::new(file, name)?.read(index, &budget())?))
    }

    pub fn game(&self) -> HeldGame {
        self.0.record().clone().into()
    }

    pub fn review(&self, options: Ts<EffortOptions>) -> Result<Json> {
        Ok(result(Review::from(self.0.review(effort(options)?, &budget())?)))
    }
}
