//! What opening a cell may lead to: each number that it can show, and the next move after that.

use super::ROUNDING;
use super::branch::{Branch, HIGHEST_MERIT, numbers};
use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;

/// A dead cell tells nothing, so its score is cut by enough that it is guessed only when all are.
pub(super) const DEAD_WEIGHT: f64 = 1e-3;
/// A cell's remaining numbers are skipped once they have less than this chance between them.
pub(crate) const RARE_CHANCE: f64 = 1e-3;

/// What can be expected of opening a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prospects {
    /// The chance of surviving this move and the next.
    pub(crate) survival: f64,
    /// The chance that the cell shows a safe cell worth opening.
    pub(crate) progress: f64,
    /// The chance of surviving this move and the second best next move.
    pub(crate) second_survival: f64,
    /// The chance that the cell shows at least two safe cells worth opening.
    pub(crate) clears_two: f64,
    /// The chance that it shows at least three.
    pub(crate) clears_three: f64,
    /// Whether the cell can show only one number.
    pub(crate) is_dead: bool,
    /// The sum of the branches' merits, weighted by their chances. Scores are made from it.
    pub(crate) merit: f64,
}

impl Situation<'_> {
    /// The prospects of opening `cell`. `None` as soon as its merit is known to be under `floor`.
    pub(super) fn prospects(
        &self,
        cell: usize,
        floor: f64,
        meter: &mut Meter,
    ) -> Result<Option<Prospects>> {
        self.prospects_with_branches(cell, floor, drop, meter)
    }

    /// As [`Self::prospects`], but passes each branch to `keep`.
    pub(super) fn prospects_with_branches(
        &self,
        cell: usize,
        floor: f64,
        mut keep: impl FnMut(Branch),
        meter: &mut Meter,
    ) -> Result<Option<Prospects>> {
        let mut prospects = Prospects::default();
        // The chance that the cell is safe and shows a number that has not been tried yet.
        let mut untried = 1.0 - self.chances[cell];
        let mut branches = 0;
        for number in numbers(self.knowledge, cell) {
            let highest_merit = prospects.merit + untried * HIGHEST_MERIT;
            if highest_merit < floor {
                return Ok(None);
            }
            if untried < ROUNDING || (branches > 1 && untried < RARE_CHANCE) {
                break;
            }
            let Some(branch) = Branch::new(self, self.knowledge, cell, number, meter)? else {
                continue;
            };
            prospects.survival += branch.chance * branch.next_safety;
            prospects.merit += branch.chance * branch.merit;
            if branch.next_safety == 1.0 {
                prospects.progress += branch.chance;
            }
            prospects.second_survival += branch.chance * branch.second_safety;
            prospects.clears_two += branch.chance * f64::from(branch.clears >= 2);
            prospects.clears_three += branch.chance * f64::from(branch.clears >= 3);
            untried -= branch.chance;
            branches += 1;
            keep(branch);
        }
        prospects.merit += untried.max(0.0);
        prospects.is_dead = branches <= 1;
        Ok(Some(prospects))
    }
}
