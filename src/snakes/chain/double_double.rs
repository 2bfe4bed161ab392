//! Double-double arithmetic: numbers from 0 up with 31 digits, each the unrounded sum of two
//! floats.

use dashu_int::UBig;

use super::arithmetic::{Arithmetic, Real};

#[derive(Clone, Copy, Default)]
pub(super) struct DoubleDouble {
    high: f64,
    /// The rounding error of `high`.
    low: f64,
}

impl DoubleDouble {
    /// The exact sum, by Fast2Sum. `large` must be at least the size of `small`.
    #[inline]
    fn fast_two_sum(large: f64, small: f64) -> Self {
        let high = large + small;
        Self { high, low: small - (high - large) }
    }

    pub(super) fn to_f64(self) -> f64 {
        self.high
    }

    /// A `change` larger than this number is added with only a float's digits.
    #[inline]
    pub(super) fn plus(self, change: f64) -> Self {
        Self::fast_two_sum(self.high, self.low + change)
    }

    #[inline]
    pub(super) fn minus(self, other: Self) -> f64 {
        (self.high - other.high) + (self.low - other.low)
    }
}

impl From<f64> for DoubleDouble {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl From<&UBig> for DoubleDouble {
    fn from(value: &UBig) -> Self {
        value.to_be_bytes().iter().fold(Self::default(), |so_far, &byte| {
            DoubleDoubles.add_product(f64::from(byte).into(), so_far, 256.0.into())
        })
    }
}

pub(super) struct DoubleDoubles;

impl Arithmetic for DoubleDoubles {
    type Value = DoubleDouble;

    fn one(&self) -> DoubleDouble {
        1.0.into()
    }

    #[inline]
    fn is_zero(&self, value: DoubleDouble) -> bool {
        value.high == 0.0
    }

    #[inline]
    fn add(&self, a: DoubleDouble, b: DoubleDouble) -> DoubleDouble {
        let sum = DoubleDouble::fast_two_sum(a.high.max(b.high), a.high.min(b.high));
        DoubleDouble::fast_two_sum(sum.high, sum.low + (a.low + b.low))
    }

    #[inline]
    fn multiply(&self, a: DoubleDouble, b: DoubleDouble) -> DoubleDouble {
        let product = a.high * b.high;
        let rounding = a.high.mul_add(b.high, -product);
        DoubleDouble::fast_two_sum(product, rounding + (a.high * b.low + a.low * b.high))
    }

    /// One step of Newton's method doubles the digits of a float's inverse.
    fn invert(&self, value: DoubleDouble) -> Option<DoubleDouble> {
        if value.high.is_near_underflow() {
            return None;
        }
        let guess = 1.0 / value.high;
        let shortfall = self.one().minus(self.multiply(value, guess.into()));
        Some(DoubleDouble::fast_two_sum(guess, guess * shortfall))
    }
}
