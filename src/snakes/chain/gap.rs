//! How many more turns are left from one square than from another, to ten digits however nearly
//! the two agree. Double-doubles settle most gaps, and whole numbers the rest, such as those of 0.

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

impl Gap {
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

    /// The turns left from each square, or `None` if they are out of a float's range.
    fn double_turns_left(&self, meter: &mut Meter) -> Result<Option<Vec<DoubleDouble>>> {
        let (weights, total) = self.game.rules().die.weights();
        let Some(total_inverse) = DoubleDoubles.invert(total.into()) else { return Ok(None) };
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
        let mut gaps = Vec::new();
        for [first, second] in numerators.as_chunks().0 {
            let difference = first.max(second) - first.min(second);
            let size = Wide::from(&difference) / Wide::from(&denominator);
            gaps.push(Gap { size, is_negative: first < second });
        }
        Ok(gaps)
    }
}

/// The gap between a `pair` of arrivals, or `None` if too many digits cancel.
fn gap_in_doubles(turns_left: &[DoubleDouble], pair: [Arrival; 2]) -> Option<Gap> {
    let [first, second] = pair.map(|Arrival { square, costs_turn }| {
        DoubleDoubles.add(turns_left[square as usize], f64::from(costs_turn).into())
    });
    let gap = first.minus(second);
    let is_sure = gap.abs() >= LEAST_SHARE * first.to_f64().max(second.to_f64());
    is_sure.then(|| Gap { size: gap.abs().into(), is_negative: gap < 0.0 })
}
