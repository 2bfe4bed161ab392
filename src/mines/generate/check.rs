//! Whether a layout can be finished without a guess.

use serde::{Serialize, Serializer};

use crate::budget::Budget;
use crate::message::Result;
use crate::mines::model::{Cell, Layout, Logic, Position};
use crate::mines::play::{Deducer, HiddenField};

/// How far deduction gets on a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(with = "VerdictJson"))]
pub enum Verdict {
    /// To the end, with this as the hardest deduction needed.
    NoGuess(Logic),
    /// To this position, in which no cell is certainly safe.
    Stuck(Position),
}

impl Verdict {
    /// The hardest deduction needed, if no guess is.
    pub fn logic(&self) -> Option<Logic> {
        if let Self::NoGuess(logic) = self { Some(*logic) } else { None }
    }
}

impl Layout {
    /// Plays from `start` by deduction alone. Fails if `start` is a mine or off the grid.
    pub fn check(&self, start: Cell, budget: &Budget) -> Result<Verdict> {
        self.check_start(start)?;
        let field = HiddenField::from_layout(self, start)?;
        let mut deducer = Deducer::starting_at(field.blank().index(start), &field);
        if deducer.finishes(&field, Logic::Full, &mut budget.meter())? {
            return Ok(Verdict::NoGuess(deducer.hardest));
        }
        Ok(Verdict::Stuck(field.position(&deducer.knowledge)))
    }
}

/// How far deduction gets on a layout.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct VerdictJson {
    /// Whether deduction alone finishes the layout.
    no_guess: bool,
    /// The hardest deduction needed, if no guess is.
    logic: Option<Logic>,
    /// Otherwise the rows of the position in which no cell is certainly safe.
    stuck: Option<Vec<String>>,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stuck = if let Self::Stuck(position) = self { Some(position.rows()) } else { None };
        VerdictJson { no_guess: stuck.is_none(), logic: self.logic(), stuck }.serialize(serializer)
    }
}
