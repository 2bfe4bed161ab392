//! The kernel for 64-bit Arm, where every processor has NEON: 16 cells to an instruction.

#![allow(unsafe_code)]

use std::arch::aarch64::{
    uint8x16_t, uint8x16x4_t, vaddq_u8, vandq_u8, vdupq_n_u8, vget_lane_u64, vld1q_u8, vld4q_u8,
    vqtbl1q_u8, vreinterpret_u64_u8, vreinterpretq_u16_u8, vshrn_n_u16, vsriq_n_u8,
};

use super::lanes;
use super::window::{ChainState, PLANES_BY_NIBBLE, Planes, WIDTH};

pub(super) fn advance<const TOTALS: bool>(
    chains: &mut ChainState,
    codes: &[u8],
) -> Result<usize, usize> {
    // SAFETY: this module is built only for targets that have NEON.
    lanes::advance_over::<TOTALS>(chains, codes, |window| unsafe { classify(window) })
}

#[inline]
#[target_feature(enable = "neon")]
fn classify(window: &[u8; WIDTH]) -> Planes {
    // SAFETY: the load reads exactly the array that it is given.
    let table = unsafe { vld1q_u8(PLANES_BY_NIBBLE.as_ptr()) };
    // SAFETY: the load reads exactly the array that it is given.
    let uint8x16x4_t(a, b, c, d) = unsafe { vld4q_u8(window.as_ptr()) };
    let look_up = |codes| vqtbl1q_u8(table, vandq_u8(codes, vdupq_n_u8(15)));
    let double = |[a, b, c, d]: [uint8x16_t; 4]| {
        [vaddq_u8(a, a), vaddq_u8(b, b), vaddq_u8(c, c), vaddq_u8(d, d)]
    };
    let clue = [look_up(a), look_up(b), look_up(c), look_up(d)];
    let high = double(clue);
    Planes { clue: top_bits(clue), high: top_bits(high), low: top_bits(double(high)) }
}

/// The top bit of each of 64 bytes, which the load has dealt out to four vectors in turn.
#[inline]
#[target_feature(enable = "neon")]
fn top_bits([a, b, c, d]: [uint8x16_t; 4]) -> u64 {
    let fours = vsriq_n_u8::<2>(vsriq_n_u8::<1>(d, c), vsriq_n_u8::<1>(b, a));
    // With the four bits in both halves of each byte, the middle of two bytes has all eight.
    let doubled = vsriq_n_u8::<4>(fours, fours);
    vget_lane_u64::<0>(vreinterpret_u64_u8(vshrn_n_u16::<4>(vreinterpretq_u16_u8(doubled))))
}
