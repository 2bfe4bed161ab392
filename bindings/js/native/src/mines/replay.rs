//! A played game, and its review.

use boardmath::mines::{Replay, ReplayFile};
use boardmath_results::mines::{Exercise, Review};
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

use super::game::HeldGame;
use super::grid::{EffortOptions, effort};
use crate::convert::{Json, Whole, result, take};
use crate::failure::Result;
use crate::host::budget;

#[wasm_bindgen]
pub struct HeldReplay {
    pub(super) replay: Replay,
    /// The name of its file, which may be empty.
    pub(super) file: String,
    /// Its place in a file of several games.
    pub(super) index: Option<usize>,
}

#[wasm_bindgen]
impl HeldReplay {
    pub fn count(file: &[u8], name: &str) -> Result<usize> {
        Ok(ReplayFile::new(file, name)?.games())
    }

    pub fn read(file: &[u8], name: &str, index: Option<Ts<Whole>>) -> Result<Self> {
        let index = index.map(index_of).transpose()?;
        let games = ReplayFile::new(file, name)?;
        let replay = games.read(index, &budget())?;
        Ok(Self { replay, file: name.into(), index: index.filter(|_| games.games() > 1) })
    }

    pub fn game(&self) -> HeldGame {
        self.replay.record().clone().into()
    }

    pub fn review(&self, options: Ts<EffortOptions>) -> Result<Json> {
        Ok(result(Review::from(self.replay.review(effort(options)?, &budget())?)))
    }

    pub fn exercise(&self, index: Ts<Whole>) -> Result<Json> {
        Ok(result(self.replay.exercise(index_of(index)?, &budget())?.map(Exercise::from)))
    }
}

fn index_of(index: Ts<Whole>) -> Result<usize> {
    Ok(take(index)?.0.try_into().unwrap_or(usize::MAX))
}
