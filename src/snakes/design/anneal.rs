//! Simulated annealing over the places of the jumps.
//!
//! The cost is the sum of the layout cost, a penalty for a very quick route, and a pull towards the
//! target length. The pull grows as the search cools, so a target that needs an untidy board or a
//! quick route still gets one.

use super::estimator::LengthEstimator;
use super::layout_cost::PlacedJump;
use super::options::DesignOptions;
use super::placement::Placer;
use super::sketch::{Sketch, sketch_board};
use super::target::{TOLERANCE, Target};
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Board, Game, Grid, Rules};

const STEPS: usize = 20_000;
/// How many more searches, each twice as long, are made while the best board is off target or can
/// be won too quickly.
const RETRIES: usize = 1;
/// The most boards whose race with bumps is followed, and the steps from each to the next.
const CALIBRATIONS: usize = 12;
const TOUCH_UP_STEPS: usize = 1_500;
/// How far the search has cooled as it begins to touch up a board.
const COOLED: f64 = 0.7;
/// The [`Rank::miss`] of a board that has a trap, or a jump that stays in its row.
const FORBIDDEN: f64 = 1e9;
/// The layout cost of a jump that stays in its row.
const WITHIN_A_ROW: f64 = 1e6;
/// A board should take at least this many rolls to win.
const LEAST_ROLLS: u32 = 4;

#[derive(Clone)]
struct Candidate {
    jumps: Vec<PlacedJump>,
    layout_cost: f64,
    /// The mean turns of all players until one wins, or `None` if there is a trap.
    moves: Option<f64>,
    fewest_rolls: u32,
}

/// How good a board is; lower is better. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    /// How far the length is from the target, or 0 for a board that is on target.
    miss: f64,
    /// How many rolls the quickest route is short of [`LEAST_ROLLS`].
    missing_rolls: u32,
    penalty: f64,
}

/// The best board so far, if any is allowed.
struct Best {
    candidate: Option<Candidate>,
    rank: Rank,
}

impl Best {
    const NONE: Self =
        Self { candidate: None, rank: Rank { miss: FORBIDDEN, missing_rolls: 0, penalty: 0.0 } };

    fn offer(&mut self, candidate: &Candidate, rank: Rank) {
        if rank < self.rank {
            *self = Self { candidate: Some(candidate.clone()), rank };
        }
    }
}

pub(super) struct Annealer<'a> {
    rules: &'a Rules,
    target: Target,
    squares: u32,
    grid: Grid,
    /// Where each jump would best lie, in the order of the jumps.
    sketches: Vec<Sketch>,
    placer: Placer,
    estimator: LengthEstimator,
}

impl<'a> Annealer<'a> {
    pub(super) fn new(
        options: &'a DesignOptions,
        target: Target,
        squares: u32,
        grid: Grid,
        seed: u64,
    ) -> Self {
        let rules = &options.rules;
        let mut placer = Placer::new(squares, grid, rules.miss.clone(), seed);
        let (ladders, snakes) = options.counts();
        let sketches = sketch_board(ladders as usize, snakes as usize, grid, &mut placer.random);
        let estimator = LengthEstimator::new(target, squares, rules);
        Self { rules, target, squares, grid, sketches, placer, estimator }
    }

    /// The best board on target, or else the nearest to it. `None` if none found is valid.
    pub(super) fn run(&mut self, meter: &mut Meter) -> Result<Option<Vec<PlacedJump>>> {
        let mut best = Best::NONE;
        let tokens_meet =
            self.rules.bump && self.target.players() > 1 && self.rules.start < self.squares;
        if tokens_meet {
            // An early figure for the bumps spares most touching up, and refuses a large race soon.
            let first = self.first_candidate(meter)?;
            self.estimator.calibrate(&self.game(&first.jumps)?, meter)?;
        }
        for attempt in 0..=RETRIES {
            let first = self.first_candidate(meter)?;
            let steps = match first.jumps.len() {
                0 => 1,
                jumps => (STEPS + 10 * jumps) << attempt,
            };
            self.anneal(first, steps, 0.0, &mut best, meter)?;
            if best.rank.miss == 0.0 && best.rank.missing_rolls == 0 {
                break;
            }
        }
        if tokens_meet {
            best = self.touch_up(best, meter)?;
        }
        Ok(best.candidate.map(|candidate| candidate.jumps))
    }

