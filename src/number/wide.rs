//! Floats that neither overflow nor underflow.

use std::f64::consts::LOG10_2;
use std::ops::{Add, Div, Mul};

use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// `mantissa` x 2^(`STEP` x `steps`): a number from 0 up, with a float's precision and no limit
/// on its size. It is 0 only where exact arithmetic would give 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Wide {
    /// 0, or within a factor of 2^`STEP` of 1, so that the product of two is a normal float.
    mantissa: f64,
    steps: i64,
}

const STEP: i32 = 256;
const UP: f64 = f64::from_bits((1023 + STEP as u64) << 52);
const DOWN: f64 = 1.0 / UP;

impl Wide {
    pub(crate) const ONE: Self = Self { mantissa: 1.0, steps: 0 };

    #[inline]
    fn new(mut mantissa: f64, mut steps: i64) -> Self {
        while mantissa >= UP && mantissa.is_finite() {
            mantissa *= DOWN;
            steps += 1;
        }
        while mantissa < DOWN && mantissa > 0.0 {
            mantissa *= UP;
            steps -= 1;
        }
        Self { mantissa, steps }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The nearest float, which may be 0 or infinite.
    pub(crate) fn to_f64(self) -> f64 {
        if self.steps == 0 {
            self.mantissa
        } else {
            libm::scalbn(self.mantissa, STEP * self.steps.clamp(-8, 8) as i32)
        }
    }

    pub(crate) fn sqrt(self) -> Self {
        let odd = if self.steps.rem_euclid(2) == 1 { UP } else { 1.0 };
        Self::new((self.mantissa * odd).sqrt(), self.steps.div_euclid(2))
    }

    pub(crate) fn abs_diff(self, other: Self) -> Self {
        self.combine(other, |high, low| (high - low).abs())
    }

    /// Scales both mantissas to the larger exponent and applies `operation` to them. If either
    /// number is 0, the result is the other.
    #[inline]
    fn combine(self, other: Self, operation: impl Fn(f64, f64) -> f64) -> Self {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self };
        }
        let (high, low) = if self.steps >= other.steps { (self, other) } else { (other, self) };
        let scale = [1.0, DOWN, DOWN * DOWN, 0.0][(high.steps - low.steps).min(3) as usize];
        Self::new(operation(high.mantissa, low.mantissa * scale), high.steps)
    }

    pub(crate) fn max(self, other: Self) -> Self {
        self.combine(other, f64::max)
    }

    pub(crate) fn log10(self) -> f64 {
        libm::log10(self.mantissa) + self.steps as f64 * f64::from(STEP) * LOG10_2
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl From<&UBig> for Wide {
    fn from(value: &UBig) -> Self {
        let steps = (value.bit_len() / STEP as usize).saturating_sub(1);
        Self::new((value >> (steps * STEP as usize)).to_f64().value(), steps as i64)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.combine(other, |high, low| high + low)
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.steps + other.steps)
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.steps - other.steps)
    }
}

impl std::iter::Sum for Wide {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl std::fmt::Display for Wide {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let exponent = self.log10().floor();
        write!(f, "about {:.3}e{exponent}", libm::exp10(self.log10() - exponent))
    }
}
