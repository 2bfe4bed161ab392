//! Simulated annealing over the places of the jumps.
//!
//! The cost is the board's ugliness, a charge for a very quick route, and a pull towards the
//! target length. The pull grows as the search cools, so a target that needs an ugly board or a
//! quick route still gets one.

use super::gauge::Gauge;
use super::looks::Piece;
use super::options::DesignOptions;
use super::placement::Placer;
use super::sketch::{Sketch, sketch_board};
use super::target::{TOLERANCE, Target};
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::model::{Board, Game, Rules, Winding};

const STEPS: usize = 20_000;
/// Further searches, each twice as long, made only while the best board misses or has a freak win.
const RETRIES: usize = 1;
/// The miss of a board that has a trap, or a jump that stays in its row.
const FORBIDDEN: f64 = 1e9;
/// The ugliness of each such jump.
const WITHIN_A_ROW: f64 = 1e6;
/// A win in fewer rolls than this is a freak.
const FAIR_ROLLS: u32 = 4;

#[derive(Clone)]
struct Candidate {
    pieces: Vec<Piece>,
    ugliness: f64,
    /// The mean turns of all players until one wins, or `None` if there is a trap.
    moves: Option<f64>,
    fewest_rolls: u32,
}

/// Lower is better. The length comes first, and the looks last.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    /// 0 for a board that is on target.
    miss: f64,
    /// How many rolls the quickest route is short of a fair one.
    freakishness: u32,
    flaws: f64,
}

