//! Advice on several games, and puzzles to practise on.

use boardmath::mines::{self, GameName, Pattern, Practice, Replay};
use boardmath_results::mines::{Exercise, Summary, game_name};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::grid::{EffortOptions, effort};
use super::replay::HeldReplay;
use crate::convert::{Json, Whole, converted, result, take};
use crate::failure::Result;
use crate::host::budget;

#[derive(Default, Deserialize, Tsify)]
#[serde(default, deny_unknown_fields)]
pub struct PracticeOptions {
    /// The reasoning that each puzzle needs. Without it, they go from easy to hard.
    #[tsify(
        type = r#""single" | "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "pair" | "groups" | "suppose" | "total""#
    )]
    pattern: Option<Pattern>,
    /// How many puzzles. The default is 5.
    count: Option<usize>,
}

fn practice_of(options: Ts<PracticeOptions>, seed: Ts<Whole>) -> Result<Practice> {
    let PracticeOptions { pattern, count } = take(options)?;
    Ok(Practice::new(pattern, count.unwrap_or(Practice::USUAL_COUNT), take(seed)?.0))
}

fn listed(exercises: Vec<mines::Exercise>) -> Json {
    result(converted::<_, Exercise>(exercises))
}

#[wasm_bindgen]
pub fn practice(options: Ts<PracticeOptions>, seed: Ts<Whole>) -> Result<Json> {
    Ok(listed(practice_of(options, seed)?.exercises(&budget())?))
}

/// Games that JavaScript hands over one at a time, uses at once, and frees.
#[wasm_bindgen]
#[derive(Default)]
pub struct HeldGames(Vec<(GameName, Replay)>);

#[wasm_bindgen]
impl HeldGames {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, held: &HeldReplay) {
        self.0.push((game_name(self.0.len(), &held.file, held.index), held.replay.clone()));
    }

    pub fn summarise(&self, options: Ts<EffortOptions>) -> Result<Json> {
        Ok(result(Summary::from(mines::Summary::of(&self.0, effort(options)?, &budget())?)))
    }

    pub fn practice(&self, options: Ts<PracticeOptions>, seed: Ts<Whole>) -> Result<Json> {
        Ok(listed(practice_of(options, seed)?.exercises_from(&self.0, &budget())?))
    }
}
