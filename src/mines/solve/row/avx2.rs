//! The kernels for x86-64 with AVX2: 32 cells to an instruction.

#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_add_epi8, _mm256_and_si256, _mm256_cmpeq_epi8, _mm256_movemask_epi8,
    _mm256_shuffle_epi8,
};

use super::lanes;
use super::portable;
use super::window::{ChainState, PLANES_BY_NIBBLE, Planes, WIDTH};

/// Proof that this CPU has the instructions that the kernels use.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let is_present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        is_present.then_some(Self(()))
    }

    pub(super) fn advance<const TOTALS: bool>(
        self,
        chains: &mut ChainState,
        codes: &[u8],
    ) -> Result<usize, usize> {
        // SAFETY: `self` exists only where `detect` found these features.
        unsafe { advance::<TOTALS>(chains, codes) }
    }

    pub(super) fn plain_prefix(self, bytes: &[u8]) -> usize {
        // SAFETY: `self` exists only where `detect` found AVX2.
        unsafe { plain_prefix(bytes) }
    }
}

const fn vector(bytes: [u8; 32]) -> __m256i {
    // SAFETY: both types are 32 bytes, and every bit pattern is valid for each.
    unsafe { std::mem::transmute(bytes) }
}

/// `_mm256_shuffle_epi8` looks up each byte's low nibble, in each half of the vector apart.
// SAFETY: both types are 32 bytes, and every bit pattern is valid for each.
const PLANES: __m256i = unsafe { std::mem::transmute([PLANES_BY_NIBBLE; 2]) };

/// The one plain symbol with each low nibble. Where there is none, the entry is a byte with another
/// nibble, so nothing matches it.
const PLAIN: __m256i = vector(*b"0123456780*0000?0123456780*0000?");

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn advance<const TOTALS: bool>(chains: &mut ChainState, codes: &[u8]) -> Result<usize, usize> {
    lanes::advance_over::<TOTALS>(chains, codes, |window| classify(window))
}

#[inline]
#[target_feature(enable = "avx2")]
fn classify(window: &[u8; WIDTH]) -> Planes {
    let halves = window.as_chunks().0;
    let mut left = _mm256_shuffle_epi8(PLANES, vector(halves[0]));
    let mut right = _mm256_shuffle_epi8(PLANES, vector(halves[1]));
    let mut next_plane = || {
        let plane = u64::from(_mm256_movemask_epi8(left) as u32)
            | u64::from(_mm256_movemask_epi8(right) as u32) << 32;
        left = _mm256_add_epi8(left, left);
        right = _mm256_add_epi8(right, right);
        plane
    };
    Planes { clue: next_plane(), high: next_plane(), low: next_plane() }
}

#[target_feature(enable = "avx2")]
fn plain_prefix(bytes: &[u8]) -> usize {
    let mut length = 0;
    for block in bytes.as_chunks::<128>().0 {
        let mut all = vector([0xFF; 32]);
        for &part in block.as_chunks().0 {
            // A byte with its top bit set looks up 0, which it cannot equal.
            all = _mm256_and_si256(
                all,
                _mm256_cmpeq_epi8(_mm256_shuffle_epi8(PLAIN, vector(part)), vector(part)),
            );
        }
        if _mm256_movemask_epi8(all) != -1 {
            break;
        }
        length += block.len();
    }
    length + portable::plain_prefix(&bytes[length..])
}
