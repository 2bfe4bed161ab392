//! Big numbers, residues and binomial coefficients.

pub(crate) mod binomial;
mod fraction;
mod modulus;
mod natural;
mod wide;

pub use fraction::Fraction;
pub use modulus::Modulus;
pub use natural::Natural;
pub(crate) use natural::check_digits;
pub(crate) use wide::Wide;
