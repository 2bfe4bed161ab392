//! A board that needs no guess, and how hard it is.

use serde::{Serialize, Serializer};

use super::cell::Cell;
use super::layout::Layout;
use crate::text::keyword;

/// A kind of deduction, from the easiest to the hardest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Logic {
    /// From one clue.
    Single,
    /// From two clues that overlap.
    Pairs,
    /// From any number of clues, and the mine total.
    Full,
}

keyword!(Logic, "a kind of logic");

/// A layout that deduction alone finishes from its start.
///
/// Deserialising checks that the start is a 0, but does not play the puzzle. [`Layout::check`] does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Puzzle {
    /// The mines. In JSON they are `rows`, with `*` for a mine and `.` for any other cell.
    #[serde(rename = "rows", serialize_with = "plain_rows")]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<String>"))]
    pub layout: Layout,
    /// The first click, which is a 0.
    pub start: Cell,
    /// The hardest deduction that it needs.
    pub logic: Logic,
    /// Whether it was drawn uniformly from all such layouts, rather than made by repair.
    pub uniform: bool,
}

fn plain_rows<S: Serializer>(layout: &Layout, serializer: S) -> Result<S::Ok, S::Error> {
    layout.plain_rows().serialize(serializer)
}
