//! The count's step over 64 cells, each a bit of a word.
//!
//! A `1` between two covered cells says that they differ, and links them into a chain. Every
//! other clue pins its covered neighbours. A chain has clues on both sides of each inner cell,
//! so pins fall only on its ends, and it covers an unbroken run of bits:
//!
//! ```text
//! cells    0 ? 1 ? 1 ? ? 1 ? *
//! runs     . . 1 1 1 1 . 1 1 .     each chain after its first cell
//! pinned   . 1 . . . . . . . .     one addition carries this along its run
//! ```
//!
//! Windows overlap by two cells, so that each clue is seen once with both its neighbours, and all
//! that passes between windows is what is known of those two.

use crate::mines::model::code;

/// The cells that a window holds, and how far the next one starts after it.
pub(super) const WIDTH: usize = 64;
pub(super) const STRIDE: usize = WIDTH - 2;

/// The cells that have both neighbours in the window.
const CENTRES: u64 = !(1 | 1 << 63);
/// The cells that the next window does not hold.
const LEAVING: u64 = u64::MAX >> 2;
/// Flips from each cell of a chain to the next, as the cells' values do.
const ALTERNATING: u64 = 0xCCCC_CCCC_CCCC_CCCC;

/// A window's cells, as three bits each.
///
/// | `clue` | `high` | `low` | | `clue` | `high` | `low` | |
/// |---|---|---|---|---|---|---|---|
/// | 0 | 0 | 0 | safe | 1 | 0 | 0 | `0` |
/// | 0 | 0 | 1 | covered | 1 | 0 | 1 | `1` |
/// | 0 | 1 | 0 | mine | 1 | 1 | 0 | `2` |
/// | | | | | 1 | 1 | 1 | `3` to `8` |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Planes {
    pub(super) clue: u64,
    pub(super) high: u64,
    pub(super) low: u64,
}

/// Each code's `clue`, `high` and `low` as the top three bits, by the code's low nibble.
#[allow(dead_code, reason = "only the vector kernels use it")]
pub(super) const PLANES_BY_NIBBLE: [u8; 16] = {
    let mut table = [0b111 << 5; 16];
    table[code::SAFE as usize % 16] = 0;
    table[code::COVERED as usize % 16] = 0b001 << 5;
    table[code::FLAG as usize % 16] = 0b001 << 5;
    table[code::MINE as usize % 16] = 0b010 << 5;
    table[0] = 0b100 << 5;
    table[1] = 0b101 << 5;
    table[2] = 0b110 << 5;
    table
};

/// All that the count needs to know of the cells so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ChainState {
    /// Which of the two shared cells are settled from the left.
    pub(super) settled: u64,
    /// Which of them hold a mine, if every free chain starts with a safe cell.
    pub(super) mined: u64,
    /// Chains that nothing pins. Each has two fillings.
    pub(super) free: u64,
    /// The free chains of odd length, whose fillings differ by one mine.
    pub(super) odd: u64,
    pub(super) fewest_mines: u64,
}

impl ChainState {
    /// Takes in one window, and gives the clues in it that cannot hold. `odd` and `fewest_mines`
    /// are kept only with `TOTALS`.
    #[inline(always)]
    pub(super) fn advance<const TOTALS: bool>(
        &mut self,
        Planes { clue, high, low }: Planes,
    ) -> u64 {
        let covered = !clue & low;
        let mine = !clue & high;
        let safe = !(covered | mine);
        let one = clue & low & !high;
        let two = clue & high & !low;

        let linked = one << 1 & covered << 2 & covered;
        let runs = linked | linked >> 1;
        let starts = covered & !linked;
        let along_runs = |from: u64| linked & !runs.wrapping_add((from & starts) << 1);

        // The first cell may be a link whose left end is outside this window, so its state comes
        // from the last one.
        let pinned = !covered | ((clue & !1) << 1 & !linked) | self.settled;
        let pinned_mined = mine | (covered & (two << 1 | (one << 1 & safe << 2) | self.mined));
        let settled = pinned | along_runs(pinned);
        let mined =
            pinned_mined | (along_runs(pinned_mined ^ ALTERNATING) ^ (linked & ALTERNATING));
        self.settled = settled >> STRIDE;
        self.mined = mined >> STRIDE;

        // From here on each bit stands for a centre, and looks at its neighbours.
        let left_mine = (settled & mined) << 1;
        let left_safe = (settled & !mined) << 1;
        let right_mine = mine >> 1;
        let right_safe = safe >> 1;
        let left_free = !settled << 1 & CENTRES;
        self.free += u64::from((left_free & !clue).count_ones());
        if TOTALS {
            // An unpinned chain that ends on a safe cell has odd length. Pinning that end to a
            // mine flips the chain, which adds one mine.
            let left_odd = left_free & !mined << 1;
            let flipped = left_odd & (two | (one & right_safe));
            self.odd += u64::from((left_odd & !clue).count_ones());
            self.fewest_mines += u64::from((mined & LEAVING).count_ones() + flipped.count_ones());
        }
        let too_few =
            (two & (left_safe | right_safe)) | (one & left_safe & right_safe) | (clue & high & low);
        let too_many =
            (clue & !high & !low & (left_mine | right_mine)) | (one & left_mine & right_mine);
        (too_few | too_many) & CENTRES
    }

    /// Takes in every whole window of `codes`, and gives where the next one starts, or else the
    /// index of the first clue that cannot hold.
    #[inline(always)]
    pub(super) fn advance_over<const TOTALS: bool>(
        &mut self,
        codes: &[u8],
        classify: impl Fn(&[u8; WIDTH]) -> Planes,
    ) -> Result<usize, usize> {
        // A local copy stays in registers.
        let mut chains = *self;
        let mut start = 0;
        while let Some(window) = codes[start..].first_chunk() {
            let broken = chains.advance::<TOTALS>(classify(window));
            if broken != 0 {
                return Err(start + broken.trailing_zeros() as usize);
            }
            start += STRIDE;
        }
        *self = chains;
        Ok(start)
    }
}
