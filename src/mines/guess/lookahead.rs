//! What opening a cell may lead to: each number that it can show, and the next move after that.

use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// What an outcome is worth beyond survival if it clears two cells, and if it clears more.
const BONUS_FOR_TWO: f64 = 0.02;
const BONUS_FOR_MORE: f64 = 0.03;
/// The weight of the second best next guess: one good guess is a thinner hope than two.
const SECOND_BEST_WEIGHT: f64 = 0.2;

/// A position with no safe cell, in which every certain mine is settled.
pub(crate) struct Situation<'a> {
    pub(crate) knowledge: &'a Knowledge,
    pub(crate) analysis: &'a Analysis,
    /// Of a mine, by index.
    pub(crate) chances: Vec<f64>,
    pub(crate) total: u64,
}

/// What can be expected of opening a cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prospects {
    /// The chance of surviving this move and the next.
    pub(crate) survival: f64,
    /// The chance that it shows a safe cell worth opening.
    pub(crate) progress: f64,
    /// Whether it can show only one number.
    pub(crate) is_dead: bool,
    /// What guesses are ranked by.
    pub(crate) merit: f64,
}

/// The position after one number has shown.
struct Outcome {
    chance: f64,
    /// The safety of the best next move, and the same blended with the second best.
    next_safety: f64,
    merit: f64,
}

impl Situation<'_> {
    /// The chance of a set of layouts, from log10 of their number.
    pub(crate) fn chance_of(&self, log10: f64) -> f64 {
        libm::exp10(log10 - self.analysis.chances.log10)
    }

    /// `None` as soon as its merit is known to be under `floor`.
    pub(crate) fn prospects(
        &self,
        cell: usize,
        floor: f64,
        meter: &mut Meter,
    ) -> Result<Option<Prospects>> {
        let (knowledge, mut unseen) = (self.knowledge, 1.0 - self.chances[cell]);
        let (mut prospects, mut numbers) = (Prospects::default(), 0);
        for unknown_mines in 0..=knowledge.unknown_neighbours(cell).count_ones() as u8 {
            if prospects.merit + unseen * (1.0 + BONUS_FOR_MORE) < floor {
                return Ok(None);
            }
            if unseen < 1e-9 || (numbers > 1 && unseen < 1e-3) {
                break;
            }
            let Some(outcome) =
                self.outcome(cell, knowledge.mines_around(cell) + unknown_mines, meter)?
            else {
                continue;
            };
            prospects.survival += outcome.chance * outcome.next_safety;
            prospects.progress += if outcome.next_safety == 1.0 { outcome.chance } else { 0.0 };
            prospects.merit += outcome.chance * outcome.merit;
            (unseen, numbers) = (unseen - outcome.chance, numbers + 1);
        }
        // The rare high numbers are not worth a count each.
        Ok(Some(Prospects {
            merit: prospects.merit + unseen.max(0.0),
            is_dead: numbers <= 1,
            ..prospects
        }))
    }

    fn outcome(&self, cell: usize, number: u8, meter: &mut Meter) -> Result<Option<Outcome>> {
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
        let mut clears =
            after.safe_cells().filter(|&safe| after.unknown_neighbours(safe) != 0).count();
        let (mut best, mut second) = (0f64, 0f64);
        let interior =
            analysis.interior().into_iter().cycle().take(analysis.solver.interior.min(2) as usize);
        let frontier = analysis
            .frontier(&after)
            .filter(|&(cell, chance)| chance < 0.6 && !after.is_plainly_dead(cell));
        for safety in frontier.map(|(_, chance)| chance).chain(interior).map(|chance| 1.0 - chance)
        {
            clears += usize::from(safety == 1.0);
            (best, second) = (best.max(safety), second.max(best.min(safety)));
        }
        let (next_safety, merit) = match clears {
            0 if best == 0.0
                && after.unknown_cells() as u64 == analysis.solver.mines_left().unwrap_or(0) =>
            {
                (1.0, 1.0)
            }
            0 if best == 0.0 => (0.5, if analysis.chances.log10 < 0.1 { 1.0 } else { 0.5 }),
            0 => (best, best + SECOND_BEST_WEIGHT * (second.max(0.5).min(best) - best)),
            1 => (1.0, 1.0),
            2 => (1.0, 1.0 + BONUS_FOR_TWO),
            _ => (1.0, 1.0 + BONUS_FOR_MORE),
        };
        Ok(Some(Outcome { chance: self.chance_of(analysis.chances.log10), next_safety, merit }))
    }
}
