//! The best play at Minesweeper, by trying every cell at every step.

use std::collections::{BTreeMap, HashMap};

use super::mines::neighbours;

/// An exhaustive search for the best play. Layouts and sets of covered cells are bit masks.
pub(crate) struct PlainEndgame {
    width: usize,
    cells: usize,
    known_wins: HashMap<(Vec<u64>, u64), usize>,
}

impl PlainEndgame {
    pub(crate) fn new(width: usize, cells: usize) -> Self {
        Self { width, cells, known_wins: HashMap::new() }
    }

    /// The most of `layouts` that any strategy wins.
    pub(crate) fn wins(&mut self, layouts: &[u64], covered: u64) -> usize {
        if layouts.len() == 1 {
            return 1;
        }
        let key = (layouts.to_vec(), covered);
        if let Some(&wins) = self.known_wins.get(&key) {
            return wins;
        }
        let mut best = 0;
        for cell in (0..self.cells).filter(|cell| covered >> cell & 1 == 1) {
            best = best.max(self.wins_after(cell, layouts, covered));
        }
        self.known_wins.insert(key, best);
        best
    }

    /// The most of `layouts` that any strategy wins if it opens `cell` first.
    pub(crate) fn wins_after(&mut self, cell: usize, layouts: &[u64], covered: u64) -> usize {
        let around: u64 = neighbours(cell, self.width, self.cells).map(|other| 1 << other).sum();
        let mut by_clue: BTreeMap<u32, Vec<u64>> = BTreeMap::new();
        for &mines in layouts.iter().filter(|&mines| mines >> cell & 1 == 0) {
            by_clue.entry((mines & around).count_ones()).or_default().push(mines);
        }
        by_clue.values().map(|part| self.wins(part, covered & !(1 << cell))).sum()
    }
}
