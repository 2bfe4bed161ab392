//! Big numbers, residues and binomial coefficients.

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
