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
        match self {
            Self::Fast => Allowance {
                frontier_cells: 4,
                interior_cells: 2,
                endgame_layouts: 200.0,
                endgame_steps: 200_000,
            },
            Self::Normal => Allowance {
                frontier_cells: 16,
                interior_cells: 8,
                endgame_layouts: 2_000.0,
                endgame_steps: 5_000_000,
            },
            Self::High => Allowance {
                frontier_cells: 40,
                interior_cells: 24,
                endgame_layouts: 20_000.0,
                endgame_steps: 100_000_000,
            },
        }
    }
}

keyword!(Effort, "an effort");
