//! What arithmetic on big numbers costs, for charging it to a budget.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

/// The 64-bit words in `number`.
pub(crate) fn words(number: &UBig) -> usize {
    number.bit_len().div_ceil(64)
}

/// The bytes that a number of so many `words` takes on the heap, with its spare room. Two words
/// are held in place.
pub(crate) fn heap_bytes(words: usize) -> usize {
    if words <= 2 { 0 } else { 32 + 9 * words }
}

/// About how many steps it takes to multiply numbers of so many words.
pub(crate) fn product_steps(first: usize, second: usize) -> usize {
    // Past this, the fast methods cost about as much for each word of the longer number.
    const LONG: usize = 300;
    50 + first.max(second) * first.min(second).clamp(1, LONG)
}

/// About how many steps it takes to reduce a fraction whose parts have so many `words`.
pub(crate) fn reduction_steps(words: usize) -> usize {
    200 + words.saturating_mul(200 + 4 * words)
}
