//! The hint's proof without the rest of the hint, for a caller that looks at many positions.

use super::certain::Targets;
use super::certainties::Certainties;
use super::pattern::Pattern;
use super::proof::Question;
use super::step::{Step, hardest};
use super::wording;
use crate::budget::Budget;
use crate::message::Result;
use crate::mines::model::{Cell, Position, Tile};
use crate::mines::solve::Odds;

/// The `cell`, `given` and `steps` that a hint has, and their pattern.
pub(crate) struct ShortProof {
    pub(crate) cell: Cell,
    pub(crate) given: Vec<Cell>,
    pub(crate) steps: Vec<Step>,
    pub(crate) pattern: Pattern,
}

impl ShortProof {
    /// The easiest proof of any of `targets`, which are certain by the `odds` of a plain position,
    /// and in reading order. `None` if no short one is found.
    pub(crate) fn find(odds: &Odds, targets: &[Cell], budget: &Budget) -> Result<Option<Self>> {
        let position = odds.position();
        let certainties = Certainties::Counted(odds.clone());
        let targets = Targets::easiest_of(targets, position, &certainties, budget)?;
        let proof = targets.question(position, &certainties).prove(&mut budget.meter())?;
        Ok(proof.and_then(|proof| {
            let steps = wording::steps(position, &proof);
            Some(Self { cell: proof.cell, given: proof.given, pattern: hardest(&steps)?, steps })
        }))
    }

    /// Whether easier patterns than this proof's find some safe cell, in however many steps. A hint
    /// prefers one hard step to many easy ones, so its own pattern does not tell.
    pub(crate) fn has_easier_way(&self, odds: &Odds, budget: &Budget) -> Result<bool> {
        let certainties = Certainties::Counted(odds.clone());
        let targets: Vec<Cell> = odds.safe().collect();
        let is_found = |position: &Position, hardest| {
            let question = Question {
                position,
                certainties: &certainties,
                targets: &targets,
                without_total: None,
            };
            question.is_settled_by(hardest, &mut budget.meter())
        };
        let Some(&easier) = Pattern::ALL.iter().rfind(|&&other| other < self.pattern) else {
            return Ok(false);
        };
        match self.pattern {
            // The total is used only where the clues alone show nothing.
            Pattern::Total => Ok(false),
            // Each end of these is a 1-2, which is no other way in.
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                Ok(is_found(odds.position(), Pattern::OneOne)?
                    || is_found(&self.without_its_twos(odds.position())?, easier)?)
            }
            _ => is_found(odds.position(), easier),
        }
    }

    /// `position` with no number on the inner clues of the proof's lines.
    fn without_its_twos(&self, position: &Position) -> Result<Position> {
        let mut blanked = position.clone();
        for step in self.steps.iter().filter(|step| step.kind() == self.pattern) {
            for &clue in &step.clues[1..step.clues.len() - 1] {
                blanked.set(clue, Tile::Safe)?;
            }
        }
        Ok(blanked)
    }
}
