//! The proof of an iterative answer. The system's inverse has no negative entry, so a residual
//! within a share of the rewards means an error within that share of the answer.

use super::arithmetic::Real;
use super::double::Double;
use super::{Chain, Step};
use crate::budget::Meter;
use crate::message::Result;

/// The proved relative error, with room under the promised 10^-9 for a variance built on a mean.
const TOLERANCE: f64 = 4e-10;

/// An answer on its way to the expected sum of `rewards` from each square.
pub(super) struct Approximation<'a> {
    chain: &'a Chain<'a>,
    rewards: &'a [f64],
    least_reward: f64,
    /// A bound on the expected rolls from the start, if only the start's value is to be proved.
    rolls: Option<f64>,
    /// One float cannot hold a large mean finely enough for its residual to be small.
    values: Vec<Double>,
    /// The rewards whose expected sum the values still lack.
    pub(super) residuals: Vec<f64>,
}

impl<'a> Approximation<'a> {
    pub(super) fn zero(chain: &'a Chain<'a>, rewards: &'a [f64], rolls: Option<f64>) -> Self {
        let live_rewards = chain.live.iter().map(|square| rewards[square as usize]);
        let least_reward = live_rewards.min_by(f64::total_cmp).unwrap_or_default();
        let values = vec![Double::default(); rewards.len()];
        Self { chain, rewards, least_reward, rolls, values, residuals: rewards.to_vec() }
    }

    /// A residual that every square is allowed.
    pub(super) fn safe_residual(&self) -> f64 {
        TOLERANCE * (self.least_reward + self.spare_reward())
    }

    /// Adds each square's `change`. It gives the largest residual as a multiple of what is allowed,
    /// or 1 if the answer is now proved.
    pub(super) fn add(&mut self, change: impl Fn(usize) -> f64, meter: &mut Meter) -> Result<f64> {
        for (square, value) in self.values.iter_mut().enumerate() {
            *value = value.plus(change(square));
        }
        let spare_reward = self.spare_reward();
        let (chain, values) = (self.chain, &self.values[..]);
        let mut excess: f64 = 1.0;
        chain.visit_live(values, meter, |square| {
            let (here, reward) = (values[square as usize], self.rewards[square as usize]);
            // In differences, rounding does no more than change a roll's chance in its last digit.
            let rise = |step: Step| step.chance * values[step.to as usize].minus(here);
            let residual = reward + chain.steps(square).map(rise).sum::<f64>();
            self.residuals[square as usize] = residual;
            let allowed = TOLERANCE * (reward + spare_reward);
            if residual.abs() > excess * allowed || residual.is_nan() {
                let size: f64 = chain.steps(square).map(|step| rise(step).abs()).sum();
                let rounding = 8.0 * f64::EPSILON * size + f64::MIN_POSITIVE;
                excess = excess.larger(residual.abs() / (allowed + rounding));
            }
        })?;
        Ok(excess)
    }

    pub(super) fn into_floats(self) -> Vec<f64> {
        let mut floats = self.residuals;
        floats.clear();
        floats.extend(self.values.into_iter().map(Double::to_f64));
        floats
    }

    /// A reward on every roll that would at most double the start's value.
    fn spare_reward(&self) -> f64 {
        let from_start = self.values[self.chain.start()].to_f64();
        self.rolls.map_or(0.0, |rolls| (from_start / rolls).max(0.0))
    }
}