    /// Changes `current` for so many `steps`, over which the search's progress runs from `cooled` to 1.
    fn anneal(
        &mut self,
        mut current: Candidate,
        steps: usize,
        cooled: f64,
        best: &mut Best,
        meter: &mut Meter,
    ) -> Result<()> {
        for step in 0..steps {
            // Only a board that has been measured may be the best.
            if step.is_multiple_of(self.estimator.stride) {
                if self.estimator.stride > 1 {
                    current.moves = self.estimator.measure(&self.game(&current.jumps)?, meter)?;
                }
                best.offer(&current, self.rank(&current));
            }
            meter.set_progress("designing", step, steps);
            let progress = cooled + (1.0 - cooled) * (step as f64 / steps as f64);
            self.try_a_change(&mut current, progress, meter)?;
        }
        Ok(())
    }

    /// Follows the race with bumps on the board that seems best, and changes it while that misses.
    fn touch_up(&mut self, mut seeming: Best, meter: &mut Meter) -> Result<Best> {
        let mut best = Best::NONE;
        for _ in 0..CALIBRATIONS {
            let Some(mut current) = std::mem::replace(&mut seeming, Best::NONE).candidate else {
                break;
            };
            let estimate = current.moves;
            current.moves = self.estimator.calibrate(&self.game(&current.jumps)?, meter)?;
            best.offer(&current, self.rank(&current));
            if best.rank.miss == 0.0 || current.moves == estimate {
                break;
            }
            self.anneal(current, TOUCH_UP_STEPS, COOLED, &mut seeming, meter)?;
        }
        Ok(best)
    }

    fn first_candidate(&mut self, meter: &mut Meter) -> Result<Candidate> {
        let jumps = self.placer.first_placement(&self.sketches);
        let layout_cost = self.layout_cost(&jumps);
        self.candidate(jumps, layout_cost, meter)
    }

    fn candidate(
        &mut self,
        jumps: Vec<PlacedJump>,
        layout_cost: f64,
        meter: &mut Meter,
    ) -> Result<Candidate> {
        let game = self.game(&jumps)?;
        let moves = self.estimator.estimate(&game, meter)?;
        let fewest_rolls = game.count_rolls(meter)?.unwrap_or(u32::MAX);
        Ok(Candidate { jumps, layout_cost, moves, fewest_rolls })
    }

    fn game(&self, jumps: &[PlacedJump]) -> Result<Game> {
        Game::new(Board::new(self.squares, jumps.iter().map(PlacedJump::ends))?, self.rules.clone())
    }

    /// How far the length is from the target, as the logarithm of their ratio.
    fn miss(&self, candidate: &Candidate) -> f64 {
        let miss = |moves: f64| libm::log(moves / self.target.moves()).abs().min(1e3);
        candidate.moves.map_or(FORBIDDEN, miss)
    }

    /// The layout cost plus the cost of a quick route. A win in under [`LEAST_ROLLS`] costs much,
    /// and one in under a third of the rolls that the bare board needs costs a little.
    fn penalty(&self, candidate: &Candidate) -> f64 {
        let bare_rolls = (self.squares - self.rules.start).div_ceil(self.rules.die.highest());
        let short_of = |rolls: u32| f64::from(rolls.saturating_sub(candidate.fewest_rolls));
        let decent_rolls = bare_rolls.div_ceil(3).min(2 * LEAST_ROLLS);
        candidate.layout_cost + 8.0 * short_of(LEAST_ROLLS) + 1.5 * short_of(decent_rolls)
    }

    fn rank(&self, candidate: &Candidate) -> Rank {
        let is_allowed = candidate.jumps.iter().all(PlacedJump::leaves_its_row);
        let miss = if is_allowed { self.miss(candidate) } else { FORBIDDEN };
        let is_on_target = miss < 0.9 * TOLERANCE;
        Rank {
            miss: if is_on_target { 0.0 } else { miss },
            missing_rolls: LEAST_ROLLS.saturating_sub(candidate.fewest_rolls),
            penalty: self.penalty(candidate),
        }
    }

