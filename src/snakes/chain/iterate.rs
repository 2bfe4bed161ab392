//! Expectations on boards whose long jumps would fill in under elimination.
//!
//! The unknowns are the values of landing on the cut jumps. One sweep maps a guess at them to a
//! better one, and the fixed point is found by conjugate residuals (GCR). Long jumps mix the board
//! fast, which leaves one slow mode; the first answer is close to it, so it is kept as a search
//! direction for every later solve.
//!
//! An answer is given only once its residual proves it. The system's inverse has no negative
//! entry, so a residual within a share of the rewards means an error within that share of the
//! answer.

use super::Chain;
use super::arithmetic::Reals;
use super::factor::{Cut, Factor};
use crate::budget::Meter;
use crate::message::Result;

/// The proved relative error, with room under the promised 10^-9 for a variance built on a mean.
const TOLERANCE: f64 = 4e-10;
const MOST_ROUNDS: usize = 40;
/// Search directions take up about this many floats.
const DIRECTION_FLOATS: usize = 4_000_000;

pub(crate) struct Iteration<'a> {
    chain: &'a Chain<'a>,
    factor: Factor<'a, Reals<f64>>,
    values: Vec<f64>,
    slow_mode: Option<Vec<f64>>,
}

/// A direction, and its image under the operator. Images are orthonormal.
struct Direction {
    step: Vec<f64>,
    image: Vec<f64>,
}

impl<'a> Iteration<'a> {
    pub(super) fn new(chain: &'a Chain<'a>, cut: Cut, meter: &mut Meter) -> Result<Option<Self>> {
        let chances = chain.rolls.iter().map(|&(_, chance)| chance).collect();
        let Some(factor) = Factor::new(chain, Reals::default(), chances, cut, meter)? else {
            return Ok(None);
        };
        Ok(Some(Self { chain, values: factor.blank_values(), factor, slow_mode: None }))
    }

    /// The expected sum of `rewards` from each square, or `None` if it cannot be proved. Given
    /// `rolls`, a bound on the expected rolls from the start, only the start's value is proved,
    /// and rewards may be 0.
    pub(super) fn solve(
        &mut self,
        rewards: &[f64],
        rolls: Option<f64>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<f64>>> {
        // One float cannot hold a large mean finely enough for its residual to be small, so the
        // first answer and its corrections are kept apart.
        let (mut coarse, mut fine) = (Vec::new(), vec![0.0; rewards.len()]);
        let (mut residuals, mut excess, mut gain) = (rewards.to_vec(), f64::INFINITY, 1e-8);
        for round in 0..MOST_ROUNDS {
            meter.reach("solving", round, 3.max(round + 1));
            self.correct(&residuals, gain, meter)?;
            if round == 0 {
                coarse.extend_from_slice(&self.values[..rewards.len()]);
            } else {
                fine.iter_mut()
                    .zip(&self.values)
                    .for_each(|(fine, correction)| *fine += correction);
            }
            let floor = rolls.map_or(0.0, |rolls| (coarse[self.chain.start()] / rolls).max(0.0));
            let previous = std::mem::replace(
                &mut excess,
                self.measure(rewards, floor, [&coarse, &fine], &mut residuals, meter)?,
            );
            if excess <= 1.0 {
                coarse.iter_mut().zip(&fine).for_each(|(coarse, fine)| *coarse += fine);
                return Ok(Some(coarse));
            }
            if excess.is_nan() || (round > 1 && excess > 0.7 * previous) {
                break;
            }
            gain = (0.1 / excess).max(1e-8);
        }
        Ok(None)
    }

    /// Fills `residuals`, and gives the largest as a multiple of what is allowed.
    fn measure(
        &self,
        rewards: &[f64],
        floor: f64,
        [coarse, fine]: [&[f64]; 2],
        residuals: &mut [f64],
        meter: &mut Meter,
    ) -> Result<f64> {
        let mut excess: f64 = 0.0;
        let prefetch = |square| {
            [coarse, fine].into_iter().for_each(|values| self.chain.prefetch(square, 0, values))
        };
        for square in self.chain.live_squares(prefetch) {
            meter.spend(3 * self.chain.rolls.len())?;
            let (from, mut sum, mut size) = (square as usize, 0.0, 0.0);
            // In differences, rounding does no more than change a roll's chance in its last digit.
            for step in self.chain.steps(square) {
                let rise = step.chance
                    * ((coarse[step.to as usize] - coarse[from])
                        + (fine[step.to as usize] - fine[from]));
                (sum, size) = (sum + rise, size + rise.abs());
            }
            residuals[from] = rewards[from] + sum;
            let share = residuals[from].abs()
                / (TOLERANCE * (rewards[from] + floor)
                    + 8.0 * f64::EPSILON * size
                    + f64::MIN_POSITIVE);
            if share > excess || share.is_nan() {
                excess = share;
            }
        }
        Ok(excess)
    }

    /// Leaves in `values` a solution for `rewards` whose residual is `gain` times theirs.
    fn correct(&mut self, rewards: &[f64], gain: f64, meter: &mut Meter) -> Result<()> {
        let mut solution = vec![0.0; self.factor.cut_ends.len()];
        let mut residual = self.sweep(|square| rewards[square], &solution);
        let (goal, most) = (
            gain * gain * dot(&residual, &residual),
            (DIRECTION_FLOATS / 2 / solution.len().max(1)).clamp(16, 600),
        );
        let mut directions: Vec<Direction> = Vec::new();
        while directions.len() < most && dot(&residual, &residual) > goal {
            meter.spend(self.factor.cost() + 2 * directions.len() * solution.len())?;
            let mut step = self
                .slow_mode
                .as_ref()
                .filter(|_| directions.is_empty())
                .unwrap_or(&residual)
                .clone();
            let mut image = self.sweep(|_| 0.0, &step);
            image.iter_mut().zip(&step).for_each(|(image, step)| *image = step - *image);
            for earlier in &directions {
                let overlap = dot(&image, &earlier.image);
                add_multiple(&mut image, -overlap, &earlier.image);
                add_multiple(&mut step, -overlap, &earlier.step);
            }
            let length = dot(&image, &image).sqrt();
            if !length.is_normal() {
                break;
            }
            image.iter_mut().chain(&mut step).for_each(|part| *part /= length);
            let along = dot(&residual, &image);
            add_multiple(&mut solution, along, &step);
            add_multiple(&mut residual, -along, &image);
            directions.push(Direction { step, image });
        }
        self.sweep(|square| rewards[square], &solution);
        match &mut self.slow_mode {
            // An answer that a restart cut short is still on its way to the slow mode.
            Some(mode) if directions.len() == most => add_multiple(mode, 1.0, &solution),
            Some(_) => {}
            None => self.slow_mode = Some(solution),
        }
        Ok(())
    }

    /// The value at each cut jump's destination, if landing on it is worth `guess`.
    fn sweep(&mut self, reward: impl Fn(usize) -> f64 + Copy, guess: &[f64]) -> Vec<f64> {
        let first_cut = self.values.len() - guess.len();
        self.values[first_cut..].copy_from_slice(guess);
        self.factor.sweep(reward, &mut self.values);
        self.factor.cut_ends.iter().map(|&to| self.values[to as usize]).collect()
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    // Separate sums, so that the additions need not wait for each other.
    let ((a_blocks, a_rest), (b_blocks, b_rest), mut sums) =
        (a.as_chunks::<8>(), b.as_chunks::<8>(), [0.0; 8]);
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    sums.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

fn add_multiple(sum: &mut [f64], factor: f64, other: &[f64]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += factor * other);
}