pub(super) struct Search<'a> {
    rules: &'a Rules,
    target: Target,
    squares: u32,
    winding: Winding,
    /// One for each piece, in the same order.
    sketches: Vec<Sketch>,
    placer: Placer,
    gauge: Gauge,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        options: &'a DesignOptions,
        target: Target,
        squares: u32,
        winding: Winding,
        seed: u64,
    ) -> Self {
        let rules = &options.rules;
        let mut placer = Placer::new(squares, winding, seed);
        let (ladders, snakes) = options.counts();
        let sketches = sketch_board(ladders as usize, snakes as usize, winding, &mut placer.random);
        let gauge = Gauge::new(target, squares, rules.die.rolls().len());
        Self { rules, target, squares, winding, sketches, placer, gauge }
    }

    /// The best board on target, or else the nearest to it. `None` if none found is valid.
    pub(super) fn run(&mut self, meter: &mut Meter) -> Result<Option<Vec<Piece>>> {
        let mut best = None;
        let mut best_rank = Rank { miss: FORBIDDEN, freakishness: 0, flaws: 0.0 };
        for attempt in 0..=RETRIES {
            let mut current = self.first_candidate(meter)?;
            let steps = match current.pieces.len() {
                0 => 1,
                pieces => (STEPS + 10 * pieces) << attempt,
            };
            for step in 0..steps {
                // Only a board that has been measured may be the best.
                if step.is_multiple_of(self.gauge.stride) {
                    if self.gauge.stride > 1 {
                        current.moves = self.gauge.measure(&self.game(&current.pieces)?, meter)?;
                    }
                    let rank = self.rank(&current);
                    if rank < best_rank {
                        best = Some(current.pieces.clone());
                        best_rank = rank;
                    }
                }
                meter.set_progress("designing", step, steps);
                self.try_a_change(&mut current, step as f64 / steps as f64, meter)?;
            }
            if best_rank.miss == 0.0 && best_rank.freakishness == 0 {
                break;
            }
        }
        Ok(best)
    }

    fn first_candidate(&mut self, meter: &mut Meter) -> Result<Candidate> {
        let pieces = self.placer.trace(&self.sketches);
        let ugliness = self.ugliness(&pieces);
        self.candidate(pieces, ugliness, meter)
    }

    fn candidate(
        &mut self,
        pieces: Vec<Piece>,
        ugliness: f64,
        meter: &mut Meter,
    ) -> Result<Candidate> {
        let game = self.game(&pieces)?;
        let moves = self.gauge.read(&game, meter)?;
        let fewest_rolls = game.count_rolls(meter)?.unwrap_or(u32::MAX);
        Ok(Candidate { pieces, ugliness, moves, fewest_rolls })
    }

    fn game(&self, pieces: &[Piece]) -> Result<Game> {
        Game::new(Board::new(self.squares, pieces.iter().map(Piece::jump))?, self.rules.clone())
    }

    /// How far the length is from the target, as the logarithm of their ratio.
    fn miss(&self, candidate: &Candidate) -> f64 {
        let miss = |moves: f64| libm::log(moves / self.target.moves()).abs().min(1e3);
        candidate.moves.map_or(FORBIDDEN, miss)
    }

    /// The ugliness, and the cost of a quick route. A freak win costs much, and a route of under a
    /// third of the rolls that the bare board needs costs a little.
    fn flaws(&self, candidate: &Candidate) -> f64 {
        let bare_rolls = (self.squares - self.rules.start).div_ceil(self.rules.die.highest());
        let short_of = |rolls: u32| f64::from(rolls.saturating_sub(candidate.fewest_rolls));
        let decent_rolls = bare_rolls.div_ceil(3).min(2 * FAIR_ROLLS);
        candidate.ugliness + 8.0 * short_of(FAIR_ROLLS) + 1.5 * short_of(decent_rolls)
    }

    fn rank(&self, candidate: &Candidate) -> Rank {
        let is_allowed = candidate.pieces.iter().all(Piece::leaves_its_row);
        let miss = if is_allowed { self.miss(candidate) } else { FORBIDDEN };
        let is_on_target = miss < 0.9 * TOLERANCE;
        Rank {
            miss: if is_on_target { 0.0 } else { miss },
            freakishness: FAIR_ROLLS.saturating_sub(candidate.fewest_rolls),
            flaws: self.flaws(candidate),
        }
    }

    /// `progress` runs from 0 to 1.
    fn try_a_change(
        &mut self,
        current: &mut Candidate,
        progress: f64,
        meter: &mut Meter,
    ) -> Result<()> {
        meter.spend(100 + 60 * current.pieces.len())?;
        let Some((pieces, ugliness)) = self.change(current) else { return Ok(()) };
        let temperature = 0.8 * libm::exp(-3.0 * progress);
        let slack = -temperature * libm::log(1.0 - self.placer.random.fraction());
        let allowed_cost = self.cost(current, progress) + slack;
        // Most changes fail on looks alone, which spares working out their length.
        if ugliness <= allowed_cost {
            let changed = self.candidate(pieces, ugliness, meter)?;
            if self.cost(&changed, progress) <= allowed_cost {
                *current = changed;
            }
        }
        Ok(())
    }

    fn cost(&self, candidate: &Candidate, progress: f64) -> f64 {
        let pull = 12.0 * libm::exp(7.0 * progress);
        self.flaws(candidate) + pull * (self.miss(candidate) - 0.5 * TOLERANCE).max(0.0)
    }

    /// Moves one or both ends of a piece, and gives the new pieces with their ugliness. An end
    /// that lands on another piece's swaps with it.
    fn change(&mut self, current: &Candidate) -> Option<(Vec<Piece>, f64)> {
        let swaps = self.placer.swaps(&current.pieces)?;
        let mut pieces = current.pieces.clone();
        let mut ugliness = current.ugliness;
        for (one, other) in swaps {
            let swapped = |end: u32| match end {
                _ if end == one => other,
                _ if end == other => one,
                _ => end,
            };
            for index in 0..pieces.len() {
                let old = pieces[index];
                let ends = [swapped(old.low), swapped(old.high)];
                if ends == [old.low, old.high] {
                    continue;
                }
                let new = Piece::new(ends, old.is_ladder, self.winding);
                let others = || pieces[..index].iter().chain(&pieces[index + 1..]);
                let added = |piece| self.added_ugliness(index, piece, others());
                ugliness += added(&new) - added(&old);
                pieces[index] = new;
            }
        }
        Some((pieces, ugliness))
    }

    fn ugliness(&self, pieces: &[Piece]) -> f64 {
        let added = |index| self.added_ugliness(index, &pieces[index], &pieces[..index]);
        (0..pieces.len()).map(added).sum()
    }

    /// How much uglier `piece`, as the one at `index`, makes a board that holds `others`.
    fn added_ugliness<'p>(
        &self,
        index: usize,
        piece: &Piece,
        others: impl IntoIterator<Item = &'p Piece>,
    ) -> f64 {
        let spacing = (f64::from(self.squares) / self.sketches.len() as f64).sqrt();
        let sketch = &self.sketches[index];
        let own = if piece.leaves_its_row() { piece.own_cost(sketch) } else { WITHIN_A_ROW };
        own + others.into_iter().map(|other| piece.cost_beside(other, spacing)).sum::<f64>()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::budget::Budget;
    use crate::helpers::strategies::check;

    #[test]
    fn ugliness_kept_through_changes_matches_adding_it_up_afresh() {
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
                let winding = Winding::new(squares, None);
                let mut search = Search::new(&options, Target::Mean(20.0), squares, winding, seed);
                let mut current = search.first_candidate(meter).unwrap();
                for _ in 0..100 {
                    let Some((pieces, ugliness)) = search.change(&current) else { continue };
                    assert!((ugliness - search.ugliness(&pieces)).abs() < 1e-6);
                    current = Candidate { pieces, ugliness, ..current };
                }
            },
        );
    }
}