    /// One step of annealing. `progress` runs from 0 to 1 over the search.
    fn try_a_change(
        &mut self,
        current: &mut Candidate,
        progress: f64,
        meter: &mut Meter,
    ) -> Result<()> {
        meter.spend(100 + 60 * current.jumps.len())?;
        let Some((jumps, layout_cost)) = self.change(current) else { return Ok(()) };
        let temperature = 0.8 * libm::exp(-3.0 * progress);
        let slack = -temperature * libm::log(1.0 - self.placer.random.fraction());
        let allowed_cost = self.cost(current, progress) + slack;
        // Most changes fail on their layout alone, which spares working out their length.
        if layout_cost <= allowed_cost {
            let changed = self.candidate(jumps, layout_cost, meter)?;
            if self.cost(&changed, progress) <= allowed_cost {
                *current = changed;
            }
        }
        Ok(())
    }

    fn cost(&self, candidate: &Candidate, progress: f64) -> f64 {
        let pull = 12.0 * libm::exp(7.0 * progress);
        self.penalty(candidate) + pull * (self.miss(candidate) - 0.5 * TOLERANCE).max(0.0)
    }

    /// Moves one or both ends of a jump, and gives the new jumps with their layout cost. An end
    /// that lands on another jump's swaps with it.
    fn change(&mut self, current: &Candidate) -> Option<(Vec<PlacedJump>, f64)> {
        let swaps = self.placer.swaps(&current.jumps)?;
        let mut jumps = current.jumps.clone();
        let mut layout_cost = current.layout_cost;
        for (one, other) in swaps {
            let swapped = |end: u32| match end {
                _ if end == one => other,
                _ if end == other => one,
                _ => end,
            };
            for index in 0..jumps.len() {
                let old = jumps[index];
                let ends = [swapped(old.low), swapped(old.high)];
                if ends == [old.low, old.high] {
                    continue;
                }
                let new = PlacedJump::new(ends, old.is_ladder, self.grid);
                let others = || jumps[..index].iter().chain(&jumps[index + 1..]);
                let added = |jump| self.added_layout_cost(index, jump, others());
                layout_cost += added(&new) - added(&old);
                jumps[index] = new;
            }
        }
        Some((jumps, layout_cost))
    }

    fn layout_cost(&self, jumps: &[PlacedJump]) -> f64 {
        let added = |index| self.added_layout_cost(index, &jumps[index], &jumps[..index]);
        (0..jumps.len()).map(added).sum()
    }

    /// The layout cost that `jump`, as the one at `index`, adds to a board that holds `others`.
    fn added_layout_cost<'p>(
        &self,
        index: usize,
        jump: &PlacedJump,
        others: impl IntoIterator<Item = &'p PlacedJump>,
    ) -> f64 {
        let spacing = (f64::from(self.squares) / self.sketches.len() as f64).sqrt();
        let sketch = &self.sketches[index];
        let own = if jump.leaves_its_row() { jump.own_cost(sketch) } else { WITHIN_A_ROW };
        own + others.into_iter().map(|other| jump.cost_beside(other, spacing)).sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::budget::Budget;
    use crate::helpers::strategies::check;

    #[test]
    fn a_layout_cost_kept_through_changes_matches_adding_it_up_afresh() {
        let meter = &mut Budget::default().meter();
        check(
            20,
            (30..=120u32, 1..=6u32, 0..=6u32, any::<u64>()),
            |(squares, ladders, snakes, seed)| {
                let options = DesignOptions {
                    squares: squares.into(),
                    ladders: Some(ladders),
                    snakes: Some(snakes),
                    ..DesignOptions::new(20.0)
                };
                let grid = Grid::new(squares, None);
                let mut annealer = Annealer::new(&options, Target::Mean(20.0), squares, grid, seed);
                let mut current = annealer.first_candidate(meter).unwrap();
                let mut changes = 0;
                for _ in 0..100 {
                    let Some((jumps, layout_cost)) = annealer.change(&current) else { continue };
                    assert!((layout_cost - annealer.layout_cost(&jumps)).abs() < 1e-6);
                    current = Candidate { jumps, layout_cost, ..current };
                    changes += 1;
                }
                assert!(changes > 30, "only {changes} changes");
            },
        );
    }
}
