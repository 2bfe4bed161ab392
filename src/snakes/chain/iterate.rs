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

use super::arithmetic::Reals;
use super::cut::Cut;
use super::factor::{Factor, Term};
use super::leaps::Leaps;
use super::{BYTES_A_SQUARE, Chain};
use crate::budget::Meter;
use crate::message::Result;

/// The proved relative error, with room under the promised 10^-9 for a variance built on a mean.
const TOLERANCE: f64 = 4e-10;
/// How far one round tries to shrink the residual, at most.
const FIRST_GAIN: f64 = 1e-9;
const MOST_ROUNDS: usize = 40;
/// Search directions take up about this many floats.
const DIRECTION_FLOATS: usize = 4_000_000;
/// With fewer, the search restarts too often to get anywhere.
const FEWEST_DIRECTIONS: usize = 8;

pub(super) struct Iteration<'a> {
    chain: &'a Chain<'a>,
    factor: Factor<'a, Reals<f64>>,
    leaps: Option<Leaps>,
    values: Vec<f64>,
    slow_mode: Option<Vec<f64>>,
    most_directions: usize,
    steps_left: u64,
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
        let cuts = factor.cut_ends.len();
        let bytes_with = |directions: usize| {
            // A direction is two vectors, and the search keeps six more.
            let search = (2 * directions as u64 + 6) * (cuts * size_of::<f64>()) as u64;
            let terms = (factor.terms() * size_of::<Term<f64>>()) as u64;
            BYTES_A_SQUARE * u64::from(chain.last()) + terms + search
        };
        let mut most_directions = (DIRECTION_FLOATS / 2 / cuts.max(1)).clamp(16, 600);
        while most_directions > FEWEST_DIRECTIONS
            && meter.check_memory(bytes_with(most_directions)).is_err()
        {
            most_directions -= 1;
        }
        let bytes = bytes_with(most_directions);
        meter.check_memory(bytes)?;
        let fits = |leaps: &Leaps| meter.check_memory(bytes + leaps.bytes() as u64).is_ok();
        let leaps = Leaps::new(&factor).filter(fits);
        let values = factor.blank_values();
        Ok(Some(Self {
            chain,
            factor,
            leaps,
            values,
            slow_mode: None,
            most_directions,
            steps_left: u64::MAX,
        }))
    }

    /// Limits the search, over all solves, to about so many `steps`.
    pub(super) fn give_up_after(&mut self, steps: u64) {
        self.steps_left = steps;
    }

    /// The expected sum of `rewards` from each square, or `None` if it cannot be proved. Given
    /// `rolls`, a bound on the expected rolls from the start, only the start's value is proved,
    /// and rewards may be 0. The search begins from each square's `estimate`.
    pub(super) fn solve(
        &mut self,
        rewards: &[f64],
        rolls: Option<f64>,
        estimate: impl Fn(usize) -> f64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<f64>>> {
        // One float cannot hold a large mean finely enough for its residual to be small, so the
        // first answer and its corrections are kept apart.
        let mut coarse = Vec::new();
        let mut fine = vec![0.0; rewards.len()];
        let mut residuals = rewards.to_vec();
        let mut previous_excess = f64::INFINITY;
        let mut gain = FIRST_GAIN;
        let mut guess = self.at_cut_ends(estimate);
        for round in 0..MOST_ROUNDS {
            meter.reach("solving", round, 3.max(round + 1));
            self.correct(&residuals, guess, gain, meter)?;
            let correction = &self.values[..rewards.len()];
            if round == 0 {
                coarse.extend_from_slice(correction);
            } else {
                add_multiple(&mut fine, 1.0, correction);
            }
            let from_start = coarse[self.chain.start()] + fine[self.chain.start()];
            let floor = rolls.map_or(0.0, |rolls| (from_start / rolls).max(0.0));
            let excess = self.measure(rewards, floor, [&coarse, &fine], &mut residuals, meter)?;
            if excess <= 1.0 {
                add_multiple(&mut coarse, 1.0, &fine);
                return Ok(Some(coarse));
            }
            let has_stalled = round > 1 && excess > 0.7 * previous_excess;
            if excess.is_nan() || has_stalled || self.steps_left == 0 {
                break;
            }
            previous_excess = excess;
            gain = (0.2 / excess).max(FIRST_GAIN);
            guess = self.at_cut_ends(|_| 0.0);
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
            self.chain.prefetch(square, 0, coarse);
            self.chain.prefetch(square, 0, fine);
        };
        for square in self.chain.live_squares(prefetch) {
            meter.spend(3 * self.chain.rolls.len())?;
            let from = square as usize;
            let mut sum = 0.0;
            let mut size = 0.0;
            // In differences, rounding does no more than change a roll's chance in its last digit.
            self.chain.steps(square).for_each(|step| {
                let to = step.to as usize;
                let rise = step.chance * ((coarse[to] - coarse[from]) + (fine[to] - fine[from]));
                sum += rise;
                size += rise.abs();
            });
            residuals[from] = rewards[from] + sum;
            let rounding = 8.0 * f64::EPSILON * size + f64::MIN_POSITIVE;
            let allowed = TOLERANCE * (rewards[from] + floor) + rounding;
            let residual = residuals[from].abs();
            if residual > excess * allowed || !residual.is_finite() {
                excess = residual / allowed;
            }
        }
        Ok(excess)
    }

    /// Leaves in `values` a solution for `rewards` whose residual is `gain` times theirs.
    fn correct(
        &mut self,
        rewards: &[f64],
        guess: Vec<f64>,
        gain: f64,
        meter: &mut Meter,
    ) -> Result<()> {
        let mut solution = guess;
        let mut residual = self.sweep(Some(rewards), &solution, meter)?;
        add_multiple(&mut residual, -1.0, &solution);
        let goal = gain * gain * dot(&residual, &residual);
        let mut directions: Vec<Direction> = Vec::new();
        while directions.len() < self.most_directions
            && self.steps_left > 0
            && dot(&residual, &residual) > goal
        {
            let step = match &self.slow_mode {
                Some(mode) if directions.is_empty() => mode.clone(),
                _ => residual.clone(),
            };
            let Some(direction) = self.direction(step, &directions, meter)? else { break };
            let along = dot(&residual, &direction.image);
            add_multiple(&mut solution, along, &direction.step);
            add_multiple(&mut residual, -along, &direction.image);
            directions.push(direction);
        }
        self.sweep(Some(rewards), &solution, meter)?;
        match &mut self.slow_mode {
            // An answer that a restart cut short is still on its way to the slow mode.
            Some(mode) if directions.len() == self.most_directions => {
                add_multiple(mode, 1.0, &solution)
            }
            Some(_) => {}
            None => self.slow_mode = Some(solution),
        }
        Ok(())
    }

    /// What `step` adds to the `earlier` directions, if anything.
    fn direction(
        &mut self,
        mut step: Vec<f64>,
        earlier: &[Direction],
        meter: &mut Meter,
    ) -> Result<Option<Direction>> {
        let steps = self.factor.cost() + 2 * earlier.len() * step.len();
        self.steps_left = self.steps_left.saturating_sub(steps as u64);
        let mut image = self.sweep(None, &step, meter)?;
        for (image, step) in image.iter_mut().zip(&step) {
            *image = step - *image;
        }
        for direction in earlier {
            meter.spend(2 * step.len())?;
            let overlap = dot(&image, &direction.image);
            add_multiple(&mut image, -overlap, &direction.image);
            add_multiple(&mut step, -overlap, &direction.step);
        }
        let length = dot(&image, &image).sqrt();
        if !length.is_normal() {
            return Ok(None);
        }
        for (image, step) in image.iter_mut().zip(&mut step) {
            *image /= length;
            *step /= length;
        }
        Ok(Some(Direction { step, image }))
    }

    /// The value at each cut jump's destination, if landing on it is worth `guess`.
    fn sweep(
        &mut self,
        rewards: Option<&[f64]>,
        guess: &[f64],
        meter: &mut Meter,
    ) -> Result<Vec<f64>> {
        let first_cut = self.values.len() - guess.len();
        self.values[first_cut..].copy_from_slice(guess);
        let Self { factor, values, .. } = self;
        match (rewards, &self.leaps) {
            (Some(rewards), _) => factor.sweep(|square| rewards[square], values, meter)?,
            (None, Some(leaps)) => leaps.sweep(factor, values, meter)?,
            (None, None) => factor.sweep(|_| 0.0, values, meter)?,
        }
        Ok(self.at_cut_ends(|square| self.values[square]))
    }

    fn at_cut_ends(&self, value: impl Fn(usize) -> f64) -> Vec<f64> {
        self.factor.cut_ends.iter().map(|&to| value(to as usize)).collect()
    }
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    let (a_blocks, a_rest) = a.as_chunks::<8>();
    let (b_blocks, b_rest) = b.as_chunks::<8>();
    // Separate sums, so that the additions need not wait for each other.
    let mut sums = [0.0; 8];
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum += a[lane] * b[lane];
        }
    }
    sums.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

fn add_multiple(sum: &mut [f64], factor: f64, other: &[f64]) {
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum += factor * other;
    }
}
