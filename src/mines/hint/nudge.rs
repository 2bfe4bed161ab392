//! Help that gives no move away.

use serde::Serialize;

use super::certainties::{Certainties, flagged};
use super::unavoidable;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::model::{Cell, Position};

/// All that can be told without giving a move away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Nudge {
    /// Whether a guess is needed. For a cell that was asked about, whether it is uncertain.
    pub guess: bool,
    /// For a cell that was asked about, whether it is in a 50/50 that no later move can settle.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unavoidable: bool,
    /// Whether some flag is on a cell that is certainly safe.
    pub wrong_flag: bool,
    /// Whether the position was too large to work out in full, so that a wrong flag may be missed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
    /// The mine total that this holds for. With none, the true one may still settle a cell.
    pub mines: Option<u64>,
}

impl Position {
    /// Whether a guess is needed, and whether a flag is wrong.
    ///
    /// Fails as [`Position::odds`] does, unless nearby clues show a safe cell where the odds are out
    /// of reach.
    pub fn nudge(&self, budget: &Budget) -> Result<Nudge> {
        Ok(self.nudge_from(&Certainties::find(self, None, budget)?))
    }

    /// Whether `cell` can be worked out, but not what it is. Fails as [`Position::hint_for`] does.
    pub fn nudge_for(&self, cell: Cell, budget: &Budget) -> Result<Nudge> {
        let certainties = Certainties::find(self, Some(cell), budget)?;
        let guess = certainties.state(cell).is_unknown();
        let groups = match (guess, self.is_plain()) {
            (false, _) => Vec::new(),
            (true, true) => unavoidable::find(self, &certainties, budget)?,
            (true, false) => unavoidable::in_view(self, budget)?,
        };
        let unavoidable = groups.iter().any(|group| group.contains(&cell));
        Ok(Nudge { guess, unavoidable, ..self.nudge_from(&certainties) })
    }

    fn nudge_from(&self, certainties: &Certainties) -> Nudge {
        match certainties {
            Certainties::Counted(odds) => Nudge {
                guess: !odds.chances().any(|chance| chance == Some(0.0))
                    && self.cells().any(|cell| certainties.state(cell).is_unknown()),
                unavoidable: false,
                wrong_flag: odds.wrong_flags().next().is_some(),
                partial: false,
                mines: self.total(),
            },
            Certainties::Nearby(_) => {
                let wrong_flag = !flagged(self, &certainties.safe(self)).is_empty();
                Nudge {
                    guess: false,
                    unavoidable: false,
                    wrong_flag,
                    partial: true,
                    mines: self.total(),
                }
            }
        }
    }
}
