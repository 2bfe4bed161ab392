//! Big numbers, residues and binomial coefficients.

pub(crate) mod binomial;
mod modulus;
mod natural;

pub use modulus::Modulus;
pub use natural::Natural;
pub(crate) use natural::check_digits;
