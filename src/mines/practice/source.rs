//! What a player's game is called, so that advice and exercises can point to a move of it.

use std::fmt;

use serde::Serialize;

/// Where a game came from. It prints as `games.evfs, game 2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameName {
    /// The name of its file.
    pub file: String,
    /// Its number from 1, in a file that holds several.
    pub game: Option<usize>,
}

/// One move of a named game. It prints as `games.evfs, game 2, move 37`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GameMove {
    /// The game. Its fields serialise beside `move`.
    #[serde(flatten)]
    pub name: GameName,
    /// The move's number, from 1.
    #[serde(rename = "move")]
    pub number: usize,
}

impl GameName {
    /// The move at `index`, from 0.
    pub(crate) fn at(&self, index: usize) -> GameMove {
        GameMove { name: self.clone(), number: index + 1 }
    }
}

impl From<&str> for GameName {
    fn from(file: &str) -> Self {
        Self { file: file.into(), game: None }
    }
}

impl fmt::Display for GameName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.game.map_or(Ok(()), |game| write!(f, ", game {game}"))
    }
}

impl fmt::Display for GameMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, move {}", self.name, self.number)
    }
}
