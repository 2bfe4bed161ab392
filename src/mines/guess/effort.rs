//! How hard to think about a guess.

use crate::text::keyword;

/// How much work goes into a guess. Work is counted, not timed, so results repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Effort {
    /// A few candidates, and small endgames.
    Fast,
    /// Most of the strength, in a few milliseconds a game.
    #[default]
    Normal,
    /// More candidates, and far larger endgames.
    High,
}

/// What an effort allows.
pub(super) struct Allowance {
    /// Cells to look ahead from, on the frontier and off it.
    pub(super) frontier_cells: usize,
    pub(super) interior_cells: usize,
    /// The most layouts to search in full, and the steps after which that is given up.
    pub(super) endgame_layouts: f64,
    pub(super) endgame_steps: usize,
}

impl Effort {
    pub(super) fn allowance(self) -> Allowance {
        let (frontier_cells, interior_cells, endgame_layouts, endgame_steps) = match self {
            Self::Fast => (4, 2, 200.0, 200_000),
            Self::Normal => (16, 8, 2_000.0, 5_000_000),
            Self::High => (40, 24, 20_000.0, 100_000_000),
        };
        Allowance { frontier_cells, interior_cells, endgame_layouts, endgame_steps }
    }
}

keyword!(Effort, "an effort");
