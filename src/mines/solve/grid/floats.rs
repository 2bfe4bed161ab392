//! Plain floats, the fast number type, with a bound on what they lose.
//!
//! Nothing is ever subtracted, so rounding stays near one part in 10^16 for each operation in a
//! row. What needs care is range. On a small frontier every value is a whole number that fits.
//! On a large one each mine is weighted by a *tilt* that centres the polynomials on the total,
//! tables are rescaled by powers of two, and tails below `NEGLIGIBLE` are dropped. The layouts
//! dropped at one table then weigh at most `NEGLIGIBLE` of all layouts for each term dropped.

use std::f64::consts::LOG10_2;
use std::ops::RangeInclusive;

use super::arithmetic::{Arithmetic, Span, WideFloats};
use crate::budget::Meter;
use crate::message::Result;
use crate::number::Wide;

/// The most cells in a frontier that needs no rescaling: 2^400 layouts leave room in a float for
/// every weight that they are multiplied by.
const SMALL_FRONTIER: usize = 400;
const NEGLIGIBLE: f64 = 1e-36;
/// Entries this far below their table's largest could underflow when multiplied.
const UNDERFLOW_RATIO: f64 = 1e-90;

/// A number type that rounds.
pub(super) trait Approximate: Arithmetic<Value: Copy + Into<Wide>> {
    fn is_positive(value: Self::Value) -> bool;

    /// `part / (part + rest)`, as a plain float.
    fn share(part: Self::Value, rest: Self::Value) -> f64;

    /// A bound on the share of the frontier's layouts, with any number of mines, that was dropped.
    fn loss(&self) -> f64;

    /// log10 of the factor that tilt and rescaling have put on a layout with these `mines`.
    fn log10_factor(&self, mines: u64) -> f64;
}

pub(super) struct Floats {
    tilt: f64,
    is_large: bool,
    halvings: i64,
    loss: f64,
}

impl Floats {
    pub(super) fn new(frontier_cells: usize, tilt: f64) -> Self {
        // Even on a small frontier, the smallest binomials can underflow.
        Self { tilt, is_large: Self::is_large(frontier_cells), halvings: 0, loss: 1e-280 }
    }

    pub(super) fn is_large(frontier_cells: usize) -> bool {
        frontier_cells > SMALL_FRONTIER
    }
}

impl Arithmetic for Floats {
    type Value = f64;

    #[inline]
    fn integer(&self, number: u64) -> f64 {
        number as f64
    }

    #[inline]
    fn add_product(&self, sum: &mut f64, a: &f64, b: &f64) {
        *sum += a * b;
    }

    #[inline]
    fn weigh(&self, ways: u64, mines: u8, _: u8) -> f64 {
        if self.is_large {
            (0..mines).fold(ways as f64, |weight, _| weight * self.tilt)
        } else {
            ways as f64
        }
    }

    /// The tilted binomials, scaled so that the largest is 1. The smallest may underflow to 0.
    fn binomials(&self, cells: u64, mines: RangeInclusive<u64>, _: &mut Meter) -> Result<Vec<f64>> {
        let (fewest, most) = mines.into_inner();
        let mode =
            (((cells + 1) as f64 * self.tilt / (1.0 + self.tilt)) as u64).clamp(fewest, most);
        let place = |mines: u64| (mines - fewest) as usize;
        let rise = |mines: u64| self.tilt * (cells - mines) as f64 / (mines + 1) as f64;
        let mut weights = vec![1.0; place(most) + 1];
        for mines in mode..most {
            weights[place(mines + 1)] = weights[place(mines)] * rise(mines);
        }
        for mines in (fewest..mode).rev() {
            weights[place(mines)] = weights[place(mines + 1)] / rise(mines);
        }
        Ok(weights)
    }

    #[inline]
    fn normalise(&mut self, spans: &mut [Span], values: &mut [f64]) -> Option<f64> {
        if !self.is_large {
            return None;
        }
        let mut largest = 0f64;
        let mut smallest_peak = f64::INFINITY;
        let mut longest = 0;
        for span in spans.iter_mut().filter(|span| span.length > 0) {
            let terms = &values[span.range()];
            let peak = terms.iter().fold(0.0, |peak, &term| if term > peak { term } else { peak });
            let is_kept = |&term: &f64| term >= peak * NEGLIGIBLE;
            let first = terms.iter().position(is_kept).unwrap_or(0) as u32;
            let last = terms.iter().rposition(is_kept).unwrap_or(0) as u32;
            largest = largest.max(peak);
            smallest_peak = smallest_peak.min(peak);
            longest = longest.max(span.length);
            *span =
                Span { start: span.start + first, low: span.low + first, length: last - first + 1 };
        }
        self.loss += if smallest_peak > UNDERFLOW_RATIO * largest {
            f64::from(longest) * NEGLIGIBLE
        } else {
            f64::INFINITY
        };
        if (1e-10..1e10).contains(&largest) || !largest.is_normal() {
            return None;
        }
        let halvings = libm::ilogb(largest);
        self.halvings += i64::from(halvings);
        let factor = libm::scalbn(1.0, -halvings);
        spans
            .iter()
            .for_each(|span| values[span.range()].iter_mut().for_each(|term| *term *= factor));
        Some(factor)
    }

    fn trims(&self) -> bool {
        self.is_large
    }
}

impl Approximate for Floats {
    fn is_positive(value: f64) -> bool {
        value > 0.0
    }

    fn share(part: f64, rest: f64) -> f64 {
        part / (part + rest)
    }

    fn loss(&self) -> f64 {
        self.loss
    }

    fn log10_factor(&self, mines: u64) -> f64 {
        if self.is_large {
            mines as f64 * libm::log10(self.tilt) - self.halvings as f64 * LOG10_2
        } else {
            0.0
        }
    }
}

impl Approximate for WideFloats {
    fn is_positive(value: Wide) -> bool {
        !value.is_zero()
    }

    fn share(part: Wide, rest: Wide) -> f64 {
        (part / (part + rest)).to_f64()
    }

    fn loss(&self) -> f64 {
        0.0
    }

    fn log10_factor(&self, _: u64) -> f64 {
        0.0
    }
}
