//! The mean as a fraction.
//!
//! With the die's weights as whole numbers, the system's determinant is a whole number, and so is
//! the mean times it. Both are found modulo many primes, by the same elimination that floats use,
//! and put together by the Chinese remainder theorem. No large number appears before the end.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Chain;
use super::arithmetic::Arithmetic;
use super::factor::{Cut, Factor};
use crate::budget::Meter;
use crate::message::Result;
use crate::number::{Fraction, Modulus, Wide, check_digits};

impl Chain<'_> {
    /// The game must always end, and `mean` be about its mean.
    pub(crate) fn exact_mean(&self, mean: Wide, meter: &mut Meter) -> Result<Fraction> {
        let (weights, total) = self.game.rules().die.weights();
        // The determinant is the product of the pivots, and none is above the total weight.
        let log10 = self.live.iter().count() as f64 * Wide::from(total).log10()
            + (mean + Wide::ONE).log10();
        check_digits(log10)?;
        let bits = (log10 * std::f64::consts::LOG2_10) as usize + 8;
        let (mut parts, mut product) = ([UBig::ZERO, UBig::ZERO], UBig::ONE);
        for prime in primes() {
            if product.bit_len() > bits {
                break;
            }
            let Some(residues) = self.mean_modulo(prime, weights, total, meter)? else { continue };
            meter.reach("exact mean", product.bit_len(), bits);
            meter.spend(200 * self.ends.len() + product.bit_len())?;
            let (value, inverse) = (prime.get(), prime.inverse(&product % prime.get()));
            for (part, residue) in parts.iter_mut().zip(residues) {
                *part +=
                    &product * prime.multiply((residue + value - &*part % value) % value, inverse);
            }
            product *= value;
        }
        let [numerator, determinant] = parts;
        Ok(Fraction::new(numerator, determinant))
    }

    /// The mean times the determinant, and the determinant. `None` if a pivot is a multiple of `prime`.
    fn mean_modulo(
        &self,
        prime: Modulus,
        weights: &[UBig],
        total: &UBig,
        meter: &mut Meter,
    ) -> Result<Option<[u64; 2]>> {
        let total = total % prime.get();
        let Some(per_weight) = prime.invert(total) else { return Ok(None) };
        let chances: Vec<u64> =
            weights.iter().map(|weight| prime.multiply(weight % prime.get(), per_weight)).collect();
        let Some(factor) = Factor::new(self, prime, chances.clone(), Cut::Nothing, meter)? else {
            return Ok(None);
        };
        let (mut rewards, mut scale) = (vec![0; self.ends.len()], 1);
        for square in self.live.iter() {
            let ending = self.steps(square).filter(|&step| self.turns(step) > 0.0);
            rewards[square as usize] =
                ending.map(|step| chances[step.index]).sum::<u64>() % prime.get();
            scale =
                prime.multiply(scale, prime.multiply(factor.scales[square as usize], per_weight));
        }
        let determinant = prime.inverse(scale);
        Ok(Some([prime.multiply(factor.solve(&rewards)[self.start()], determinant), determinant]))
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
