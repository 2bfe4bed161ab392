//! C(n, k): in full, modulo any number, and as a logarithm. Each needs `k <= n`.

use std::f64::consts::{LN_10, TAU};
use std::ops::RangeInclusive;

use dashu_int::UBig;

use super::{Modulus, product_steps, words};
use crate::budget::Meter;
use crate::message::Result;

/// What one division of machine words costs, with its memory access.
const DIVISION_STEPS: usize = 10;

/// C(n, k) in full, without a big division: the primes of k! are cancelled from the k factors
/// of the numerator, and what is left is multiplied up a balanced tree.
pub(crate) fn exact(n: u64, k: u64, meter: &mut Meter) -> Result<UBig> {
    let k = k.min(n - k);
    // Each of the k factors takes 8 bytes and a byte of the sieve. The rest is for partial
    // products.
    meter.check_memory(9 * k + 2 * log10(n, k) as u64)?;
    let first = n - k + 1;
    let mut factors: Vec<u64> = (first..=n).collect();
    let mut is_composite = vec![false; k as usize + 1];
    for prime in 2..=k {
        if is_composite[prime as usize] {
            continue;
        }
        for multiple in is_composite.iter_mut().step_by(prime as usize) {
            *multiple = true;
        }
        // k! has k / power multiples of each power, and any k numbers in a row have as many.
        let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
        for power in powers.take_while(|&power| power <= k) {
            let multiples = (k / power) as usize;
            meter.spend((multiples + 4) * DIVISION_STEPS)?;
            let start = (first.next_multiple_of(power) - first) as usize;
            for factor in factors[start..].iter_mut().step_by(power as usize).take(multiples) {
                *factor /= prime;
            }
        }
    }
    factors.retain(|&factor| factor > 1);
    product(&factors, meter)
}

/// The product of `factors`, up a balanced tree.
pub(crate) fn product(factors: &[u64], meter: &mut Meter) -> Result<UBig> {
    if factors.len() <= 16 {
        return Ok(factors.iter().fold(UBig::ONE, |product, &factor| product * factor));
    }
    let (low, high) = factors.split_at(factors.len() / 2);
    let low = product(low, meter)?;
    let high = product(high, meter)?;
    meter.spend(product_steps(words(&low), words(&high)))?;
    Ok(low * high)
}

/// C(n, k) modulo any number, in O(k) time and constant space.
pub(crate) fn modulo(n: u64, k: u64, modulus: Modulus, meter: &mut Meter) -> Result<u64> {
    let k = k.min(n - k);
    Ok(row_modulo(n, k..=k, modulus, meter)?[0])
}

/// C(n, k) for each k in `ks`, modulo any number.
pub(crate) fn row_modulo(
    n: u64,
    ks: RangeInclusive<u64>,
    modulus: Modulus,
    meter: &mut Meter,
) -> Result<Vec<u64>> {
    let mut ratio = Ratio::new(modulus, *ks.end());
    let steps = 2 * DIVISION_STEPS * (1 + ratio.exponents.len());
    let mut row = Vec::new();
    for k in 0..=*ks.end() {
        if k > 0 {
            meter.spend(steps)?;
            ratio.scale(n - k + 1, k);
        }
        if k >= *ks.start() {
            meter.spend(50 * steps)?;
            row.push(ratio.residue());
        }
    }
    Ok(row)
}

/// A whole number built by multiplying and dividing, modulo a number that need not be prime.
/// The modulus's own primes have no inverse, so they are counted instead of multiplied in.
struct Ratio {
    modulus: Modulus,
    numerator: u64,
    denominator: u64,
    /// Each prime factor of the modulus, with its exponent in the number.
    exponents: Vec<(u64, u64)>,
}

impl Ratio {
    fn new(modulus: Modulus, largest_divisor: u64) -> Self {
        let primes = modulus.prime_factors_up_to(largest_divisor);
        let exponents = primes.into_iter().map(|prime| (prime, 0)).collect();
        Self { modulus, numerator: 1, denominator: 1, exponents }
    }

    /// Multiplies by `times / over`, which must leave a whole number.
    fn scale(&mut self, mut times: u64, mut over: u64) {
        for (prime, exponent) in &mut self.exponents {
            while times.is_multiple_of(*prime) {
                times /= *prime;
                *exponent += 1;
            }
            while over.is_multiple_of(*prime) {
                over /= *prime;
                *exponent -= 1;
            }
        }
        self.numerator = self.modulus.multiply(self.numerator, times);
        self.denominator = self.modulus.multiply(self.denominator, over);
    }

    fn residue(&self) -> u64 {
        let modulus = self.modulus;
        let unit = modulus.multiply(self.numerator, modulus.inverse(self.denominator));
        let powers = self.exponents.iter().map(|&(prime, exponent)| modulus.power(prime, exponent));
        powers.fold(unit, |product, power| modulus.multiply(product, power))
    }
}

/// log10 of C(n, k), to about 14 digits.
pub(crate) fn log10(n: u64, k: u64) -> f64 {
    let k = k.min(n - k);
    // Fifteen factors under 2^64 cannot overflow a float.
    if k < 16 {
        return libm::log10(
            (1..=k).fold(1.0, |product, step| product * (n - k + step) as f64 / step as f64),
        );
    }
    // Stirling's series, arranged so that no two large terms cancel.
    let tail = |x: f64| {
        let square = 1.0 / (x * x);
        (1.0 / 12.0 - square * (1.0 / 360.0 - square * (1.0 / 1260.0 - square / 1680.0))) / x
    };
    let rest = (n - k) as f64;
    let n = n as f64;
    let k = k as f64;
    let main =
        k * libm::log(n / k) + rest * libm::log1p(k / rest) + 0.5 * libm::log(n / (TAU * k * rest));
    (main + tail(n) - tail(k) - tail(rest)) / LN_10
}

#[cfg(test)]
mod tests {
    use num_bigint::BigUint;

    use super::*;
    use crate::budget::Budget;

    #[test]
    fn every_form_matches_pascals_triangle() {
        let meter = &mut Budget::default().meter();
        let moduli = [2, 7, 12, 97, 1024, 30_030, 1_000_000_007, (1 << 63) - 25, 1 << 63];
        let mut row = vec![BigUint::from(1u8)];
        for n in 0..130 {
            for (k, expected) in (0..).zip(&row) {
                assert_eq!(
                    exact(n, k, meter).unwrap().to_string(),
                    expected.to_string(),
                    "C({n}, {k})"
                );
                for value in moduli {
                    let residue = modulo(n, k, Modulus::new(value).unwrap(), meter).unwrap();
                    assert_eq!(BigUint::from(residue), expected % value);
                }
                let float: f64 = expected.to_string().parse().unwrap();
                assert!((log10(n, k) - float.log10()).abs() < 1e-12, "log C({n}, {k})");
            }
            let middle = row.windows(2).map(|pair| &pair[0] + &pair[1]);
            row = [row[0].clone()].into_iter().chain(middle).chain([row[0].clone()]).collect();
        }
    }

    #[test]
    fn a_huge_row_with_a_small_choice_is_quick_and_right() {
        let meter = &mut Budget::default().meter();
        let n = 1_000_000_000_000;
        let expected =
            (1..=40u64).fold(BigUint::from(1u8), |product, step| product * (n - step + 1) / step);
        assert_eq!(exact(n, n - 40, meter).unwrap().to_string(), expected.to_string());
        let residue = modulo(n, 40, Modulus::default(), meter).unwrap();
        assert_eq!(BigUint::from(residue), expected % 1_000_000_007u64);
    }
}
