//! What two overlapping clues force.

use super::knowledge::{Contradiction, Knowledge};
use super::neighbours::PATCH;
use super::observer::{Observer, Reason};
use crate::support::ones;

const STEPS_PER_CLUE: usize = 60;

impl Knowledge {
    /// Settles all that single clues and pairs of clues force, for as long as `observer` allows.
    pub(crate) fn apply_pairs_with<O: Observer>(
        &mut self,
        observer: &mut O,
    ) -> Result<Result<(), Contradiction>, O::Stop> {
        if let Err(contradiction) = self.apply_singles_with(observer)? {
            return Ok(Err(contradiction));
        }
        let mut waiting = self.live_clues();
        while let Some(clue) = waiting.pop() {
            observer.worked(STEPS_PER_CLUE)?;
            let Some(forced) = self.forced_by_a_pair(clue as usize) else { continue };
            let reason = forced.reason();
            for (cell, is_mine) in forced.cells(self.stride()) {
                self.settle(cell, is_mine);
                observer.settled(cell, reason);
                let changed = self.neighbours(cell, u8::MAX).filter(|&other| self.is_live(other));
                waiting.extend(changed.map(|other| other as u32));
            }
            waiting.push(clue);
            if let Err(contradiction) = self.apply_singles_with(observer)? {
                return Ok(Err(contradiction));
            }
        }
        Ok(Ok(()))
    }

    /// Whether an unknown cell can show only one number, as it has no unknown neighbour or shares
    /// all of them with a clue that has no others.
    pub(crate) fn is_trivially_dead(&self, cell: usize) -> bool {
        // Both pictures are placed on the 5x5 patch around the cell.
        const CENTRE: u32 = 8 + 1;
        let own = (self.unknown_patch(cell) | 1 << CENTRE) << CENTRE;
        let has_same_cells = |(direction, clue): (usize, usize)| {
            let corner = PATCH[1 << direction].trailing_zeros();
            self.is_clue(clue) && self.unknown_patch(clue) << corner == own
        };
        self.unknown_neighbours[cell] == 0
            || self.neighbours(cell, u8::MAX).enumerate().any(has_same_cells)
    }

    #[inline]
    fn unknown_patch(&self, index: usize) -> u64 {
        PATCH[usize::from(self.unknown_neighbours[index])]
    }

    /// The cells that `clue` forces together with an overlapping clue. If one clue needs as many
    /// more mines than another as it has cells of its own, those are mines, and the other's own
    /// cells are safe. Two clues force nothing else.
    pub(crate) fn forced_by_a_pair(&self, clue: usize) -> Option<Forced> {
        if !self.is_live(clue) {
            return None;
        }
        let corner = clue - 2 * self.stride() - 2;
        let own = self.unknown_patch(clue) << (2 * 8 + 2);
        let mut partners = 0;
        for row in 0..5 {
            let start = corner + row * self.stride();
            let masks = &self.unknown_neighbours[start..][..5];
            let needed = &self.mines_needed[start..][..5];
            for (column, (&mask, &needed)) in masks.iter().zip(needed).enumerate() {
                partners |= u64::from((mask != 0) & (needed <= 8)) << (8 * row + column);
            }
        }
        ones(partners).find_map(|place| {
            let partner = corner + place as usize / 8 * self.stride() + place as usize % 8;
            let theirs = self.unknown_patch(partner) << place;
            let only_own = own & !theirs;
            let only_theirs = theirs & !own;
            let surplus = i32::from(self.mines_needed[clue] - self.mines_needed[partner]);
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

/// Cells that two clues force, as masks of the 7x7 patch around `clue`, 8 bits to a row.
pub(crate) struct Forced {
    clue: usize,
    /// The clue that needs more mines, and then the other.
    pub(crate) clues: [usize; 2],
    mines: u64,
    safes: u64,
}

impl Forced {
    pub(crate) fn reason(&self) -> Reason {
        let [more, fewer] = self.clues.map(|clue| Some(clue as u32));
        Reason { short_of_cells: more, short_of_mines: fewer }
    }

    /// Each cell, and whether it is a mine.
    pub(crate) fn cells(self, stride: usize) -> impl Iterator<Item = (usize, bool)> {
        let index = move |place: usize| self.clue + place / 8 * stride + place % 8 - 3 * stride - 3;
        ones(self.mines | self.safes)
            .map(move |place| (index(place as usize), self.mines >> place & 1 == 1))
    }
}
