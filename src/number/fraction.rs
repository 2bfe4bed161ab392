//! Exact ratios.

use std::fmt;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::{Natural, Wide};

/// A ratio of whole numbers in lowest terms. It prints and serialises as `p/q`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: Natural,
    denominator: Natural,
}

impl Fraction {
    /// `denominator` must not be 0.
    pub(crate) fn new(numerator: impl Into<UBig>, denominator: impl Into<UBig>) -> Self {
        let numerator = numerator.into();
        let denominator = denominator.into();
        let common = (&numerator).gcd(&denominator);
        Self { numerator: Natural(numerator / &common), denominator: Natural(denominator / common) }
    }

    /// The number above the line.
    pub fn numerator(&self) -> &Natural {
        &self.numerator
    }

    /// The number below the line, which is at least 1.
    pub fn denominator(&self) -> &Natural {
        &self.denominator
    }

    /// The value as a float, which is 0 or infinite if it is out of a float's range.
    pub fn to_f64(&self) -> f64 {
        (Wide::from(&self.numerator.0) / Wide::from(&self.denominator.0)).to_f64()
    }

    /// About how many characters it prints as.
    pub(crate) fn digits(&self) -> f64 {
        2.0 + [&self.numerator, &self.denominator]
            .map(|part| Wide::from(&part.0).log10().max(0.0))
            .iter()
            .sum::<f64>()
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

impl serde::Serialize for Fraction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
