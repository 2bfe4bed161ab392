//! What a caller asks of a design.

use crate::snakes::model::Rules;

/// The board that is wanted. The length of its games is given by `mean` or by `minutes`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DesignOptions {
    /// The mean length of one token's game, in turns.
    pub mean: Option<f64>,
    /// The mean time until one of the `players` wins. It may come to 10,000 turns in all.
    pub minutes: Option<f64>,
    /// The number of players, up to 100. `minutes` needs it, and `mean` does not allow it.
    pub players: Option<u32>,
    /// With `minutes`, the time that one player's turn takes. The default is 10.
    pub seconds_per_turn: Option<f64>,
    /// The last square, up to 2,500. The default is 100.
    pub squares: u64,
    /// The squares in a row. By default the board is about square.
    pub columns: Option<u32>,
    /// The number of ladders. The default is one for each 12 squares.
    pub ladders: Option<u32>,
    /// The number of snakes, with the same default.
    pub snakes: Option<u32>,
    /// The rules that it will be played under.
    pub rules: Rules,
}

impl Default for DesignOptions {
    fn default() -> Self {
        Self {
            mean: None,
            minutes: None,
            players: None,
            seconds_per_turn: None,
            squares: 100,
            columns: None,
            ladders: None,
            snakes: None,
            rules: Rules::default(),
        }
    }
}

impl DesignOptions {
    /// The defaults, for games that take one token `mean` turns.
    pub fn new(mean: f64) -> Self {
        Self { mean: Some(mean), ..Self::default() }
    }

    /// The defaults, for games that take `players` this many `minutes`.
    pub fn for_minutes(minutes: f64, players: u32) -> Self {
        Self { minutes: Some(minutes), players: Some(players), ..Self::default() }
    }

    /// The numbers of ladders and of snakes.
    pub(super) fn counts(&self) -> (u64, u64) {
        let count = |asked: Option<u32>| asked.map_or(self.squares / 12, u64::from);
        (count(self.ladders), count(self.snakes))
    }
}
