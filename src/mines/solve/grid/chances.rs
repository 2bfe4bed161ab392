//! Odds and sizes in floats: fast where that is provably accurate, and wide where it is not.

use std::f64::consts::LOG10_2;

use super::arithmetic::{Arithmetic, Possible, WideFloats};
use super::floats::{Approximate, Floats};
use super::solver::{ByGroup, Solver, Weighed};
use super::splits::Split;
use super::sums::Sums;
use crate::budget::Meter;
use crate::message::Result;
use crate::number::{Wide, binomial};

/// The share of a result that dropped terms may make up, well inside the promised 10^-9.
const TOLERANCE: f64 = 1e-11;

/// Each group's chance of a mine in any one cell. It is 0 or 1 only where that is proved.
pub(crate) struct Chances {
    pub(crate) by_group: ByGroup<f64>,
    /// log10 of the number of layouts.
    pub(crate) log10: f64,
}

/// A chance that is known to be neither 0 nor 1, kept from being rounded to either.
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON / 2.0)
}

impl Solver {
    /// Each group's chance of a mine. `None` if no layout has the total.
    pub(crate) fn chances(&self, meter: &mut Meter) -> Result<Option<Chances>> {
        let mut floats = self.floats(meter)?;
        if let Some(chances) = self.chances_in(&mut floats, meter)? {
            return Ok(Some(chances));
        }
        if self.is_possible(meter)? { self.chances_in(&mut WideFloats, meter) } else { Ok(None) }
    }

    /// log10 of the number of layouts. `None` if no layout has the total.
    pub(crate) fn log10(&self, meter: &mut Meter) -> Result<Option<f64>> {
        if let Some((_, log10)) = self.weigh_in_floats(meter)? {
            return Ok(Some(log10));
        }
        Ok(self.weigh_in_wide_floats(meter)?.map(|weighed| self.log10_of(&WideFloats, &weighed)))
    }

    /// The upward pass, with an accurate total weight, to sample from. `None` if no layout has the
    /// total.
    pub(super) fn approximate(&self, meter: &mut Meter) -> Result<Option<Weighed<Wide>>> {
        let Some((weighed, _)) = self.weigh_in_floats(meter)? else {
            return self.weigh_in_wide_floats(meter);
        };
        Ok(Some(Weighed {
            sums: weighed.sums.convert(meter)?,
            completions: weighed.completions.into_iter().map(Wide::from).collect(),
            weight: weighed.weight.into(),
        }))
    }

    /// The upward pass and log10 of the number of layouts, if plain floats are accurate enough.
    fn weigh_in_floats(&self, meter: &mut Meter) -> Result<Option<(Weighed<f64>, f64)>> {
        let mut floats = self.floats(meter)?;
        let weighed = self.weigh(&mut floats, meter)?;
        if lost_share(&floats, &weighed) < TOLERANCE {
            let log10 = self.log10_of(&floats, &weighed);
            return Ok(Some((weighed, log10)));
        }
        Ok(None)
    }

    fn weigh_in_wide_floats(&self, meter: &mut Meter) -> Result<Option<Weighed<Wide>>> {
        if self.is_possible(meter)? {
            self.weigh(&mut WideFloats, meter).map(Some)
        } else {
            Ok(None)
        }
    }

    pub(super) fn is_possible(&self, meter: &mut Meter) -> Result<bool> {
        Ok(self.weigh(&mut Possible, meter)?.weight)
    }

    /// The chances in one number type. `None` if it is not accurate enough for every one.
    pub(super) fn chances_in<A: Approximate>(
        &self,
        arithmetic: &mut A,
        meter: &mut Meter,
    ) -> Result<Option<Chances>> {
        let weighed = self.weigh(arithmetic, meter)?;
        let least_accurate = lost_share(arithmetic, &weighed) / TOLERANCE;
        if least_accurate >= 1.0 {
            return Ok(None);
        }
        let splits = self.split(arithmetic, &weighed, meter)?;
        let log10 = self.log10_of(arithmetic, &weighed);
        drop(weighed);
        let options = self.options(&splits, A::is_positive, meter)?;
        let mut is_accurate = true;
        let mut chance = |split: &Split<A::Value>, options: &Split<bool>| {
            if !(options.mined && options.safe) {
                return f64::from(options.mined);
            }
            let chance = A::share(split.mined, split.safe);
            is_accurate &= chance >= least_accurate;
            uncertain(chance)
        };
        let groups = splits
            .groups
            .iter()
            .zip(&options.groups)
            .map(|(split, options)| chance(split, options))
            .collect();
        let by_group = ByGroup { groups, interior: chance(&splits.interior, &options.interior) };
        Ok(is_accurate.then_some(Chances { by_group, log10 }))
    }

