//! A longer look, to choose among cells that one look ahead rates about the same.
//!
//! The first look stops at any safe cell, as if the game went on freely from there. This one opens
//! such cells, to see how often the game stalls again. Where a guess is needed it makes one, and
//! goes on likewise. Only likely positions are followed; the rest keep the first look's view.

use super::branch::{Branch, HIGHEST_MERIT, numbers, useful_safe_cells};
use super::candidates::{Shortlist, candidates};
use super::lookahead::RARE;
use super::situation::Situation;
use crate::budget::Meter;
use crate::message::Result;
use crate::mines::logic::Knowledge;
use crate::mines::solve::grid::Analysis;

/// In one line of play. A run of safe cells that each show one number would otherwise have no end.
const MOST_MOVES: usize = 8;
/// The game hardly ever stalls soon with more safe cells than this in hand.
const MOST_CLEARS: usize = 4;

/// How far a second look goes.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    /// The least chance of a position in which to open the one safe cell. Each further safe cell
    /// doubles it, as it makes a stall less likely.
    pub(super) chance_to_open: f64,
    /// The least chance of a position in which to guess, and the most such guesses in a line.
    pub(super) chance_to_guess: f64,
    pub(super) guesses: usize,
    /// The cells that each guess is chosen from, beside so many rivals of the first move.
    pub(super) shortlist: Shortlist,
    pub(super) rivals: usize,
}

impl Depth {
    fn opens(&self, chance: f64, clears: usize) -> bool {
        (1..=MOST_CLEARS).contains(&clears)
            && chance >= self.chance_to_open * f64::from(1 << (clears - 1))
    }
}

/// What a line of play has left.
#[derive(Clone, Copy)]
struct Left {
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
    /// Their chances are those from where the guess is made.
    branches: Vec<Branch>,
}

impl SecondLook<'_> {
    /// The merit of opening `cell`; or, as soon as that is known to be under `floor`, a bound on it.
    pub(super) fn merit(&self, cell: usize, floor: f64, meter: &mut Meter) -> Result<f64> {
        let safety = 1.0 - self.situation.chances[cell];
        let mut bound = Bound { merit: safety * HIGHEST_MERIT, floor };
        let left = Left { moves: MOST_MOVES, guesses: self.depth.guesses };
        self.open(self.situation.knowledge, cell, safety, left, &mut bound, meter)?;
        Ok(bound.merit)
    }

    /// `untried` is the chance of getting here and finding `cell` safe.
    fn open(
        &self,
        knowledge: &Knowledge,
        cell: usize,
        mut untried: f64,
        left: Left,
        bound: &mut Bound,
        meter: &mut Meter,
    ) -> Result<()> {
        for number in numbers(knowledge, cell) {
            if untried < RARE || bound.merit < bound.floor {
                break;
            }
            let Some(branch) = Branch::new(self.situation, knowledge, cell, number, meter)? else {
                continue;
            };
            untried -= branch.chance;
            self.follow(branch, Left { moves: left.moves - 1, ..left }, bound, meter)?;
        }
        Ok(())
    }

    fn follow(
        &self,
        branch: Branch,
        left: Left,
        bound: &mut Bound,
        meter: &mut Meter,
    ) -> Result<()> {
        let Branch { chance, clears, merit, has_next_guess, mut knowledge, analysis, .. } = branch;
        if bound.merit < bound.floor {
            return Ok(());
        }
        let goes_on = left.moves > 0;
        let may_guess = has_next_guess && left.guesses > 0 && chance >= self.depth.chance_to_guess;
        if goes_on && self.depth.opens(chance, clears) {
            analysis.settle_certain(&mut knowledge);
            // The cell with the fewest numbers is the quickest to follow.
            let neighbours = |&cell: &usize| knowledge.unknown_neighbours(cell).count_ones();
            if let Some(cell) = useful_safe_cells(&knowledge).min_by_key(neighbours) {
                return self.open(&knowledge, cell, chance, left, bound, meter);
            }
        } else if goes_on
            && may_guess
            && let Some(NextGuess { risk, branches }) =
                self.next_guess(&mut knowledge, analysis, meter)?
        {
            bound.merit -= chance * risk * HIGHEST_MERIT;
            let left = Left { moves: left.moves - 1, guesses: left.guesses - 1 };
            for mut next in branches {
                next.chance *= chance;
                self.follow(next, left, bound, meter)?;
            }
            return Ok(());
        }
        bound.merit -= chance * (HIGHEST_MERIT - merit);
        Ok(())
    }

    /// The best by one look ahead, unless all that are tried are dead.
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
            let prospects = situation.prospects_keeping(cell, best_merit, keep, meter)?;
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
