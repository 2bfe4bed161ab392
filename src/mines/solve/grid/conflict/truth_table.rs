//! A set of layouts of a few cells, with one bit for each layout.
//!
//! Each cell has a *slot*. Bit `n` stands for the layout with mines in the slots that are set in
//! `n`, so the first six slots choose a bit within a word, and the others choose the word.

use crate::support::ones;

const SLOTS_IN_A_WORD: u32 = 6;

/// For each slot within a word, the bits whose layouts have a mine there.
const MINED: [u64; SLOTS_IN_A_WORD as usize] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

#[derive(Clone)]
pub(super) struct TruthTable(Vec<u64>);

impl TruthTable {
    /// Every layout of so many `slots`.
    pub(super) fn full(slots: u32) -> Self {
        Self(vec![u64::MAX; Self::bytes(slots) / size_of::<u64>()])
    }

    pub(super) fn bytes(slots: u32) -> usize {
        size_of::<u64>() << slots.saturating_sub(SLOTS_IN_A_WORD)
    }

    /// Keeps the layouts that have exactly so many `mines` in the mask `slots`.
    pub(super) fn require(&mut self, mines: u8, slots: u64) {
        let mut bits_by_mines = [u64::MAX, 0, 0, 0, 0, 0, 0];
        for slot in ones(slots % (1 << SLOTS_IN_A_WORD)) {
            let mined = MINED[slot as usize];
            let mut one_fewer = 0;
            for bits in &mut bits_by_mines {
                let raised = one_fewer & mined;
                one_fewer = *bits;
                *bits = *bits & !mined | raised;
            }
        }
        for (number, word) in (0u64..).zip(&mut self.0) {
            let placed = (number & slots >> SLOTS_IN_A_WORD).count_ones();
            let left = usize::from(mines).checked_sub(placed as usize);
            *word &= left.and_then(|left| bits_by_mines.get(left)).unwrap_or(&0);
        }
    }

    /// Adds each layout with the other choice in `slot`, which leaves the slot free for another cell.
    pub(super) fn forget(&mut self, slot: u32) {
        if let Some(&mined) = MINED.get(slot as usize) {
            let shift = 1 << slot;
            for word in &mut self.0 {
                *word |= (*word & mined) >> shift | (*word & !mined) << shift;
            }
            return;
        }
        let half = 1 << (slot - SLOTS_IN_A_WORD);
        for block in self.0.chunks_mut(2 * half) {
            let (safe, mined) = block.split_at_mut(half);
            for (safe, mined) in safe.iter_mut().zip(mined) {
                *safe |= *mined;
                *mined = *safe;
            }
        }
    }

    /// Whether some layout is in both.
    pub(super) fn intersects(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(own, theirs)| own & theirs != 0)
    }
}
