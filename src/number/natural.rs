//! Whole numbers of any size.

use std::fmt;

use dashu_int::UBig;

use crate::budget::Meter;
use crate::limits;
use crate::message::english::grouped;
use crate::message::{Code, Error, Result, Setting, phrase};

/// A whole number from 0 up, of any size. It prints in decimal and serialises as a string.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The number in base 256, lowest byte first: a quick way into any other big-number type.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into_vec()
    }
}

impl From<u64> for Natural {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl serde::Serialize for Natural {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Refuses an exact result that is too long, or that the memory is too small to print.
pub(crate) fn check_printable(log10: f64, meter: &Meter) -> Result<()> {
    // Printing holds powers of ten, their quotients and the text.
    const BYTES_PER_DIGIT: f64 = 6.0;
    check_digits(log10)?;
    meter.check_memory((BYTES_PER_DIGIT * log10) as u64)
}

/// Refuses an exact result whose logarithm, `log10`, shows that it has too many digits.
pub(crate) fn check_digits(log10: f64) -> Result<()> {
    let digits = log10 as u64 + 1;
    if digits <= limits::EXACT_DIGITS {
        return Ok(());
    }
    let problem = format!(
        "the exact result has {} digits, over the limit of {}",
        grouped(digits),
        grouped(limits::EXACT_DIGITS)
    );
    Err(Error::new(
        Code::TooLarge,
        problem,
        phrase!["leave out ", Setting::Exact, "; the size of a count is still given, as log10"],
    ))
}
