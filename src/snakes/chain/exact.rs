//! The turns left as fractions.
//!
//! With the steps' weights as whole numbers, the system's determinant is a whole number, and so is
//! each mean times it. All are found modulo many primes, by the same elimination that floats use,
//! and put together by the Chinese remainder theorem. No large number appears before the end.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::MarkovChain;
use super::arithmetic::Arithmetic;
use super::cut::Cut;
use super::factor::Factor;
use crate::budget::Meter;
use crate::message::Result;
use crate::number::{Fraction, Modulus, Wide, check_digits};

impl MarkovChain<'_> {
    /// The mean turns as a fraction. The game must always end.
    pub(crate) fn exact_mean(&self, meter: &mut Meter) -> Result<Fraction> {
        let (mut numerators, denominator) = self.exact_turns_left(&[self.start() as u32], meter)?;
        Ok(Fraction::new(numerators.remove(0), denominator))
    }

    /// The turns left from each of `squares`, as numerators and their common denominator.
    pub(super) fn exact_turns_left(
        &self,
        squares: &[u32],
        meter: &mut Meter,
    ) -> Result<(Vec<UBig>, UBig)> {
        // The determinant is at most the total weight to the power of the live squares. By
        // Cramer's rule, a numerator is a sum of one such term for each of them.
        let (weights, total) = self.steps.weights(meter)?;
        let live = self.live_count() as f64;
        let log10 = live * Wide::from(&total).log10() + libm::log10(live + 1.0);
        check_digits(log10)?;
        let bits = (log10 * std::f64::consts::LOG2_10) as usize + 8;
        meter.check_memory((squares.len() as u64 + 2) * bits as u64 / 8)?;

        let mut numerators = vec![UBig::ZERO; squares.len()];
        let mut denominator = UBig::ZERO;
        let mut product = UBig::ONE;
        for prime in primes() {
            if product.bit_len() > bits {
                break;
            }
            let Some((turns_left, determinant)) =
                self.turns_left_modulo(prime, &weights, &total, meter)?
            else {
                continue;
            };
            meter.set_progress("exact fractions", product.bit_len(), bits);
            meter.spend(200 * self.ends.len() + (squares.len() + 1) * product.bit_len() / 8)?;
            let modulus = prime.get();
            let product_inverse = prime.inverse(&product % modulus);
            let extend = |number: &mut UBig, residue: u64| {
                let missing = (residue + modulus - &*number % modulus) % modulus;
                *number += &product * prime.multiply(missing, product_inverse);
            };
            extend(&mut denominator, determinant);
            for (numerator, &square) in numerators.iter_mut().zip(squares) {
                extend(numerator, prime.multiply(turns_left[square as usize], determinant));
            }
            product *= modulus;
        }
        Ok((numerators, denominator))
    }

    /// The turns left from each square, and the determinant. `None` if a pivot is a multiple of `prime`.
    fn turns_left_modulo(
        &self,
        prime: Modulus,
        weights: &[UBig],
        total: &UBig,
        meter: &mut Meter,
    ) -> Result<Option<(Vec<u64>, u64)>> {
        let Some(total_inverse) = prime.invert(total % prime.get()) else { return Ok(None) };
        let chances =
            weights.iter().map(|weight| prime.multiply(weight % prime.get(), total_inverse));
        let Some(factor) = Factor::new(self, prime, chances.collect(), Cut::Nothing, meter)? else {
            return Ok(None);
        };
        let mut determinant_inverse = 1;
        for square in self.live.iter() {
            let pivot_inverse = prime.multiply(factor.scales[square as usize], total_inverse);
            determinant_inverse = prime.multiply(determinant_inverse, pivot_inverse);
        }
        Ok(Some((factor.turns_left(meter)?, prime.inverse(determinant_inverse))))
    }
}

/// The primes below 2^31, from the top.
fn primes() -> impl Iterator<Item = Modulus> {
    let candidates = (3..1 << 31).rev().step_by(2).filter_map(|value| Modulus::new(value).ok());
    // Fermat's test turns away nearly every composite before the proof by division.
    candidates.filter(|candidate| {
        candidate.power(2, candidate.get() - 1) == 1
            && candidate.prime_factors_up_to(candidate.get() - 1).is_empty()
    })
}
