//! A layout as the work that it takes to clear: its openings, and the numbers that no opening shows.

use crate::mines::model::{Cell, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Mine,
    /// A 0 in the opening with this index.
    Zero(u32),
    /// A number beside a 0.
    Shore,
    /// A number beside no 0, which takes a click of its own.
    Lone,
}

/// Cells are indices in reading order.
pub(super) struct Terrain {
    pub(super) width: usize,
    pub(super) ground: Vec<Ground>,
    pub(super) openings: usize,
    pub(super) islands: usize,
}

impl Terrain {
    pub(super) fn new(layout: &Layout) -> Self {
        let width = layout.width();
        let cells = 0..width * layout.height();
        let clues: Vec<Option<u8>> = cells
            .clone()
            .map(|index| layout.clue(Cell::new(index / width, index % width)))
            .collect();
        let ground = clues.iter().map(|clue| clue.map_or(Ground::Mine, |_| Ground::Lone)).collect();
        let mut terrain = Self { width, ground, openings: 0, islands: 0 };

        let openings = terrain.groups(|index| clues[index] == Some(0));
        for (opening, zeros) in (0..).zip(&openings) {
            for &zero in zeros {
                for near in terrain.block(zero) {
                    let is_zero = clues[near] == Some(0);
                    terrain.ground[near] =
                        if is_zero { Ground::Zero(opening) } else { Ground::Shore };
                }
            }
        }
        terrain.openings = openings.len();
        terrain.islands = terrain.groups(|index| terrain.ground[index] == Ground::Lone).len();
        terrain
    }

    pub(super) fn height(&self) -> usize {
        self.ground.len() / self.width
    }

    /// The 3BV: a click for each opening and for each lone number, of those that are wholly open.
    pub(super) fn clicks_to_open(&self, is_open: impl Fn(usize) -> bool) -> usize {
        let mut is_whole = vec![true; self.openings];
        let mut lone = 0;
        for (index, &ground) in self.ground.iter().enumerate() {
            match ground {
                Ground::Zero(opening) => is_whole[opening as usize] &= is_open(index),
                Ground::Lone => lone += usize::from(is_open(index)),
                Ground::Mine | Ground::Shore => {}
            }
        }
        lone + is_whole.into_iter().filter(|&is_whole| is_whole).count()
    }

    /// A cell and its neighbours.
    pub(super) fn block(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        let around = |at: usize, size: usize| at.saturating_sub(1)..(at + 2).min(size);
        let columns = around(index % width, width);
        around(index / width, self.height())
            .flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }

    /// The members, in groups that touch by a side or a corner.
    fn groups(&self, is_member: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let mut is_free: Vec<bool> = (0..self.ground.len()).map(is_member).collect();
        let mut groups = Vec::new();
        for first in 0..is_free.len() {
            if !std::mem::take(&mut is_free[first]) {
                continue;
            }
            let mut group = vec![first];
            let mut spread = 0;
            while let Some(&cell) = group.get(spread) {
                group.extend(self.block(cell).filter(|&near| std::mem::take(&mut is_free[near])));
                spread += 1;
            }
            groups.push(group);
        }
        groups
    }
}
