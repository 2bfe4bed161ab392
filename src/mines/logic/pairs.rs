//! What two overlapping clues force.

use super::{Contradiction, Knowledge, PATCH};
use crate::support::ones;

impl Knowledge {
    /// Settles all that single clues and pairs of clues force.
    pub(crate) fn apply_pairs(&mut self) -> Result<(), Contradiction> {
        self.apply_singles()?;
        let mut waiting = self.live_clues();
        while let Some(clue) = waiting.pop() {
            let Some(forced) = self.forced_by_a_pair(clue as usize) else { continue };
            for (cell, is_mine) in forced.cells(self.stride()) {
                self.settle(cell, is_mine);
                waiting.extend(
                    self.neighbours(cell, u8::MAX)
                        .filter(|&other| self.is_live(other))
                        .map(|other| other as u32),
                );
            }
            waiting.push(clue);
            self.apply_singles()?;
        }
        Ok(())
    }

    /// Makes one round of deductions from pairs of clues, and tells whether there were any.
    pub(crate) fn apply_some_pairs(&mut self) -> bool {
        let unknown = self.unknown_cells;
        for clue in self.live_clues() {
            let Some(forced) = self.forced_by_a_pair(clue as usize) else { continue };
            forced.cells(self.stride()).for_each(|(cell, is_mine)| self.settle(cell, is_mine));
        }
        self.unknown_cells < unknown
    }

    /// Whether an unknown cell can show only one number, as it has no unknown neighbour or shares
    /// all of them with a clue that has no others.
    pub(crate) fn is_plainly_dead(&self, cell: usize) -> bool {
        let own = (PATCH[usize::from(self.unknown_neighbours[cell])] | 1 << (8 + 1)) << (8 + 1);
        let same_cells = |(direction, clue): (usize, usize)| {
            self.is_clue(clue)
                && PATCH[usize::from(self.unknown_neighbours[clue])]
                    << PATCH[1 << direction].trailing_zeros()
                    == own
        };
        self.unknown_neighbours[cell] == 0
            || self.neighbours(cell, u8::MAX).enumerate().any(same_cells)
    }

    /// If one clue needs as many more mines than another as it has cells of its own, those are
    /// mines, and the other's own cells are safe. Two clues force nothing else.
    pub(crate) fn forced_by_a_pair(&self, clue: usize) -> Option<Forced> {
        if !self.is_live(clue) {
            return None;
        }
        let corner = clue - 2 * self.stride() - 2;
        let own = PATCH[usize::from(self.unknown_neighbours[clue])] << (2 * 8 + 2);
        let mut partners = 0;
        for row in 0..5 {
            let start = corner + row * self.stride();
            for (column, (&mask, &owed)) in self.unknown_neighbours[start..][..5]
                .iter()
                .zip(&self.mines_owed[start..][..5])
                .enumerate()
            {
                partners |= u64::from((mask != 0) & (owed <= 8)) << (8 * row + column);
            }
        }
        ones(partners).find_map(|place| {
            let partner = corner + place as usize / 8 * self.stride() + place as usize % 8;
            let theirs = PATCH[usize::from(self.unknown_neighbours[partner])] << place;
            let (only_own, only_theirs) = (own & !theirs, theirs & !own);
            let surplus = i32::from(self.mines_owed[clue] - self.mines_owed[partner]);
            let (clues, mines, safes) = if surplus == only_own.count_ones() as i32 {
                ([clue, partner], only_own, only_theirs)
            } else if -surplus == only_theirs.count_ones() as i32 {
                ([partner, clue], only_theirs, only_own)
            } else {
                return None;
            };
            (mines | safes != 0).then_some(Forced { clue, clues, mines, safes })
        })
    }
}

/// Cells that two clues force, as masks of the 7x7 patch around the first, 8 bits to a row.
pub(crate) struct Forced {
    clue: usize,
    /// The one that needs more mines, and the other.
    pub(crate) clues: [usize; 2],
    mines: u64,
    safes: u64,
}

impl Forced {
    /// Each cell, and whether it is a mine.
    pub(crate) fn cells(self, stride: usize) -> impl Iterator<Item = (usize, bool)> {
        let index = move |place: usize| self.clue + place / 8 * stride + place % 8 - 3 * stride - 3;
        ones(self.mines | self.safes)
            .map(move |place| (index(place as usize), self.mines >> place & 1 == 1))
    }
}
