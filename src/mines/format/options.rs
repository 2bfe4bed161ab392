//! What the caller knows better than the input does.

use super::legend::Legend;
use crate::mines::model::{Density, Position, Sides};
use crate::text::keyword;

/// How to read a position or a layout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The number of mines in each position, in place of a header's.
    pub total: Option<u64>,
    /// The chance of a mine in each cell, in place of any total.
    pub density: Option<Density>,
    /// The sides past which the board goes on, in place of those that the input shows.
    pub cut: Option<Sides>,
    /// Whether each line is a field of its own, rather than a row of a grid.
    pub lines: bool,
    /// What rows with gaps between them are. By default the clues must settle that.
    pub grids: Option<Grids>,
    /// Whether a flag is a known mine, rather than a player's claim.
    pub trust_flags: bool,
    /// Symbols with other meanings than the usual ones.
    pub legend: Legend,
}

impl ReadOptions {
    /// `position` with the total, the density and the cut sides that these options give.
    pub(crate) fn applied_to(&self, position: Position) -> Position {
        let cut = self.cut.unwrap_or(position.cut());
        let position = position.with_cut(cut);
        match (self.density, self.total) {
            (Some(density), _) => position.with_density(density),
            (_, Some(_)) => position.with_total(self.total),
            _ => position,
        }
    }
}

/// How to read rows that have blank lines between them, or that each stand in brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Grids {
    /// As the rows of one grid.
    One,
    /// As several grids, with another after each gap.
    Several,
}

keyword!(Grids, "a number of grids");