    /// Whether each cell can be a mine, and can be safe. A weight above zero proves that it can,
    /// and the clues alone may prove that it cannot. Any doubt left takes a pass in booleans.
    fn options<V: Copy>(
        &self,
        splits: &ByGroup<Split<V>>,
        is_positive: impl Fn(V) -> bool,
        meter: &mut Meter,
    ) -> Result<ByGroup<Split<bool>>> {
        let seen = |split: &Split<V>| Split {
            mined: is_positive(split.mined),
            safe: is_positive(split.safe),
        };
        let options = ByGroup {
            groups: splits.groups.iter().map(seen).collect(),
            interior: seen(&splits.interior),
        };
        let is_uncertain = |options: &Split<bool>| options.mined && options.safe;
        let is_proved = |(group, options): (usize, &Split<bool>)| {
            is_uncertain(options) || !is_uncertain(&self.options_by_clues(group))
        };
        if is_uncertain(&options.interior) && options.groups.iter().enumerate().all(is_proved) {
            return Ok(options);
        }
        self.split(&Possible, &self.weigh(&mut Possible, meter)?, meter)
    }

    fn log10_of<A: Approximate>(&self, arithmetic: &A, weighed: &Weighed<A::Value>) -> f64 {
        // The completions are only in proportion to the binomials, so the largest fixes the scale.
        let is_larger =
            |a: &(u64, &A::Value), b: &(u64, &A::Value)| A::share(*a.1, *b.1).total_cmp(&0.5);
        let completions = (weighed.sums.root().0..)
            .zip(&weighed.completions)
            .filter(|&(_, &completion)| A::is_positive(completion));
        let Some((mines, &completion)) = completions.max_by(is_larger) else {
            return f64::NEG_INFINITY;
        };
        let interior = match self.interior_mines(mines) {
            Some(inside) => binomial::log10(self.interior, inside),
            None => self.interior as f64 * LOG10_2,
        };
        ((weighed.weight.into() / completion.into()).log10() + interior
            - arithmetic.log10_factor(mines))
        .max(0.0)
    }

    /// Floats whose tilt makes the total a typical number of mines, found by the secant method
    /// on cheap passes that do not count mines.
    pub(super) fn floats(&self, meter: &mut Meter) -> Result<Floats> {
        const STEEPEST: f64 = 18.0;
        let cells = self.frontier.cells;
        let Some(wanted) =
            self.mines_left().filter(|_| Floats::is_large(cells)).map(|mines| mines as f64)
        else {
            return Ok(Floats::new(cells, 1.0));
        };
        let density =
            ((wanted + 0.5) / (cells as f64 + self.interior as f64 + 1.0)).min(1.0 - 1e-9);
        let mut log_tilt = libm::log(density / (1.0 - density)).clamp(-STEEPEST, STEEPEST);
        let mut variance = (self.interior as f64 + 0.4 * cells as f64) * density * (1.0 - density);
        let mut previous = None;
        for _ in 0..12 {
            let mean = self.mean_mines(libm::exp(log_tilt), meter)?;
            if let Some((earlier_tilt, earlier_mean)) = previous.replace((log_tilt, mean)) {
                variance = (mean - earlier_mean) / (log_tilt - earlier_tilt);
            }
            let is_off_centre =
                variance > 0.0 && (wanted - mean).abs() > 0.25 + 0.5 * variance.sqrt();
            if !is_off_centre {
                break;
            }
            log_tilt = (log_tilt + ((wanted - mean) / variance).clamp(-3.0, 3.0))
                .clamp(-STEEPEST, STEEPEST);
        }
        Ok(Floats::new(cells, libm::exp(log_tilt)))
    }

    /// The expected mines in unknown cells, if each mine weighs `tilt` and there is no total.
    fn mean_mines(&self, tilt: f64, meter: &mut Meter) -> Result<f64> {
        let mut floats = Floats::new(self.frontier.cells, tilt);
        let parts = (&self.frontier, &self.circuit);
        let splits = Sums::new(&mut floats, parts, false, meter)?.split_groups(
            &floats,
            parts,
            &[floats.integer(1)],
            meter,
        )?;
        let groups = splits
            .iter()
            .zip(&self.frontier.groups)
            .map(|(split, group)| f64::from(group.size) * Floats::share(split.mined, split.safe));
        Ok(groups.sum::<f64>() + self.interior as f64 * tilt / (1.0 + tilt))
    }
}

/// A bound on the share of the layouts that meet the total which `arithmetic` dropped.
fn lost_share<A: Approximate>(arithmetic: &A, weighed: &Weighed<A::Value>) -> f64 {
    if !A::is_positive(weighed.weight) || arithmetic.loss().is_infinite() {
        return f64::INFINITY;
    }
    let whatever_the_total: Wide = weighed.sums.root().1.iter().map(|&term| term.into()).sum();
    (Wide::from(arithmetic.loss()) * whatever_the_total / weighed.weight.into()).to_f64()
}
