//! The serde forms of a game and a record. Each holds its layout as `rows` of `*` and `.`.

use serde::{Deserialize, Serialize, Serializer};

use super::game::{Game, Outcome};
use super::moves::Move;
use super::record::Record;
use crate::message::{Code, Error, Result};
use crate::mines::model::{Cell, FlagRule, Layout, Position};
use crate::saved::{Version, deserialize_checked};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game, as an object with `version`, `rows`, `position` and `exploded`")]
struct SavedGame {
    version: Version<1>,
    rows: Vec<String>,
    position: Position,
    /// Required even where it is null, so that a lost game cannot come back as one in play.
    #[serde(deserialize_with = "Option::deserialize")]
    exploded: Option<Cell>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let exploded = match self.outcome() {
            Some(Outcome::Lost(cell)) => Some(cell),
            Some(Outcome::Won) | None => None,
        };
        let rows = self.layout().plain_rows();
        let position = self.position().clone();
        SavedGame { version: Version, rows, position, exploded }.serialize(serializer)
    }
}

deserialize_checked!(Game, SavedGame);

impl TryFrom<SavedGame> for Game {
    type Error = Error;

    fn try_from(saved: SavedGame) -> Result<Self> {
        let mut game = Self::resume(Layout::from_saved_rows(&saved.rows)?, &saved.position)?;
        if game.position().total() != saved.position.total() {
            let problem = "the position's mine total is not the layout's";
            return Err(Error::new(Code::BadValue, problem, "correct one of them"));
        }
        if let Some(cell) = saved.exploded {
            game.open(cell);
            if game.outcome() != Some(Outcome::Lost(cell)) {
                let problem = format!("this game cannot have been lost at {cell}");
                let remedy = "give a mine that has no flag, in a game that is not won";
                return Err(Error::new(Code::BadValue, problem, remedy));
            }
        }
        Ok(game)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a record, as an object with `version`, `rows` and `moves`")]
struct SavedRecord<V = Version<2>> {
    version: V,
    rows: Vec<String>,
    /// The only key that needs version 2. A record without it is written as version 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    flags_beside_zeros: Option<FlagRule>,
    moves: Vec<Move>,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.game().layout().plain_rows();
        let flags_beside_zeros = Some(self.flag_rule).filter(|&rule| rule != FlagRule::default());
        let version: u8 = if flags_beside_zeros.is_some() { 2 } else { 1 };
        let moves = self.moves().to_vec();
        SavedRecord { version, rows, flags_beside_zeros, moves }.serialize(serializer)
    }
}

deserialize_checked!(Record, SavedRecord);

impl TryFrom<SavedRecord> for Record {
    type Error = Error;

    fn try_from(saved: SavedRecord) -> Result<Self> {
        let layout = Layout::from_saved_rows(&saved.rows)?;
        let mut record = Self::with_flag_rule(saved.flags_beside_zeros.unwrap_or_default(), layout);
        for (index, next) in saved.moves.into_iter().enumerate() {
            if record.play(next).is_none() {
                let Move { action, cell, .. } = next;
                let problem = format!("move {}, {action} {cell}, cannot be played", index + 1);
                let remedy = "give the moves of a game on this layout";
                return Err(Error::new(Code::BadValue, problem, remedy));
            }
        }
        Ok(record)
    }
}
