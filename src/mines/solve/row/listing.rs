//! The layouts of a row, by number.

use super::pinned::PinnedRow;
use crate::mines::solve::ranks;

impl PinnedRow {
    /// Whether each cell holds a mine, in layout number `rank`.
    pub(crate) fn layout(&self, mut rank: u64) -> Vec<bool> {
        let (odd, extra) = (self.choices.odd, self.choices.extra);
        let mut larger =
            ranks::subset(odd, extra, ranks::take(&mut rank, ranks::subsets(odd, extra)));
        let mut mines: Vec<bool> = self.mines.iter().map(|&mine| mine == Some(true)).collect();
        for &(first, length) in &self.chains {
            let opens_with_mine = if self.is_bound(length) {
                larger.next() == Some(true)
            } else {
                ranks::take(&mut rank, 2) == 1
            };
            for step in 0..length {
                mines[first + 2 * step] = opens_with_mine == (step % 2 == 0);
            }
        }
        mines
    }
}
