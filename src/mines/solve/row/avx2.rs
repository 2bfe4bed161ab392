//! The kernels for x86-64 with AVX2: 32 cells to an instruction.

#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, _mm256_add_epi8, _mm256_and_si256, _mm256_cmpeq_epi8, _mm256_movemask_epi8,
    _mm256_shuffle_epi8,
};

use super::portable;
use super::window::{Chains, Planes, WIDTH};
use crate::mines::model::code;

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
        chains: &mut Chains,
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

/// A table for `_mm256_shuffle_epi8`, which looks up each byte's low nibble.
const fn nibble_table(entries: &[(u8, u8)], otherwise: u8) -> __m256i {
    let (mut table, mut index) = ([otherwise; 32], 0);
    while index < entries.len() {
        let (nibble, entry) = ((entries[index].0 & 15) as usize, entries[index].1);
        (table[nibble], table[nibble + 16]) = (entry, entry);
        index += 1;
    }
    vector(table)
}

/// Each code's `clue`, `high` and `low`, as the top three bits.
const PLANES: __m256i = nibble_table(
    &[
        (code::SAFE, 0),
        (code::COVERED, 0b001 << 5),
        (code::FLAG, 0b001 << 5),
        (code::MINE, 0b010 << 5),
        (b'0', 0b100 << 5),
        (b'1', 0b101 << 5),
        (b'2', 0b110 << 5),
    ],
    0b111 << 5,
);

/// The one plain symbol with each low nibble. A nibble with none has a byte that lacks it.
const PLAIN: __m256i = vector(*b"0123456780*0000?0123456780*0000?");

#[target_feature(enable = "avx2,bmi1,popcnt")]
fn advance<const TOTALS: bool>(chains: &mut Chains, codes: &[u8]) -> Result<usize, usize> {
    chains.advance_over::<TOTALS>(codes, |window| classify(window))
}

#[inline]
#[target_feature(enable = "avx2")]
fn classify(window: &[u8; WIDTH]) -> Planes {
    let halves = window.as_chunks().0;
    let (mut left, mut right) = (
        _mm256_shuffle_epi8(PLANES, vector(halves[0])),
        _mm256_shuffle_epi8(PLANES, vector(halves[1])),
    );
    let mut next_plane = || {
        let plane = u64::from(_mm256_movemask_epi8(left) as u32)
            | u64::from(_mm256_movemask_epi8(right) as u32) << 32;
        (left, right) = (_mm256_add_epi8(left, left), _mm256_add_epi8(right, right));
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
