//! A layout as the work that it takes to clear: its openings, and the numbers that no opening shows.

use crate::mines::model::{Cell, Layout};

/// A cell's part in clearing the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellKind {
    Mine,
    /// A 0 in the opening with this index.
    Zero(u32),
    /// A number beside a 0.
    Border,
    /// A number beside no 0, which takes a click of its own.
    Isolated,
}

/// The kind of each cell, by its index in reading order.
pub(super) struct OpeningMap {
    pub(super) width: usize,
    pub(super) kinds: Vec<CellKind>,
    pub(super) openings: usize,
    pub(super) islands: usize,
}

impl OpeningMap {
    pub(super) fn new(layout: &Layout) -> Self {
        let width = layout.width();
        let cells = 0..width * layout.height();
        let clues: Vec<Option<u8>> = cells
            .clone()
            .map(|index| layout.clue(Cell::new(index / width, index % width)))
            .collect();
        let kinds =
            clues.iter().map(|clue| clue.map_or(CellKind::Mine, |_| CellKind::Isolated)).collect();
        let mut map = Self { width, kinds, openings: 0, islands: 0 };

        let openings = map.groups(|index| clues[index] == Some(0));
        for (opening, zeros) in (0..).zip(&openings) {
            for &zero in zeros {
                for near in map.with_neighbours(zero) {
                    let is_zero = clues[near] == Some(0);
                    map.kinds[near] =
                        if is_zero { CellKind::Zero(opening) } else { CellKind::Border };
                }
            }
        }
        map.openings = openings.len();
        map.islands = map.groups(|index| map.kinds[index] == CellKind::Isolated).len();
        map
    }

    pub(super) fn height(&self) -> usize {
        self.kinds.len() / self.width
    }

    /// The 3BV of the part that `is_open`: a click for each opening whose zeros are all open, and
    /// for each open isolated number.
    pub(super) fn clicks_to_open(&self, is_open: impl Fn(usize) -> bool) -> usize {
        let mut is_whole = vec![true; self.openings];
        let mut isolated = 0;
        for (index, &kind) in self.kinds.iter().enumerate() {
            match kind {
                CellKind::Zero(opening) => is_whole[opening as usize] &= is_open(index),
                CellKind::Isolated => isolated += usize::from(is_open(index)),
                CellKind::Mine | CellKind::Border => {}
            }
        }
        isolated + is_whole.into_iter().filter(|&is_whole| is_whole).count()
    }

    /// A cell and its neighbours.
    pub(super) fn with_neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        let around = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
        let columns = around(index % width, width);
        around(index / width, self.height())
            .flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }

    /// The cells that pass `is_member`, in groups that touch by a side or a corner.
    fn groups(&self, is_member: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut is_free: Vec<bool> = (0..self.kinds.len()).map(is_member).collect();
        let mut groups = Vec::new();
        for first in 0..is_free.len() {
            if !std::mem::take(&mut is_free[first]) {
                continue;
            }
            let mut group = vec![first];
            let mut spread = 0;
            while let Some(&cell) = group.get(spread) {
                group.extend(
                    self.with_neighbours(cell).filter(|&near| std::mem::take(&mut is_free[near])),
                );
                spread += 1;
            }
            groups.push(group);
        }
        groups
    }
}
