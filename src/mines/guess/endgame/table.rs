//! What each cell shows in each layout, laid out so that sixteen cells are looked at in one step.

use crate::mines::logic::Knowledge;
use crate::support::ones;

pub(super) const LANES: usize = 16;
/// What a cell shows where it is a mine. Elsewhere it shows 1 more than its unknown neighbours'
/// mines, since known ones add the same in every layout.
pub(super) const MINE: u8 = 0;

type CellBlock = [u8; LANES];

pub(super) struct Table {
    pub(super) cells: usize,
    pub(super) layouts: usize,
    /// For each block of cells, what they show in each layout.
    blocks: Vec<Vec<CellBlock>>,
}

/// What a block of cells shows over a set of layouts.
pub(super) struct BlockSummary {
    /// The cells that can show more than one number, as a mask.
    pub(super) living: u32,
    pub(super) mines: [u32; LANES],
}

impl Table {
    /// Builds the table. `layouts` are masks over `cells`, which are all the unknown ones,
    /// ascending.
    pub(super) fn new(cells: &[usize], layouts: &[u128], knowledge: &Knowledge) -> Self {
        let blocks = cells.chunks(LANES).map(|block| {
            // What a mine in each cell adds to this block. Its own lane is raised past any number.
            let effect = |&mine: &usize| {
                let mut effect = [0; LANES];
                for near in
                    knowledge.neighbours(mine, knowledge.unknown_neighbours(mine)).chain([mine])
                {
                    if let Ok(lane) = block.binary_search(&near) {
                        effect[lane] = if near == mine { 0x80 } else { 1 };
                    }
                }
                effect
            };
            let effects: Vec<CellBlock> = cells.iter().map(effect).collect();
            let relevant: u128 =
                (0..cells.len()).filter(|&at| effects[at] != [0; LANES]).map(|at| 1 << at).sum();
            layouts.iter().map(|&mines| shown(mines & relevant, &effects)).collect()
        });
        Self { cells: cells.len(), layouts: layouts.len(), blocks: blocks.collect() }
    }

    /// A mask with a bit for every block.
    pub(super) fn all_blocks(&self) -> u64 {
        (1 << self.blocks.len()) - 1
    }

    /// Gives what `cell` shows in a layout.
    #[inline]
    pub(super) fn shown_at(&self, cell: usize) -> impl Fn(u32) -> u8 {
        let block = &self.blocks[cell / LANES];
        move |layout| block[layout as usize][cell % LANES]
    }

    /// Whether some cell is safe in both layouts, and shows different numbers.
    #[inline]
    pub(super) fn tells_apart(&self, first: u32, second: u32) -> bool {
        self.blocks.iter().any(|block| {
            let pairs = block[first as usize].into_iter().zip(block[second as usize]);
            pairs.fold(false, |any, (a, b)| any | (a != b) & (a.min(b) != MINE))
        })
    }

    #[inline]
    pub(super) fn summary(&self, block: usize, layouts: &[u32]) -> BlockSummary {
        let block = &self.blocks[block];
        let mut highest = [0u8; LANES];
        // One less than the lowest, so that a mine wraps round and never counts.
        let mut under_lowest = [u8::MAX; LANES];
        let mut mines = [0; LANES];
        for batch in layouts.chunks(u8::MAX.into()) {
            let mut batch_mines = [0u8; LANES];
            for &layout in batch {
                let shown = block[layout as usize];
                for lane in 0..LANES {
                    highest[lane] = highest[lane].max(shown[lane]);
                    under_lowest[lane] = under_lowest[lane].min(shown[lane].wrapping_sub(1));
                    batch_mines[lane] += u8::from(shown[lane] == MINE);
                }
            }
            for lane in 0..LANES {
                mines[lane] += u32::from(batch_mines[lane]);
            }
        }
        let is_living = |lane: usize| highest[lane].saturating_sub(under_lowest[lane]) > 1;
        let living = (0..LANES).map(|lane| u32::from(is_living(lane)) << lane).sum();
        BlockSummary { living, mines }
    }
}

fn shown(mines: u128, effects: &[CellBlock]) -> CellBlock {
    let mut sum = [1u8; LANES];
    for (first, half) in [(0, mines as u64), (64, (mines >> 64) as u64)] {
        for mine in ones(half) {
            let effect = effects[first + mine as usize];
            for lane in 0..LANES {
                sum[lane] += effect[lane];
            }
        }
    }
    sum.map(|value| if value >= 0x80 { MINE } else { value })
}
