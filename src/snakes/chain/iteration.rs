//! Expectations on boards whose long jumps would fill in under elimination.
//!
//! The unknowns are the values of landing on the cut jumps. One sweep maps a guess at them to a
//! better one, and the fixed point is found by [`Gcr`]. Long jumps mix the board fast, which
//! leaves one slow mode; the first answer is close to it, so it is kept as a search direction for
//! every later solve.

use super::approximation::Approximation;
use super::arithmetic::Reals;
use super::cut::Cut;
use super::factor::{Factor, Term};
use super::gcr::{Gcr, add_multiple};
use super::sparse_sweep::SparseSweep;
use super::{BYTES_A_SQUARE, MarkovChain};
use crate::budget::Meter;
use crate::message::Result;

const MOST_ROUNDS: usize = 40;
/// The search directions together take up about this many floats.
const DIRECTION_FLOATS: usize = 4_000_000;
/// With fewer directions, the search restarts too often to converge.
const FEWEST_DIRECTIONS: usize = 8;

pub(super) struct Iteration<'a> {
    chain: &'a MarkovChain<'a>,
    factor: Factor<'a, Reals<f64>>,
    sparse_sweep: Option<SparseSweep>,
    terms_for_cuts: Vec<Term<f64>>,
    values: Vec<f64>,
    slow_mode: Option<Vec<f64>>,
    most_directions: usize,
    steps_left: u64,
}

impl<'a> Iteration<'a> {
    pub(super) fn new(
        chain: &'a MarkovChain<'a>,
        cut: Cut,
        meter: &mut Meter,
    ) -> Result<Option<Self>> {
        let chances = chain.steps.chances();
        let Some(factor) = Factor::new(chain, Reals::default(), chances, cut, meter)? else {
            return Ok(None);
        };
        let cuts = factor.cut_ends.len();
        let terms_for_cuts = factor.terms_for_cuts();
        let bytes_with = |directions: usize| {
            // A direction is two vectors, and the search keeps six more.
            let gcr_bytes = (2 * directions as u64 + 6) * (cuts * size_of::<f64>()) as u64;
            let terms = ((factor.terms() + terms_for_cuts.len()) * size_of::<Term<f64>>()) as u64;
            BYTES_A_SQUARE * u64::from(chain.last())
                + chain.steps.bytes() as u64
                + terms
                + gcr_bytes
        };
        let mut most_directions = (DIRECTION_FLOATS / 2 / cuts.max(1)).clamp(16, 600);
        while most_directions > FEWEST_DIRECTIONS
            && meter.check_memory(bytes_with(most_directions)).is_err()
        {
            most_directions -= 1;
        }
        let bytes = bytes_with(most_directions);
        meter.check_memory(bytes)?;
        let fits = |sparse_sweep: &SparseSweep| {
            meter.check_memory(bytes + sparse_sweep.bytes() as u64).is_ok()
        };
        let sparse_sweep = SparseSweep::new(&factor).filter(fits);
        let values = factor.blank_values();
        Ok(Some(Self {
            chain,
            factor,
            sparse_sweep,
            terms_for_cuts,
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
        estimate: Option<&dyn Fn(usize) -> f64>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<f64>>> {
        let mut answer = Approximation::zero(self.chain, rewards, rolls);
        if let Some(estimate) = estimate {
            answer.add(estimate, meter)?;
        }
        let mut previous_excess = f64::INFINITY;
        for round in 0..MOST_ROUNDS {
            meter.set_progress("solving", round, 2.max(round + 1));
            self.correct(&answer.residuals, answer.allowed_residual(), meter)?;
            let excess = answer.add(|square| self.values[square], meter)?;
            if excess <= 1.0 {
                return Ok(Some(answer.into_floats()));
            }
            let has_stalled = round > 1 && excess > 0.7 * previous_excess;
            if excess.is_infinite() || has_stalled || self.steps_left == 0 {
                break;
            }
            previous_excess = excess;
        }
        Ok(None)
    }

    /// Leaves in `values` a solution for `rewards`, with no residual above `goal` if one round can
    /// get that far. A square's residual is at most the largest of the cut jumps'.
    fn correct(&mut self, rewards: &[f64], goal: f64, meter: &mut Meter) -> Result<()> {
        let cuts = self.factor.cut_ends.len();
        let mut gcr = Gcr::new(self.sweep(Some(rewards), &vec![0.0; cuts], meter)?);
        while gcr.directions() < self.most_directions && self.steps_left > 0 && !gcr.is_done(goal) {
            let step = match &self.slow_mode {
                Some(mode) if gcr.directions() == 0 => mode.clone(),
                _ => gcr.residual().to_vec(),
            };
            let steps = self.factor.cost() + 2 * gcr.directions() * cuts;
            self.steps_left = self.steps_left.saturating_sub(steps as u64);
            let swept = self.sweep(None, &step, meter)?;
            if !gcr.add_direction(step, swept, meter)? {
                break;
            }
        }
        let was_cut_short = gcr.directions() == self.most_directions;
        let solution = gcr.into_solution();
        self.sweep(Some(rewards), &solution, meter)?;
        match &mut self.slow_mode {
            // A solution that a restart cut short holds more of the slow mode, so it is added.
            Some(mode) if was_cut_short => add_multiple(mode, 1.0, &solution),
            Some(_) => {}
            None => self.slow_mode = Some(solution),
        }
        Ok(())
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
        let Self { factor, terms_for_cuts, values, .. } = self;
        match (rewards, &self.sparse_sweep) {
            (Some(rewards), _) => factor.sweep(|square| rewards[square], values, meter)?,
            (None, Some(sparse_sweep)) => {
                sparse_sweep.sweep(factor, terms_for_cuts, values, meter)?
            }
            (None, None) => factor.sweep_with(terms_for_cuts, |_| 0.0, values, meter)?,
        }
        Ok(factor.cut_ends.iter().map(|&to| values[to as usize]).collect())
    }
}
