//! A longer look, to choose among cells that one look ahead rates about the same.
//!
//! The first look stops at any safe cell, as if the game went on freely from there. This one opens
//! such cells, to see how often the game stalls again. Where a guess is needed it makes one, and
//! goes on likewise. Only likely positions are followed; the rest keep the first look's view.

use super::branch::{Branch, HIGHEST_MERIT, numbers, useful_safe_cells};
use super::candidates::{Shortlist, candidates};
use super::lookahead::RARE_CHANCE;
use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// The most moves in one line of play. A run of safe cells that each show one number would
/// otherwise have no end.
const MOST_MOVES: usize = 8;
/// A position with more safe cells than this is not followed, as it hardly ever stalls soon.
const MOST_CLEARS: usize = 4;

/// How far a second look goes.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// The least chance of a position in which to open the one safe cell. Each further safe cell
    /// doubles it, as it makes a stall less likely.
    pub(super) chance_to_open: f64,
    /// The least chance of a position in which to guess.
    pub(super) chance_to_guess: f64,
    /// The most guesses in one line of play.
    pub(super) guesses: usize,
    /// The candidates that each later guess is chosen from.
    pub(super) shortlist: Shortlist,
    /// How many of the finalists are added to those candidates.
    pub(super) rivals: usize,
}

impl Depth {
    fn opens(&self, chance: f64, clears: usize) -> bool {
        (1..=MOST_CLEARS).contains(&clears)
            && chance >= self.chance_to_open * f64::from(1 << (clears - 1))
    }
}

/// The moves and guesses that a line of play may still make.
#[derive(Clone, Copy)]
struct Remaining {
    moves: usize,
    guesses: usize,
}

pub(super) struct SecondLook<'a> {
    pub(super) situation: &'a Situation<'a>,
    pub(super) depth: Depth,
    /// The cells that are compared, best first. One that is passed over is often the best next guess.
    pub(super) finalists: &'a [usize],
}

/// A merit that starts as high as it could be, and falls with each risk that is found.
struct Bound {
    merit: f64,
    floor: f64,
}

struct NextGuess {
    risk: f64,
    /// What may follow the guess, with chances that start from the position in which it is made.
    branches: Vec<Branch>,
}

impl SecondLook<'_> {
    /// The merit of opening `cell`; or, as soon as that is known to be under `floor`, a bound on it.
    pub(super) fn merit(&self, cell: usize, floor: f64, meter: &mut Meter) -> Result<f64> {
        let safety = 1.0 - self.situation.chances[cell];
        let mut bound = Bound { merit: safety * HIGHEST_MERIT, floor };
        let remaining = Remaining { moves: MOST_MOVES, guesses: self.depth.guesses };
        self.open(self.situation.knowledge, cell, safety, remaining, &mut bound, meter)?;
        Ok(bound.merit)
    }

    /// Follows each number that `cell` can show. `untried` is the chance of getting here and
    /// finding `cell` safe.
    fn open(
        &self,
        knowledge: &Knowledge,
        cell: usize,
        mut untried: f64,
        remaining: Remaining,
        bound: &mut Bound,
        meter: &mut Meter,
    ) -> Result<()> {
        for number in numbers(knowledge, cell) {
            if untried < RARE_CHANCE || bound.merit < bound.floor {
                break;
            }
            let Some(branch) = Branch::new(self.situation, knowledge, cell, number, meter)? else {
                continue;
            };
            untried -= branch.chance;
            self.follow(
                branch,
                Remaining { moves: remaining.moves - 1, ..remaining },
                bound,
                meter,
            )?;
        }
        Ok(())
    }

    fn follow(
        &self,
        branch: Branch,
        remaining: Remaining,
        bound: &mut Bound,
        meter: &mut Meter,
    ) -> Result<()> {
        let Branch { chance, clears, merit, has_next_guess, mut knowledge, analysis, .. } = branch;
        if bound.merit < bound.floor {
            return Ok(());
        }
        let goes_on = remaining.moves > 0;
        let may_guess =
            has_next_guess && remaining.guesses > 0 && chance >= self.depth.chance_to_guess;
        if goes_on && self.depth.opens(chance, clears) {
            analysis.settle_certain(&mut knowledge);
            // The cell with the fewest numbers is the quickest to follow.
            let neighbours = |&cell: &usize| knowledge.unknown_neighbours(cell).count_ones();
            if let Some(cell) = useful_safe_cells(&knowledge).min_by_key(neighbours) {
                return self.open(&knowledge, cell, chance, remaining, bound, meter);
            }
        } else if goes_on
            && may_guess
            && let Some(NextGuess { risk, branches }) =
                self.next_guess(&mut knowledge, analysis, meter)?
        {
            bound.merit -= chance * risk * HIGHEST_MERIT;
            let remaining =
                Remaining { moves: remaining.moves - 1, guesses: remaining.guesses - 1 };
            for mut next in branches {
                next.chance *= chance;
                self.follow(next, remaining, bound, meter)?;
            }
            return Ok(());
        }
        bound.merit -= chance * (HIGHEST_MERIT - merit);
        Ok(())
    }

    /// The best guess by one look ahead. `None` if all that are tried are dead.
    fn next_guess(
        &self,
        knowledge: &mut Knowledge,
        mut analysis: Analysis,
        meter: &mut Meter,
    ) -> Result<Option<NextGuess>> {
        let total = self.situation.total;
        let unknown_cells = knowledge.unknown_cells();
        analysis.settle_certain(knowledge);
        if knowledge.unknown_cells() < unknown_cells {
            let Some(settled) = Analysis::new(knowledge, Some(total), meter)? else {
                return Ok(None);
            };
            analysis = settled;
        }
        let situation = Situation::new(knowledge, &analysis, total);
        let mut cells = candidates(&situation, self.depth.shortlist, |_| 1.0, meter)?;
        let rivals = self.finalists.iter().filter(|&&cell| knowledge.state(cell).is_unknown());
        for rival in rivals.take(self.depth.rivals) {
            if !cells.contains(rival) {
                cells.push(*rival);
            }
        }
        let mut best = None;
        let mut best_merit = 0.0;
        for cell in cells {
            let mut branches = Vec::new();
            let keep = |branch| branches.push(branch);
            let prospects = situation.prospects_with_branches(cell, best_merit, keep, meter)?;
            if let Some(found) =
                prospects.filter(|found| !found.is_dead && found.merit > best_merit)
            {
                best = Some(NextGuess { risk: situation.chances[cell], branches });
                best_merit = found.merit;
            }
        }
        Ok(best)
    }
}
