//! The mean, the variance and the chance of finishing.

use super::arithmetic::Real;
use super::expectations::Means;
use super::method::{Method, Query};
use super::{MarkovChain, Transition};
use crate::budget::Meter;
use crate::message::Result;
use crate::number::Wide;

/// The mean and variance of the turns until the game ends or the token is trapped.
pub(crate) struct Moments {
    pub(crate) mean: Wide,
    pub(crate) variance: Wide,
    /// The chance of finishing from each square, if there are traps.
    pub(crate) finish_chances: Option<Vec<f64>>,
}

impl Moments {
    /// About how many turns past the mean it takes for the chance of going on to fall to 10^-12. A
    /// geometric tail does so in 28 of its standard deviations.
    pub(crate) fn tail_turns(&self) -> f64 {
        28.0 * self.variance.sqrt().to_f64()
    }
}

impl MarkovChain<'_> {
    pub(crate) fn moments(&self, meter: &mut Meter) -> Result<Moments> {
        self.answer(&MomentsQuery, self.best_cut(), meter)
    }

    /// The chance that the game ends. With a trap it is under 1, and with a way out it is above 0,
    /// however near to either.
    pub(crate) fn finish_probability(&self, moments: &Moments) -> f64 {
        let Some(chances) = &moments.finish_chances else { return 1.0 };
        let has_way_out = self.live.contains(self.start() as u32);
        let least = if has_way_out { f64::MIN_POSITIVE } else { 0.0 };
        chances[self.start()].clamp(least, 1f64.next_down())
    }

    fn variance<V: Real>(
        &self,
        means: &Means<V>,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Wide>> {
        let turns_left = &means.by_square;
        let rolls = self.most_rolls(means.from_start);
        // A first guess: the variance if a game either ends soon or lasts a geometric time, as it
        // does with long jumps.
        let longest = V::from(2.0 * means.largest.to_f64());
        let estimate = |square: usize| turns_left[square] * longest.abs_diff(turns_left[square]);
        let mut expected_sum = |rewards: Vec<V>, meter: &mut Meter| -> Result<Option<Wide>> {
            let values =
                method.expected_sums(&rewards, Some(rolls.to_f64()), Some(&estimate), meter)?;
            Ok(values.map(|values| values[self.start()].into()))
        };

        // The variance is the sum of each roll's own, which needs no large terms to cancel.
        let own_variances = self.rewards(turns_left, meter, |from, step| {
            let outcome = V::from(self.turns(step).into()) + turns_left[step.to as usize];
            let deviation = outcome.abs_diff(turns_left[from]);
            deviation * deviation
        })?;
        let Some(variance) = expected_sum(own_variances, meter)? else { return Ok(None) };
        let noise = Wide::from(1e-30) * means.largest * means.largest * rolls;
        if (noise / (variance + Wide::ONE)).to_f64() <= 1e-10 {
            return Ok(Some(variance));
        }

        // The means are so large that their rounding errors swamp one roll's variance. The spread
        // is then of the mean's own size, and the second moment gives it safely.
        let squares = self.rewards(turns_left, meter, |_, step: Transition| {
            let turns = V::from(self.turns(step).into());
            turns * (turns + V::from(2.0) * turns_left[step.to as usize])
        })?;
        let Some(second_moment) = expected_sum(squares, meter)? else { return Ok(None) };
        let mean_squared = means.from_start * means.from_start;
        let variance = mean_squared.abs_diff(second_moment);
        let has_cancelled = (mean_squared / variance).to_f64() > 1e3;
        Ok(if has_cancelled { None } else { Some(variance) })
    }
}

pub(super) struct MomentsQuery;

impl Query for MomentsQuery {
    type Answer = Moments;

    fn ask<V: Real>(
        &self,
        chain: &MarkovChain,
        method: &mut impl Method<V>,
        meter: &mut Meter,
    ) -> Result<Option<Moments>> {
        let Some(means) = chain.means(method, meter)? else { return Ok(None) };
        let Some(variance) = chain.variance(&means, method, meter)? else { return Ok(None) };
        let mean = means.from_start;
        drop(means);
        if chain.traps.is_empty() {
            return Ok(Some(Moments { mean, variance, finish_chances: None }));
        }
        let finishes =
            chain.rewards(&[], meter, |_, step| V::from(f64::from(step.to == chain.last())))?;
        let rolls = chain.most_rolls(mean).to_f64();
        let Some(chances) = method.expected_sums(&finishes, Some(rolls), None, meter)? else {
            return Ok(None);
        };
        let chances = chances.into_iter().map(|chance| chance.to_f64().clamp(0.0, 1.0)).collect();
        Ok(Some(Moments { mean, variance, finish_chances: Some(chances) }))
    }
}
