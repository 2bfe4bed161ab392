//! Random draws that are the same on every platform.

use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg64;

#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg64);

impl Random {
    /// The draws for item `index` of a seeded series, which depend on no other item's.
    pub(crate) fn new(seed: u64, index: u64) -> Self {
        Self(Pcg64::seed_from_u64(Pcg64::seed_from_u64(seed).next_u64() ^ index))
    }

    /// Uniform from 0 to `bound - 1`, whatever the width of `usize`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u64) as usize
    }

    pub(crate) fn bits(&mut self) -> u128 {
        self.0.random()
    }

    /// Uniform in [0, 1).
    #[inline]
    pub(crate) fn fraction(&mut self) -> f64 {
        self.0.random()
    }

    /// For each of `among` items in turn, whether it is in a uniform choice of `wanted` of them.
    pub(crate) fn selection(
        &mut self,
        mut wanted: usize,
        among: usize,
    ) -> impl Iterator<Item = bool> {
        (1..=among).rev().map(move |left| {
            let is_chosen = wanted > 0 && self.below(left) < wanted;
            wanted -= usize::from(is_chosen);
            is_chosen
        })
    }
}
