//! Simulated annealing over the places of the jumps.
//!
//! The cost is the board's ugliness plus a pull towards the target mean. The pull grows as the
//! search cools, so a target that needs an ugly board still gets one.

use super::looks::Piece;
use super::placement::Placer;
use super::{DesignOptions, TOLERANCE};
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::Chain;
use crate::snakes::model::{Board, Game, Winding};

const STEPS: usize = 14_000;
/// Further searches, each twice as long, made only while the target is missed.
const RETRIES: usize = 1;
/// The miss of a board that has a trap, or a jump that stays in its row.
const FORBIDDEN: f64 = 1e9;
/// The ugliness of each such jump.
const WITHIN_A_ROW: f64 = 1e6;

#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) pieces: Vec<Piece>,
    /// `None` if there is a trap.
    pub(super) mean: Option<f64>,
    ugliness: f64,
}

/// Lower is better, and the mean comes before the looks.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    /// 0 for a board that is on target.
    miss: f64,
    ugliness: f64,
}

pub(super) struct Search<'a> {
    options: &'a DesignOptions,
    squares: u32,
    winding: Winding,
    placer: Placer,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        options: &'a DesignOptions,
        squares: u32,
        winding: Winding,
        seed: u64,
    ) -> Self {
        Self { options, squares, winding, placer: Placer::new(squares, winding, seed) }
    }

    /// The best-looking board on target, or else the nearest to it. `None` if none found is valid.
    pub(super) fn run(&mut self, meter: &mut Meter) -> Result<Option<Candidate>> {
        let mut best = None;
        let mut best_rank = Rank { miss: FORBIDDEN, ugliness: 0.0 };
        for attempt in 0..=RETRIES {
            let mut current = self.first_candidate(meter)?;
            let steps = match current.pieces.len() {
                0 => 1,
                pieces => (STEPS + 10 * pieces) << attempt,
            };
            for step in 0..steps {
                let rank = self.rank(&current);
                if rank < best_rank {
                    best = Some(current.clone());
                    best_rank = rank;
                }
                meter.reach("designing", step, steps);
                self.try_a_change(&mut current, step as f64 / steps as f64, meter)?;
            }
            if best_rank.miss == 0.0 {
                break;
            }
        }
        Ok(best)
    }

    fn first_candidate(&mut self, meter: &mut Meter) -> Result<Candidate> {
        let (ladders, snakes) = self.options.counts();
        let pieces = self.placer.scatter(ladders as usize, snakes as usize);
        let ugliness = self.ugliness(&pieces);
        Ok(Candidate { mean: self.mean_of(&pieces, meter)?, pieces, ugliness })
    }

    /// How far the mean is from the target, as the logarithm of their ratio.
    fn miss(&self, mean: Option<f64>) -> f64 {
        mean.map_or(FORBIDDEN, |mean| libm::log(mean / self.options.mean).abs().min(1e3))
    }

    fn rank(&self, candidate: &Candidate) -> Rank {
        let is_allowed = candidate.pieces.iter().all(Piece::leaves_its_row);
        let miss = if is_allowed { self.miss(candidate.mean) } else { FORBIDDEN };
        let is_on_target = miss < 0.9 * TOLERANCE;
        Rank { miss: if is_on_target { 0.0 } else { miss }, ugliness: candidate.ugliness }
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
        let temperature = 0.6 * libm::exp(-3.0 * progress);
        let strength = 12.0 * libm::exp(7.0 * progress);
        let pull = |miss: f64| strength * (miss - 0.5 * TOLERANCE).max(0.0);
        let cost = current.ugliness + pull(self.miss(current.mean));
        let allowed_cost = cost - temperature * libm::log(1.0 - self.placer.random.fraction());
        // Most changes fail on looks alone, which spares working out their mean.
        if ugliness <= allowed_cost {
            let mean = self.mean_of(&pieces, meter)?;
            if ugliness + pull(self.miss(mean)) <= allowed_cost {
                *current = Candidate { pieces, mean, ugliness };
            }
        }
        Ok(())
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
                ugliness +=
                    self.added_ugliness(&new, others()) - self.added_ugliness(&old, others());
                pieces[index] = new;
            }
        }
        Some((pieces, ugliness))
    }

    fn ugliness(&self, pieces: &[Piece]) -> f64 {
        (0..pieces.len()).map(|index| self.added_ugliness(&pieces[index], &pieces[..index])).sum()
    }

    /// How much uglier `piece` makes a board that holds `others`.
    fn added_ugliness<'p>(
        &self,
        piece: &Piece,
        others: impl IntoIterator<Item = &'p Piece>,
    ) -> f64 {
        let (ladders, snakes) = self.options.counts();
        let spacing = (f64::from(self.squares) / (ladders + snakes) as f64).sqrt();
        let own = if piece.leaves_its_row() { piece.own_cost(self.winding) } else { WITHIN_A_ROW };
        own + others.into_iter().map(|other| piece.cost_beside(other, spacing)).sum::<f64>()
    }

    fn mean_of(&self, pieces: &[Piece], meter: &mut Meter) -> Result<Option<f64>> {
        let board = Board::new(self.squares, pieces.iter().map(Piece::jump))?;
        let game = Game::new(board, self.options.rules.clone())?;
        let mean = Chain::new(&game, meter)?.mean(meter)?;
        Ok(mean.map(|mean| mean.to_f64()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::budget::Budget;
    use crate::strategies::check;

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
                let mut search = Search::new(&options, squares, Winding::new(squares, None), seed);
                let mut current = search.first_candidate(meter).unwrap();
                for _ in 0..100 {
                    let Some((pieces, ugliness)) = search.change(&current) else { continue };
                    assert!((ugliness - search.ugliness(&pieces)).abs() < 1e-6);
                    current = Candidate { pieces, ugliness, mean: None };
                }
            },
        );
    }
}
