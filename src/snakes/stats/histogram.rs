//! The distribution, gathered into bars for a chart.

use std::ops::RangeInclusive;

use super::{Race, Stats};

impl Stats {
    /// At most `most_bars` runs of turns, all as long, with the chance of ending in each. They
    /// leave out the first millionth and the last hundredth of the games that end.
    ///
    /// `None` without [`Stats::pmf`], or if the game never ends.
    pub fn histogram(&self, most_bars: usize) -> Option<Vec<(RangeInclusive<usize>, f64)>> {
        histogram(self.pmf.as_ref()?, most_bars)
    }
}

impl Race {
    /// As [`Stats::histogram`], for the rounds of [`Race::pmf`].
    pub fn histogram(&self, most_bars: usize) -> Option<Vec<(RangeInclusive<usize>, f64)>> {
        histogram(self.pmf.as_ref()?, most_bars)
    }
}

pub(crate) fn histogram(
    pmf: &[f64],
    most_bars: usize,
) -> Option<Vec<(RangeInclusive<usize>, f64)>> {
    let total: f64 = pmf.iter().sum();
    let turn_past = |share: f64| {
        let mut so_far = 0.0;
        pmf.iter().position(|chance| {
            so_far += chance;
            so_far > share * total
        })
    };
    let first = turn_past(1e-6)?;
    let last = turn_past(0.99)?;
    let width = (last + 1 - first).div_ceil(most_bars.max(1));
    let bars = (first..=last).step_by(width).zip(pmf[first..].chunks(width));
    Some(bars.map(|(from, turns)| (from..=from + width - 1, turns.iter().sum())).collect())
}
