//! How hard to think about a guess.

use super::candidates::Shortlist;
use super::endgame::SearchLimits;
use super::ranking::Finalists;
use super::second_look::Depth;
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
    /// More candidates, a longer look ahead, and far larger endgames.
    High,
}

/// What an effort allows.
pub(super) struct EffortLimits {
    pub(super) shortlist: Shortlist,
    pub(super) second_look: Option<Finalists>,
    /// The most layouts that an endgame may have to be searched in full.
    pub(super) endgame_layouts: f64,
    /// The steps after which a full search is given up.
    pub(super) endgame_steps: usize,
    /// The most layouts on which the best rated cells are played out.
    pub(super) played_layouts: f64,
    /// How many of the best rated cells are played out.
    pub(super) played_cells: usize,
    pub(super) play_out: SearchLimits,
}

impl Effort {
    pub(super) fn limits(self) -> EffortLimits {
        match self {
            Self::Fast => EffortLimits {
                shortlist: Shortlist { frontier_cells: 4, interior_cells: 2 },
                second_look: None,
                endgame_layouts: 200.0,
                endgame_steps: 200_000,
                played_layouts: 3_000.0,
                played_cells: 3,
                play_out: SearchLimits { breadth: 1, steps: 2_000_000 },
            },
            Self::Normal => EffortLimits {
                shortlist: Shortlist { frontier_cells: 16, interior_cells: 8 },
                second_look: Some(Finalists {
                    margin: 0.025,
                    cells: 4,
                    depth: Depth {
                        chance_to_open: 0.03,
                        chance_to_guess: 0.1,
                        guesses: 1,
                        shortlist: Shortlist { frontier_cells: 2, interior_cells: 1 },
                        rivals: 2,
                    },
                }),
                endgame_layouts: 2_000.0,
                endgame_steps: 5_000_000,
                played_layouts: 40_000.0,
                played_cells: 4,
                play_out: SearchLimits { breadth: 1, steps: 60_000_000 },
            },
            Self::High => EffortLimits {
                shortlist: Shortlist { frontier_cells: 40, interior_cells: 24 },
                second_look: Some(Finalists {
                    margin: 0.035,
                    cells: 6,
                    depth: Depth {
                        chance_to_open: 0.004,
                        chance_to_guess: 0.03,
                        guesses: 2,
                        shortlist: Shortlist { frontier_cells: 5, interior_cells: 2 },
                        rivals: 3,
                    },
                }),
                endgame_layouts: 20_000.0,
                endgame_steps: 100_000_000,
                played_layouts: 1_000_000.0,
                played_cells: 6,
                play_out: SearchLimits { breadth: 2, steps: 2_000_000_000 },
            },
        }
    }
}

keyword!(Effort, "an effort");
