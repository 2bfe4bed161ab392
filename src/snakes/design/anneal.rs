//! Simulated annealing over the places of the jumps.
//!
//! The cost is the board's looks plus a pull towards the target mean. The pull grows as the
//! search cools, so a target that needs an ugly board still gets one.

use super::looks::Piece;
use super::{DesignOptions, TOLERANCE};
use crate::budget::Meter;
use crate::message::Result;
use crate::snakes::chain::Chain;
use crate::snakes::model::{Board, Game, Winding};
use crate::support::Random;

const STEPS: usize = 14_000;
/// Further searches, each twice as long, made only while the target is missed.
const RETRIES: usize = 1;
/// The cost of a board with a trap, or of each jump that stays in its row.
const FORBIDDEN: f64 = 1e9;

#[derive(Clone)]
pub(super) struct Candidate {
    pub(super) pieces: Vec<Piece>,
    /// `None` if there is a trap.
    pub(super) mean: Option<f64>,
    looks: f64,
}

pub(super) struct Search<'a> {
    pub(super) options: &'a DesignOptions,
    pub(super) squares: u32,
    pub(super) winding: Winding,
    pub(super) random: Random,
}

impl Search<'_> {
    /// The best-looking board on target, or else the nearest to it. `None` if none found is valid.
    pub(super) fn run(
        &mut self,
        ladders: usize,
        snakes: usize,
        meter: &mut Meter,
    ) -> Result<Option<Candidate>> {
        let mut best: Option<Candidate> = None;
        for attempt in 0..=RETRIES {
            let pieces = self.scatter(ladders, snakes);
            let looks = (0..pieces.len())
                .map(|index| self.looks_of(&pieces[index], &pieces[..index]))
                .sum();
            let mut current = Candidate { mean: self.mean_of(&pieces, meter)?, pieces, looks };
            let steps = if ladders + snakes == 0 {
                1
            } else {
                (STEPS + 10 * (ladders + snakes)) << attempt
            };
            for step in 0..steps {
                if self.rank(&current)
                    < best.as_ref().map_or((FORBIDDEN, 0.0), |best| self.rank(best))
                {
                    best = Some(current.clone());
                }
                meter.reach("designing", step, steps);
                self.step(&mut current, step as f64 / steps as f64, meter)?;
            }
            if best.as_ref().is_some_and(|best| self.rank(best).0 == 0.0) {
                break;
            }
        }
        Ok(best)
    }

    /// How far the mean is from the target, as the logarithm of their ratio.
    fn miss(&self, mean: Option<f64>) -> f64 {
        mean.map_or(FORBIDDEN, |mean| libm::log(mean / self.options.mean).abs().min(1e3))
    }

    fn rank(&self, candidate: &Candidate) -> (f64, f64) {
        let miss = if candidate.pieces.iter().all(Piece::leaves_its_row) {
            self.miss(candidate.mean)
        } else {
            FORBIDDEN
        };
        (if miss < 0.9 * TOLERANCE { 0.0 } else { miss }, candidate.looks)
    }

    /// Tries one change. `progress` runs from 0 to 1.
    fn step(&mut self, current: &mut Candidate, progress: f64, meter: &mut Meter) -> Result<()> {
        meter.spend(100 + 60 * current.pieces.len())?;
        let Some((pieces, looks)) = self.change(current) else { return Ok(()) };
        let temperature = 0.6 * libm::exp(-3.0 * progress);
        let pull = |miss: f64| 12.0 * libm::exp(7.0 * progress) * (miss - 0.5 * TOLERANCE).max(0.0);
        let allowed = current.looks + pull(self.miss(current.mean))
            - temperature * libm::log(1.0 - self.random.fraction());
        // Most changes fail on looks alone, which spares working out their mean.
        if looks <= allowed {
            let mean = self.mean_of(&pieces, meter)?;
            if looks + pull(self.miss(mean)) <= allowed {
                *current = Candidate { pieces, mean, looks };
            }
        }
        Ok(())
    }

    /// Moves one or both ends of a piece. An end that lands on another piece's swaps with it.
    fn change(&mut self, current: &Candidate) -> Option<(Vec<Piece>, f64)> {
        let (mut pieces, mut looks) = (current.pieces.clone(), current.looks);
        let piece = *pieces.get(self.random.below(pieces.len().max(1)))?;
        let moves = match self.random.below(8) {
            0 => vec![(piece.low, self.anywhere())],
            1 => vec![(piece.high, self.anywhere())],
            2 => {
                let foot = self.anywhere();
                vec![(piece.low, foot), (piece.high, self.near(foot, 3)?)]
            }
            3 => {
                vec![(piece.low, self.near(piece.low, 1)?), (piece.high, self.near(piece.high, 1)?)]
            }
            4 | 5 => vec![(piece.low, self.near(piece.low, 2)?)],
            _ => vec![(piece.high, self.near(piece.high, 2)?)],
        };
        for (from, to) in moves {
            let swap = |end: u32| {
                if end == from {
                    to
                } else if end == to {
                    from
                } else {
                    end
                }
            };
            for index in 0..pieces.len() {
                let old = pieces[index];
                if [old.low, old.high] != [old.low, old.high].map(swap) {
                    pieces[index] =
                        Piece::new([old.low, old.high].map(swap), old.is_ladder, self.winding);
                    let others = || pieces[..index].iter().chain(&pieces[index + 1..]);
                    looks +=
                        self.looks_of(&pieces[index], others()) - self.looks_of(&old, others());
                }
            }
        }
        Some((pieces, looks))
    }

    fn looks_of<'p>(&self, piece: &Piece, others: impl IntoIterator<Item = &'p Piece>) -> f64 {
        let (ladders, snakes) = self.options.counts();
        let spacing = (f64::from(self.squares) / (ladders + snakes) as f64).sqrt();
        let own =
            if piece.leaves_its_row() { piece.own_cost(self.winding) } else { FORBIDDEN / 1e3 };
        own + others.into_iter().map(|other| piece.cost_beside(other, spacing)).sum::<f64>()
    }

    fn mean_of(&self, pieces: &[Piece], meter: &mut Meter) -> Result<Option<f64>> {
        let game = Game::new(
            Board::new(self.squares, pieces.iter().map(Piece::jump))?,
            self.options.rules.clone(),
        )?;
        Ok(Chain::new(&game, meter)?.mean(meter)?.map(|mean| mean.to_f64()))
    }

    /// Any square but the first and the last.
    fn anywhere(&mut self) -> u32 {
        2 + self.random.below(self.squares as usize - 2) as u32
    }

    /// Such a square within `reach` rows and columns of `square`, if the one drawn is.
    fn near(&mut self, square: u32, reach: u32) -> Option<u32> {
        let mut shifted = |at: u32, size: u32| {
            (at + self.random.below(2 * reach as usize + 1) as u32)
                .checked_sub(reach)
                .filter(|&to| to < size)
        };
        let (row, column) = (
            shifted(self.winding.row(square), self.winding.rows)?,
            shifted(self.winding.column(square), self.winding.columns)?,
        );
        Some(self.winding.square(row, column)).filter(|near| (2..self.squares).contains(near))
    }

    /// A first board: short pieces on free squares, as far as there is room for them.
    fn scatter(&mut self, ladders: usize, snakes: usize) -> Vec<Piece> {
        let mut free: Vec<u32> = (2..self.squares).collect();
        let piece = |index| {
            let first = free.swap_remove(self.random.below(free.len()));
            let winding = self.winding;
            let nearby = (0..30).find_map(|_| {
                let near =
                    self.near(first, 3).filter(|&near| winding.row(near) != winding.row(first))?;
                free.iter().position(|&square| square == near)
            });
            let second = free.swap_remove(nearby.unwrap_or_else(|| self.random.below(free.len())));
            Piece::new([first, second], index < ladders, winding)
        };
        (0..ladders + snakes).map(piece).collect()
    }
}
