//! What opening a cell may lead to: each number that it can show, and the next move after that.

use std::ops::RangeInclusive;

use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// What a number is worth beyond survival if it clears two cells, and if it clears more.
pub(super) const BONUS_FOR_TWO: f64 = 0.02;
pub(super) const BONUS_FOR_MORE: f64 = 0.03;
/// The weight of the second best next guess: one good guess is a thinner hope than two.
pub(super) const SECOND_BEST_WEIGHT: f64 = 0.2;
/// A cell with this chance of a mine or more is not counted as a next guess.
const TOO_RISKY: f64 = 0.6;
/// A dead cell tells nothing, so its score is cut by enough that it is guessed only when all are.
pub(super) const DEAD_WEIGHT: f64 = 1e-3;
/// High numbers that have less than this chance between them are not worth a count each.
pub(crate) const RARE: f64 = 1e-3;
/// A chance below this is only rounding.
const ROUNDING: f64 = 1e-9;

/// A position with no safe cell, in which every certain mine is settled.
pub(super) struct Situation<'a> {
    pub(super) knowledge: &'a Knowledge,
    pub(super) analysis: &'a Analysis,
    /// Of a mine, by index.
    pub(super) chances: Vec<f64>,
    pub(super) total: u64,
}

/// What can be expected of opening a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prospects {
    /// The chance of surviving this move and the next.
    pub(crate) survival: f64,
    /// The chance that it shows a safe cell worth opening.
    pub(crate) progress: f64,
    /// As `survival`, but by the second best next move.
    pub(crate) second_survival: f64,
    /// The chances that it shows at least two such cells, and at least three.
    pub(crate) clears_two: f64,
    pub(crate) clears_three: f64,
    /// Whether it can show only one number.
    pub(crate) is_dead: bool,
    /// What guesses are ranked by.
    pub(crate) merit: f64,
}

/// What follows if the opened cell shows one particular number.
pub(super) struct Branch {
    pub(super) chance: f64,
    /// The safety of the best next move.
    pub(super) next_safety: f64,
    /// That of the second best, or 1 if the best is safe.
    pub(super) second_safety: f64,
    /// How many safe cells are worth opening.
    pub(super) clears: usize,
    /// The best blended with the second best, or with a bonus for the cells that are cleared.
    pub(super) merit: f64,
    /// Whether no cell is cleared, and some guess is worth making.
    pub(super) has_next_guess: bool,
    pub(super) knowledge: Knowledge,
    pub(super) analysis: Analysis,
}

impl<'a> Situation<'a> {
    pub(super) fn new(knowledge: &'a Knowledge, analysis: &'a Analysis, total: u64) -> Self {
        Self { knowledge, analysis, chances: analysis.by_cell(knowledge), total }
    }

    /// In reading order.
    pub(super) fn unknown_cells(&self) -> impl Iterator<Item = usize> {
        self.knowledge.rows().flatten().filter(|&cell| self.knowledge.state(cell).is_unknown())
    }

    /// The chance of a set of layouts, from log10 of their number.
    pub(super) fn chance_of(&self, log10: f64) -> f64 {
        libm::exp10(log10 - self.analysis.chances.log10)
    }

    /// Those that `cell` might show.
    pub(super) fn numbers(&self, cell: usize) -> RangeInclusive<u8> {
        let known_mines = self.knowledge.mines_around(cell);
        known_mines..=known_mines + self.knowledge.unknown_neighbours(cell).count_ones() as u8
    }

    /// `None` as soon as its merit is known to be under `floor`.
    pub(super) fn prospects(
        &self,
        cell: usize,
        floor: f64,
        meter: &mut Meter,
    ) -> Result<Option<Prospects>> {
        let mut prospects = Prospects::default();
        // The chance that the cell is safe and shows a number that has not been tried yet.
        let mut untried = 1.0 - self.chances[cell];
        let mut branches = 0;
        for number in self.numbers(cell) {
            let highest_merit = prospects.merit + untried * (1.0 + BONUS_FOR_MORE);
            if highest_merit < floor {
                return Ok(None);
            }
            if untried < ROUNDING || (branches > 1 && untried < RARE) {
                break;
            }
            let Some(branch) = self.branch(cell, number, meter)? else { continue };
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
        }
        prospects.merit += untried.max(0.0);
        prospects.is_dead = branches <= 1;
        Ok(Some(prospects))
    }

    /// `None` if `cell` cannot show `number`.
    pub(super) fn branch(
        &self,
        cell: usize,
        number: u8,
        meter: &mut Meter,
    ) -> Result<Option<Branch>> {
        let mut after = self.knowledge.clone();
        after.settle(cell, false);
        after.forget_safe_cells();
        after.show(cell, number);
        if after.apply_singles().is_err() {
            return Ok(None);
        }
        let Some(analysis) = Analysis::new(&after, Some(self.total), meter)? else {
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
            _ => (1.0, 1.0, 1.0 + BONUS_FOR_MORE),
        };
        let chance = self.chance_of(analysis.chances.log10);
        let has_next_guess = clears == 0 && best > 0.0;
        Ok(Some(Branch {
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
        let clears =
            knowledge.safe_cells().filter(|&safe| knowledge.unknown_neighbours(safe) != 0).count();
        let mut moves = Self { clears, best: 0.0, second: 0.0 };
        for (cell, chance) in analysis.frontier(knowledge) {
            if chance < TOO_RISKY && !knowledge.is_plainly_dead(cell) {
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
