//! Arithmetic modulo any number from 2 to 2^63, prime or not.

use std::fmt;
use std::str::FromStr;

use crate::message::english::quoted;
use crate::message::{Code, Error, Result};

/// What a count is reduced by: any number from 2 to 2^63. The default is 10^9+7.
///
/// ```
/// use boardmath::Modulus;
///
/// assert_eq!(Modulus::default().get(), 1_000_000_007);
/// assert_eq!("10^9+7".parse::<Modulus>()?, Modulus::default());
/// assert!(Modulus::new(1).is_err());
/// # Ok::<(), boardmath::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Modulus(u64);

impl Modulus {
    /// Fails outside 2 to 2^63.
    pub fn new(value: u64) -> Result<Self> {
        if (2..=1 << 63).contains(&value) {
            Ok(Self(value))
        } else {
            Err(not_a_modulus(&value.to_string()))
        }
    }

    /// The number itself.
    pub fn get(self) -> u64 {
        self.0
    }

    #[inline]
    pub(crate) fn multiply(self, a: u64, b: u64) -> u64 {
        match a.checked_mul(b) {
            Some(product) => product % self.0,
            None => (u128::from(a) * u128::from(b) % u128::from(self.0)) as u64,
        }
    }

    pub(crate) fn power(self, mut base: u64, mut exponent: u64) -> u64 {
        let mut result = 1;
        while exponent > 0 {
            if exponent & 1 == 1 {
                result = self.multiply(result, base);
            }
            base = self.multiply(base, base);
            exponent >>= 1;
        }
        result
    }

    /// The inverse of `unit`, which must share no factor with the modulus.
    pub(crate) fn inverse(self, unit: u64) -> u64 {
        // The extended Euclidean algorithm. Each pair is the previous value and the current one.
        let mut remainders = (i128::from(self.0), i128::from(unit));
        let mut factors = (0, 1);
        while remainders.1 != 0 {
            let quotient = remainders.0 / remainders.1;
            remainders = (remainders.1, remainders.0 - quotient * remainders.1);
            factors = (factors.1, factors.0 - quotient * factors.1);
        }
        factors.0.rem_euclid(i128::from(self.0)) as u64
    }

    /// The primes up to `bound` that divide the modulus.
    pub(crate) fn prime_factors_up_to(self, bound: u64) -> Vec<u64> {
        let mut rest = self.0;
        let mut candidate = 2;
        let mut primes = Vec::new();
        while candidate <= bound && candidate * candidate <= rest {
            if rest.is_multiple_of(candidate) {
                primes.push(candidate);
                while rest.is_multiple_of(candidate) {
                    rest /= candidate;
                }
            }
            candidate += 1 + candidate % 2;
        }
        if (2..=bound).contains(&rest) {
            primes.push(rest);
        }
        primes
    }
}

impl Default for Modulus {
    fn default() -> Self {
        Self(1_000_000_007)
    }
}

impl FromStr for Modulus {
    type Err = Error;

    /// Reads a number, or a power with an offset as problem statements write it: `10^9+7`,
    /// `1e9+7`, `2^61-1`.
    fn from_str(text: &str) -> Result<Self> {
        let evaluate = |text: &str| -> Option<u64> {
            let (head, offset) = text.split_at(text.find(['+', '-']).unwrap_or(text.len()));
            let power = |base: u64, exponent: &str| base.checked_pow(exponent.parse().ok()?);
            let value = match (head.split_once('^'), head.split_once('e')) {
                (Some((base, exponent)), _) => power(base.parse().ok()?, exponent)?,
                (_, Some((digits, exponent))) => {
                    power(10, exponent)?.checked_mul(digits.parse().ok()?)?
                }
                _ => head.parse().ok()?,
            };
            value.checked_add_signed(if offset.is_empty() { 0 } else { offset.parse().ok()? })
        };
        Self::new(evaluate(&text.replace([' ', '_'], "")).ok_or_else(|| not_a_modulus(text))?)
    }
}

fn not_a_modulus(text: &str) -> Error {
    Error::new(
        Code::BadValue,
        format!("{} is not a modulus", quoted(text)),
        "give a whole number from 2 to 2^63",
    )
}

impl fmt::Display for Modulus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl serde::Serialize for Modulus {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
