//! Why a row has its count: its pinned cells and free chains, or its contradiction.

use crate::mines::model::Cell;
use crate::mines::solve::layout_count::Count;

/// The count of a row, and the reason for it. It serialises as the count does, with more keys.
///
/// Where the clues contradict each other, the pinned cells are those of the clues before the one
/// that cannot hold.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Explanation {
    /// The count.
    #[serde(flatten)]
    pub count: Count,
    /// The row, with `?` for each cell that may or may not be a mine.
    pub field: String,
    /// The row with `.` or `*` for each pinned cell, and a letter for each cell of a free chain.
    /// Along a chain, capitals and small letters alternate. After Z the letters start again.
    pub marked: String,
    /// The covered cells that the clues pin as safe.
    pub safe: Vec<Cell>,
    /// The covered cells that the clues pin as mines.
    pub mined: Vec<Cell>,
    /// The free chains, from the left.
    pub chains: Vec<Chain>,
    /// The count as a product, unless there is no layout.
    pub product: Option<Product>,
    /// Clues that cannot all hold, with none to spare; or none.
    pub clues: Vec<Cell>,
    /// The argument in sentences, one a line.
    pub reason: String,
}

/// Covered cells that are two apart with a 1 between each pair, so that they have two fillings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Chain {
    /// The chain's leftmost cell.
    pub first: Cell,
    /// How many covered cells the chain has.
    pub length: usize,
}

/// 2^`power_of_two` x C(`odd_chains`, `extra_mines`). Without a mine total the last two are 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Product {
    /// The chains that may take either filling.
    pub power_of_two: u64,
    /// The chains of odd length, whose fillings differ by one mine.
    pub odd_chains: u64,
    /// How many of those must take the larger filling to meet the total.
    pub extra_mines: u64,
}
