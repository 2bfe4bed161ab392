//! Numbers from 0 up with 31 digits, each the unrounded sum of two floats.

use dashu_int::UBig;

use super::arithmetic::{Arithmetic, Real};

#[derive(Clone, Copy, Default)]
pub(super) struct Double {
    high: f64,
    /// What rounding took from `high`.
    low: f64,
}

impl Double {
    /// `large` must be at least the size of `small`.
    #[inline]
    fn sum_of(large: f64, small: f64) -> Self {
        let high = large + small;
        Self { high, low: small - (high - large) }
    }

    pub(super) fn to_f64(self) -> f64 {
        self.high
    }

    /// A `change` larger than this number is added with only a float's digits.
    #[inline]
    pub(super) fn plus(self, change: f64) -> Self {
        Self::sum_of(self.high, self.low + change)
    }

    #[inline]
    pub(super) fn minus(self, other: Self) -> f64 {
        (self.high - other.high) + (self.low - other.low)
    }
}

impl From<f64> for Double {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl From<&UBig> for Double {
    fn from(value: &UBig) -> Self {
        value.to_be_bytes().iter().fold(Self::default(), |so_far, &byte| {
            Doubles.add_product(f64::from(byte).into(), so_far, 256.0.into())
        })
    }
}

pub(super) struct Doubles;

impl Arithmetic for Doubles {
    type Value = Double;

    fn one(&self) -> Double {
        1.0.into()
    }

    #[inline]
    fn is_zero(&self, value: Double) -> bool {
        value.high == 0.0
    }

    #[inline]
    fn add(&self, a: Double, b: Double) -> Double {
        let sum = Double::sum_of(a.high.max(b.high), a.high.min(b.high));
        Double::sum_of(sum.high, sum.low + (a.low + b.low))
    }

    #[inline]
    fn multiply(&self, a: Double, b: Double) -> Double {
        let product = a.high * b.high;
        let rounding = a.high.mul_add(b.high, -product);
        Double::sum_of(product, rounding + (a.high * b.low + a.low * b.high))
    }

    /// One step of Newton's method doubles the digits of a float's inverse.
    fn invert(&self, value: Double) -> Option<Double> {
        if value.high.is_faint() {
            return None;
        }
        let guess = 1.0 / value.high;
        let shortfall = self.one().minus(self.multiply(value, guess.into()));
        Some(Double::sum_of(guess, guess * shortfall))
    }
}
