//! What is known of how many mines a position has.

use super::density::Density;

/// What is known of how many mines a position has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum MineCount {
    /// A puzzle with no total, in which layouts with any number of mines count alike.
    #[default]
    Any,
    Total(u64),
    /// A real game whose total is out of sight. Cells can be certain, but have no odds.
    Unknown,
    /// A game's counter plus its sure flags. Each unsure cell may be a flag, and add one.
    AtLeast(u64),
    Density(Density),
}

/// What a text or a saved position may say of its mines, in place of a total.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StatedMines {
    Unknown,
    Between(u64, u64),
    Density(Density),
}
