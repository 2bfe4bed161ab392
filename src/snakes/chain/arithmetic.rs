//! The number types that elimination runs in. It never subtracts, so none needs a sign.

use std::iter::Sum;
use std::marker::PhantomData;
use std::ops::{Add, Div, Mul};

use crate::number::{Modulus, Wide};

pub(crate) trait Arithmetic {
    /// A number, whose default is zero.
    type Value: Copy + Default;

    fn one(&self) -> Self::Value;
    fn is_zero(&self, value: Self::Value) -> bool;
    fn add(&self, a: Self::Value, b: Self::Value) -> Self::Value;
    fn multiply(&self, a: Self::Value, b: Self::Value) -> Self::Value;
    /// One over `value`, or `None` if this type cannot be trusted to divide by it.
    fn invert(&self, value: Self::Value) -> Option<Self::Value>;

    /// Whether a chance is above 0, but so small that its square is near underflow.
    #[inline]
    fn is_square_near_underflow(&self, _chance: Self::Value) -> bool {
        false
    }

    #[inline]
    fn add_product(&self, sum: Self::Value, a: Self::Value, b: Self::Value) -> Self::Value {
        self.add(sum, self.multiply(a, b))
    }
}

/// A float, plain or wide.
pub(crate) trait Real:
    Copy
    + Default
    + From<f64>
    + Into<Wide>
    + Add<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Sum
{
    fn is_zero(self) -> bool;
    /// Whether it is so small that what underflowed on the way to it could matter.
    fn is_near_underflow(self) -> bool;
    fn abs_diff(self, other: Self) -> Self;
    /// The larger, where a float that is not a number counts as infinite.
    fn max_or_infinity(self, other: Self) -> Self;
    fn to_f64(self) -> f64;
}

impl Real for f64 {
    #[inline]
    fn is_zero(self) -> bool {
        self == 0.0
    }

    #[inline]
    fn is_near_underflow(self) -> bool {
        self < 1e-200
    }

    #[inline]
    fn abs_diff(self, other: Self) -> Self {
        (self - other).abs()
    }

    #[inline]
    fn max_or_infinity(self, other: Self) -> Self {
        if other.is_nan() { f64::INFINITY } else { self.max(other) }
    }

    fn to_f64(self) -> f64 {
        self
    }
}

impl Real for Wide {
    fn is_zero(self) -> bool {
        Wide::is_zero(self)
    }

    fn is_near_underflow(self) -> bool {
        Wide::is_zero(self)
    }

    fn abs_diff(self, other: Self) -> Self {
        Wide::abs_diff(self, other)
    }

    fn max_or_infinity(self, other: Self) -> Self {
        self.max(other)
    }

    fn to_f64(self) -> f64 {
        Wide::to_f64(self)
    }
}

#[derive(Default)]
pub(crate) struct Reals<V>(PhantomData<V>);

impl<V: Real> Arithmetic for Reals<V> {
    type Value = V;

    fn one(&self) -> V {
        1.0.into()
    }

    #[inline]
    fn is_zero(&self, value: V) -> bool {
        value.is_zero()
    }

    #[inline]
    fn add(&self, a: V, b: V) -> V {
        a + b
    }

    #[inline]
    fn multiply(&self, a: V, b: V) -> V {
        a * b
    }

    #[inline]
    fn invert(&self, value: V) -> Option<V> {
        (!value.is_near_underflow()).then(|| self.one() / value)
    }

    #[inline]
    fn is_square_near_underflow(&self, chance: V) -> bool {
        (chance * chance).is_near_underflow() && !chance.is_zero()
    }
}

/// Residues modulo a prime under 2^31.
impl Arithmetic for Modulus {
    type Value = u64;

    fn one(&self) -> u64 {
        1
    }

    fn is_zero(&self, value: u64) -> bool {
        value == 0
    }

    fn add(&self, a: u64, b: u64) -> u64 {
        (a + b) % self.get()
    }

    fn multiply(&self, a: u64, b: u64) -> u64 {
        a * b % self.get()
    }

    fn invert(&self, value: u64) -> Option<u64> {
        (value != 0).then(|| self.inverse(value))
    }

    #[inline]
    fn add_product(&self, sum: u64, a: u64, b: u64) -> u64 {
        (sum + a * b) % self.get()
    }
}
