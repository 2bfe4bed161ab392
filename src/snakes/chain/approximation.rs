//! The proof of an iterative answer. The system's inverse has no negative entry, so a residual
//! within a share of the rewards means an error within that share of the answer.

use super::arithmetic::Real;
use super::double_double::DoubleDouble;
use super::{MarkovChain, Transition};
use crate::budget::Meter;
use crate::message::Result;

/// The proved relative error, with room under the promised 10^-9 for a variance built on a mean.
const TOLERANCE: f64 = 4e-10;

/// An approximation to the expected sum of `rewards` from each square, with its residuals.
pub(super) struct Approximation<'a> {
    chain: &'a MarkovChain<'a>,
    rewards: &'a [f64],
    least_reward: f64,
    /// A bound on the expected rolls from the start, if only the start's value is to be proved.
    rolls: Option<f64>,
    /// The sums so far. One float cannot hold a large mean finely enough for its residual to be
    /// small.
    values: Vec<DoubleDouble>,
    /// The rewards whose expected sum the values still lack.
    pub(super) residuals: Vec<f64>,
}

impl<'a> Approximation<'a> {
    pub(super) fn zero(chain: &'a MarkovChain<'a>, rewards: &'a [f64], rolls: Option<f64>) -> Self {
        let live_rewards = chain.live.iter().map(|square| rewards[square as usize]);
        let least_reward = live_rewards.min_by(f64::total_cmp).unwrap_or_default();
        let values = vec![DoubleDouble::default(); rewards.len()];
        Self { chain, rewards, least_reward, rolls, values, residuals: rewards.to_vec() }
    }

    /// A residual that is within the tolerance on every square.
    pub(super) fn allowed_residual(&self) -> f64 {
        TOLERANCE * (self.least_reward + self.extra_reward())
    }

    /// Adds each square's `change` to its value. Gives the largest residual as a multiple of what
    /// is allowed, or 1 if the answer is now proved.
    pub(super) fn add(&mut self, change: impl Fn(usize) -> f64, meter: &mut Meter) -> Result<f64> {
        for (square, value) in self.values.iter_mut().enumerate() {
            *value = value.plus(change(square));
        }
        let extra_reward = self.extra_reward();
        let chain = self.chain;
        let values = &self.values[..];
        let mut excess: f64 = 1.0;
        chain.visit_live(values, meter, |square| {
            let here = values[square as usize];
            let reward = self.rewards[square as usize];
            // Summing differences of values keeps rounding as small as a change in the last digit
            // of a roll's chance.
            let rise = |step: Transition| step.chance * values[step.to as usize].minus(here);
            let residual = reward + chain.steps(square).map(rise).sum::<f64>();
            self.residuals[square as usize] = residual;
            let allowed = TOLERANCE * (reward + extra_reward);
            if residual.abs() > excess * allowed || residual.is_nan() {
                let size: f64 = chain.steps(square).map(|step| rise(step).abs()).sum();
                let rounding = 8.0 * f64::EPSILON * size + f64::MIN_POSITIVE;
                excess = excess.max_or_infinity(residual.abs() / (allowed + rounding));
            }
        })?;
        Ok(excess)
    }

    pub(super) fn into_floats(self) -> Vec<f64> {
        let mut floats = self.residuals;
        floats.clear();
        floats.extend(self.values.into_iter().map(DoubleDouble::to_f64));
        floats
    }

    /// The reward that, added to every roll, would at most double the start's value. It loosens the
    /// allowed residuals when only that value is to be proved.
    fn extra_reward(&self) -> f64 {
        let from_start = self.values[self.chain.start()].to_f64();
        self.rolls.map_or(0.0, |rolls| (from_start / rolls).max(0.0))
    }
}
