//! What a seeded game leaves for others to study.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::mines::model::Cell;
use crate::mines::solve::Odds;

/// A point in a game of an [`Autoplay`](super::Autoplay) series at which no cell was certainly safe.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ForcedGuess {
    /// The game's number in the series.
    pub game: u64,
    /// The odds, which have the [position](Odds::position).
    pub odds: Odds,
    /// The guess that was made.
    pub cell: Cell,
}

impl Serialize for ForcedGuess {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let position = self.odds.position();
        let mut object = serializer.serialize_struct("ForcedGuess", 5)?;
        object.serialize_field("game", &self.game)?;
        object.serialize_field("rows", &position.rows())?;
        object.serialize_field("mines", &position.total())?;
        object.serialize_field("odds", &self.odds.chance_rows())?;
        object.serialize_field("cell", &self.cell)?;
        object.end()
    }
}
