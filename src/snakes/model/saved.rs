//! The serde forms of a board and a game, which are both the stored format.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{Board, Jump};
use super::game::Game;
use super::rules::Rules;
use crate::message::{Code, Error, Result};
use crate::saved::{Version, deserialize_checked};

/// The newest version of the stored format. It is written only for a board that needs it, so that
/// older programs can open the rest.
pub(crate) const FORMAT_VERSION: i64 = 2;

/// A board file. An unknown key is refused, since it may be an optional one that is misspelt.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a board, as an object with `squares` and `jumps`")]
struct SavedBoard {
    #[serde(default, deserialize_with = "known_version")]
    version: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    squares: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<u32>,
    jumps: Vec<Jump>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<Rules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_per_turn: Option<f64>,
}

fn known_version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<i64, D::Error> {
    Version::<FORMAT_VERSION>::deserialize(deserializer).map(i64::from)
}

impl SavedBoard {
    fn new(board: &Board, rules: Option<&Rules>) -> Self {
        let fits_version_1 = rules.is_none_or(Rules::fit_version_1)
            && board.players().is_none()
            && board.seconds_per_turn().is_none();
        Self {
            version: if fits_version_1 { 1 } else { FORMAT_VERSION },
            title: board.title().map(String::from),
            squares: board.squares(),
            columns: board.columns(),
            jumps: board.jumps().collect(),
            rules: rules.cloned(),
            players: board.players(),
            seconds_per_turn: board.seconds_per_turn(),
        }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedBoard::new(self, None).serialize(serializer)
    }
}

deserialize_checked!(Board, SavedBoard);

impl TryFrom<SavedBoard> for Board {
    type Error = Error;

    fn try_from(saved: SavedBoard) -> Result<Self> {
        if saved.rules.is_some() {
            let problem = "this board has rules, which a `Board` would lose";
            return Err(Error::new(Code::UnknownKey, problem, "load it as a `Game`"));
        }
        let jumps = saved.jumps.iter().map(|jump| (jump.from, jump.to));
        let mut board = Self::new(saved.squares, jumps)?;
        if let Some(title) = saved.title {
            board = board.with_title(title);
        }
        if let Some(columns) = saved.columns {
            board = board.with_columns(columns)?;
        }
        if let Some(players) = saved.players {
            board = board.with_players(players)?;
        }
        if let Some(seconds) = saved.seconds_per_turn {
            board = board.with_seconds_per_turn(seconds)?;
        }
        Ok(board)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedBoard::new(self.board(), Some(self.rules())).serialize(serializer)
    }
}

deserialize_checked!(Game, SavedBoard);

impl TryFrom<SavedBoard> for Game {
    type Error = Error;

    fn try_from(mut saved: SavedBoard) -> Result<Self> {
        let rules = saved.rules.take().unwrap_or_default();
        Self::new(saved.try_into()?, rules)
    }
}

impl Serialize for Jump {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.from, self.to].serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Jump {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let [from, to] = <[u32; 2]>::deserialize(deserializer)?;
        Ok(Self { from, to })
    }
}
