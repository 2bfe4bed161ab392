//! Expectations on boards whose long jumps would fill in under elimination.
//!
//! The unknowns are the values of landing on the cut jumps. One sweep maps a guess at them to a
//! better one, and the fixed point is found by a [`Search`]. Long jumps mix the board fast, which
//! leaves one slow mode; the first answer is close to it, so it is kept as a search direction for
//! every later solve.

use super::approximation::Approximation;
use super::arithmetic::Reals;
use super::cut::Cut;
use super::factor::{Factor, Term};
use super::leaps::Leaps;
use super::search::{Search, add_multiple};
use super::{BYTES_A_SQUARE, Chain};
use crate::budget::Meter;
use crate::message::Result;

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
        estimate: Option<&dyn Fn(usize) -> f64>,
        meter: &mut Meter,
    ) -> Result<Option<Vec<f64>>> {
        let mut answer = Approximation::zero(self.chain, rewards, rolls);
        if let Some(estimate) = estimate {
            answer.add(estimate, meter)?;
        }
        let mut previous_excess = f64::INFINITY;
        for round in 0..MOST_ROUNDS {
            meter.reach("solving", round, 2.max(round + 1));
            self.correct(&answer.residuals, answer.safe_residual(), meter)?;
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
        let mut search = Search::new(self.sweep(Some(rewards), &vec![0.0; cuts], meter)?);
        while search.directions() < self.most_directions
            && self.steps_left > 0
            && !search.is_done(goal)
        {
            let step = match &self.slow_mode {
                Some(mode) if search.directions() == 0 => mode.clone(),
                _ => search.residual().to_vec(),
            };
            let steps = self.factor.cost() + 2 * search.directions() * cuts;
            self.steps_left = self.steps_left.saturating_sub(steps as u64);
            let swept = self.sweep(None, &step, meter)?;
            if !search.widen(step, swept, meter)? {
                break;
            }
        }
        let was_cut_short = search.directions() == self.most_directions;
        let solution = search.into_solution();
        self.sweep(Some(rewards), &solution, meter)?;
        match &mut self.slow_mode {
            // An answer that a restart cut short is still on its way to the slow mode.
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
        let Self { factor, values, .. } = self;
        match (rewards, &self.leaps) {
            (Some(rewards), _) => factor.sweep(|square| rewards[square], values, meter)?,
            (None, Some(leaps)) => leaps.sweep(factor, values, meter)?,
            (None, None) => factor.sweep(|_| 0.0, values, meter)?,
        }
        Ok(factor.cut_ends.iter().map(|&to| values[to as usize]).collect())
    }
}
