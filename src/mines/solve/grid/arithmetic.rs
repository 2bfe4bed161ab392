//! The number types that layouts are counted in. The merge is written once, over [`Arithmetic`].

use std::ops::RangeInclusive;

use dashu_int::UBig;

use crate::budget::Meter;
use crate::message::Result;
use crate::number::{Modulus, Wide, binomial, heap_bytes, product_steps, words};

/// Where a polynomial lies in a list of values: `length` terms from `start`, for `low` mines and up.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) start: u32,
    pub(super) low: u32,
    pub(super) length: u32,
}

impl Span {
    #[inline]
    pub(super) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..(self.start + self.length) as usize
    }
}

pub(super) trait Arithmetic {
    /// A number of this type. Its default is zero.
    type Value: Clone + Default;

    /// About how many nanoseconds [`Arithmetic::add_product`] takes.
    const STEPS: usize = 1;
    /// Whether a value takes more time and memory as it grows.
    const GROWS: bool = false;

    /// A whole number in this type.
    fn integer(&self, number: u64) -> Self::Value;

    fn add_product(&self, sum: &mut Self::Value, a: &Self::Value, b: &Self::Value);

    /// The weight of the `ways` to put `mines` in a group of `cells`.
    fn weigh(&self, ways: u64, _mines: u8, _cells: u8) -> Self::Value {
        self.integer(ways)
    }

    /// Numbers in proportion to the weight of putting each of `mines` in `cells` free cells.
    fn binomials(
        &self,
        cells: u64,
        mines: RangeInclusive<u64>,
        meter: &mut Meter,
    ) -> Result<Vec<Self::Value>>;

    /// Rescales or shortens the polynomials of a finished table, and gives any factor applied.
    fn normalise(
        &mut self,
        _spans: &mut [Span],
        _values: &mut [Self::Value],
    ) -> Option<Self::Value> {
        None
    }

    /// Whether [`Arithmetic::normalise`] may drop terms.
    fn trims(&self) -> bool {
        false
    }

    /// The length of a value in machine words, for a type whose values grow.
    fn words(_value: &Self::Value) -> usize {
        0
    }

    /// Charges for what the product of `factors` takes beyond [`Arithmetic::STEPS`].
    #[inline]
    fn charge(factors: [&Self::Value; 2], meter: &mut Meter) -> Result<()> {
        if !Self::GROWS {
            return Ok(());
        }
        let [first, second] = factors.map(Self::words);
        meter.spend(product_steps(first, second))
    }
}

/// Booleans, which count only whether there is a layout at all. Certainty rests on these, never on
/// a float's being zero.
pub(super) struct Possible;

impl Arithmetic for Possible {
    type Value = bool;

    fn integer(&self, number: u64) -> bool {
        number > 0
    }

    #[inline]
    fn add_product(&self, sum: &mut bool, a: &bool, b: &bool) {
        *sum |= a & b;
    }

    fn binomials(&self, _: u64, mines: RangeInclusive<u64>, _: &mut Meter) -> Result<Vec<bool>> {
        Ok(mines.map(|_| true).collect())
    }
}

/// Residues. The binomials are the true ones, not multiples, since a factor could not be divided
/// out again.
impl Arithmetic for Modulus {
    type Value = u64;
    const STEPS: usize = 4;

    fn integer(&self, number: u64) -> u64 {
        number % self.get()
    }

    #[inline]
    fn add_product(&self, sum: &mut u64, a: &u64, b: &u64) {
        let raised = *sum + self.multiply(*a, *b);
        *sum = raised.min(raised.wrapping_sub(self.get()));
    }

    fn binomials(
        &self,
        cells: u64,
        mines: RangeInclusive<u64>,
        meter: &mut Meter,
    ) -> Result<Vec<u64>> {
        binomial::row_modulo(cells, mines, *self, meter)
    }
}

/// Whole numbers in full.
pub(super) struct Exact;

impl Arithmetic for Exact {
    type Value = UBig;
    const STEPS: usize = 50;
    const GROWS: bool = true;

    fn integer(&self, number: u64) -> UBig {
        number.into()
    }

    fn add_product(&self, sum: &mut UBig, a: &UBig, b: &UBig) {
        *sum += a * b;
    }

    /// Multiples of the binomials. The true ones may share a factor of millions of digits, so the
    /// first is instead just large enough for every step to divide exactly.
    fn binomials(
        &self,
        cells: u64,
        mines: RangeInclusive<u64>,
        meter: &mut Meter,
    ) -> Result<Vec<UBig>> {
        let (fewest, most) = mines.into_inner();
        let divisors: Vec<u64> = (fewest + 1..=most).collect();
        let mut weights = vec![binomial::product(&divisors, meter)?];
        let mut bytes = 0;
        for mines in fewest..most {
            let last = &weights[weights.len() - 1];
            bytes += heap_bytes(words(last));
            meter.check_memory(bytes as u64)?;
            meter.spend(10 * words(last))?;
            weights.push(last * (cells - mines) / (mines + 1));
        }
        Ok(weights)
    }

    fn words(value: &UBig) -> usize {
        words(value)
    }
}

/// Floats without a limit on their range: slower than [`Floats`](super::floats::Floats), and
/// accurate on every position.
pub(super) struct WideFloats;

impl Arithmetic for WideFloats {
    type Value = Wide;
    const STEPS: usize = 6;

    fn integer(&self, number: u64) -> Wide {
        (number as f64).into()
    }

    #[inline]
    fn add_product(&self, sum: &mut Wide, a: &Wide, b: &Wide) {
        *sum = *sum + *a * *b;
    }

    fn binomials(
        &self,
        cells: u64,
        mines: RangeInclusive<u64>,
        _: &mut Meter,
    ) -> Result<Vec<Wide>> {
        let mut weights = Vec::new();
        let mut weight = Wide::ONE;
        for mines in mines {
            weights.push(weight);
            weight = weight * ((cells - mines) as f64 / (mines + 1) as f64).into();
        }
        Ok(weights)
    }
}
