//! The kernels for any CPU: eight cells to a word.

use super::lanes;
use super::window::{ChainState, Planes, WIDTH};
use crate::mines::model::code;

pub(super) fn advance<const TOTALS: bool>(
    chains: &mut ChainState,
    codes: &[u8],
) -> Result<usize, usize> {
    lanes::advance_over::<TOTALS>(chains, codes, classify)
}

#[inline(always)]
fn classify(window: &[u8; WIDTH]) -> Planes {
    const LOW_BITS: u64 = u64::MAX / 255;
    /// Multiplying by this gathers the low bits of eight bytes into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut planes = [0; 4];
    for (index, bytes) in window.as_chunks::<8>().0.iter().enumerate() {
        let word = u64::from_le_bytes(*bytes);
        for (bit, plane) in planes.iter_mut().enumerate() {
            *plane |= ((word >> bit & LOW_BITS).wrapping_mul(GATHER) >> 56) << (8 * index);
        }
    }
    let [ones, twos, fours, eights] = planes;
    let eight = eights & !(fours | twos | ones);
    Planes {
        clue: !eights | eight,
        high: eight | (!eights & (fours | twos)) | (eights & !fours & twos),
        low: eight | fours | (!eights & ones),
    }
}

pub(super) fn plain_prefix(bytes: &[u8]) -> usize {
    // Without an early exit, the test of a whole block compiles to vector code.
    let is_plain =
        |block: &&[u8; 32]| block.iter().fold(true, |all, &byte| all & code::is_plain(byte));
    let whole = 32 * bytes.as_chunks().0.iter().take_while(is_plain).count();
    // As a mask, so that the mix of symbols in a short row costs no mispredicted branches.
    let rest = bytes[whole..].iter().take(32).enumerate();
    whole
        + rest
            .fold(0u32, |mask, (bit, &byte)| mask | u32::from(IS_PLAIN[usize::from(byte)]) << bit)
            .trailing_ones() as usize
}

const IS_PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = code::is_plain(byte as u8);
        byte += 1;
    }
    table
};
