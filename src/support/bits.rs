//! Walking a bit mask.

/// The places of the set bits of `mask`, lowest first.
#[inline]
pub(crate) fn ones(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(lowest)
    })
}

/// The place of the highest set bit of `mask`, or 0 if there is none.
#[inline]
pub(crate) fn highest(mask: u64) -> u32 {
    // Baseline x86-64 has only `bsr` for this, which AMD's processors run slowly.
    const OF_BYTE: [u8; 256] = {
        let (mut table, mut byte) = ([0; 256], 2usize);
        while byte < 256 {
            table[byte] = byte.ilog2() as u8;
            byte += 1;
        }
        table
    };
    u8::try_from(mask).map_or_else(|_| mask.ilog2(), |byte| OF_BYTE[usize::from(byte)].into())
}
