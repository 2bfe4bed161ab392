//! One move of a game, as a record keeps it.

use serde::{Deserialize, Serialize};

use crate::mines::model::Cell;
use crate::text::keyword;

/// What a player does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// [`Game::open`](super::Game::open).
    Open,
    /// [`Game::chord`](super::Game::chord).
    Chord,
    /// [`Game::toggle_flag`](super::Game::toggle_flag).
    Flag,
}

keyword!(Action, "an action");

/// One move of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Move {
    /// What is done.
    pub action: Action,
    /// The cell that it is done to.
    pub cell: Cell,
    /// When it was made, in milliseconds on any clock that the game's other moves share.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_ms: Option<u64>,
}

impl Move {
    /// The move that does `action` to `cell`.
    pub fn new(action: Action, cell: Cell) -> Self {
        Self { action, cell, time_ms: None }
    }

    /// The same move with its time, from which a [`Review`](crate::mines::Review) gives speeds.
    pub fn at(self, time_ms: u64) -> Self {
        Self { time_ms: Some(time_ms), ..self }
    }
}
