//! Numbers that a `u64` or an `f64` cannot hold.
//!
//! [`Natural`] and [`Fraction`] are the exact results that callers get, and `cost` estimates what
//! their arithmetic charges to a budget. [`Modulus`] works with residues, and [`Wide`] is a float
//! with an unbounded exponent. [`binomial`] gives C(n, k) in full, as a residue or as a logarithm.

pub(crate) mod binomial;
mod cost;
mod fraction;
mod modulus;
mod natural;
mod wide;

pub(crate) use cost::{heap_bytes, product_steps, reduction_steps, words};
pub use fraction::Fraction;
pub use modulus::Modulus;
pub use natural::Natural;
pub(crate) use natural::{check_digits, check_printable};
pub(crate) use wide::Wide;
