//! A position that a look ahead reaches, and what it is worth without looking further.

use std::ops::RangeInclusive;

use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// The bonus to a branch's merit if it proves two cells safe, and if it proves more.
pub(super) const BONUS_FOR_TWO: f64 = 0.02;
pub(super) const BONUS_FOR_MORE: f64 = 0.03;
pub(super) const HIGHEST_MERIT: f64 = 1.0 + BONUS_FOR_MORE;
/// The weight of the second best next guess in a merit, as two good guesses are better than one.
pub(super) const SECOND_BEST_WEIGHT: f64 = 0.2;
/// A cell with this chance of a mine or more is not counted as a next guess.
const TOO_RISKY: f64 = 0.6;

/// What follows if the opened cell shows one particular number.
pub(super) struct Branch {
    /// The chance of reaching this branch from the situation that the look ahead began in.
    pub(super) chance: f64,
    /// The safety of the best next move.
    pub(super) next_safety: f64,
    /// The safety of the second best next move, or 1 if the best is safe.
    pub(super) second_safety: f64,
    /// How many safe cells are worth opening.
    pub(super) clears: usize,
    /// The branch's worth: `next_safety` blended with `second_safety`, or 1 plus a bonus if cells
    /// are cleared.
    pub(super) merit: f64,
    /// Whether no cell is cleared, and some guess is worth making.
    pub(super) has_next_guess: bool,
    pub(super) knowledge: Knowledge,
    pub(super) analysis: Analysis,
}

/// The numbers that `cell` might show, judging by its neighbours alone.
pub(super) fn numbers(knowledge: &Knowledge, cell: usize) -> RangeInclusive<u8> {
    let known_mines = knowledge.mines_around(cell);
    known_mines..=known_mines + knowledge.unknown_neighbours(cell).count_ones() as u8
}

/// The cells that are known to be safe and have an unknown neighbour.
pub(super) fn useful_safe_cells(knowledge: &Knowledge) -> impl Iterator<Item = usize> {
    knowledge.safe_cells().filter(|&safe| knowledge.unknown_neighbours(safe) != 0)
}

impl Branch {
    /// The branch in which `cell` shows `number`, or `None` if it cannot. `knowledge` is that of
    /// `situation`, or follows from it.
    pub(super) fn new(
        situation: &Situation,
        knowledge: &Knowledge,
        cell: usize,
        number: u8,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let mut after = knowledge.clone();
        if after.state(cell).is_unknown() {
            after.settle(cell, false);
        }
        after.show(cell, number);
        after.forget_opened_cells();
        if after.apply_singles().is_err() {
            return Ok(None);
        }
        let Some(analysis) = Analysis::new(&after, Some(situation.total), meter)? else {
            return Ok(None);
        };
        let NextMoves { clears, best, second } = NextMoves::find(&after, &analysis);
        let only_mines_remain =
            after.unknown_cells() as u64 == analysis.solver.mines_left().unwrap_or(0);
        let has_one_layout = analysis.chances.log10 < 0.1;
        let (next_safety, second_safety, merit) = match clears {
            0 if best > 0.0 => {
                let runner_up = second.max(0.5).min(best);
                (best, runner_up, best + SECOND_BEST_WEIGHT * (runner_up - best))
            }
            0 if only_mines_remain || has_one_layout => (1.0, 1.0, 1.0),
            // Only dead or very risky cells are left, which is scored as a 50/50.
            0 => (safest_guess(&after, &analysis), 0.5, 0.5),
            1 => (1.0, 1.0, 1.0),
            2 => (1.0, 1.0, 1.0 + BONUS_FOR_TWO),
            _ => (1.0, 1.0, HIGHEST_MERIT),
        };
        let chance = situation.chance_of(analysis.chances.log10);
        let has_next_guess = clears == 0 && best > 0.0;
        Ok(Some(Self {
            chance,
            next_safety,
            second_safety,
            clears,
            merit,
            has_next_guess,
            knowledge: after,
            analysis,
        }))
    }
}

/// The highest chance of being safe among the frontier's cells that are not certain to be.
fn safest_guess(knowledge: &Knowledge, analysis: &Analysis) -> f64 {
    let chances = analysis.frontier(knowledge).map(|(_, chance)| chance);
    1.0 - chances.filter(|&chance| chance > 0.0).fold(1.0, f64::min)
}

/// The cells that are worth opening in a position.
struct NextMoves {
    /// How many are certainly safe.
    clears: usize,
    /// The two highest chances of being safe, or 0 where there are too few cells.
    best: f64,
    second: f64,
}

impl NextMoves {
    fn find(knowledge: &Knowledge, analysis: &Analysis) -> Self {
        let clears = useful_safe_cells(knowledge).count();
        let mut moves = Self { clears, best: 0.0, second: 0.0 };
        for (cell, chance) in analysis.frontier(knowledge) {
            if chance < TOO_RISKY && !knowledge.is_trivially_dead(cell) {
                moves.add(1.0 - chance);
            }
        }
        if let Some(chance) = analysis.interior() {
            // The interior's cells are alike, so two stand for all.
            for _ in 0..analysis.solver.interior.min(2) {
                moves.add(1.0 - chance);
            }
        }
        moves
    }

    fn add(&mut self, safety: f64) {
        self.clears += usize::from(safety == 1.0);
        self.second = self.second.max(self.best.min(safety));
        self.best = self.best.max(safety);
    }
}
