//! What the caller knows better than the input does.

use super::legend::Legend;

/// How to read a position or a layout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The number of mines in each position, in place of a header's.
    pub total: Option<u64>,
    /// Whether each line is a field of its own, rather than a row of a grid.
    pub lines: bool,
    /// Whether a flag is a known mine, rather than a player's claim.
    pub trust_flags: bool,
    /// Symbols with other meanings than the usual ones.
    pub legend: Legend,
}
