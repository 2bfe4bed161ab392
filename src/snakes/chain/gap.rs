//! How many more turns are left from one square than from another, or in one game than in another,
//! to ten digits however nearly the two agree. Double-doubles settle most gaps, and whole numbers the rest, such as those of 0.

use dashu_int::UBig;

use super::MarkovChain;
use super::arithmetic::Arithmetic;
use super::cut::Cut;
use super::double_double::{DoubleDouble, DoubleDoubles};
use super::factor::Factor;
use crate::budget::Meter;
use crate::message::Result;
use crate::number::Wide;

/// Elimination without subtraction has a relative error of at worst about squares^3 roundings.
/// That is 10^-21 in double-doubles, so a gap of this share keeps ten digits.
const LEAST_SHARE: f64 = 1e-11;
/// Past this many turns, a chance that underflowed could matter.
const MOST_TURNS: f64 = 1e100;

/// A token's arrival on a square. Its cost is the turns left from there, and one more if it
/// `costs_turn`.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) square: u32,
    pub(super) costs_turn: bool,
}

/// The cost of one [`Arrival`] minus that of another, in turns.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    size: Wide,
    is_negative: bool,
}

/// A game that always ends, with its mean if a double-double can hold that.
pub(super) struct Baseline<'a> {
    chain: &'a MarkovChain<'a>,
    mean: Option<DoubleDouble>,
}

impl Gap {
    fn between(first: &UBig, second: &UBig, denominator: &UBig) -> Self {
        let difference = first.max(second) - first.min(second);
        Self {
            size: Wide::from(&difference) / Wide::from(denominator),
            is_negative: first < second,
        }
    }

    /// `None` if too many digits cancel.
    fn between_doubles(first: DoubleDouble, second: DoubleDouble) -> Option<Self> {
        let gap = first.minus(second);
        let is_sure = gap.abs() >= LEAST_SHARE * first.to_f64().max(second.to_f64());
        is_sure.then(|| Self { size: gap.abs().into(), is_negative: gap < 0.0 })
    }

    pub(super) fn times(self, count: Wide) -> f64 {
        let size = (self.size * count).to_f64();
        if self.is_negative { -size } else { size }
    }
}

impl MarkovChain<'_> {
    pub(super) fn gaps(&self, pairs: &[[Arrival; 2]], meter: &mut Meter) -> Result<Vec<Gap>> {
        if pairs.is_empty() {
            return Ok(Vec::new());
        }
        let turns_left = self.double_turns_left(meter)?;
        let settled: Vec<Option<Gap>> =
            pairs.iter().map(|&pair| gap_in_doubles(turns_left.as_deref()?, pair)).collect();
        let open = pairs.iter().zip(&settled).filter(|(_, gap)| gap.is_none());
        let open: Vec<[Arrival; 2]> = open.map(|(&pair, _)| pair).collect();
        let mut exact = self.exact_gaps(&open, meter)?.into_iter();
        Ok(settled.into_iter().filter_map(|gap| gap.or_else(|| exact.next())).collect())
    }

    /// The mean of this game minus that of the `other`. Both must always end.
    pub(super) fn gap_over(&self, other: &Baseline, meter: &mut Meter) -> Result<Gap> {
        let means = self.double_mean(meter)?.zip(other.mean);
        if let Some(gap) = means.and_then(|(own, other)| Gap::between_doubles(own, other)) {
            return Ok(gap);
        }
        let exact_mean = |chain: &MarkovChain, meter: &mut Meter| {
            let (mut numerators, denominator) = chain.exact_turns_left(&[chain.start], meter)?;
            Ok((numerators.remove(0), denominator))
        };
        let (own, own_whole) = exact_mean(self, meter)?;
        let (other, other_whole) = exact_mean(other.chain, meter)?;
        Ok(Gap::between(&(own * &other_whole), &(other * &own_whole), &(own_whole * other_whole)))
    }

    /// This game, for others to be compared with.
    pub(super) fn baseline(&self, meter: &mut Meter) -> Result<Baseline<'_>> {
        Ok(Baseline { chain: self, mean: self.double_mean(meter)? })
    }

    fn double_mean(&self, meter: &mut Meter) -> Result<Option<DoubleDouble>> {
        Ok(self.double_turns_left(meter)?.map(|turns_left| turns_left[self.start()]))
    }

    /// The turns left from each square, or `None` if they are out of a float's range.
    fn double_turns_left(&self, meter: &mut Meter) -> Result<Option<Vec<DoubleDouble>>> {
        let (weights, total) = self.steps.weights(meter)?;
        let Some(total_inverse) = DoubleDoubles.invert((&total).into()) else { return Ok(None) };
        let chances =
            weights.iter().map(|weight| DoubleDoubles.multiply(weight.into(), total_inverse));
        let Some(factor) =
            Factor::new(self, DoubleDoubles, chances.collect(), Cut::Nothing, meter)?
        else {
            return Ok(None);
        };
        let turns_left = factor.turns_left(meter)?;
        let is_in_range = turns_left.iter().all(|turns| turns.to_f64() < MOST_TURNS);
        Ok(is_in_range.then_some(turns_left))
    }

    fn exact_gaps(&self, pairs: &[[Arrival; 2]], meter: &mut Meter) -> Result<Vec<Gap>> {
        if pairs.is_empty() {
            return Ok(Vec::new());
        }
        let arrivals = pairs.as_flattened();
        let squares: Vec<u32> = arrivals.iter().map(|arrival| arrival.square).collect();
        let (mut numerators, denominator) = self.exact_turns_left(&squares, meter)?;
        for (numerator, arrival) in numerators.iter_mut().zip(arrivals) {
            if arrival.costs_turn {
                *numerator += &denominator;
            }
        }
        let pairs = numerators.as_chunks().0.iter();
        Ok(pairs.map(|[first, second]| Gap::between(first, second, &denominator)).collect())
    }
}

/// The gap between a `pair` of arrivals, or `None` if too many digits cancel.
fn gap_in_doubles(turns_left: &[DoubleDouble], pair: [Arrival; 2]) -> Option<Gap> {
    let [first, second] = pair.map(|Arrival { square, costs_turn }| {
        DoubleDoubles.add(turns_left[square as usize], f64::from(costs_turn).into())
    });
    Gap::between_doubles(first, second)
}
